"""Text that a user types and that is shown again later: a label, a note or a case's name."""

import re

# Persian, the Indic scripts and emoji are misspelt without these.
JOINERS = "\u200c\u200d"
# Text that is copied from a right-to-left page brings these along.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    return " ".join(_DIRECTION_MARKS.sub("", text).split())


def is_legible(text: str) -> bool:
    """Whether it has something to see, and no control codes."""
    visible = "".join(char for char in text if char not in JOINERS)
    return bool(visible.strip()) and visible.isprintable()

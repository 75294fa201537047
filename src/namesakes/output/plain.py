"""What makes any text safe to show, in a terminal or in a file."""

# Persian, the Indic scripts and emoji are misspelt without these.
_JOINERS = "\u200c\u200d"


def printable(text: str) -> str:
    """One line, without control codes, direction marks or anything else invisible."""
    if text.isprintable():
        return text
    shown = (" " if char.isspace() else char for char in text)
    return "".join(char for char in shown if char.isprintable() or char in _JOINERS)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))

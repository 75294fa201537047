"""What makes any text safe to show, in a terminal or in a file."""

from namesakes.typed_text import JOINERS


def printable(text: str) -> str:
    """One line, without control codes, direction marks or anything else invisible."""
    if text.isprintable():
        return text
    shown = (" " if char.isspace() else char for char in text)
    return "".join(char for char in shown if char.isprintable() or char in JOINERS)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))

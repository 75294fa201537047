"""Lays text out in columns for a terminal, where a Chinese character takes two places."""

import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from unicodedata import category, east_asian_width

from namesakes.output.plain import printable_lines

_GAP = "  "
_WORD = re.compile(r"[^ ]++ *+| ++")


def terminal_width() -> int:
    return shutil.get_terminal_size((100, 24)).columns


def text_table(
    header: Sequence[str],
    rows: Iterable[Sequence[str]],
    right: Iterable[int] = (),
    width: int | None = None,
) -> str:
    """Columns that wrap to the terminal's width. Those numbered in `right` align right."""
    cells = [[printable_lines(cell).split("\n") for cell in row] for row in (header, *rows)]
    columns = zip_longest(*cells, fillvalue=[""])
    needed = [max(_width(line) for cell in column for line in cell) for column in columns]
    gaps = len(_GAP) * (len(needed) - 1)
    widths, right = _narrowed(needed, (width or terminal_width()) - gaps), set(right)

    def padded(column: int, text: str) -> str:
        padding = " " * (widths[column] - _width(text))
        return padding + text if column in right else text + padding

    def lines_of(row: list[list[str]]) -> Iterator[str]:
        wrapped = (
            [part for line in cell for part in _wrapped(line, room)]
            for cell, room in zip(row, widths, strict=False)
        )
        for parts in zip_longest(*wrapped, fillvalue=""):
            yield _GAP.join(padded(*part) for part in enumerate(parts)).rstrip()

    body = (line for row in cells[1:] for line in lines_of(row))
    return "\n".join([*lines_of(cells[0]), "─" * (sum(widths) + gaps), *body, ""])


def _narrowed(widths: list[int], room: int) -> list[int]:
    """The widest give way first. None gets less than a wide character needs."""
    widths = [min(width, max(room, 2)) for width in widths]
    while sum(widths) > room and max(widths) > 2:
        widths[max(reversed(range(len(widths))), key=widths.__getitem__)] -= 1
    return widths


def _wrapped(line: str, room: int) -> Iterator[str]:
    """Between words, or within one that has a line to itself."""
    filled, used = "", 0
    for word in _WORD.findall(line):
        for piece in [word] if _width(word.rstrip()) <= room else ["", *word]:
            starts_long_word = not piece and filled.strip()
            if starts_long_word or (piece.strip() and used + _width(piece.rstrip()) > room):
                yield filled.rstrip()
                filled, used = "", 0
            filled, used = filled + piece, used + _width(piece)
    yield filled.rstrip()


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    spacing = (character for character in text if category(character) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in spacing)

"""Counts a table's cells in its bytes as they arrive, since a parsed cell takes far more room.

Only what stands outside quotes counts, so the text of long pages does not.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from namesakes import limits
from namesakes.errors import TooLarge

_SEPARATORS = (b",", b";", b"\t", b"|", b"\n", b"\r")


def counted(pieces: Iterable[bytes], path: Path, is_json: bool) -> Iterator[bytes]:
    """The same pieces, up to the one that passes a limit."""
    cells = rows = 0
    for piece, outside in _unquoted(pieces, is_json):
        if is_json:
            cells += outside.count(b",")
            rows += outside.count(b"{") + outside.count(b"[")
            check_size(path, rows, cells, ("objects and lists", "values"))
        else:
            cells += sum(map(outside.count, _SEPARATORS)) - outside.count(b"\r\n")
            check_size(path, rows, cells)
        yield piece


def check_size(
    source: Path | str, rows: int, cells: int, units: tuple[str, str] = ("rows", "cells")
) -> None:
    for count, most, unit in zip(
        (rows, cells), (limits.MAX_ROWS, limits.MAX_CELLS), units, strict=True
    ):
        if count > most:
            raise TooLarge(f"{source}: more than {most:,} {unit}, the limit for a table: split it")


def _unquoted(pieces: Iterable[bytes], escapes: bool) -> Iterator[tuple[bytes, bytes]]:
    """Each piece, with those of its bytes that stand outside quotes."""
    inside, carried = 0, b""
    for piece in pieces:
        text = piece
        if escapes:
            text = (carried + piece).replace(b"\\\\", b"").replace(b'\\"', b"")
            carried = b"\\" if text.endswith(b"\\") else b""
        parts = text.split(b'"')
        yield piece, b"".join(parts[inside::2])
        inside = (inside + len(parts) - 1) % 2

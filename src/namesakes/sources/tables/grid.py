"""Finds the header in rows of cells, as spreadsheets lay them out, and reads what is under it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from namesakes.errors import SourceError
from namesakes.language.urls import is_url
from namesakes.pages import Capture
from namesakes.sources.documents import plain_name
from namesakes.sources.table import (
    COLUMNS,
    NotATable,
    describes_page,
    field_of,
    row_capture,
)

HEADER_REACH = 50
"""The header is among this many first rows that are not empty."""


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def has_url(self) -> bool:
        return any(map(is_url, self.cells))

    @property
    def fields(self) -> set[str]:
        """The fields that the row names, if it is a header."""
        if self.has_url or not describes_page(self.cells):
            return set()
        return {field for cell in self.cells if (field := field_of(cell))}


def find_header(top: Sequence[Row]) -> Row | None:
    """The first of the rows that name most fields."""
    header = max(top, key=lambda row: (len(row.fields), "url" in row.fields), default=None)
    if header is None or not header.fields:
        return None
    if len(header.fields) == 1 and header.fields != {"url"}:
        # One word, such as "Summary", may be a result's title or a heading over the table.
        urls_above = any(row.has_url for row in top if row.number < header.number)
        if urls_above or (len(header.filled) == 1 and any(len(row.filled) > 1 for row in top)):
            return None
    return header


def grid_captures(rows: Iterable[Row], source: str, unit: str) -> Iterator[Capture]:
    """Errors give the place as "`source`, `unit` 3"."""
    filled = (row for row in rows if any(row.cells))
    top = list(islice(filled, HEADER_REACH))
    header = find_header(top)
    for row in chain(top, filled):
        place = f"{source}, {unit} {row.number}"
        if header is None:
            yield _listed_url(row, source)
        elif row.number > header.number and row.cells != header.cells:
            capture = row_capture(_named(row, header, place), place)
            if capture.id or capture.url or capture.title or capture.snippet or capture.body:
                yield capture


def _listed_url(row: Row, source: str) -> Capture:
    if len(row.filled) > 1 or not row.has_url:
        raise NotATable(
            f"{source}: found no header row; name the columns with any of {', '.join(COLUMNS)}"
        )
    return row_capture({"url": row.filled[0]}, source)


def check_width(row: Row, header: Row, place: str) -> None:
    if any(row.cells[len(header.cells) :]):
        raise SourceError(
            f"{place}: {len(row.cells)} cells under {len(header.cells)} columns; "
            "put quotes around text that holds the separator"
        )


def _named(row: Row, header: Row, place: str) -> dict[str, str]:
    check_width(row, header, place)
    named: dict[str, str] = {}
    for column, cell in zip(header.cells, row.cells, strict=False):
        if cell and field_of(column) and named.setdefault(plain_name(column), cell) != cell:
            raise SourceError(f"{place}: two columns are called {column!r}; rename one")
    return named if describes_page(named) else named | {"title": ""}

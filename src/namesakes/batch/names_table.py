"""Reads the names of a batch from a spreadsheet, CSV, JSON or plain lines."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from namesakes.errors import SourceError
from namesakes.sources.encoding import GUESSING, Decoding
from namesakes.sources.files import read_bytes
from namesakes.sources.formats import JSON, WORKBOOKS, ending, table_bytes
from namesakes.sources.table import cell_text, plain_name
from namesakes.sources.tables.delimited import SEPARATORS, all_rows, table_text, top_rows
from namesakes.sources.tables.grid import HEADER_REACH, Row, check_width
from namesakes.sources.tables.json_rows import json_values

# Where a row has several names for one field, the first that is not empty counts.
_COLUMNS = {
    "name": "fullname name names fullnames personname person people subject customername query",
    "given": "firstname givenname forename firstnames givennames forenames first given",
    "middle": "middlename middlenames middleinitial middle",
    "surname": "lastname surname familyname last family",
    "source": "source sources sourcepath path folder file",
}
_FIELDS = {column: field for field, columns in _COLUMNS.items() for column in columns.split()}
# No name has a comma without a space, or beside a path or a number.
_BETWEEN_CELLS = re.compile(r'[\t;|]|,(?=\S)|(?<=[\d"]),|,(?=.{0,200}(?:[/\\\d_]|\.[a-z]{3}))')
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_REMEDY = 'call the columns "name" and "source", or put quotes around a name that has a comma'


class Listed(NamedTuple):
    name: str
    sources: tuple[str, ...] = ()
    place: str = ""
    cells: tuple[tuple[str, Any], ...] = ()
    """The whole row, each cell with its column."""
    problem: str = ""
    """Why the row cannot be read. The other rows may still be."""

    @property
    def is_blank(self) -> bool:
        """Whether it is a row of a table that is filled only in other columns."""
        return bool(self.cells) and not (self.name or self.sources or self.problem)


def is_name_column(column: str) -> bool:
    """Whether it holds the name, a part of it, or the source."""
    return plain_name(column) in _FIELDS


def read_names(path: Path, decoding: Decoding = GUESSING) -> Iterator[Listed]:
    if ending(path) in WORKBOOKS:
        return _from_workbook(read_bytes(path), path)
    text = table_text(table_bytes(path, decoding), path)
    if ending(path) in JSON:
        values = json_values(text, path)
        return (row for line, value in values for row in _from_json(value, f"{path}, line {line}"))
    return _from_text(text, path)


def _from_workbook(data: bytes, path: Path) -> Iterator[Listed]:
    """Every sheet with a header or, if there is none, the first."""
    from namesakes.sources.tables.workbook import sheets

    filled = [(name, rows) for name, rows in sheets(data, path) if rows]
    for name, rows in [sheet for sheet in filled if _header(sheet[1])] or filled[:1]:
        yield from _from_grid(rows, f"{path}, sheet {name!r}, row")


def _from_text(text: str, path: Path) -> Iterator[Listed]:
    def fit(separator: str) -> tuple[int, int]:
        header = _header(top_rows(text, separator))
        return (len(_fields(header.cells)), len(header.cells)) if header else (0, 0)

    separator = max(SEPARATORS, key=fit)
    if fit(separator)[1] > 1:
        return _from_grid(list(all_rows(text, separator, path)), f"{path}, line")
    # With one column, a comma is a part of the name, as in "Clark, Michael".
    lines = enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1)
    rows = [Row(number, _cells(line)) for number, line in lines if line.lstrip()[:1] != "#"]
    return _from_grid(rows, f"{path}, line")


def _cells(line: str) -> list[str]:
    """More than one if the line holds more than a name."""
    line = _BULLET.sub("", line.strip().strip(",;"))
    if re.fullmatch(r'"(?:[^"]|"")*"', line):
        return [line[1:-1].replace('""', '"').strip()]
    return _BETWEEN_CELLS.split(line)


def _fields(columns: Iterable[object]) -> set[str]:
    return {field for column in columns if (field := _FIELDS.get(plain_name(str(column))))}


def _header(rows: list[Row]) -> Row | None:
    """The first of the top rows that name most fields."""
    top = [row for row in rows[:HEADER_REACH] if row.filled]
    # Further down, "People" may head a section, and "Person, Ann" is a name.
    clear = (r for r in top[1:] if len(_fields(r.cells)) > 1 or "name" in "".join(r.cells).lower())
    headers = [row for row in (*top[:1], *clear) if _holds_a_name(_fields(row.cells))]
    return max(headers, key=lambda row: (len(_fields(row.cells)), len(row.filled)), default=None)


def _holds_a_name(fields: set[str]) -> bool:
    return "name" in fields or {"given", "surname"} <= fields


def _from_grid(rows: list[Row], where: str) -> Iterator[Listed]:
    rows = [row for row in rows if row.filled]
    header = _header(rows)
    for row in rows:
        place = f"{where} {row.number}"
        if header is None or (len(header.cells) == 1 and row.number > header.number):
            if len(row.filled) > 1:
                raise SourceError(f"{place}: several cells, and no header for them; {_REMEDY}")
            if row.filled[0].startswith('"') and row.filled[0].count('"') == 1:
                raise SourceError(f"{place}: a quote is not closed; keep each name on one line")
            if header is None or row.cells != header.cells:
                yield Listed(row.filled[0], (), place)
        elif row.number > header.number and row.cells != header.cells:
            cells = tuple(zip(header.cells, row.cells, strict=False))
            try:
                check_width(row, header, place)
            except SourceError as error:
                yield Listed("", (), place, cells, str(error).removeprefix(f"{place}: "))
            else:
                yield _from_record(cells, place)


def _from_json(value: Any, place: str) -> Iterator[Listed]:
    if isinstance(value, str):
        yield Listed(value, (), place)
    elif isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from _from_json(item, f"{place}, item {number}")
    elif isinstance(value, Mapping) and (wrapped := _wrapped(value)):
        yield from _from_json(wrapped, place)
    elif isinstance(value, Mapping) and _holds_a_name(_fields(value)):
        yield _from_record(tuple(value.items()), place)
    else:
        cells = tuple(value.items()) if isinstance(value, Mapping) else ()
        problem = 'expected a name, or an object with "name" and any "source"'
        yield Listed("", (), place, cells, problem)


def _wrapped(value: Mapping[str, Any]) -> list[Any] | None:
    """The list in {"names": [...]} or {"data": [...]}, when nothing beside it would be lost."""
    lists = [key for key, item in value.items() if isinstance(item, list)]
    if len(lists) != 1 or _fields(value.keys() - lists) or _fields(lists) - {"name"}:
        return None
    return list(value[lists[0]])


def _from_record(cells: tuple[tuple[str, Any], ...], place: str) -> Listed:
    named: dict[str, Any] = {}
    for column, cell in cells:
        known = plain_name(column) in _FIELDS and cell_text(cell)
        if known and named.setdefault(plain_name(column), cell) != cell:
            return Listed("", (), place, cells, f"two columns are called {column!r}; rename one")
    row = {_FIELDS[column]: named[column] for column in reversed(_FIELDS) if column in named}
    source = row.pop("source", [])
    sources = source if isinstance(source, list) else [source]
    if any(isinstance(cell, list | dict) for cell in (*row.values(), *sources)):
        return Listed("", (), place, cells, "a name or source must be text")
    name = _whole_name({field: cell_text(cell) for field, cell in row.items()})
    return Listed(name, tuple(filter(None, map(cell_text, sources))), place, cells)


def _whole_name(row: dict[str, str]) -> str:
    name, given, middle, surname = (row.get(f, "") for f in ("name", "given", "middle", "surname"))
    # Beside a "surname", the column "name" may hold only the given name, and the other way round.
    if name and surname and not given and not _contains(name, surname):
        given = name
    elif name and given and not surname and not _contains(name, given):
        surname = name
    elif name:
        return name
    return " ".join(filter(None, (given, middle, surname)))


def _contains(name: str, part: str) -> bool:
    return set(re.findall(r"\w+", part.lower())) < set(re.findall(r"\w+", name.lower()))

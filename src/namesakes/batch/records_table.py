"""Reads the records of a screening. A row that cannot be read keeps its place, with the cause."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from namesakes.batch.names_table import Listed, is_name_column, read_names
from namesakes.errors import InputError, NamesakesError
from namesakes.language.sentences import listed
from namesakes.language.words import clean
from namesakes.record import RECORD_FIELDS, Record
from namesakes.sources.encoding import Decoding
from namesakes.sources.table import cell_text, plain_name
from namesakes.values.name import parse_name

# Where a row has several names for one field, the first that is not empty counts.
_COLUMNS = {
    "id": "id recordid record customerid clientid personid ref reference",
    "alias": "alias aliases aka alsoknownas othernames formername maidenname",
    "born": "born dateofbirth birthdate dob yearofbirth birthyear",
    "occupation": "occupation jobtitle job profession",
    "affiliation": "affiliation employer company organisation organization",
    "location": "location town city residence",
    "nationality": "nationality citizenship",
    "school": "school university",
}
_FIELDS = {column: field for field, columns in _COLUMNS.items() for column in columns.split()}
_BLANKS = frozenset(["n/a", "#n/a", "nan", "nat", "none", "null", "unknown", "-", "–", "—", "?"])
_BETWEEN_ALIASES = re.compile(r"[;|\n]")


@dataclass(frozen=True)
class RecordRow:
    id: str
    listed: Listed
    aliases: tuple[str, ...] = ()
    record: Record | None = None
    problem: str = ""
    """Why it has no record."""


def read_records(
    path: Path, warn: Callable[[str], None], encoding: str | None = None
) -> list[RecordRow]:
    every = read_names(path, Decoding(encoding, warn))
    rows = [row for row in every if not row.is_blank or _values(row.cells)]
    if not rows:
        raise InputError(f"{path}: holds no records")
    unread = [c for c in _filled_columns(rows) if not is_name_column(c) and not _field_of(c)]
    if not record_columns(rows) and not all(row.problem for row in rows):
        others = f", only {_quoted(unread)}" if unread else ""
        raise InputError(
            f"{path}: no facts to screen by{others}; fill a column called "
            f"{listed(RECORD_FIELDS, 'or')}, or group the names with `namesakes batch`"
        )
    if unread:
        warn(f"{path}: not read, as no field of a record has that name: {_quoted(unread)}")
    records = list(map(_record_row, rows))
    ids = Counter(row.id for row in records if row.id)
    if shared := [id for id, count in ids.items() if count > 1]:
        warn(f"{len(shared):,} of the ids are on several rows, such as {shared[0]!r}")
    # Beside the sheet's own ids, a bare number could be another record's.
    mark = "#" if ids else ""
    return [replace(row, id=row.id or f"{mark}{n}") for n, row in enumerate(records, 1)]


def record_columns(rows: Iterable[Listed]) -> list[str]:
    """The columns, as they are written, that hold a field of a record."""
    return [column for column in _filled_columns(rows) if _field_of(column) in RECORD_FIELDS]


def _field_of(column: str) -> str | None:
    # Brackets hold a hint, as in "Born (YYYY-MM-DD)".
    return _FIELDS.get(plain_name(column.partition("(")[0]))


def _filled_columns(rows: Iterable[Listed]) -> list[str]:
    return list(dict.fromkeys(c for row in rows for c, cell in row.cells if c and cell_text(cell)))


def _quoted(columns: Sequence[str]) -> str:
    return ", ".join(map(repr, columns))


def _values(cells: Iterable[tuple[str, Any]]) -> dict[str, list[tuple[str, Any]]]:
    """For each field, its filled cells under their plain column names."""
    values: dict[str, list[tuple[str, Any]]] = {}
    for column, cell in cells:
        text = cell_text(cell)
        if (field := _field_of(column)) and text and cell != [] and text.lower() not in _BLANKS:
            values.setdefault(field, []).append((plain_name(column.partition("(")[0]), cell))
    return values


def _record_row(row: Listed) -> RecordRow:
    values, id = _values(row.cells), ""
    try:
        id = _single("id", values)
        if row.problem:
            raise InputError(row.problem)
        aliases = _aliases(cell for _, cell in values.get("alias", ()))
        parse_name(row.name, aliases)
        record = Record(**{field: _single(field, values) or None for field in RECORD_FIELDS})
        if not record.given():
            raise InputError(f"it has nothing to screen by: give {listed(RECORD_FIELDS, 'or')}")
    except NamesakesError as error:
        return RecordRow(id, row, problem=str(error))
    return RecordRow(id, row, aliases, record)


def _single(field: str, values: Mapping[str, list[tuple[str, Any]]]) -> str:
    for column in _COLUMNS[field].split():
        cells = [cell for own, cell in values.get(field, ()) if own == column]
        if any(isinstance(cell, list | dict) for cell in cells):
            raise InputError(f"{column} must be one value, as text")
        if len(set(map(cell_text, cells))) > 1:
            raise InputError(f"two columns are called {column!r}; rename one")
        if cells:
            return cell_text(cells[0])
    return ""


def _aliases(cells: Iterable[Any]) -> tuple[str, ...]:
    items = [item for cell in cells for item in (cell if isinstance(cell, list) else [cell])]
    if not all(isinstance(item, str) for item in items):
        raise InputError("an alias must be text")
    parts = (clean(part) for item in items for part in _BETWEEN_ALIASES.split(item))
    return tuple(dict.fromkeys(filter(None, parts)))

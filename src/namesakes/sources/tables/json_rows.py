"""JSON and JSON Lines: rows, lists of rows, and the replies and exports that wrap them."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from namesakes.errors import SourceError
from namesakes.language.decoding import decode
from namesakes.language.urls import is_url
from namesakes.pages import Capture
from namesakes.sources.table import COLUMNS, NotATable, describes_page, field_of, row_capture
from namesakes.sources.tables.replies import LAYOUTS, rows_at

_CONTENT = re.compile(r"\S")
_DEEPEST_WRAPPING = 4


def read_json(data: bytes, path: Path) -> Iterator[Capture]:
    """A file is any number of JSON values, so the two formats need not be told apart."""
    values = json_values(decode(data), path)
    first = list(islice(values, 2))
    yield from _captures(chain(first, values), path, whole_file=len(first) == 1)


def read_json_line(line: bytes, path: Path) -> list[Capture]:
    return list(_captures(json_values(decode(line), path), path, whole_file=False))


def _captures(values: Iterable[tuple[int, Any]], path: Path, whole_file: bool) -> Iterator[Capture]:
    found = False
    rank = 0
    for line, value in values:
        place = f"{path}, line {line}"
        # An object with a title or URL may wrap the results only if it is the whole file.
        is_row = not whole_file and _is_result(value)
        rows = _rows(value, 0 if is_row else _DEEPEST_WRAPPING)
        if rows is None:
            refusal = SourceError if found else NotATable
            raise refusal(f"{place}: expected results with any of the keys {', '.join(COLUMNS)}")
        found = True
        ranked = _reply_rows(value[0] if isinstance(value, list) and value else value) is not None
        for number, row in enumerate(rows, 1):
            where = place if row is value else f"{place}, result {number}"
            capture = row_capture({"url": row} if _is_address(row) else row, where)
            rank += 1
            yield replace(capture, id=str(rank)) if ranked and not capture.id else capture


def json_values(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """Each value, after the number of the line on which it starts."""
    decoder = json.JSONDecoder()
    line, start, end = 1, 0, 0
    while content := _CONTENT.search(text, end):
        line, start = line + text.count("\n", start, content.start()), content.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A cut-off line is noticed only on a later one, so both are named.
            found_at = f"line {error.lineno}, column {error.colno}"
            place = found_at if error.lineno == line else f"line {line}"
            cause = error.msg if error.lineno == line else f"{error.msg} at {found_at}"
            raise SourceError(f"{path}, {place}: not JSON ({cause})") from error
        except (RecursionError, ValueError) as error:
            cause = "a value is nested too deeply or too long"
            raise SourceError(f"{path}, line {line}: {cause}") from error
        yield line, value


def _rows(value: Any, depth: int) -> list[Any] | None:
    """The results in a value, or None if it is some other data."""
    if isinstance(value, list):
        if any(_reply_rows(item) is not None for item in value):
            return [row for item in value for row in _rows(item, 0) or []]
        return value if not value or any(map(_is_result, value)) else None
    if not isinstance(value, dict):
        return [value] if _is_address(value) else None
    if {"people", "set_aside"} <= value.keys():  # our own output
        return None
    if (rows := _reply_rows(value)) is not None:
        return rows
    if _has_page_text(value) or not depth:
        return [value] if _is_result(value) else None
    return _by_column(value) or _by_id(value) or _wrapped(value, depth) or _rows(value, 0)


def _reply_rows(value: Any) -> list[Any] | None:
    if not isinstance(value, dict) or (_has_page_text(value) and "results" not in value):
        return None
    for layout in LAYOUTS:
        rows = rows_at(value, layout)
        if rows is not None and (any(map(_is_result, rows)) or not (rows or _is_result(value))):
            return rows
    return None


def _by_column(value: dict[str, Any]) -> list[Any]:
    """{"url": [...], "title": [...]}, or with objects keyed by row, as data frames write."""
    columns = {
        name: dict(enumerate(cells)) if isinstance(cells, list) else cells
        for name, cells in value.items()
        if field_of(name)
    }
    tabular = all(
        isinstance(cells, dict) and not any(isinstance(c, dict | list) for c in cells.values())
        for cells in columns.values()
    )
    if not tabular or not describes_page(columns):
        return []
    keys = next(iter(columns.values())).keys()
    if any(cells.keys() != keys for cells in columns.values()) or describes_page(keys):
        return []
    return [{name: cells[key] for name, cells in columns.items()} for key in keys]


def _by_id(value: dict[str, Any]) -> list[Any]:
    if not all(isinstance(row, dict) and _is_result(row) for row in value.values()):
        return []
    return [{"id": key} | row for key, row in value.items()]


def _wrapped(value: dict[str, Any], depth: int) -> list[Any]:
    """The results under other keys, as in {"query": ..., "data": [...]}."""
    inner = (item for item in value.values() if isinstance(item, dict | list))
    listed = (item for item in inner if isinstance(item, list) or not _is_result(item))
    rows = [row for item in listed for row in _rows(item, depth - 1) or []]
    # A row's own links or tags are not results.
    full = any(isinstance(row, dict) and sum(map(bool, map(field_of, row))) > 1 for row in rows)
    return rows if full or not _is_result(value) else []


def _has_page_text(value: dict[str, Any]) -> bool:
    fields = {field_of(key) for key, cell in value.items() if isinstance(cell, str)}
    described = isinstance(value.get("snippet"), str) or {"url", "snippet"} <= fields
    return described or bool(fields & {"text", "markdown", "html", "content"})


def _is_result(value: Any) -> bool:
    if isinstance(value, dict):
        cells = (key for key, cell in value.items() if not isinstance(cell, dict | list))
        return any(field_of(key) not in (None, "address", "date") for key in cells) or any(
            field_of(key) and _is_address(cell) for key, cell in value.items()
        )
    return _is_address(value)


def _is_address(value: Any) -> bool:
    return isinstance(value, str) and is_url(value.strip())

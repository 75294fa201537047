"""Tables of search results: one row for each page."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from namesakes.errors import SourceError
from namesakes.language.decoding import decode
from namesakes.pages import HTML, TEXT, Capture

COLUMNS = ("id", "url", "title", "snippet", "text", "html")


def read_jsonl(data: bytes, path: Path) -> Iterator[Capture]:
    # Not splitlines(): a JSON string may hold a Unicode line separator.
    for number, line in enumerate(decode(data).replace("\r\n", "\n").split("\n"), 1):
        if not line.strip():
            continue
        place = f"{path}, line {number}"
        try:
            row = json.loads(line)
        except json.JSONDecodeError as error:
            raise SourceError(f"{place}, column {error.colno}: not JSON ({error.msg})") from error
        except (RecursionError, ValueError) as error:
            raise SourceError(f"{place}: a value is nested too deeply or too long") from error
        yield row_capture(row, place)


def row_capture(row: Any, place: str) -> Capture:
    """`place` says where the row came from, for errors."""
    if not isinstance(row, Mapping):
        raise SourceError(f"{place}: expected an object with any of {', '.join(COLUMNS)}")
    given = {str(key).strip().lower(): value for key, value in row.items()}
    if given.keys().isdisjoint(COLUMNS):
        raise SourceError(f"{place}: has none of the keys {', '.join(COLUMNS)}")
    raw_html = given.pop("html") if isinstance(given.get("html"), bytes) else None
    cells = {column: _cell(given.get(column), column, place) for column in COLUMNS}
    html = raw_html or cells["html"]
    return Capture(
        id=cells["id"],
        url=cells["url"],
        title=cells["title"],
        snippet=cells["snippet"],
        body=html or cells["text"] or None,
        media_type=HTML if html else TEXT,
    )


def _cell(value: Any, column: str, place: str) -> str:
    if value is None or value != value:  # data frames write NaN for an empty cell
        return ""
    if isinstance(value, bytes):
        return decode(value)
    if isinstance(value, Mapping | list | tuple | set):
        raise SourceError(f"{place}: {column} must be text, not a {type(value).__name__}")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()

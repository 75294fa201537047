"""JSON and JSON Lines: each value is a result, or holds some."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.language.decoding import decode
from namesakes.pages import Capture
from namesakes.sources.table import COLUMNS, NotATable, row_capture
from namesakes.sources.tables.counting import counted
from namesakes.sources.tables.delimited import unfenced
from namesakes.sources.tables.results import is_ranked, is_result, rows_in

_CONTENT = re.compile(r"\S")
_FEWEST_SPACES = 3


def read_json(data: bytes, path: Path) -> Iterator[Capture]:
    """A file is any number of JSON values, so the two formats need not be told apart."""
    values = json_values(unfenced(decode(data)), path)
    if not (first := list(islice(values, 2))):
        raise NotATable(f"{path}: holds no pages")
    yield from _captures(chain(first, values), path, whole_file=len(first) == 1)


def read_json_line(line: bytes, path: Path) -> list[Capture]:
    if len(line) > limits.MAX_ROWS:
        line = b"".join(counted([line], path, is_json=True))
    return list(_captures(json_values(decode(line), path), path, whole_file=False))


def _captures(values: Iterable[tuple[int, Any]], path: Path, whole_file: bool) -> Iterator[Capture]:
    found = False
    rank = 0
    for line, value in values:
        place = f"{path}, line {line}"
        # An object with a title or URL may wrap the results only if it is the whole file.
        is_row = not whole_file and is_result(value)
        rows = value if _is_texts(value) else rows_in(value, 0) if is_row else rows_in(value)
        if rows is None:
            refusal = SourceError if found else NotATable
            raise refusal(f"{place}: expected results with any of the keys {', '.join(COLUMNS)}")
        found = True
        ranked = is_ranked(value)
        for number, row in enumerate(rows, 1):
            where = place if row is value else f"{place}, result {number}"
            capture = row_capture(row, where)
            rank += 1
            yield replace(capture, id=str(rank)) if ranked and not capture.id else capture


def _is_texts(value: Any) -> bool:
    """A list of snippets, and not of tags or names."""
    strings = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return strings and any(item.count(" ") >= _FEWEST_SPACES for item in value)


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

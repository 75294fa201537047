"""What a caller holds in Python, known by its shape alone: no other library is imported."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from numbers import Number
from typing import Any

from namesakes.errors import InputError, SourceError
from namesakes.pages import Capture, Given, Page
from namesakes.sources.chunks import chunks_joined
from namesakes.sources.documents import METADATA, PASSAGES, Adapted, original_of, plain_name
from namesakes.sources.table import LOOKED_FOR, field_of, row_capture
from namesakes.sources.tables.results import is_ranked, nested_rows, rows_in

_CONTAINERS = {*METADATA, *PASSAGES, "results", "data", "web", "news", "documents", "sourcenodes"}
_OTHER_ATTRIBUTES = {*_CONTAINERS, "score", "node", "startcharidx"}
_DEEPEST = 6
_SINGLE = (str, bytes, Number, type(None))


def captures_of(given: Any) -> list[Page | Capture]:
    """Each leads back to the objects that it was made from."""
    rows = list(_rows(given))
    pages = [row for row, _, _ in rows if isinstance(row, Page)]
    # The pages of an earlier result go on leading to the hits that they were made from.
    if len(pages) == len(rows) and any(page.given for page in pages):
        return list(pages)
    return chunks_joined(_capture(position, *row) for position, row in enumerate(rows))


def _rows(given: Any) -> Iterator[tuple[Any, str, bool]]:
    """Each result, its place for errors, and whether it has a rank in a reply."""
    if (records := _records(given)) is not None:
        given = records
    elif isinstance(data := _as_data(given, _DEEPEST) if _may_be_reply(given) else None, dict):
        if (rows := rows_in(data)) is None:
            raise SourceError(f"pages: holds no results; looked for {LOOKED_FOR}")
        yield from ((row, f"pages, result {n}", is_ranked(data)) for n, row in enumerate(rows, 1))
        return
    if not isinstance(given, Iterable):
        raise InputError(f"pages must be a list of pages or a reply, not {type(given).__name__}")
    for position, item in enumerate(given):
        place, data = f"pages[{position}]", _as_data(item, _DEEPEST)
        if (rows := nested_rows(data)) is None:
            yield data, place, False
        else:
            yield from ((row, f"{place}, result {n}", False) for n, row in enumerate(rows, 1))


def _may_be_reply(given: Any) -> bool:
    """A pydantic model can be iterated too, but gives its fields."""
    is_model = hasattr(type(given), "model_fields")
    return isinstance(given, Mapping) or is_model or not isinstance(given, Iterable)


def _records(frame: Any) -> list[Any] | None:
    """The rows of a Polars, Arrow or pandas table."""
    for method, arguments in (("to_dicts", ()), ("to_pylist", ()), ("to_dict", ("records",))):
        if hasattr(type(frame), "shape") and hasattr(frame, "columns") and hasattr(frame, method):
            return list(getattr(frame, method)(*arguments))
    return None


def _as_data(value: Any, depth: int) -> Any:
    """Objects become dicts of the attributes that we read. Any other value stays as it is."""
    if isinstance(value, (*_SINGLE, Page, Capture)) or not depth:
        return value
    if hasattr(type(value), "keys") and hasattr(type(value), "__getitem__"):  # or a database's row
        keys = value.keys()
        return Adapted(value, {key: _as_data(value[key], depth - 1) for key in keys})
    if hasattr(type(value), "tolist"):  # an array in a data frame's cell
        return _as_data(value.tolist(), depth - 1)
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return _listed(value, depth)
    cells = {name: _as_data(cell, depth - 1) for name, cell in _attributes(value)}
    return Adapted(value, cells) if cells else value


def _listed(items: list[Any] | tuple[Any, ...], depth: int) -> Any:
    if items and isinstance(items[0], Number):  # such as an embedding
        return items
    data = [_as_data(item, depth - 1) for item in items]
    is_scored = len(data) == 2 and isinstance(data[0], dict) and isinstance(data[1], Number)
    return Adapted(items, data[0]) if is_scored else data


def _attributes(value: Any) -> Iterator[tuple[str, Any]]:
    for name in dir(value):
        if name[0] != "_" and (field_of(name) or plain_name(name) in _OTHER_ATTRIBUTES):
            with suppress(Exception):  # a property may fail, as the text of an image does
                if not callable(cell := getattr(value, name)):
                    yield name, cell


def _capture(position: int, row: Any, place: str, ranked: bool) -> Page | Capture:
    given = (Given(position, original_of(row)),)
    if isinstance(row, Page | Capture):
        return replace(row, given=given)
    capture = row_capture(row, place)
    return replace(capture, id=capture.id or str(position + 1) * ranked, given=given)

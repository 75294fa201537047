"""Finds the results in JSON-like data: rows, lists of rows, and the replies that wrap them."""

from collections.abc import Mapping
from typing import Any

from namesakes.language.urls import is_url
from namesakes.sources.documents import Adapted, opened
from namesakes.sources.table import describes_page, field_of
from namesakes.sources.tables.replies import LAYOUTS, firecrawl_rows, is_reply, rows_at

DEEPEST_WRAPPING = 4
_WRAPPERS = ("data", "hits", "documents", "source_nodes")
_LOOSE_LAYOUTS = (("results",), ("items",))
"""A result may have a list of its own under these keys."""


def rows_in(value: Any, depth: int = DEEPEST_WRAPPING) -> list[Any] | None:
    """The results in a value, or None if it is some other data."""
    if isinstance(value, list):
        nested = [nested_rows(item, depth) for item in value]
        if value and not any(map(is_result, value)) and all(rows is None for rows in nested):
            return None
        pairs = zip(value, nested, strict=True)
        return [row for item, rows in pairs for row in ([item] if rows is None else rows)]
    if not isinstance(value, dict):
        return [value] if _is_address(value) else None
    if {"people", "set_aside"} <= value.keys():  # our own output
        return None
    if (rows := _reply_rows(value)) is not None:
        return rows
    if _has_page_text(opened(value)) or not depth:
        return [value] if is_result(value) else None
    rows = _by_column(value) or _by_id(value) or _wrapped(value, depth)
    return rows if rows or _is_empty(value) else rows_in(value, 0)


def nested_rows(item: Any, depth: int = DEEPEST_WRAPPING) -> list[Any] | None:
    """The results under an item of a list, if it is the reply to one query and no result itself."""
    if isinstance(item, list):
        return rows_in(item, depth - 1) if depth else None
    if (rows := _reply_rows(item)) is not None:
        return rows
    if not isinstance(item, dict) or not depth or describes_page(opened(item)):
        return None
    rows = _wrapped(item, depth)
    return rows if rows or _is_empty(item) else None


def is_ranked(value: Any) -> bool:
    """Whether it is a search service's reply, or a list of them."""
    return _reply_rows(value[0] if isinstance(value, list) and value else value) is not None


def _reply_rows(value: Any) -> list[Any] | None:
    if not isinstance(value, dict) or (_has_page_text(value) and "results" not in value):
        return None
    for layout in LAYOUTS:
        if (rows := rows_at(value, layout)) is None:
            continue
        is_own_list = layout in _LOOSE_LAYOUTS and is_result(value) and "query" not in value
        if any(map(is_result, rows)) or not (rows or is_own_list):
            return rows
    # The rest of a reply without web results holds no pages: videos, or the query itself.
    return [] if is_reply(value) else firecrawl_rows(value)


def _is_empty(value: dict[str, Any]) -> bool:
    """{"query": ..., "hits": []}, or an empty list under each query."""
    empty = {key for key, cell in value.items() if isinstance(cell, list) and not cell}
    if empty and len(empty) == len(value):
        return True
    return not empty.isdisjoint(_WRAPPERS) and not describes_page(value)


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
    if not all(isinstance(row, dict) and is_result(row) for row in value.values()):
        return []
    return [Adapted(row, {"id": key} | row) for key, row in value.items()]


def _wrapped(value: dict[str, Any], depth: int) -> list[Any]:
    """The results under other keys, as in {"query": ..., "data": [...]}."""
    inner = (item for item in value.values() if isinstance(item, dict | list))
    listed = (item for item in inner if isinstance(item, list) or not is_result(item))
    rows = [row for item in listed for row in rows_in(item, depth - 1) or []]
    # A row's own links or tags are not results.
    full = any(isinstance(row, dict) and sum(map(bool, map(field_of, row))) > 1 for row in rows)
    return rows if full or not is_result(value) else []


def _has_page_text(value: Mapping[str, Any]) -> bool:
    fields = {field_of(key) for key, cell in value.items() if isinstance(cell, str)}
    described = isinstance(value.get("snippet"), str) or {"url", "snippet"} <= fields
    return described or bool(fields & {"text", "markdown", "html", "content"})


def is_result(value: Any) -> bool:
    if isinstance(value, dict):
        value = opened(value)
        cells = (key for key, cell in value.items() if not isinstance(cell, dict | list))
        return any(field_of(key) not in (None, "address", "date") for key in cells) or any(
            field_of(key) and _is_address(cell) for key, cell in value.items()
        )
    return _is_address(value)


def _is_address(value: Any) -> bool:
    return isinstance(value, str) and is_url(value.strip())

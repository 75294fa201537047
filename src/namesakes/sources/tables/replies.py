"""The rows in a search service's reply, whether it is live or was saved to a file."""

from collections.abc import Mapping
from typing import Any

from namesakes.sources.table import field_of

BRAVE = ("web", "results")
SEARXNG = ("results",)
SERPER = ("organic",)
WIKIPEDIA = ("query", "search")
_BING = ("webPages", "value")
_GOOGLE, _SERPAPI = ("items",), ("organic_results",)
LAYOUTS = (BRAVE, SEARXNG, SERPER, WIKIPEDIA, _BING, _GOOGLE, _SERPAPI)


def member(data: Any, *keys: str) -> Any:
    """The value under nested keys, or None where the data has another shape."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def rows_at(reply: Any, layout: tuple[str, ...]) -> list[Any] | None:
    """The reply's list of results, if it has this layout."""
    rows = member(reply, *layout)
    if not isinstance(rows, list):
        return None
    return [_result(row, layout) if isinstance(row, Mapping) else row for row in rows]


def _result(row: Mapping[str, Any], layout: tuple[str, ...]) -> Mapping[str, Any]:
    """Highlights and escapes stay, as every page loses them once, when it is parsed."""
    if layout == _BING:
        kept = ("url", "snippet", "datePublished")
        return {"title": row.get("name"), **{key: row.get(key) for key in kept}}
    if layout in (BRAVE, WIKIPEDIA):
        return {key: cell for key, cell in row.items() if field_of(key) and isinstance(cell, str)}
    return row

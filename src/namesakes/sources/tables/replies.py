"""The rows in a search service's reply, whether it is live or was saved to a file."""

import html
import re
from collections.abc import Mapping
from typing import Any

from namesakes.sources.table import field_of

_HIGHLIGHT = re.compile(r'</?(?:strong|b|em|span)(?: class="searchmatch")?>')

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
    return [_plain(row, layout) if isinstance(row, Mapping) else row for row in rows]


def _plain(row: Mapping[str, Any], layout: tuple[str, ...]) -> Mapping[str, Any]:
    if layout == _BING:
        return {"title": row.get("name"), "url": row.get("url"), "snippet": row.get("snippet")}
    if layout in (BRAVE, WIKIPEDIA):  # these two write HTML
        return {
            key: html.unescape(_HIGHLIGHT.sub("", value)) if key != "url" else value
            for key, value in row.items()
            if field_of(key) and isinstance(value, str)
        }
    return row

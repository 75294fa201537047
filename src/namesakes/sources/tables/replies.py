"""The rows in a search service's reply, whether it is live or was saved to a file."""

from collections.abc import Mapping
from typing import Any

from namesakes.sources.documents import Adapted
from namesakes.sources.table import field_of

BRAVE = ("web", "results")
SEARXNG = ("results",)
SERPER = ("organic",)
WIKIPEDIA = ("query", "search")
_BING = ("webPages", "value")
_GOOGLE, _SERPAPI = ("items",), ("organic_results",)
_APIFY = ("organicResults",)
LAYOUTS = (BRAVE, SEARXNG, SERPER, WIKIPEDIA, _BING, _GOOGLE, _SERPAPI, _APIFY)
"""Tavily and Exa have that of SearXNG."""

_FIRECRAWL_LISTS = ("web", "news")


def member(data: Any, *keys: str) -> Any:
    """The value under nested keys, or None where the data has another shape."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def is_reply(data: Mapping[str, Any]) -> bool:
    """For the services that leave out their list of results when it is empty."""
    return (
        str(data.get("kind")) == "customsearch#search"
        or str(data.get("_type")) == "SearchResponse"
        or (str(data.get("type")) == "search" and isinstance(data.get("query"), Mapping))
        or any(key in data for key in ("searchParameters", "search_information"))
    )


def firecrawl_rows(reply: Mapping[str, Any]) -> list[Any] | None:
    """Those of a search, without its images, or the one page of a scrape."""
    sent = reply.get("success") is True and isinstance(reply.get("data"), Mapping)
    data = reply["data"] if sent else reply
    if sent and "metadata" in data:
        return [data]
    # The service sends only the lists that were asked for. Its SDK's object has them all.
    held = [key in data for key in _FIRECRAWL_LISTS]
    is_search = all(held) or (sent and (any(held) or data.keys() <= {"images"}))
    lists = [data.get(key) for key in _FIRECRAWL_LISTS]
    if not (is_search and all(isinstance(rows, list | None) for rows in lists)):
        return None
    return [row for rows in lists for row in rows or ()]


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
        return Adapted(row, {"title": row.get("name"), **{key: row.get(key) for key in kept}})
    if layout in (BRAVE, WIKIPEDIA):
        cells = {key: cell for key, cell in row.items() if field_of(key) and isinstance(cell, str)}
        return Adapted(row, cells | {"extra_snippets": row.get("extra_snippets")})
    return row

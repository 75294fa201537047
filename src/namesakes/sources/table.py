"""One row of search results becomes one capture, whatever its columns are called."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from namesakes.errors import SourceError
from namesakes.language.decoding import decode
from namesakes.language.redirects import destination
from namesakes.language.urls import canonical, host, is_url
from namesakes.pages import HTML, MARKDOWN, TEXT, Capture
from namesakes.sources.documents import (
    METADATA,
    metadata_of,
    opened,
    original_of,
    passages_of,
    place_in_document,
)
from namesakes.sources.documents import plain_name as plain_name

COLUMNS = ("id", "url", "title", "snippet", "text", "html")
LOOKED_FOR = ", ".join((*COLUMNS, "markdown", "content", "page_content", "highlights", "metadata"))
ONLY_URL = "only its URL is given; --download fetches it"

# Where a row has several names for one field, the first that is not empty counts.
_NAMES = {
    "id": "id rank position",
    "url": "url link href uri urls links hyperlink permalink webaddress",
    "title": "title headline heading",
    "snippet": "snippet description summary abstract excerpt desc",
    "text": "text rawcontent fulltext plaintext bodytext",
    "markdown": "markdown",
    "html": "html rawhtml",
    "date": "datepublished publisheddate publishedat publishedtime published publicationdate "
    "publishdate pubdate pageage date",
    # Search services call their snippet this, and scrapers the whole page.
    "content": "content body contents",
    # These may also hold a street or a publisher's name.
    "address": "address source website site page",
}
_PREFIXES = ("", "page", "result", "doc", "document", "article", "source", "web", "meta")
_FIELDS = {
    prefix + name: (field, (bool(prefix), order))
    for field, names in _NAMES.items()
    for order, name in enumerate(names.split())
    for prefix in _PREFIXES
}
_LONGEST_SNIPPET = 500
_NO_URL = re.compile(r"#?n/?a|nan|none|null|unknown|\W+", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"^(\d+)\.0$")
HTML_START = re.compile(r"<(?:!doctype html|html|head|body|div|p|article|h1)[\s>]", re.IGNORECASE)


class NotATable(SourceError):
    """The file is well formed, but holds something other than search results."""


def field_of(column: object) -> str | None:
    return _FIELDS.get(plain_name(str(column)), (None,))[0]


def describes_page(columns: Iterable[object]) -> bool:
    """Whether these columns could give a page more than an id."""
    return any(field_of(column) not in (None, "id", "date") for column in columns)


def row_capture(row: Any, place: str) -> Capture:
    """`place` says where the row came from, for errors. A string is a URL, or else content."""
    if isinstance(row, str):
        row = {"url" if is_url(row.strip()) else "content": row}
    row = _readable(row, place)
    metadata = metadata_of(row)
    cells = _cells(metadata, place) | {k: v for k, v in _cells(row, place).items() if v}
    raw_html = cells.pop("html", "")
    text = defaultdict(str, {field: _text(value) for field, value in cells.items()})
    if content := text["content"]:
        field = _field_of_content(content, text, row)
        raw_html = raw_html or (content if field == "html" else "")
        text[field] = text[field] or content
    passages = [passage for passage in passages_of(row) if passage not in text["snippet"]]
    snippet = " … ".join(filter(None, dict.fromkeys([text["snippet"], *passages])))
    body = raw_html or text["text"] or text["markdown"]
    described = bool(text["title"] or snippet or body)
    url = _url(text, described)
    # Rows that have ids of their own are results, even if they share an address.
    is_chunk = url and body and not raw_html and (metadata or not text["id"])
    return Capture(
        id=_WHOLE_NUMBER.sub(r"\1", text["id"]),
        url=url,
        title=text["title"],
        snippet=snippet,
        date=text["date"],
        body=body or None,
        media_type=HTML if raw_html else MARKDOWN if body and not text["text"] else TEXT,
        problem=ONLY_URL if url and not described else "",
        chunk=place_in_document(row) if is_chunk else None,
    )


def _readable(row: Any, place: str) -> Mapping[Any, Any]:
    kind = type(original_of(row)).__name__
    if not isinstance(row, Mapping):
        raise SourceError(f"{place}: expected an object with any of {LOOKED_FOR}, not {kind}")
    inner = opened(row)
    only_id = set(map(field_of, inner)) == {"id"} and isinstance(original_of(row), Mapping)
    if not (only_id or describes_page([*inner, *metadata_of(inner)]) or passages_of(inner)):
        raise SourceError(f"{place}: this {kind} has none of the keys {LOOKED_FOR}")
    return inner


def _field_of_content(content: str, text: Mapping[str, str], row: Mapping[Any, Any]) -> str:
    if HTML_START.match(content):
        return "html"
    # A scored hit's content is a passage, and so is one beside the whole text, at any length.
    is_passage = text["text"] or text["markdown"] or {"url", "score"} <= row.keys()
    is_short = len(content) <= _LONGEST_SNIPPET and not any(key in row for key in METADATA)
    return "snippet" if not text["snippet"] and (is_passage or is_short) else "text"


def _url(text: Mapping[str, str], described: bool) -> str:
    url, address = text["url"], text["address"]
    if url and not _NO_URL.fullmatch(url):  # rows that shared such a URL would count as one page
        return destination(url)
    # Beside a result, a bare site is its publisher, which other results share.
    is_page = is_url(address) and not (described and canonical(address) == host(address))
    return destination(address) if is_page else ""


def _cells(row: Mapping[Any, Any], place: str) -> dict[str, str | bytes]:
    known = [
        (*_FIELDS[plain_name(str(column))], value, plain_name(str(column)))
        for column, value in row.items()
        if field_of(column)
    ]
    cells: dict[str, str | bytes] = {}
    for field, _, value, name in sorted(known, key=lambda cell: cell[1]):
        if isinstance(value, Mapping | list | tuple | set):
            # Under a looser name, such as "links", a list is some other data.
            if name in COLUMNS:
                raise SourceError(f"{place}: {name} must be text, not a {type(value).__name__}")
        elif not cells.get(field):
            cells[field] = value if isinstance(value, bytes) else cell_text(value)
    return cells


def _text(cell: str | bytes) -> str:
    return decode(cell).strip() if isinstance(cell, bytes) else cell


def cell_text(value: object) -> str:
    # Data frames write NaN for an empty cell, and spreadsheets 1.0 for 1.
    if value is None or (isinstance(value, float) and value != value):
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
    return "" if text == "<NA>" else text

"""One row of search results becomes one capture, whatever its columns are called."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from namesakes.errors import SourceError
from namesakes.language.decoding import decode
from namesakes.language.redirects import destination
from namesakes.language.urls import canonical, host, is_url
from namesakes.pages import HTML, MARKDOWN, TEXT, Capture

COLUMNS = ("id", "url", "title", "snippet", "text", "html")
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
_HTML_START = re.compile(r"<(?:!doctype html|html|head|body|div|p|article|h1)[\s>]", re.IGNORECASE)


class NotATable(SourceError):
    """The file is well formed, but holds something other than search results."""


@lru_cache(maxsize=1024)
def plain_name(column: str) -> str:
    return "".join(filter(str.isalnum, column.lower()))


def field_of(column: object) -> str | None:
    return _FIELDS.get(plain_name(str(column)), (None,))[0]


def describes_page(columns: Iterable[object]) -> bool:
    """Whether these columns could give a page more than an id."""
    return any(field_of(column) not in (None, "id", "date") for column in columns)


def row_capture(row: Any, place: str) -> Capture:
    """`place` says where the row came from, for errors."""
    if not isinstance(row, Mapping):
        raise SourceError(f"{place}: expected an object with any of {', '.join(COLUMNS)}")
    if not set(map(field_of, row)) - {None, "date"}:
        raise SourceError(f"{place}: has none of the keys {', '.join(COLUMNS)}")
    cells = _cells(row, place)
    raw_html = cells.get("html", "")
    text = {field: _text(value) for field, value in cells.items() if field != "html"}
    url, snippet, body = (text.get(field, "") for field in ("url", "snippet", "text"))
    body = body or text.get("markdown", "")
    text_type = MARKDOWN if body and not text.get("text") else TEXT
    if _NO_URL.fullmatch(url):  # rows that shared such a URL would count as one page
        url = ""
    if content := text.get("content", ""):
        if _HTML_START.match(content):
            raw_html = raw_html or content
        elif not snippet and len(content) <= _LONGEST_SNIPPET:
            snippet = content
        else:
            body = body or content
    title = text.get("title", "")
    described = bool(title or snippet or raw_html or body)
    address = text.get("address", "")
    # Beside a result, a bare site is its publisher, which other results share.
    if not url and is_url(address) and not (described and canonical(address) == host(address)):
        url = address
    return Capture(
        id=_WHOLE_NUMBER.sub(r"\1", text.get("id", "")),
        url=destination(url),
        title=title,
        snippet=snippet,
        date=text.get("date", ""),
        body=raw_html or body or None,
        media_type=HTML if raw_html else text_type,
        problem=ONLY_URL if url and not described else "",
    )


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

"""Pages, before and after parsing. Neither type knows which name is being looked for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from namesakes.cache import digest

HTML = "text/html"
TEXT = "text/plain"
MARKDOWN = "text/markdown"


class Given(NamedTuple):
    """One of the objects that a caller gave as pages, and its place among them."""

    position: int
    hit: Any


@dataclass(frozen=True, kw_only=True)
class Capture:
    """What a source holds for one page. Every part is optional."""

    id: str = ""
    url: str = ""
    title: str = ""
    snippet: str = ""
    date: str = ""
    """When it was published, as the source writes it."""
    body: bytes | str | None = field(default=None, repr=False)
    media_type: str = HTML
    charset: str | None = None
    problem: str = ""
    """Why the source has no body to give, in words for the user."""
    chunk: tuple[int, ...] | None = None
    """If the body may be only a part of what is at the URL, its place among the other parts."""
    given: tuple[Given, ...] = field(default=(), repr=False, compare=False)


Role = Literal["content", "link", "navigation", "advert", "reference"]
BOILERPLATE: frozenset[Role] = frozenset(("navigation", "advert"))
"""The roles of what a site puts around a page's own text."""


class Block(NamedTuple):
    """One line of `Page.text`: a paragraph, heading, cell or list item.

    `tag` is the enclosing HTML element, or `text`, `description` or `json-ld`.
    The role `link` means that the whole block is the text of one link, and `reference` that it
    points the reader to another subject: "For the boxer, see…".
    """

    start: int
    end: int
    tag: str
    role: Role = "content"


@dataclass(frozen=True, kw_only=True)
class Page:
    """A parsed page. `text` is its blocks, joined by line breaks."""

    id: str
    key: str = field(repr=False)
    """Stable across runs and sources: a digest of the canonical URL, or else of the content."""
    url: str = ""
    title: str = ""
    snippet: str = field(default="", repr=False)
    language: str = field(default="", repr=False)
    """An ISO 639-1 code, or "" if there is too little text to tell."""
    date: str = field(default="", repr=False)
    """When it was published: "2024-03-04", "2024-03", "2024", or "" if it does not say."""
    text: str = field(default="", repr=False)
    blocks: Sequence[Block] = field(default=(), repr=False)
    links: tuple[str, ...] = field(default=(), repr=False)
    """Absolute http(s) URLs in reading order, with repeats."""
    emails: tuple[str, ...] = field(default=(), repr=False)
    json_ld: tuple[Any, ...] = field(default=(), repr=False, hash=False)
    """Its JSON-LD, and the people in its microdata in the same form."""
    problem: str = ""
    """Why the body could not be read. The title, snippet and URL still count."""
    given: tuple[Given, ...] = field(default=(), repr=False, compare=False)
    """What a caller gave for it in Python. It is no part of the content, and is never stored."""


def as_given(pages: Iterable[Page]) -> list[Given]:
    """The caller's objects for these pages, in the caller's order."""
    return sorted((one for page in pages for one in page.given), key=lambda one: one.position)


def content_digest(page: Page) -> str:
    """The cache key of a page. Its blocks follow from the rest, and take long to load."""
    return digest(value for name, value in vars(page).items() if name not in ("blocks", "given"))


def id_order(page: Page) -> tuple[list[str], str]:
    """A sort key that puts "2" before "10"."""
    parts = re.split(r"([0-9]+)", page.id)
    return [part.zfill(20) if index % 2 else part for index, part in enumerate(parts)], page.id

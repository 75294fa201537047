"""What one entry says about its bearer. It depends on no other page, so a case keeps it."""

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple

from namesakes.entries import Entry
from namesakes.memory import remembered
from namesakes.pages import Page


class Statement(NamedTuple):
    key: str
    text: str
    quote: str
    discreet_quote: str = ""
    """The quotation without contact details and relatives, if it holds any."""


class Notes(NamedTuple):
    statements: list[Statement]
    topics: dict[str, list[str]]
    """The people, places, organisations, phrases and words near the name, nearest first."""
    relatives: list[str]
    """Every name that the text near the mentions gives as someone's relative."""
    contacts: list[str]
    """Likewise every number and e-mail address."""


def notes_of(entries: Sequence[Entry]) -> list[Notes]:
    digests: dict[int, str] = {}

    def key(entry: Entry) -> str:
        if id(entry.page) not in digests:
            digests[id(entry.page)] = _digest(entry.page)
        span = f"{entry.start}:{entry.end}:{entry.listing}:{len(entry.mentions)}"
        return f"{entry.name.written}\0{span}\0{digests[id(entry.page)]}"

    return remembered("notes", entries, _read, key=key, load=_load)


def _read(entries: Sequence[Entry]) -> list[Notes]:
    from namesakes.profiles.reading import read_entries  # compiling its rules takes a while

    return read_entries(entries)


def _digest(page: Page) -> str:
    parts = (page.url, page.title, page.snippet, page.text, repr(page.json_ld))
    content = "\0".join((*parts, *page.emails)).encode(errors="surrogatepass")
    return hashlib.blake2b(content, digest_size=16).hexdigest()


def _load(stored: bytes) -> Notes:
    statements, *rest = json.loads(stored)
    return Notes([Statement(*statement) for statement in statements], *rest)

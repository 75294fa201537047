"""What one entry says about its bearer. It depends on no other page, so a case keeps it."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from namesakes.cache import NO_CACHE, Cache, Step
from namesakes.entries import Entry, entry_key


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


def notes_of(entries: Sequence[Entry], cache: Cache = NO_CACHE) -> list[Notes]:
    return cache.run(Step("notes", _read, entry_key, load=_load), entries)


def _read(entries: Sequence[Entry]) -> list[Notes]:
    from namesakes.profiles.reading import read_entries  # compiling its rules takes a while

    return read_entries(entries)


def _load(entry: Entry, stored: bytes) -> Notes:
    statements, *rest = json.loads(stored)
    return Notes([Statement(*statement) for statement in statements], *rest)

"""Decides whether the known thing is text or a page. Only a path is ever read as a file."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from namesakes.errors import InputError
from namesakes.extract.page import parse
from namesakes.language.urls import canonical, is_url
from namesakes.language.words import clean, words
from namesakes.pages import Page
from namesakes.pipeline import read
from namesakes.record import MAX_KNOWN_LENGTH, RECORD_FIELDS, Record
from namesakes.sources.table import field_of, plain_name, row_capture

Known = str | Sequence[str] | Record | Page | Mapping[str, Any] | os.PathLike[str]

_PAGE = "page:"
_READS_AS_FACT = re.compile(r"[^\W\d_]{3,}|1[0-9]{3}|20[0-9]{2}")
_FILE_ENDING = re.compile(
    r"\.(?:[sxm]?html?|mht|webarchive|pdf|txt|md|jsonl?|docx?)$", re.IGNORECASE
)


def resolve(known: Known, pages: Sequence[Page]) -> str | Record | Page:
    """Text, a record, one of the pages, or a page from outside with an id of its own."""
    if isinstance(known, Record):
        return known
    if isinstance(known, list | tuple) and all(isinstance(fact, str) for fact in known):
        if known[1:] and any(_page_named(fact, pages) for fact in known):
            raise InputError("known takes several facts or one page, not a page and more")
        known = ", ".join(known)
    if isinstance(known, str):
        text = clean(known)
        if len(text) > MAX_KNOWN_LENGTH and not is_url(text):
            raise InputError(
                f"the known text is longer than {MAX_KNOWN_LENGTH} characters: "
                "give a few facts, or give it as a page"
            )
        return _page_named(text, pages) or text
    page = _as_page(known)
    same = [own for own in pages if own.key == page.key or (page.text and own.text == page.text)]
    if same:
        return next((own for own in same if own.id == page.id), same[0])
    taken, page_id = {own.id for own in pages}, "known"
    while page_id in taken:
        page_id += "'"
    return replace(page, id=page_id)


def file_or_text(given: Sequence[str], pages: Sequence[Page]) -> str | Path:
    """For the command line, where what ends like a file's name, and is no page's id, is a file."""
    things = [_file(text, pages) or text for text in given]
    if len(things) == 1:
        return things[0]
    if any(isinstance(thing, Path) or _page_named(thing, pages) for thing in things):
        raise InputError("--known takes several facts or one page, not a page and more")
    return ", ".join(given)


def _file(text: str, pages: Sequence[Page]) -> Path | None:
    if not _FILE_ENDING.search(text) or _page_named(text, pages):
        return None
    return None if is_url(text) and not os.path.isfile(text) else Path(text)  # noqa: PTH113


def _page_named(text: str, pages: Sequence[Page]) -> Page | None:
    wanted = text.removeprefix(_PAGE).strip()
    found = [page for page in pages if page.id == wanted]
    if not found and is_url(wanted):
        found = [page for page in pages if page.url and canonical(page.url) == canonical(wanted)]
    if text.startswith(_PAGE):
        if not found:
            raise InputError(f"no page has the id or URL {wanted!r}")
    elif found and _READS_AS_FACT.fullmatch(text):
        said = (words(f"{page.title} {page.snippet} {page.text}") for page in pages)
        if any(words(text)[0] in own for own in said):
            return None
    return found[0] if found else None


def _as_page(known: Known) -> Page:
    if isinstance(known, Page):
        return known
    if isinstance(known, Mapping):
        facts = [key for key in known if plain_name(str(key)) in RECORD_FIELDS]
        wording = {"url", "snippet", "text", "html", "markdown", "content"}.intersection(
            map(field_of, known)
        )
        if strange := facts or [key for key in known if not (wording or field_of(key))]:
            raise InputError(
                f"known has the key {strange[0]!r}, which is no page's; for facts, pass "
                f"namesakes.Record, whose fields are {', '.join(RECORD_FIELDS)}"
            )
        return parse(row_capture(known, "known"))
    if not isinstance(known, os.PathLike):
        raise InputError(f"known must be text, a Record or a page, not {type(known).__name__}")
    pages = read(known)
    if len(pages) != 1:
        raise InputError(f"{known}: holds {len(pages)} pages, but the known thing is one page")
    if pages[0].problem and not (pages[0].title or pages[0].snippet):
        raise InputError(f"{known}: {pages[0].problem}")
    return pages[0]

"""Composes the stages. Every interface calls these functions, so all give the same result."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from namesakes.clusters import Clustering, Method
from namesakes.entries import Entry, Name
from namesakes.errors import InputError
from namesakes.extract.entries import entries_of
from namesakes.extract.ids import content_order, with_unique_ids
from namesakes.extract.names import parse_name
from namesakes.extract.page import parse
from namesakes.limits import MAX_LIST_ITEMS, check_page_count
from namesakes.methods import DEFAULT_METHOD, method_named
from namesakes.pages import Capture, Page, id_order
from namesakes.people import Result, SetAside
from namesakes.profiles.people import people_of
from namesakes.progress import track
from namesakes.sources.paths import read_source
from namesakes.sources.table import row_capture


def read(*sources: str | os.PathLike[str], name: str | None = None) -> list[Page]:
    """The pages in folders, files and tables. `name` picks one name out of a WePS corpus."""
    return parse_all([c for source in sources for c in read_source(Path(source), name)])


def parse_all(captures: Sequence[Capture]) -> list[Page]:
    return with_unique_ids(map(parse, track(captures, "Reading pages", len(captures))))


def disambiguate(
    name: str,
    pages: Iterable[Page | Mapping[str, Any]],
    *,
    method: Method | str = DEFAULT_METHOD,
    contacts: bool = False,
) -> Result:
    """Group pages by the person they are about. Their order makes no difference.

    A page is a `Page`, or a dict with any of id, url, title, snippet, text and html.
    """
    parsed_name = parse_name(name)
    method = method_named(method) if isinstance(method, str) else method
    ordered = sorted(with_unique_ids(_as_pages(pages)), key=id_order)
    check_page_count(len(ordered))
    entries = find_entries(parsed_name, ordered, method.split_lists)
    clustering = method.cluster(entries) if entries else Clustering(groups=())
    mentioning = {entry.page.id for entry in entries}
    people, redact = people_of(entries, clustering, contacts)
    return Result(
        name=parsed_name.written,
        method=method.name,
        settings=method.settings,
        people=people,
        set_aside=tuple(_set_aside(page) for page in ordered if page.id not in mentioning),
        pages=tuple(ordered),
        entries=entries,
        clustering=clustering,
        redact=redact,
    )


def find_entries(name: Name, pages: Sequence[Page], split_lists: bool = False) -> tuple[Entry, ...]:
    """The entries in an order that only their content decides, so ties always break alike."""
    ordered = track(sorted(pages, key=content_order), "Finding the name", len(pages))
    by_page = [entries_of(page, name, split_lists) for page in ordered]
    lists = sum(len(entries) > 1 for entries in by_page)
    share = max(1, MAX_LIST_ITEMS // max(lists, 1))
    return tuple(entry for entries in by_page for entry in entries[:share])


def _as_pages(pages: Iterable[Page | Mapping[str, Any]]) -> list[Page]:
    if isinstance(pages, str | os.PathLike | Mapping) or not isinstance(pages, Iterable):
        raise InputError("pages must be a list of pages; for a path, pass namesakes.read(path)")
    return [
        page if isinstance(page, Page) else parse(row_capture(page, f"pages[{position}]"))
        for position, page in enumerate(pages)
    ]


def _set_aside(page: Page) -> SetAside:
    return SetAside(
        page, page.problem or "no mention of the name in its text, title, snippet or URL"
    )

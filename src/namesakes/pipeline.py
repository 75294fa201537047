"""Composes the stages. Every interface calls these functions, so all give the same result.

Each stage is imported when it runs, since a correction to a case needs only the last.
"""

import json
import os
import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

from namesakes.cache import NO_CACHE, Cache, CachedStep
from namesakes.clusters import Clustering, Method
from namesakes.entries import Entry
from namesakes.entry_records import entry_from, entry_row
from namesakes.errors import InputError
from namesakes.extract.ids import content_order, with_unique_ids
from namesakes.limits import MAX_LIST_ITEMS, check_page_count
from namesakes.methods import DEFAULT_METHOD, method_named
from namesakes.pages import Capture, Page, content_digest, id_order
from namesakes.people import Result, SetAside
from namesakes.portions import InPortions
from namesakes.privacy.redactor import Redactor
from namesakes.profiles.people import people_of
from namesakes.redaction import Redaction
from namesakes.values.name import Name

if TYPE_CHECKING:
    from namesakes.corrections import Corrected, Correction

PageLike = Page | Capture | Mapping[str, Any]
Hits = object
"""Pages, dicts, strings or other libraries' objects, or a reply or data frame that holds them."""
_NEAR_NAMES_SHOWN = 3
UNNAMED = "no mention of the name in its text, title, snippet or URL"


def read(
    *sources: str | os.PathLike[str],
    name: str | None = None,
    encoding: str | None = None,
    warn: Callable[[str], None] | None = None,
) -> list[Page]:
    """The pages in folders, files and tables. `name` picks one name out of a WePS corpus.

    `encoding` is that of the files that are not UTF-8 and declare none. Without it, `warn`
    is told of each guess, in place of the warning `GuessedEncoding`.
    """
    return parse_all(captures_in(*sources, name=name, encoding=encoding, warn=warn))


def captures_in(
    *sources: str | os.PathLike[str],
    name: str | None = None,
    encoding: str | None = None,
    warn: Callable[[str], None] | None = None,
) -> list[Capture]:
    from namesakes.sources.encoding import Decoding
    from namesakes.sources.paths import read_sources

    return read_sources(list(map(Path, sources)), name, Decoding(encoding, warn))


def parse_all(captures: Sequence[Capture]) -> list[Page]:
    return with_unique_ids(as_pages(captures))


def checked(pages: Hits) -> list[Page | Capture]:
    """What a caller gave as pages, with each hit as a capture."""
    from namesakes.sources.objects import captures_of

    if isinstance(pages, str | bytes | os.PathLike):
        raise InputError("pages must be a list of pages; for a path, pass namesakes.read(path)")
    return captures_of(pages)


def as_pages(given: Sequence[Page | Capture]) -> list[Page]:
    from namesakes.extract.page import parse

    captures = [page for page in given if isinstance(page, Capture)]
    parse_each = InPortions[Capture, Page](
        "Reading pages",
        lambda some: list(map(parse, some)),
        lambda page: pickle.dumps(replace(page, given=())),
        lambda capture, dumped: replace(pickle.loads(dumped), given=capture.given),
        meanwhile=_load_ahead,
    )
    parsed = iter(parse_each(captures))
    return [page if isinstance(page, Page) else next(parsed) for page in given]


def _load_ahead() -> None:
    """What nearly every run needs next, so that the helpers of later steps start with it."""
    from namesakes.language.entities import default_tagger
    from namesakes.language.words import rarity
    from namesakes.values.gazetteer import areas_named
    from namesakes.values.site import registered_domain

    for module in ("annotate.entries", "methods.evidence.decision", "privacy.relatives"):
        import_module(f"namesakes.{module}")
    default_tagger()
    rarity("")
    areas_named("")
    registered_domain("https://www.a.example.org")


def disambiguate(
    name: str,
    pages: Hits,
    *,
    aliases: Iterable[str] = (),
    method: Method | str = DEFAULT_METHOD,
    contacts: bool = False,
    corrections: "Iterable[Correction]" = (),
) -> Result:
    """Group pages by the person they are about. Their order makes no difference.

    A page is a `Page`, a string, or a dict or object with any of id, url, title, snippet, text and
    html. `pages` may also be a search service's whole reply, or a data frame.
    `corrections` overrule the method. If they contradict each other, `Contradiction` is raised.
    """
    from namesakes.values.name import parse_name

    parsed_name = parse_name(name, aliases)
    method = method_named(method) if isinstance(method, str) else method
    given = checked(pages)
    check_page_count(len(given))
    ordered = sorted(with_unique_ids(as_pages(given)), key=id_order)
    if not (corrections := list(corrections)):
        entries, clustering = cluster_pages(parsed_name, ordered, method)
        return _result(parsed_name, method, ordered, entries, clustering, contacts, {})
    from namesakes.corrections import Correction, apply_corrections

    if not all(isinstance(correction, Correction) for correction in corrections):
        raise InputError("corrections must be a list of such as Correction.same(page, page)")
    entries, clustering = cluster_pages(parsed_name, ordered, method)
    corrected = apply_corrections(parsed_name, ordered, entries, clustering, corrections)
    for contradiction in corrected.rules.contradictions:
        raise contradiction
    return corrected_result(corrected, method, contacts)


def cluster_pages(
    name: Name, pages: Sequence[Page], method: Method, cache: Cache = NO_CACHE
) -> tuple[tuple[Entry, ...], Clustering]:
    entries, cut_short = _within_limit(_entries_by_page(name, pages, method.split_lists, cache))
    if not entries:
        return entries, Clustering(groups=())
    # A caller's own method need not take a cache.
    given = {"cache": cache} if "cache" in signature(method.cluster).parameters else {}
    clustering = method.cluster(entries, **given)
    return entries, replace(clustering, warnings=(*clustering.warnings, *cut_short))


def find_entries(
    name: Name, pages: Sequence[Page], split_lists: bool = False, cache: Cache = NO_CACHE
) -> tuple[Entry, ...]:
    return _within_limit(_entries_by_page(name, pages, split_lists, cache))[0]


def _entries_by_page(
    name: Name, pages: Sequence[Page], split_lists: bool, cache: Cache
) -> list[list[Entry]]:
    """In an order that only their content decides, so ties always break alike."""

    def find(new: Sequence[Page]) -> list[list[Entry]]:
        from namesakes.annotate.entries import annotate

        return annotate(new, name, split_lists)

    def dump(entries: list[Entry]) -> bytes:
        return json.dumps(list(map(entry_row, entries))).encode()

    def load(page: Page, stored: bytes) -> list[Entry]:
        return [entry_from(row, page, name) for row in json.loads(stored)]

    compute = InPortions("Reading what pages say", find, dump, load)
    step = CachedStep(f"entries {name} {split_lists}", compute, content_digest, dump, load)
    return cache.run(step, sorted(pages, key=content_order))


def _within_limit(by_page: list[list[Entry]]) -> tuple[tuple[Entry, ...], list[str]]:
    """Only the longest lists are cut, all to one length. Each gives a warning."""
    lengths, room = sorted(len(own) for own in by_page if own[1:]), MAX_LIST_ITEMS
    while lengths and lengths[0] * len(lengths) <= room:
        room -= lengths.pop(0)
    most = max(1, room // len(lengths)) if lengths else MAX_LIST_ITEMS
    warnings = [
        f"only the first {most:,} items of the list on page {own[0].page.id} are read, as one name "
        f"may have {MAX_LIST_ITEMS:,} in all"
        for own in by_page
        if len(own) > most
    ]
    return tuple(entry for own in by_page for entry in own[:most]), warnings


def corrected_result(corrected: "Corrected", method: Method, contacts: bool) -> Result:
    layout, labels = corrected.rules.layout, corrected.labels
    pages, clustering = list(layout.pages.values()), corrected.clustering
    result = _result(
        layout.name, method, pages, corrected.entries, clustering, contacts, corrected.reasons
    )
    people = (replace(p, label=labels.get(p.group, p.label)) for p in result.people)
    return replace(result, people=tuple(people))


def _result(
    name: Name,
    method: Method,
    pages: Sequence[Page],
    entries: tuple[Entry, ...],
    clustering: Clustering,
    contacts: bool,
    reasons: Mapping[str, str],
) -> Result:
    redact = Redaction() if contacts else Redactor(entries)
    people = people_of(entries, clustering, redact)
    placed = {page.id for person in people for page in person.pages}
    unplaced = [page for page in pages if page.id not in placed]
    set_aside, warnings = _set_aside(name, unplaced, reasons)
    return Result(
        name=name.written,
        method=method.name,
        settings=method.settings,
        people=people,
        set_aside=set_aside,
        pages=tuple(pages),
        entries=entries,
        clustering=replace(clustering, warnings=(*clustering.warnings, *map(redact, warnings))),
        redact=redact,
    )


def _set_aside(
    name: Name, pages: Sequence[Page], reasons: Mapping[str, str]
) -> tuple[tuple[SetAside, ...], list[str]]:
    """Each page with its reason, and a warning if some have a name that is nearly right."""
    found, near = [], Counter[str]()
    for page in pages:
        if not (reason := reasons.get(page.id) or page.problem):
            from namesakes.annotate.mentions.near_misses import is_empty_search, near_miss

            reason = UNNAMED
            if is_empty_search(page, name):
                reason = "it only says that a search for the name found nothing"
            elif written := near_miss(page, name):
                reason += f', but it has "{written}"'
                near[written] += 1
        found.append(SetAside(page, reason))
    names = ", ".join(f'"{written}"' for written, _ in near.most_common(_NEAR_NAMES_SHOWN))
    some = (
        "1 page that is set aside has"
        if near.total() == 1
        else f"{near.total()} pages that are set aside have"
    )
    warning = f"{some} a similar name ({names}); if it is the same person's, give it with --alias"
    return tuple(found), [warning] if near else []

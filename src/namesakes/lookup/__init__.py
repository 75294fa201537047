"""Picks out one person by something known about them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from namesakes.clusters import Method
from namesakes.entries import Name
from namesakes.errors import InputError
from namesakes.extract.entries import entries_of
from namesakes.extract.ids import with_unique_ids
from namesakes.extract.names import parse_name
from namesakes.findings import Finding
from namesakes.limits import check_page_count
from namesakes.lookup.answer import finding_of
from namesakes.lookup.by_page import candidates_of, without_page
from namesakes.lookup.grounds import PageGrounds, TextGrounds
from namesakes.lookup.known import Known, resolve
from namesakes.lookup.query import Part, parts_of
from namesakes.lookup.steering import Steering
from namesakes.lookup.support import Support
from namesakes.methods import DEFAULT_METHOD
from namesakes.pages import Page
from namesakes.people import Result
from namesakes.pipeline import as_pages, checked, disambiguate
from namesakes.profiles.people import people_of


def find(
    name: str,
    pages: Iterable[Page | Mapping[str, Any]],
    *,
    known: Known,
    method: Method | str = DEFAULT_METHOD,
    contacts: bool = False,
) -> Finding:
    """The pages of the one person whom `known` describes.

    `known` is text, such as "boxer from Ohio", or a page about the person: a `Page`, a dict, a
    `Path`, or the id or URL of one of the pages. A string is never read as a file.
    """
    parsed_name, listed = parse_name(name), checked(pages)
    check_page_count(len(listed))
    given = with_unique_ids(as_pages(listed))
    thing = resolve(known, given)
    if isinstance(thing, str):
        _parts(thing, parsed_name)  # refuse it before the grouping is done
    if isinstance(thing, str) or any(thing is page for page in given):
        return _find(disambiguate(name, given, method=method, contacts=contacts), thing)
    # The caller vouches that it is about the person, even if it never names them.
    named = entries_of(thing, parsed_name)
    page = thing if named else replace(thing, title=f"{parsed_name.written}: {thing.title}")
    result = disambiguate(name, [*given, page], method=method, contacts=contacts)
    result, candidates = without_page(result, candidates_of(result, page), page)
    result = replace(result, people=people_of(result.entries, result.clustering, contacts)[0])
    return finding_of(result, candidates, PageGrounds(thing, (), ""))


def find_in(result: Result, known: Known) -> Finding:
    """As `find`, in pages that are already grouped. A known page must be one of them.

    In a case, what was decided by hand stands.
    """
    result = result.grouping if isinstance(result, Finding) else result
    thing = resolve(known, result.pages)
    if not (isinstance(thing, str) or any(thing is page for page in result.pages)):
        raise InputError("the known page is not among the grouped pages: add it to them first")
    return _find(result, thing)


def _find(result: Result, known: str | Page) -> Finding:
    if isinstance(known, Page):
        own = [n for n, entry in enumerate(result.entries) if entry.page.id == known.id]
        absence = next((a.reason for a in result.set_aside if a.page.id == known.id), "")
        return finding_of(result, candidates_of(result, known), PageGrounds(known, own, absence))
    support = Support(_parts(known, parse_name(result.name)), result)
    if not result.people:
        return finding_of(result, [], TextGrounds(known, support, []))
    steering = Steering(result, support)
    return finding_of(result, steering.candidates(), TextGrounds(known, support, steering.holders))


def _parts(text: str, name: Name) -> list[Part]:
    parts = parts_of(text, name)
    if all(part.denied for part in parts):
        raise InputError('the known text gives no fact to look for, such as "boxer from Ohio"')
    return parts

"""Picks out one person by something known about them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial

from namesakes.annotate.mentions import mentions_in
from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.extract.ids import with_unique_ids
from namesakes.findings import Finding
from namesakes.limits import check_page_count
from namesakes.lookup.answer import candidates_among, finding_of
from namesakes.lookup.by_page import find_by_page
from namesakes.lookup.criteria import Criterion, criteria_of
from namesakes.lookup.known import Known, resolve
from namesakes.lookup.query import criteria_in
from namesakes.lookup.seeding import Seeding
from namesakes.methods import DEFAULT_METHOD
from namesakes.pages import Page
from namesakes.people import Result
from namesakes.pipeline import Hits, as_pages, checked, disambiguate
from namesakes.record import Record
from namesakes.values.name import Name, parse_name


def find(
    name: str,
    pages: Hits,
    *,
    known: Known,
    aliases: Iterable[str] = (),
    method: Method | str = DEFAULT_METHOD,
    contacts: bool = False,
) -> Finding:
    """The pages of the one person whom `known` describes.

    `known` is a `Record`; text, such as "boxer from Ohio", or a list of such facts; or a page about
    the person: a `Page`, a dict, a `Path`, or
    the id or URL of one of the pages. A string is never read as a file.
    """
    parsed_name, listed = parse_name(name, aliases), checked(pages)
    group = partial(
        disambiguate,
        name,
        aliases=[alias.written for alias in parsed_name.aliases],
        method=method,
        contacts=contacts,
    )
    check_page_count(len(listed))
    given = with_unique_ids(as_pages(listed))
    thing = resolve(known, given)
    if not isinstance(thing, Page):
        _criteria(thing, parsed_name)  # refuse it before the grouping is done
    if not isinstance(thing, Page) or any(thing is page for page in given):
        return _find(group(given), thing)
    # The caller vouches that it is about the person, even if it never names them.
    named = mentions_in(thing, parsed_name)
    page = thing if named else replace(thing, title=f"{parsed_name.written}: {thing.title}")
    result = group([*given, page])
    return find_by_page(result, thing, from_outside=True)


def find_in(result: Result, known: Known, *, same: Collection[tuple[str, str]] = ()) -> Finding:
    """As `find`, in pages that are already grouped. A known page must be one of them.

    In a case, what was decided by hand stands. `same` has pairs of page ids that hold together
    in their group even if they have no name in common.
    """
    result = result.grouping if isinstance(result, Finding) else result
    thing = resolve(known, result.pages)
    if isinstance(thing, Page) and not any(thing is page for page in result.pages):
        raise InputError("the known page is not among the grouped pages: add it to them first")
    return _find(result, thing, same)


def _find(
    result: Result, known: str | Record | Page, same: Collection[tuple[str, str]] = ()
) -> Finding:
    if isinstance(known, Page):
        return find_by_page(result, known, from_outside=False)
    seeding = Seeding(result, _criteria(known, parse_name(result.name)), same)
    suspects = seeding.suspects()
    return finding_of(str(known), seeding, suspects, *candidates_among(suspects, seeding))


def _criteria(known: str | Record, name: Name) -> list[Criterion]:
    criteria = criteria_of(known) if isinstance(known, Record) else criteria_in(known, name)
    if all(one.denied for one in criteria):
        what = "record" if isinstance(known, Record) else "text"
        raise InputError(f'the known {what} gives no fact to look for, such as "boxer from Ohio"')
    return criteria

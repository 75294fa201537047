"""Picks out one person by something known about them."""

from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.extract.names import parse_name
from namesakes.findings import Finding, Status, Verdict
from namesakes.lookup.known import Known, resolve
from namesakes.lookup.passages import passages_of
from namesakes.lookup.query import parts_of
from namesakes.lookup.steering import Candidate, Steering
from namesakes.lookup.support import Support
from namesakes.methods import DEFAULT_METHOD
from namesakes.pages import Page, id_order
from namesakes.people import Result
from namesakes.pipeline import disambiguate


def find(
    name: str,
    pages: Iterable[Page | Mapping[str, Any]],
    *,
    known: Known,
    method: Method | str = DEFAULT_METHOD,
    contacts: bool = False,
) -> Finding:
    """The pages of the one person whom `known` describes. A string is never read as a file."""
    return find_in(disambiguate(name, pages, method=method, contacts=contacts), known)


def find_in(result: Result, known: Known) -> Finding:
    """As `find`, in pages that are already grouped. A known page must be one of them."""
    thing = resolve(known, result.pages)
    if isinstance(thing, Page):
        shown = f"page {thing.id}"
        found = [Candidate(p, list(p.group)) for p in result.people if thing in p.pages]
    else:
        shown, found = result.redact(thing), []
        if not (parts := parts_of(thing, parse_name(result.name))):
            raise InputError('the known text says nothing: give a fact, such as "boxer from Ohio"')
        if result.entries:
            found = Steering(result, Support(parts, result.entries)).candidates()
    people = tuple(
        replace(
            c.base,
            group=tuple(c.entries),
            possible=(),
            pages=tuple(sorted({result.entries[n].page for n in c.entries}, key=id_order)),
        )
        for c in found
    )
    status: Status = "ambiguous" if found[1:] else "matched" if found else "not_found"
    aside = {a.page.id: a.reason for a in result.set_aside}

    def verdict(page: Page) -> Verdict:
        if page.id in aside:
            return Verdict(page.id, "set_aside", aside[page.id])
        if owners := tuple(person.id for person in people if page in person.pages):
            return Verdict(page.id, "candidate" if found[1:] else "match", "fits it", owners)
        return Verdict(page.id, "other", "does not fit what is known")

    shared: dict[str, Any] = {f.name: getattr(result, f.name) for f in fields(Result)}
    return Finding(
        **shared | {"people": people},
        known=shown,
        status=status,
        reason=f"{len(found)} of the people found fit “{shown}”.",
        verdicts=tuple(map(verdict, result.pages)),
        passages={
            p.id: passages_of([result.entries[n] for n in p.group], result.redact) for p in people
        },
        grouping=result,
    )

"""Finds the person of a known page: its group, or if it stands alone, whoever fits its facts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from namesakes.findings import Finding
from namesakes.lookup.answer import candidates_among, finding_of
from namesakes.lookup.criteria import PROPERTIES, Alternative, Criterion
from namesakes.lookup.seeding import Seeding
from namesakes.pages import Page
from namesakes.people import Result
from namesakes.profiles.people import people_of
from namesakes.statements import STATED

Answer = TypeVar("Answer")

_FIELDS = ("born", "occupation", "affiliation", "location", "school")


def find_by_page(result: Result, page: Page, from_outside: bool) -> Finding:
    own = {n for n, entry in enumerate(result.entries) if entry.page.id == page.id}
    groups = [set(person.group) for person in result.people if own.intersection(person.group)]
    alone = len(own) == 1 and groups == [own]
    criteria = _criteria(result, *own) if alone else []
    known = page.url or page.title or "the known page" if from_outside else f"page {page.id}"
    if from_outside:
        result, renumbered = _without_page(result, page)
        groups = [{renumbered[n] for n in group - own} for group in groups]
    seeding = Seeding(result, criteria)
    suspects = seeding.suspects() if criteria else seeding.groups()
    candidates = [s for s in suspects if any(group.intersection(s.entries) for group in groups)]
    if from_outside and criteria and (fitting := candidates_among(suspects, seeding))[0]:
        return finding_of(known, seeding, suspects, *fitting)
    if aside := next((a.reason for a in result.set_aside if a.page.id == page.id), ""):
        reason = f"The known page is set aside: {aside}."
    elif not candidates:
        reason = "No page has enough in common with the known page."
    elif candidates[1:]:
        reason = ""
    elif len(candidates[0].entries) == len(own) and not from_outside:
        reason = "No other page is about the person of the known page."
    else:
        reason = "One person's pages go with the known page."
    return finding_of(known, seeding, suspects, candidates, True, reason)


def _criteria(result: Result, entry: int) -> list[Criterion]:
    found = []
    for field in _FIELDS:
        stated = result.entries[entry].stated(*PROPERTIES[field][0])
        if own := tuple(
            Alternative(field, s.value, s.text) for s in stated if s.confidence >= STATED
        ):
            found.append(Criterion(own[0].text, own))
    return found


def _without_page(result: Result, page: Page) -> tuple[Result, dict[int, int]]:
    """Takes a known page from outside out again, and gives each entry's new position."""
    kept = tuple(n for n, entry in enumerate(result.entries) if entry.page.id != page.id)
    new = {old: number for number, old in enumerate(kept)}

    def renumbered(group: Sequence[int]) -> tuple[int, ...]:
        return tuple(new[n] for n in group if n in new)

    old = result.clustering
    left = [number for number, group in enumerate(old.groups) if renumbered(group)]
    clustering = replace(
        old,
        groups=tuple(renumbered(old.groups[number]) for number in left),
        possible=tuple(renumbered(old.possible[number]) for number in left if old.possible),
        affinities={
            (new[a], new[b]): v for (a, b), v in old.affinities.items() if a in new and b in new
        },
        copies=tuple(filter(None, map(renumbered, old.copies))),
        clues=_Renumbered(old.clues, kept),
        reason=_Renumbered(old.reason, kept),
    )
    entries = tuple(result.entries[n] for n in kept)
    pages = tuple(other for other in result.pages if other.id != page.id)
    people = people_of(entries, clustering, result.redact)
    return replace(result, entries=entries, pages=pages, clustering=clustering, people=people), new


@dataclass(frozen=True)
class _Renumbered(Generic[Answer]):
    ask: Callable[[int, int], Answer]
    old_positions: tuple[int, ...]

    def __call__(self, first: int, second: int) -> Answer:
        return self.ask(self.old_positions[first], self.old_positions[second])

"""Finds the person of a known page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from namesakes.lookup.candidates import KEEP, Candidate, Shaper
from namesakes.pages import Page
from namesakes.people import Person, Result

Answer = TypeVar("Answer")

JOIN = 0.3
JOIN_ALONE = 0.12
"""The likeness that a group needs to join; less if the page would otherwise stand alone."""
_CLEAR_LEAD = 2


def candidates_of(result: Result, page: Page) -> list[Candidate]:
    """One for most pages, several for a list, and none for a page that is set aside."""
    own = {n for n, entry in enumerate(result.entries) if entry.page.id == page.id}
    if not own:
        return []
    shaper = Shaper(result)
    bases = [person for person in result.people if own.intersection(person.group)]
    found = [shaper.start(person, sorted(own.intersection(person.group))) for person in bases]
    for candidate in found:
        shaper.attach(candidate, candidate.base.group, KEEP)
    if len(found) == 1:
        _take_in_closest(found[0], [p for p in result.people if p is not bases[0]], shaper)
    return found


def _take_in_closest(candidate: Candidate, others: Sequence[Person], shaper: Shaper) -> None:
    free = [person for person in others if not shaper.barrier(candidate, person, person.group)]
    scored = [(shaper.likeness.between(candidate.entries, person.group), person) for person in free]
    scored.sort(key=lambda pair: -pair[0])
    runner_up = scored[1][0] if scored[1:] else 0.0
    least = (
        min(JOIN, max(JOIN_ALONE, _CLEAR_LEAD * runner_up)) if not candidate.entries[1:] else JOIN
    )
    for likeness, person in scored:
        if likeness >= least and not shaper.barrier(candidate, person, person.group):
            shaper.take_in(candidate, person.group, ())
        elif likeness >= JOIN_ALONE:
            why = "has something in common with the known page, but not enough"
            candidate.left_out |= dict.fromkeys(person.group, why)


def without_page(
    result: Result, found: Sequence[Candidate], page: Page
) -> tuple[Result, list[Candidate]]:
    """Takes a known page from outside out again, as it is not one of the results.

    The people's labels and profiles still draw on it, so they must be made anew.
    """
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
        clues=_Renumbered(old.clues, kept),
        reason=_Renumbered(old.reason, kept),
    )
    candidates = [
        Candidate(
            candidate.base,
            list(renumbered(candidate.entries)),
            set(renumbered(sorted(candidate.joined))),
            {new[n]: why for n, why in candidate.left_out.items() if n in new},
        )
        for candidate in found
    ]
    entries = tuple(result.entries[n] for n in kept)
    pages = tuple(other for other in result.pages if other.id != page.id)
    return replace(result, entries=entries, pages=pages, clustering=clustering), candidates


@dataclass(frozen=True)
class _Renumbered(Generic[Answer]):
    ask: Callable[[int, int], Answer]
    old_positions: tuple[int, ...]

    def __call__(self, first: int, second: int) -> Answer:
        return self.ask(self.old_positions[first], self.old_positions[second])

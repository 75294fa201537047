"""Lets the known fact reshape the method's groups into candidates.

Entries that say the fact are seeds. A candidate starts from the seeds of one group, keeps the rest
of that group so far as it hangs on to them, and takes in the seeds of other groups, unless they
clash with it or the fact is one that strangers may well share.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from namesakes.entries import Identity
from namesakes.lookup.holding import NEAR, STATED
from namesakes.lookup.likeness import Likeness
from namesakes.lookup.support import Support
from namesakes.methods.evidence.clashes import clash
from namesakes.people import Person, Result

KEEP = 0.03
BRING = 0.08
JOIN_NAME = 0.0
JOIN_GENERIC = 0.2
JOIN_PARTLY = 0.15
JOIN_FAINT = 0.1
JOIN_LARGE = 0.15


@dataclass
class Candidate:
    base: Person
    """The method's person that it grew from."""
    entries: list[int]
    joined: set[int] = field(default_factory=set)
    """The entries that the method had put with someone else."""
    doubtful: dict[int, str] = field(default_factory=dict)
    """Entries that were left out, each with why."""


class Steering:
    def __init__(self, result: Result, support: Support) -> None:
        self._result, self._support = result, support
        self._likeness = Likeness(result.entries, support.words)
        self._specific = any(map(support.is_name, support.parts))
        sorts = {p.sort if not p.place or p.place.within else "country" for p in support.parts}
        self._specific |= "place" in sorts and len(support.parts) > 1

    def candidates(self) -> list[Candidate]:
        support = self._support
        people = sorted(self._result.people, key=lambda p: -self._weight(p.group))
        holders = [person for person in people if support.holds(person.group)]
        found: list[Candidate] = []
        for person in holders:
            if not any(self._absorbs(candidate, person) for candidate in found):
                found.append(self._grown(person))
        for person in people:
            if person not in holders and self._weight(person.group) > 0:
                any(self._absorbs(candidate, person) for candidate in found)
        found.sort(key=lambda candidate: -self._weight(candidate.entries))
        if found:
            least = min(STATED, support.firmness(found[0].entries))
            found = [c for c in found if support.firmness(c.entries) >= least]
        return found

    def _weight(self, group: Sequence[int]) -> float:
        return float((self._support.of_entry[list(group)] ** 2).sum())

    def _seeds(self, group: Sequence[int]) -> list[int]:
        strengths = self._support.of_entry
        least = min(NEAR, max(strengths[n] for n in group))
        return sorted((n for n in group if strengths[n] >= least), key=lambda n: -strengths[n])

    def _grown(self, person: Person) -> Candidate:
        candidate = Candidate(person, self._seeds(person.group))
        self._attach(candidate, person.group, KEEP)
        return candidate

    def _attach(self, candidate: Candidate, group: Sequence[int], least: float) -> None:
        rest = sorted(set(group).difference(candidate.entries))
        while rest:
            likeness = self._likeness.to_group(rest, candidate.entries)
            close = [n for n, alike in zip(rest, likeness, strict=True) if alike >= least]
            if not close:
                break
            candidate.entries += close
            rest = sorted(set(rest).difference(close))
        candidate.doubtful |= dict.fromkeys(rest, "has little in common with the pages that say it")

    def _absorbs(self, candidate: Candidate, person: Person) -> bool:
        support, seeds = self._support, self._seeds(person.group)
        if person.kind != candidate.base.kind or self._clash(candidate.entries, seeds):
            return False
        if support.contradiction(person.group):
            return False
        if not self._specific:
            needed = JOIN_GENERIC
        elif not support.holds(person.group):
            needed = JOIN_PARTLY
        elif support.firmness(person.group) < STATED:
            needed = JOIN_FAINT
        else:
            needed = JOIN_NAME if len(seeds) < 3 else JOIN_LARGE
        if self._likeness.between(candidate.entries, seeds) < needed:
            return False
        before = set(candidate.entries)
        candidate.entries += seeds
        if not self._clash(candidate.entries, person.group):
            self._attach(candidate, person.group, BRING)
        candidate.joined |= set(candidate.entries) - before
        return True

    def _clash(self, one: Sequence[int], other: Sequence[int]) -> str:
        clashes = (clash(a, b) for a in self._identities(one) for b in self._identities(other))
        return next(filter(None, clashes), "")

    def _identities(self, group: Sequence[int]) -> list[Identity]:
        return list(dict.fromkeys(self._result.entries[n].identity for n in group))

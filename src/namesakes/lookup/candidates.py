"""Candidates, and the two moves that shape them: keeping what hangs on, and taking in a group.

Neither move puts two entries that clash together, nor moves a page that was decided by hand.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from namesakes.entries import Identity
from namesakes.language.clashes import clash
from namesakes.lookup.likeness import Likeness
from namesakes.people import Person, Result

KEEP = 0.03
"""The likeness that an entry needs to stay where the method put it."""
BRING = 0.12
"""The likeness that it needs to follow its group into another."""


@dataclass
class Candidate:
    base: Person
    """The method's person that it grew from."""
    entries: list[int]
    joined: set[int] = field(default_factory=set)
    """The entries that the method had put with someone else."""
    left_out: dict[int, str] = field(default_factory=dict)
    """Entries that may be this person's, each with why it was not taken."""


class Shaper:
    def __init__(self, result: Result, ignored: Collection[str] = ()) -> None:
        self.likeness = Likeness(result.entries, ignored)
        self._entries = result.entries
        decisions = result.case.decisions if result.case else ()
        pages = {page for decision in decisions for page in decision.pages}
        self._decided = {n for n, entry in enumerate(result.entries) if entry.page.id in pages}

    def is_decided(self, person: Person) -> bool:
        return not self._decided.isdisjoint(person.group)

    def start(self, person: Person, seeds: Sequence[int]) -> Candidate:
        decided = sorted(self._decided.intersection(person.group))
        candidate = Candidate(person, decided)
        self.add(candidate, seeds)
        return candidate

    def add(self, candidate: Candidate, entries: Iterable[int]) -> None:
        """Those that clash with fewest go first, so that one misread page does not bar the rest."""
        offered = sorted(set(entries).difference(candidate.entries))
        kinds = self._identities(offered)
        clashes = {one: sum(bool(clash(one, other)) for other in kinds) for one in kinds}
        held, verdicts = self._identities(candidate.entries), dict[Identity, str]()
        for entry in sorted(offered, key=lambda n: clashes[self._entries[n].identity]):
            identity = self._entries[entry].identity
            if identity not in verdicts:
                verdicts[identity] = _first_clash([identity], held)
                held += [] if verdicts[identity] else [identity]
            if verdicts[identity]:
                candidate.left_out[entry] = f"clashes with the others: {verdicts[identity]}"
            else:
                candidate.entries.append(entry)

    def attach(self, candidate: Candidate, entries: Iterable[int], least: float) -> None:
        """Adds the entries that are like the candidate, and then those that are like the result."""
        rest = sorted(set(entries).difference(candidate.entries, candidate.left_out))
        while rest:
            likeness = self.likeness.to_group(rest, candidate.entries)
            close = {n for n, alike in zip(rest, likeness, strict=True) if alike >= least}
            if not close:
                break
            self.add(candidate, close)
            rest = [n for n in rest if n not in close]
        candidate.left_out |= dict.fromkeys(rest, "has too little in common with the others")

    def barrier(self, candidate: Candidate, person: Person, entries: Sequence[int]) -> str:
        """Why these entries of another person cannot join the candidate, or ""."""
        if self.is_decided(person):
            return "it was placed by hand"
        if person.kind != candidate.base.kind:
            return f"{person.kind} against {candidate.base.kind}"
        return self.clash(entries, candidate.entries)

    def take_in(self, candidate: Candidate, seeds: Sequence[int], rest: Sequence[int]) -> None:
        before = set(candidate.entries)
        self.add(candidate, seeds)
        self.attach(candidate, rest, BRING)
        candidate.joined |= set(candidate.entries) - before

    def clash(self, one: Sequence[int], other: Sequence[int]) -> str:
        return _first_clash(self._identities(one), self._identities(other))

    def _identities(self, group: Sequence[int]) -> list[Identity]:
        return list(dict.fromkeys(self._entries[n].identity for n in group))


def _first_clash(one: Sequence[Identity], other: Sequence[Identity]) -> str:
    return next(filter(None, (clash(a, b) for a in one for b in other)), "")

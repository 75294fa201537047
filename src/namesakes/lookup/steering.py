"""Lets known text reshape the method's groups into candidates.

Entries that say its most telling part are seeds. A candidate starts from the seeds of one group,
keeps the rest of that group so far as it hangs on to them, and takes in the seeds of other groups.
The more easily strangers could share the fact, the more else two groups must have in common.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from heapq import nlargest

from namesakes.lookup.candidates import KEEP, Candidate, Shaper
from namesakes.lookup.reader import STATED
from namesakes.lookup.strands import ALIKE, Strands
from namesakes.lookup.support import Support
from namesakes.people import Person, Result

# The likeness that a group needs to join a candidate, by what it shares of the known text.
JOIN_STATED = 0.0
JOIN_FAINT = 0.1
JOIN_COMMON = 0.15
_ESTABLISHED_SEEDS = 3
_WELL_KNOWN_SEEDS = 5

# Seeds are strays if they are this few, and this much more like a page outside their group.
STRAY_SHARE, STRAY_PULL = 0.2, 2.0
_MOST_COMPARED = 5
_RIVAL_SHARE = 0.25


class Steering:
    def __init__(self, result: Result, support: Support) -> None:
        self._people, self._entries, self._support = result.people, result.entries, support
        self._shaper = Shaper(result, support.words)
        self._strands = Strands(support.readers, self._shaper.likeness)

    @cached_property
    def holders(self) -> list[Person]:
        """Whoever holds any part, the best first. One of the method's people may give several."""
        support = self._support
        touched = (person for person in self._people if support.held(person.group))
        people = [one for whole in touched for one in self._apart(whole) if support.held(one.group)]
        return sorted(
            people, key=lambda p: (support.holds(p.group), self._rank(p.group)), reverse=True
        )

    def candidates(self) -> list[Candidate]:
        """Best first."""
        support = self._support
        found: list[Candidate] = []
        for person in self.holders:
            if not self._joins(person, found) and support.holds(person.group):
                found += self._grown(person)
        found = [candidate for candidate in found if support.holds(candidate.entries)]
        found.sort(key=lambda candidate: self._rank(candidate.entries), reverse=True)
        if not found:
            return []
        rivals = []
        for other in found[1:]:
            if self._is_rival(other, found[0]):
                rivals.append(other)
            else:
                why = "fits too, but only faintly, and has little in common with the others"
                found[0].left_out |= dict.fromkeys(support.seeds(other.entries), why)
        return [found[0], *rivals]

    def _apart(self, person: Person) -> list[Person]:
        if self._shaper.is_decided(person):
            return [person]
        return [replace(person, group=tuple(strand)) for strand in self._strands.of(person.group)]

    def _rank(self, group: Sequence[int]) -> tuple[bool, float]:
        """Any word turns up somewhere on a famous person's pages, so size is discounted."""
        support = self._support
        return support.firmness(group) >= STATED, support.weight(group) / len(group) ** 0.5

    def _is_rival(self, other: Candidate, best: Candidate) -> bool:
        support = self._support
        if other.base.kind != "person" and best.base.kind == "person":
            return False
        if self._is_fragment(other, best):
            return False
        if support.firmness(other.entries) >= min(STATED, support.firmness(best.entries)):
            return True
        return support.weight(other.entries) >= _RIVAL_SHARE * support.weight(best.entries)

    def _is_fragment(self, other: Candidate, best: Candidate) -> bool:
        """A lone page that tells of nothing to set it apart is no second person."""
        support = self._support
        if len(other.entries) > 1 or len(support.seeds(best.entries)) < _WELL_KNOWN_SEEDS:
            return False
        (entry,) = other.entries
        return not (
            self._entries[entry].listing == "people"
            or self._shaper.clash([entry], best.entries)
            or support.elsewhere(entry, best.entries)
            or self._strands.at_odds([entry], best.entries)
        )

    def _grown(self, person: Person) -> list[Candidate]:
        """One candidate, or several where the method put seeds that clash in one group."""
        support, shaper = self._support, self._shaper
        seeds = support.seeds(person.group)
        rest = sorted(set(person.group).difference(seeds))
        candidate = shaper.start(person, seeds)
        split_off = list(candidate.left_out)
        if self._are_strays(seeds, rest) and not shaper.is_decided(person):
            why = "the method groups it with pages that say it, but they have little in common"
            candidate.left_out |= dict.fromkeys(rest, why)
        else:
            self._keep(candidate, rest)
        found = [candidate]
        while split_off and not shaper.is_decided(person):
            found.append(shaper.start(person, split_off))
            split_off = list(found[-1].left_out)
        return found

    def _keep(self, candidate: Candidate, rest: list[int]) -> None:
        support, shaper = self._support, self._shaper
        for entry, why in self._objections(candidate, rest).items():
            if entry not in candidate.entries:
                candidate.left_out[entry] = why
        rest = [entry for entry in rest if entry not in candidate.left_out]
        shaper.add(candidate, (entry for entry in rest if support.firmness([entry]) >= STATED))
        shaper.attach(candidate, rest, KEEP)

    def _objections(self, candidate: Candidate, entries: Sequence[int]) -> dict[int, str]:
        """The entries that say something else. People do move, so much in common outweighs it."""
        likeness = self._shaper.likeness.to_group(entries, candidate.entries)
        said = {
            entry: self._support.contradiction([entry])
            or (self._support.elsewhere(entry, candidate.entries) if alike < ALIKE else "")
            for entry, alike in zip(entries, likeness, strict=True)
        }
        return {entry: f"says {what}" for entry, what in said.items() if what}

    def _are_strays(self, seeds: Sequence[int], rest: Sequence[int]) -> bool:
        """One misplaced page must not bring in the whole of a stranger's file."""
        pages = sum(not self._entries[seed].listing for seed in seeds)
        if pages >= _ESTABLISHED_SEEDS or len(seeds) > STRAY_SHARE * (len(seeds) + len(rest)):
            return False
        likeness = self._shaper.likeness.of_all(seeds)
        inside = likeness[list(rest)].max()
        likeness[[*seeds, *rest]] = 0
        return bool(likeness.max() > max(JOIN_COMMON, STRAY_PULL * inside))

    def _joins(self, person: Person, found: Sequence[Candidate]) -> bool:
        support, shaper = self._support, self._shaper
        if not found or support.contradiction(person.group):
            return False
        seeds = support.seeds(person.group)
        rest = sorted(set(person.group).difference(seeds))
        moving = seeds if self._are_strays(seeds, rest) else person.group
        options = []
        for candidate in self._closest(found, moving):
            if barrier := shaper.barrier(candidate, person, moving):
                if support.holds(person.group):
                    candidate.left_out |= dict.fromkeys(seeds, f"fits too, but {barrier}")
            elif not self._objections(candidate, seeds):
                likeness = shaper.likeness.between(candidate.entries, moving)
                if likeness >= ALIKE or not self._strands.at_odds(candidate.entries, moving):
                    options.append((likeness, candidate))
        likeness, best = max(options, key=lambda option: option[0], default=(-1.0, found[0]))
        needed = self._needed(person.group, seeds)
        if moving is seeds:  # a stray goes only where it fits better than it did
            needed = max(needed, shaper.likeness.between(seeds, rest))
        if likeness < needed:
            return False
        best.left_out |= self._objections(best, rest)
        shaper.take_in(best, seeds, moving)
        return True

    def _closest(self, found: Sequence[Candidate], group: Sequence[int]) -> Sequence[Candidate]:
        if len(found) <= _MOST_COMPARED:
            return found
        likeness = self._shaper.likeness.of_all(group).tolist()
        return nlargest(_MOST_COMPARED, found, lambda c: max(likeness[n] for n in c.entries))

    def _needed(self, group: Sequence[int], seeds: Sequence[int]) -> float:
        support = self._support
        if len(seeds) >= _ESTABLISHED_SEEDS or not support.singles_out(support.held(group)):
            return JOIN_COMMON
        stated = support.holds(group) and support.firmness(group) >= STATED
        return JOIN_STATED if stated else JOIN_FAINT

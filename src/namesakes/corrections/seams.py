"""Where a grouping could be wrong, and which two pages to show a human to find out."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice, repeat
from typing import NamedTuple

from namesakes.corrections.merging import Merger
from namesakes.corrections.outcome import Corrected
from namesakes.corrections.ties import Ties

Part = tuple[int, ...]
_CANDIDATES = 50
_UNSURE = (0.7, 0.2)
"""What is left of a page's weight after an unsure answer in which it came first, or second."""


class Seam(NamedTuple):
    larger: Part
    smaller: Part
    strength: float
    whole: Part
    """The person that it runs through; empty if it runs between two."""


def inner_seams(corrected: Corrected) -> Iterator[Seam]:
    root, tied = corrected.rules.ties.root, corrected.rules.ties.links.keys()
    for group in corrected.groups:
        members = tuple(position for position in group if position not in corrected.leader)
        for larger, smaller, strength in Merger(members, corrected.links, Ties()).merges():
            if set(map(root, tied & larger)).isdisjoint(map(root, tied & smaller)):
                yield Seam(tuple(larger), tuple(smaller), strength, members)


def outer_seams(corrected: Corrected) -> Iterator[Seam]:
    groups = [tuple(n for n in group if n not in corrected.leader) for group in corrected.groups]
    largest = max(range(len(groups)), key=lambda number: len(groups[number]), default=0)
    for own, group in enumerate(groups):
        totals = {largest: 0.0}  # a page that is like nobody may still be theirs
        for position in group:
            best: dict[int, float] = {}
            for far, weight in corrected.links.get(position, {}).items():
                other = corrected.group_of.get(far, own)
                best[other] = max(weight, best.get(other, 0.0))
            for other, weight in best.items():
                totals[other] = totals.get(other, 0.0) + weight
        for other, total in totals.items():
            larger = (len(groups[other]), -other) > (len(group), -own)
            if larger and (own, other) not in corrected.parted:
                yield Seam(groups[other], group, total / len(group), ())


class Askable:
    """Which entries a human can be asked about, and how much each counts."""

    def __init__(self, corrected: Corrected) -> None:
        self._rules, self._links = corrected.rules, corrected.links
        layout, ties = self._rules.layout, self._rules.ties
        self._copies = Counter(corrected.leader.values())
        self.clarity = {
            position: 1.0
            for position in corrected.group_of
            if layout.of_page[layout.page_of(position)] == [position]
        }
        parted = (parting.near for rivals in ties.partings.values() for parting in rivals.values())
        self._judged = {*ties.links, *parted}
        for pair in self._rules.unsure:
            for position, left in zip(pair, _UNSURE, strict=True):
                if position in self.clarity and position not in self._judged:
                    self.clarity[int(position)] *= left
        self._weights = {n: (1 + self._copies[n]) * clear for n, clear in self.clarity.items()}
        self._unsure = set(map(frozenset, self._rules.unsure))
        self.weight, self.speaker = cache(self._weight), cache(self._speaker)

    def count(self, part: Part) -> int:
        own = {self._rules.layout.page_of(position) for position in part}
        return len(own) + sum(self._copies[position] for position in part)

    def _weight(self, part: Part) -> float:
        return sum(map(self._weights.get, part, repeat(0.0)))

    def _speaker(self, part: Part) -> int | None:
        """The page that best stands for the part: one that the human knows, else a central one."""
        members = set(part)

        def fitness(position: int) -> tuple[float, bool, float]:
            links = self._links.get(position, {})
            central = sum(weight for other, weight in links.items() if other in members)
            return self.clarity[position], position in self._judged, central

        known = sorted(members & self._judged & self.clarity.keys())
        others = islice((position for position in part if position in self.clarity), _CANDIDATES)
        return max([*known, *others], key=fitness, default=None)

    def is_settled(self, one: int, other: int) -> bool:
        ties = self._rules.ties
        return ties.joined(one, other) or ties.parted(one, other) or {one, other} in self._unsure

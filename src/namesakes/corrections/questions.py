"""The questions whose answers are expected to change the grouping most.

Each question tests one seam: between two people whom some link joins, or between the two halves
of one step in building a person up from their links. Its worth is

    P(the seam is wrong) × 2xy / (x + y)

for sides of x and y pages. The second factor is what B-cubed precision or recall, summed over the
pages, loses if it is wrong. The first is logistic in the rank of the seam's strength among all
seams, which needs nothing of a method's own scale, and in the size of the smaller side.
"""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from namesakes.corrections.merging import Merger
from namesakes.corrections.outcome import Corrected
from namesakes.corrections.ties import Ties

Odds = Mapping[bool, tuple[float, float, float]]
"""For seams within a person and between two: the bias, and the weights of `Doubt.features`."""
ODDS: Odds = {True: (-1.6, -2.8, -0.3), False: (-0.5, 7.1, -0.2)}
"""Fitted by benchmarks/questions.py, on all three methods together."""
_UNSURE = (0.7, 0.2)
"""What is left of a page's weight after an unsure answer in which it came first, or second."""


@dataclass(frozen=True)
class Question:
    """Are these two pages about the same person?"""

    first: str
    second: str
    together: bool
    """Whether they are under one person now."""
    pages: int
    """About how many pages would move if that is wrong."""

    @property
    def text(self) -> str:
        """What an answer would change."""
        pages = "1 page" if self.pages == 1 else f"{self.pages} pages"
        if self.together:
            return f"They are under one person. If they are two, about {pages} would split off."
        return f"They are under two people. If they are one, {pages} would join the others."


class Seam(NamedTuple):
    larger: Sequence[int]
    smaller: Sequence[int]
    strength: float
    whole: Sequence[int]
    """The person that it runs through; empty if it runs between two."""


class Doubt(NamedTuple):
    question: Question
    features: tuple[float, float]
    stake: float

    def worth(self, odds: Odds) -> float:
        bias, *weights = odds[self.question.together]
        log_odds = bias + sum(w * x for w, x in zip(weights, self.features, strict=True))
        return self.stake / (1 + math.exp(-log_odds))


def best_questions(corrected: Corrected, limit: int, odds: Odds = ODDS) -> list[Question]:
    """The best first, and each about another page."""
    chosen: dict[str, Question] = {}
    for doubt in sorted(doubts(corrected), key=lambda doubt: -doubt.worth(odds)):
        if len(chosen) < limit:
            chosen.setdefault(doubt.question.second, doubt.question)
    return list(chosen.values())


def doubts(corrected: Corrected) -> Iterator[Doubt]:
    """None asks what follows from earlier answers, or about a page that lists several people."""
    outer = list(_outer_seams(corrected))
    seams = [*_inner_seams(corrected), *outer]
    strengths = sorted(seam.strength for seam in seams)
    pages, page_of = _Pages(corrected), corrected.rules.layout.page_of
    for larger, smaller, strength, whole in seams:
        first, second = pages.speaker(larger), pages.speaker(smaller)
        if first is None or second is None or pages.is_settled(first, second):
            continue
        # If the method's cut were clean, just the outer seams would rank below it.
        rank = (bisect_left(strengths, strength) + bisect_right(strengths, strength)) / 2
        lead = (rank - len(outer)) / len(seams)
        y = pages.weight(smaller)
        x = pages.weight(whole) - y if whole else pages.weight(larger)
        yield Doubt(
            Question(page_of(first), page_of(second), bool(whole), pages.count(smaller)),
            (lead, math.log(len(smaller))),
            pages.clarity[first] * pages.clarity[second] * 2 * x * y / (x + y),
        )


def _inner_seams(corrected: Corrected) -> Iterator[Seam]:
    root, tied = corrected.rules.ties.root, corrected.rules.ties.links.keys()
    for group in corrected.groups:
        members = [position for position in group if position not in corrected.leader]
        for larger, smaller, strength in Merger(members, corrected.links, Ties()).merges():
            if set(map(root, tied & larger)).isdisjoint(map(root, tied & smaller)):
                yield Seam(larger, smaller, strength, members)


def _outer_seams(corrected: Corrected) -> Iterator[Seam]:
    groups = [[n for n in group if n not in corrected.leader] for group in corrected.groups]
    for own, group in enumerate(groups):
        totals: dict[int, float] = {}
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


class _Pages:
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

    def count(self, part: Sequence[int]) -> int:
        own = {self._rules.layout.page_of(position) for position in part}
        return len(own) + sum(self._copies[position] for position in part)

    def weight(self, part: Sequence[int]) -> float:
        return sum(self._weights.get(position, 0.0) for position in part)

    def speaker(self, part: Sequence[int]) -> int | None:
        """The page that best stands for the part: one that the human knows, else a central one."""
        members = set(part)

        def fitness(position: int) -> tuple[float, bool, float]:
            links = self._links.get(position, {})
            central = sum(weight for other, weight in links.items() if other in members)
            return self.clarity[position], position in self._judged, central

        return max((n for n in part if n in self.clarity), key=fitness, default=None)

    def is_settled(self, one: int, other: int) -> bool:
        ties = self._rules.ties
        return ties.joined(one, other) or ties.parted(one, other) or {one, other} in self._unsure

"""The questions whose answers are expected to change the grouping most.

Each question tests one seam: between two people, or between the two halves
of one step in building a person up from their links. Its worth is

    P(the seam is wrong) × 2xy / (x + y)

for sides of x and y pages. The second factor is what B-cubed precision or recall, summed over the
pages, loses if it is wrong. The first is logistic in the seam's strength relative to the other
seams, so that no method's own scale matters, in the sizes of its sides, in the number of people,
in how often the smaller side's page gives the name, and in how many seams of its kind a human has
upheld and overturned in this case.
"""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from namesakes.corrections.outcome import Corrected
from namesakes.corrections.rules import Rules
from namesakes.corrections.seams import Askable, inner_seams, outer_seams

Odds = Mapping[bool, tuple[float, ...]]
"""For seams within a person and between two: the bias, and the weights of `Doubt.features`."""
ODDS: Odds = {
    True: (-2.6, -4.5, -0.3, -0.5, -0.3, -0.2, 0.3, -0.5, 1.1),
    False: (1.7, 4.9, 0.1, 0.1, 0.4, -0.2, -0.7, -0.9, 0.4),
}
"""Fitted by benchmarks/questions.py, on all three methods together.

Its examples come from sessions with these weights, so each refit moves them a little.
"""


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


class Doubt(NamedTuple):
    question: Question
    features: tuple[float, ...]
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
    outer = list(outer_seams(corrected))
    seams = [*inner_seams(corrected), *outer]
    strengths = sorted(seam.strength for seam in seams)
    pages, page_of = Askable(corrected), corrected.rules.layout.page_of
    verdicts = _verdicts(corrected.rules)
    for larger, smaller, strength, whole in seams:
        first, second = pages.speaker(larger), pages.speaker(smaller)
        if first is None or second is None or pages.is_settled(first, second):
            continue
        rank = (bisect_left(strengths, strength) + bisect_right(strengths, strength)) / 2
        features = (
            # If the method's cut were clean, just the outer seams would rank below it.
            (rank - len(outer)) / len(seams),
            math.log(strength / (strengths[-1] or 1) + 0.01),
            math.log(len(smaller)),
            math.log(len(larger) / len(corrected.group_of)),
            math.log(len(corrected.groups)),
            math.log1p(len(corrected.rules.layout.entries[second].mentions)),
            math.log1p(verdicts[bool(whole), True]),
            math.log1p(verdicts[bool(whole), False]),
        )
        y = pages.weight(smaller)
        x = pages.weight(whole) - y if whole else pages.weight(larger)
        yield Doubt(
            Question(page_of(first), page_of(second), bool(whole), pages.count(smaller)),
            features,
            pages.clarity[first] * pages.clarity[second] * 2 * x * y / (x + y),
        )


def _verdicts(rules: Rules) -> Counter[tuple[bool, bool]]:
    """The pairs that a human judged, by whether the method had them together, and was right."""
    home = rules.layout.home
    return Counter(
        (together := home[own] == home[other], together == same)
        for same, own, other, correction in chain.from_iterable(rules.claims.values())
        if isinstance(own, int) and isinstance(other, int) and own in home and other in home
        if correction.people or own < other  # `same` and `different` stand under both pages
    )

"""The questions whose answers are expected to change the grouping most.

Each question tests one seam, and its worth is

    P(the seam is wrong) × 2xy / (x + y)

for sides of x and y pages. The second factor is what B-cubed precision or recall, summed over the
pages, loses if it is wrong. The first is logistic in the seam's signs.
"""

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from namesakes.corrections.askable import Askable
from namesakes.corrections.outcome import Corrected
from namesakes.corrections.seams import inner_seams, outer_seams, overlooked_pages, without_copies
from namesakes.corrections.signs import SignReader, Signs

Kind = Literal["within", "between", "set aside"]
Odds = Mapping[Kind, Mapping[str, float]]
"""For each kind of seam, the "bias" and the weight of each sign."""
ODDS_FILE = Path(__file__).with_name("odds.json")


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
        return f"They are apart now. If they are one person, {pages} would join the others."


class Doubt(NamedTuple):
    question: Question
    kind: Kind
    signs: Signs
    stake: float

    def worth(self, odds: Odds) -> float:
        signs = self.signs | {"bias": 1.0}
        log_odds = sum(weight * signs[sign] for sign, weight in odds[self.kind].items())
        return self.stake * (1 + math.tanh(log_odds / 2)) / 2  # the logistic, without overflow


@cache
def shipped_odds() -> Odds:
    odds: Odds = json.loads(ODDS_FILE.read_bytes())
    return odds


def best_questions(corrected: Corrected, limit: int, odds: Odds | None = None) -> list[Question]:
    """The best first, and each about another page."""
    weights = odds or shipped_odds()
    chosen: dict[str, Question] = {}
    for doubt in sorted(doubts(corrected), key=lambda doubt: -doubt.worth(weights)):
        if len(chosen) < limit:
            chosen.setdefault(doubt.question.second, doubt.question)
    return list(chosen.values())


def doubts(corrected: Corrected) -> Iterator[Doubt]:
    """None asks what follows from earlier answers. A list or set-aside page comes second."""
    if not corrected.groups:
        return
    seams = [*inner_seams(corrected), *outer_seams(corrected)]
    pages, page_of = Askable(corrected), corrected.rules.layout.page_of
    reader = SignReader(corrected, seams)
    for seam in seams:
        first, second = pages.speaker(seam.larger), pages.speaker(seam.smaller)
        if first is None or second is None or not pages.is_open(first, second):
            continue
        # An answer about a list page moves no other page.
        moving = (second,) if second in pages.items else seam.smaller
        y = pages.weight(moving)
        x = pages.weight(seam.whole) - y if seam.whole else pages.weight(seam.larger)
        yield Doubt(
            Question(page_of(first), page_of(second), bool(seam.whole), pages.count(moving)),
            "within" if seam.whole else "between",
            reader.signs(seam, second),
            pages.clarity[first] * pages.clarity[second] * _stake(x, y),
        )
    largest = max(without_copies(corrected), key=pages.weight)
    if (first := pages.speaker(largest)) is not None and first not in pages.items:
        signs = {"share of the larger": reader.share(largest)}
        stake = pages.clarity[first] * _stake(pages.weight(largest), 1)
        for page in overlooked_pages(corrected):
            yield Doubt(Question(page_of(first), page, False, 1), "set aside", signs, stake)


def _stake(x: float, y: float) -> float:
    return 2 * x * y / (x + y)

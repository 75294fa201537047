"""The questions whose answers are expected to change the grouping most.

Each question tests one candidate split or merge, and its worth is

    P(the grouping is wrong there) × 2xy / (x + y)

for sides of x and y pages. The second factor is what B-cubed precision or recall, summed over the
pages, loses if it is wrong. The first is logistic in the candidate's features.
"""

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from namesakes.corrections.active_learning.candidates import (
    candidate_merges,
    candidate_splits,
    overlooked_pages,
    without_copies,
)
from namesakes.corrections.active_learning.features import CandidateFeatures, FeatureValues
from namesakes.corrections.active_learning.representatives import Representatives
from namesakes.corrections.outcome import Corrected

QuestionKind = Literal["within", "between", "set aside"]
QueueWeights = Mapping[QuestionKind, Mapping[str, float]]
"""For each kind of candidate, the "bias" and the weight of each feature."""
WEIGHTS_FILE = Path(__file__).with_name("weights.json")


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


class ScoredQuestion(NamedTuple):
    question: Question
    kind: QuestionKind
    features: FeatureValues
    stake: float

    def worth(self, odds: QueueWeights) -> float:
        features = self.features | {"bias": 1.0}
        log_odds = sum(weight * features[feature] for feature, weight in odds[self.kind].items())
        return self.stake * (1 + math.tanh(log_odds / 2)) / 2  # the logistic, without overflow


@cache
def shipped_weights() -> QueueWeights:
    odds: QueueWeights = json.loads(WEIGHTS_FILE.read_bytes())
    return odds


def best_questions(
    corrected: Corrected, limit: int, odds: QueueWeights | None = None
) -> list[Question]:
    """The best first, and each about another page."""
    weights = odds or shipped_weights()
    chosen: dict[str, Question] = {}
    for scored in sorted(scored_questions(corrected), key=lambda scored: -scored.worth(weights)):
        if len(chosen) < limit:
            chosen.setdefault(scored.question.second, scored.question)
    return list(chosen.values())


def scored_questions(corrected: Corrected) -> Iterator[ScoredQuestion]:
    """None asks what follows from earlier answers. A list or set-aside page comes second."""
    if not corrected.groups:
        return
    candidates = [*candidate_splits(corrected), *candidate_merges(corrected)]
    pages, page_of = Representatives(corrected), corrected.rules.layout.page_of
    reader = CandidateFeatures(corrected, candidates)
    for candidate in candidates:
        first, second = (
            pages.representative(candidate.larger),
            pages.representative(candidate.smaller),
        )
        if first is None or second is None or not pages.is_open(first, second):
            continue
        # An answer about a list page moves no other page.
        moving = (second,) if second in pages.items else candidate.smaller
        y = pages.weight(moving)
        x = pages.weight(candidate.whole) - y if candidate.whole else pages.weight(candidate.larger)
        yield ScoredQuestion(
            Question(page_of(first), page_of(second), bool(candidate.whole), pages.count(moving)),
            "within" if candidate.whole else "between",
            reader.features(candidate, second),
            pages.clarity[first] * pages.clarity[second] * _stake(x, y),
        )
    largest = max(without_copies(corrected), key=pages.weight)
    if (first := pages.representative(largest)) is not None and first not in pages.items:
        features = {"share of the larger": reader.share(largest)}
        stake = pages.clarity[first] * _stake(pages.weight(largest), 1)
        for page in overlooked_pages(corrected):
            yield ScoredQuestion(
                Question(page_of(first), page, False, 1), "set aside", features, stake
            )


def _stake(x: float, y: float) -> float:
    return 2 * x * y / (x + y)

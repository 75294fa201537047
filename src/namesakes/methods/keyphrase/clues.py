"""What joins or parts two pages. Weights are cosines, in multiples of the threshold."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from namesakes.clusters import Clue
from namesakes.language.words import words
from namesakes.methods.keyphrase import Keyphrase
from namesakes.methods.keyphrase.hierarchy import Labels, merge_level
from namesakes.methods.keyphrase.weights import PhraseSpace
from namesakes.methods.vectors import Floats

_PHRASES_SHOWN, _PHRASES_READ, _PAGES_SHOWN = 6, 40, 3


@dataclass(frozen=True)
class PhraseClues:
    method: Keyphrase
    ids: list[str]
    space: PhraseSpace
    tree: Floats
    clustered: Labels
    final: Labels

    def __call__(self, first: int, second: int) -> tuple[Clue, ...]:
        if first == second:
            return ()
        return (
            self._shared(first, second),
            *self._bridges(first, second),
            self._clusters(first, second),
            *self._move(first, second),
            *self._move(second, first),
        )

    def _scaled(self, cosine: float) -> float:
        return float(cosine / self.method.threshold)

    def _shared(self, first: int, second: int) -> Clue:
        shares = self.space.vectors[[first]].multiply(self.space.vectors[[second]]).tocoo()
        best = shares.col[np.argsort(-shares.data, kind="stable")[:_PHRASES_READ]]
        examples = _without_parts([self.space.phrases[column] for column in best])
        if cosine := self.space.similarity[first, second]:
            return Clue("shared key phrases", self._scaled(cosine), examples)
        kind = "too few shared key phrases to count" if examples else "no shared key phrases"
        return Clue(kind, 0.0, examples)

    def _bridges(self, first: int, second: int) -> Iterator[Clue]:
        """Pages of their person that are more like both than the two are like each other."""
        if self.final[first] != self.final[second]:
            return
        weaker = self.space.similarity[[first, second]].min(axis=0)
        closer = weaker > self.space.similarity[first, second]
        pages = np.flatnonzero(closer & (self.final == self.final[first]))
        best = pages[np.argsort(-weaker[pages], kind="stable")[:_PAGES_SHOWN]]
        if len(best):
            examples = tuple(f"page {self.ids[page]}" for page in best)
            yield Clue("both resemble", self._scaled(weaker[best[0]]), examples)

    def _clusters(self, first: int, second: int) -> Clue:
        one, other = (self.clustered == self.clustered[page] for page in (first, second))
        margin = self._scaled(merge_level(self.tree, first, second)) - 1
        if one[second]:
            return Clue("their clusters passed the threshold and merged", margin)
        if margin < 0:
            return Clue("their clusters fell short of the threshold", margin)
        closest = self.space.similarity[np.ix_(one, other)].max()
        shortfall = self._scaled(closest - self.method.min_cosine)
        return Clue("no two pages of their clusters are alike enough", shortfall)

    def _move(self, page: int, other: int) -> Iterator[Clue]:
        joined = self.final[page] == self.final[other]
        left = self.clustered[page] == self.clustered[other]
        if self.final[page] != self.clustered[page] and joined != left:
            pull = self.space.similarity[page, self.clustered == self.final[page]].mean()
            kind = f"page {self.ids[page]} was an outlier, and the SVM moved it"
            weight = self._scaled(pull)
            yield Clue(f"{kind} here", weight) if joined else Clue(f"{kind} away", -weight)


def _without_parts(phrases: list[str]) -> tuple[str, ...]:
    """Leaves out Tufts and University where there is Tufts University."""
    spaced = [f" {' '.join(words(phrase))} " for phrase in phrases]
    whole = (
        phrase
        for phrase, own in zip(phrases, spaced, strict=True)
        if not any(own in other and own != other for other in spaced)
    )
    return tuple(whole)[:_PHRASES_SHOWN]

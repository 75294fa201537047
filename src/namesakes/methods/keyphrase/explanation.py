"""What joins or parts two pages."""

from dataclasses import dataclass

import numpy as np

from namesakes.clusters import Clue
from namesakes.language.words import words
from namesakes.methods.keyphrase import Keyphrase
from namesakes.methods.keyphrase.hierarchy import Labels, merge_level
from namesakes.methods.keyphrase.weights import PhraseSpace
from namesakes.methods.scores import Floats

_PHRASES_SHOWN, _PHRASES_READ, _OTHERS_SHOWN = 5, 60, 4


@dataclass(frozen=True)
class KeyphraseExplainer:
    method: Keyphrase
    ids: list[str]
    space: PhraseSpace
    tree: Floats
    clustered: Labels
    final: Labels

    def clues(self, first: int, second: int) -> tuple[Clue, ...]:
        """The shared phrases. Their weights add up to the cosine, in multiples of the threshold."""
        if first == second:
            return ()
        shares = self.space.vectors[[first]].multiply(self.space.vectors[[second]]).tocoo()
        weights = shares.data / self.method.threshold
        order = np.argsort(-weights, kind="stable")[:_PHRASES_READ]
        ranked = _with_parts({self.space.phrases[shares.col[i]]: weights[i] for i in order})
        if 0 < shares.nnz < self.method.min_shared:
            return (Clue("too few shared key phrases to count", 0.0, tuple(dict(ranked))),)
        shown, others = ranked[:_PHRASES_SHOWN], ranked[_PHRASES_SHOWN:]
        clues = [Clue("a shared key phrase", weight, (phrase,)) for phrase, weight in shown]
        if others:
            rest = float(weights.sum()) - sum(clue.weight for clue in clues)
            clues.append(Clue("other shared phrases", rest, tuple(dict(others[:_OTHERS_SHOWN]))))
        return tuple(clues)

    def reason(self, first: int, second: int) -> str:
        if first == second:
            return ""
        pair = (first, second)
        sentences = [self._clusters(*pair), self._bridge(*pair), *map(self._move, pair)]
        shared = "" if self.clues(*pair) else "They share no key phrase."
        return " ".join(filter(None, [shared, *sentences]))

    def _clusters(self, first: int, second: int) -> str:
        level, threshold = merge_level(self.tree, first, second), self.method.threshold
        figures = f"a cosine of {level:.4f}, against a threshold of {threshold:.3g}"
        one, other = (self.clustered == self.clustered[page] for page in (first, second))
        if one[second]:
            return f"Their clusters merged at {figures}."
        if level < threshold:
            return f"Their clusters would merge only at {figures}."
        closest = self.space.similarity[np.ix_(one, other)].max()
        return (
            f"The closest two pages of their clusters have a cosine of {closest:.4f}, "
            f"and a merge needs {self.method.min_cosine:.3g}."
        )

    def _bridge(self, first: int, second: int) -> str:
        """Why pages that are not alike can be together."""
        direct = self.space.similarity[first, second]
        if self.final[first] != self.final[second] or direct >= self.method.min_cosine:
            return ""
        weaker = self.space.similarity[[first, second]].min(axis=0)
        weaker[self.final != self.final[first]] = 0
        return f"Both resemble page {self.ids[weaker.argmax()]}." if weaker.max() > direct else ""

    def _move(self, page: int) -> str:
        if self.final[page] == self.clustered[page]:
            return ""
        likeness = np.where(self.clustered == self.final[page], self.space.similarity[page], 0)
        return (
            f"Page {self.ids[page]} was an outlier, "
            f"and the SVM moved it to the cluster of page {self.ids[likeness.argmax()]}."
        )


def _with_parts(weights: dict[str, float]) -> list[tuple[str, float]]:
    """Heaviest first. The weights of Tufts and University go to Tufts University."""
    spaced = {phrase: f" {' '.join(words(phrase))} " for phrase in weights}
    longest_first = sorted(weights, key=lambda phrase: -len(spaced[phrase]))
    totals: dict[str, float] = {}
    for phrase, weight in weights.items():
        whole = next(other for other in longest_first if spaced[phrase] in spaced[other])
        totals[whole] = totals.get(whole, 0.0) + float(weight)
    return sorted(totals.items(), key=lambda item: -item[1])

"""The default method's linkage: a learned score for every two groups of a block."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from namesakes.agglomeration import ClusterMerge, ScoredPair, agglomerate
from namesakes.entries import Entry
from namesakes.methods.evidence.features import compare_all, same_label
from namesakes.methods.evidence.groups import GroupStatistics
from namesakes.methods.evidence.hashed import Indices
from namesakes.methods.scores import Floats
from namesakes.statements import conflict

Scorer = Callable[[Indices, Indices], Floats]
"""The score of each group in the first array with the one beside it in the second."""
Flags = NDArray[np.bool_]


def cannot_links(entries: Sequence[Entry]) -> Flags:
    """For each two entries, whether their sure statements conflict, or one list has both."""
    conflicting = compare_all([entry.identity for entry in entries], conflict)
    return np.asarray(conflicting + same_label([entry.roster for entry in entries]) > 0)


def merges(
    clusters: dict[int, list[int]],
    state: GroupStatistics,
    scorer: Scorer,
    barred: Flags,
    cut: float,
) -> Iterator[ClusterMerge]:
    """`clusters` holds rows, by the row that `state` knows each group by."""
    linkage = _DenseLinkage(list(clusters), state, scorer, cut)
    return agglomerate(clusters, linkage, lambda a, b: bool(barred[a][:, b].any()), cut)


class _DenseLinkage:
    def __init__(
        self, heads: list[int], state: GroupStatistics, scorer: Scorer, cut: float
    ) -> None:
        self._heads, self._state, self._scorer, self._cut = np.array(heads, int), state, scorer, cut
        self._scores = np.empty_like(state.links)

    def pairs(self) -> Iterable[ScoredPair]:
        one, other = np.triu_indices(len(self._heads), 1)
        return self._rescored(self._heads[one], self._heads[other])

    def score(self, one: int, other: int) -> float:
        return float(self._scores[one, other])

    def merge(self, kept: int, gone: int) -> Iterable[ScoredPair]:
        self._state.merge(kept, gone)
        self._heads = self._heads[self._heads != gone]
        others = self._heads[self._heads != kept]
        return self._rescored(np.full_like(others, kept), others)

    def _rescored(self, one: Indices, other: Indices) -> Iterable[ScoredPair]:
        scores = self._scores[one, other] = self._scores[other, one] = self._scorer(one, other)
        passing = scores >= self._cut
        return zip(*(column[passing].tolist() for column in (scores, one, other)), strict=True)

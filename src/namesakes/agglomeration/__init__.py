"""Constrained agglomerative clustering, for the default method, corrections and `find`.

Must-link constraints are the clusters that it starts from. Two clusters with a cannot-link
constraint between them never merge. It is plain Python, so a correction loads no numeric library.
"""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

ScoredPair = tuple[float, int, int]
"""A score, and the keys of two clusters."""


class Linkage(Protocol):
    """Scores pairs of clusters. A pair that it never offers never merges."""

    def pairs(self) -> Iterable[ScoredPair]: ...

    def score(self, one: int, other: int) -> float: ...

    def merge(self, kept: int, gone: int) -> Iterable[ScoredPair]:
        """Takes note of a merge, and offers the pairs whose scores it may have raised."""


class ClusterMerge(NamedTuple):
    kept: int
    gone: int
    """The keys of the larger cluster and of the smaller."""
    score: float


def agglomerate(
    clusters: dict[int, list[int]],
    linkage: Linkage,
    cannot_link: Callable[[Sequence[int], Sequence[int]], bool],
    threshold: float = -math.inf,
) -> Iterator[ClusterMerge]:
    """Merges the best two `clusters` in place, until no pair reaches the threshold.

    Each merge is yielded just before it is made.
    """
    heap = [(-score, one, other) for score, one, other in linkage.pairs() if score >= threshold]
    heapq.heapify(heap)

    def offer(pairs: Iterable[ScoredPair]) -> None:
        for score, one, other in pairs:
            if score >= threshold:
                heapq.heappush(heap, (-score, one, other))

    while heap:
        negated, one, other = heapq.heappop(heap)
        if one not in clusters or other not in clusters:
            continue
        if (score := linkage.score(one, other)) != -negated:
            offer([(score, one, other)])
        elif not cannot_link(clusters[one], clusters[other]):
            kept, gone = sorted((one, other), key=lambda key: -len(clusters[key]))
            yield ClusterMerge(kept, gone, score)
            clusters[kept] = clusters[kept] + clusters.pop(gone)
            offer(linkage.merge(kept, gone))

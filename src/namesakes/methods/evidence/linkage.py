"""Merges the best-scoring two groups, again and again. Groups that clash never merge."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from namesakes.methods.evidence.groups import Groups
from namesakes.methods.evidence.hashed import Indices
from namesakes.methods.scores import Floats

Scorer = Callable[[Indices, Indices], Floats]
"""The score of each group in the first array with the one beside it in the second."""


class Merge(NamedTuple):
    kept: int
    gone: int
    score: float


def merges(groups: Groups, heads: Indices, scorer: Scorer, cut: float) -> Iterator[Merge]:
    """Merges among the groups in `heads`, yielding each step just before it is taken."""
    scores = np.full(groups.barred.shape, -np.inf)
    alive = np.zeros(len(scores), bool)
    alive[heads] = True

    def rescore(one: Indices, other: Indices) -> None:
        scores[one, other] = scores[other, one] = scorer(one, other)

    rescore(*np.nonzero(np.triu(np.outer(alive, alive) & ~groups.barred, 1)))
    # Each row's best score is kept, so that a step need not search the whole matrix.
    best = scores.max(axis=1)
    while best.max() >= cut:
        kept = int(best.argmax())
        gone = int(scores[kept].argmax())
        yield Merge(kept, gone, float(best[kept]))
        relied = (np.maximum(scores[kept], scores[gone]) >= best) & alive
        groups.merge(kept, gone)
        alive[gone] = False
        for group in (kept, gone):
            scores[group] = scores[:, group] = -np.inf
        others = np.flatnonzero(alive & ~groups.barred[kept])
        others = others[others != kept]
        rescore(np.full_like(others, kept), others)
        stale = relied & (scores[kept] < best)
        best = np.maximum(best, scores[kept])
        best[stale] = scores[stale].max(axis=1)

"""Merges the best-scoring two groups, again and again. Groups that clash never merge."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from namesakes.methods.evidence.groups import Groups
from namesakes.methods.vectors import Floats

Scorer = Callable[[Groups, int], Floats]
"""The score of one group with each other."""


class Merge(NamedTuple):
    kept: int
    gone: int
    score: float


def merges(groups: Groups, rows: NDArray[np.bool_], scorer: Scorer, cut: float) -> Iterator[Merge]:
    """Merges the groups of the chosen rows, yielding each step just before it is taken."""
    count = len(rows)
    alive = rows & (groups.of_row == np.arange(count))
    scores = np.full((count, count), -np.inf)

    def rescore(group: int) -> None:
        row = np.where(alive & ~groups.barred[group], scorer(groups, group), -np.inf)
        row[group] = -np.inf
        scores[group] = scores[:, group] = row

    for group in np.flatnonzero(alive).tolist():
        rescore(group)
    # Each row's best score is kept, so that a step need not search the whole matrix.
    best = scores.max(axis=1)
    while best.max() >= cut:
        kept = int(best.argmax())
        gone = int(scores[kept].argmax())
        yield Merge(kept, gone, float(best[kept]))
        relied = (np.maximum(scores[kept], scores[gone]) >= best) & alive
        groups.merge(kept, gone)
        alive[gone] = False
        scores[gone] = scores[:, gone] = -np.inf
        rescore(kept)
        stale = relied & (scores[kept] < best)
        best = np.maximum(best, scores[kept])
        best[stale] = scores[stale].max(axis=1)

"""A block: a few hundred rows, of which every pair is scored. Most names fit in one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.features import pair_scores
from namesakes.methods.evidence.groups import GroupStatistics
from namesakes.methods.evidence.linkage import cannot_links, merges
from namesakes.methods.evidence.model import Model
from namesakes.methods.evidence.pairs import RowPairs
from namesakes.methods.scores import Floats, strongest_links

BLOCK_ROWS = 400
_SAMPLED_ROWS = 40

Group = tuple[int, ...]
"""Rows of the collection. The group is known by the first."""


class Join(NamedTuple):
    """One merge, in rows of the collection."""

    kept: int
    gone: int
    margin: float
    sizes: tuple[int, int]
    strongest_link: tuple[int, int]


def fit_whole(groups: Iterable[Group]) -> bool:
    return sum(map(len, groups)) <= BLOCK_ROWS


def sample(collection: Collection, group: Group) -> Group:
    """The rows that stand for a large group: an even spread, and one for each possible clash."""
    if len(group) <= _SAMPLED_ROWS:
        return group
    first_with: dict[object, int] = {}
    for row in group:
        entry = collection.entries[row]
        first_with.setdefault((entry.identity, entry.listing, entry.roster), row)
    spread = (group[step * len(group) // _SAMPLED_ROWS] for step in range(_SAMPLED_ROWS))
    return tuple(dict.fromkeys([*spread, *first_with.values()]))


class CandidateBlock:
    def __init__(self, collection: Collection, model: Model, groups: Sequence[Group]) -> None:
        samples = groups if fit_whole(groups) else [sample(collection, group) for group in groups]
        self._rows = [row for rows in samples for row in rows]
        counts = np.array([len(rows) for rows in samples])
        weights = np.repeat(np.array([len(group) for group in groups]) / counts, counts)
        own = collection.rows(self._rows)
        self._state = GroupStatistics(
            pairs := RowPairs(own), pair_scores(pairs, model.pairs), weights
        )
        self._scorer = partial(self._state.scores, model.groups)
        self._groups = dict(zip((np.cumsum(counts) - counts).tolist(), groups, strict=True))
        self._barred = cannot_links(own.entries)
        self._pages = np.array([entry.listing is None for entry in own.entries])
        for head, count in zip(self._groups, counts.tolist(), strict=True):
            for row in range(head + 1, head + count):
                self._state.merge(head, row)

    @property
    def groups(self) -> list[Group]:
        return list(self._groups.values())

    def merge(self, cut: float, pages_may_meet: bool) -> Iterator[Join]:
        state = self._state
        barred = (
            self._barred if pages_may_meet else self._barred | np.outer(self._pages, self._pages)
        )
        clusters = {head: np.flatnonzero(state.of_row == head).tolist() for head in self._groups}
        for kept, gone, score in merges(clusters, state, self._scorer, barred, cut):
            one, other = self._groups[kept], self._groups.pop(gone)
            self._groups[kept] = one + other
            sizes = len(one), len(other)
            yield Join(one[0], other[0], score - cut, sizes, self._strongest_link(kept, gone))

    def scores(self) -> Floats:
        """Of each two groups, in the order of `groups`; minus infinity where they clash."""
        heads = np.array(list(self._groups))
        members = (self._state.of_row == heads[:, None]).astype(np.float32)
        one, other = np.nonzero(np.triu(members @ self._barred @ members.T == 0, 1))
        scores = np.full((len(heads), len(heads)), -np.inf)
        scores[one, other] = scores[other, one] = self._scorer(heads[one], heads[other])
        return scores

    def affinities(self) -> dict[tuple[int, int], float]:
        """Each row's best links, as chances."""
        links = strongest_links(1 / (1 + np.exp(-self._state.links)))
        return {(self._rows[one], self._rows[other]): link for (one, other), link in links.items()}

    def _strongest_link(self, group: int, other_group: int) -> tuple[int, int]:
        rows, others = (np.flatnonzero(self._state.of_row == g) for g in (group, other_group))
        one, other = divmod(int(self._state.links[rows][:, others].argmax()), len(others))
        return self._rows[rows[one]], self._rows[others[other]]

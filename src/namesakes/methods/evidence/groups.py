"""Groups of rows while they merge, and the evidence between whole groups.

A group is known by one of its rows. Every statistic updates in time linear in the rows.
"""

import numpy as np

from namesakes.language.clashes import clash, roster
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.features import (
    compare_all,
    has_longer_name,
    has_middle,
    meaning,
    same_label,
)
from namesakes.methods.evidence.hashed import Indices, cosines
from namesakes.methods.evidence.model import Additive
from namesakes.methods.evidence.styles import style_shares
from namesakes.methods.scores import Floats

_CENTROIDS = ("near words", "page names")


class Groups:
    def __init__(
        self, collection: Collection, links: Floats, weights: Floats | None = None
    ) -> None:
        """`links` holds the score of each pair of rows. A row may stand for `weights` entries."""
        entries = collection.entries
        self.links = links
        self.of_row = np.arange(len(entries))
        self._weights = np.ones(len(entries)) if weights is None else weights
        self.sizes = self._weights.copy()
        self.barred = compare_all(entries, clash) > 0
        self.barred |= same_label(list(map(roster, entries))) > 0
        self._best_link = links.copy()  # [row, group]
        self._summed_best = links * self.sizes[:, None]  # of the first's rows into the second
        votes = 1 / (1 + np.exp(1 - links))
        pairwise = [
            links,
            votes,
            meaning(collection),
            *(cosines(collection.terms[kind]) for kind in _CENTROIDS),
        ]
        self._sums = np.array(pairwise) * np.outer(self.sizes, self.sizes)
        np.fill_diagonal(self._sums[0], 0)
        forms = np.array([(has_middle(entry), has_longer_name(entry)) for entry in entries])
        own = [*forms.T, *collection.doubts.T]
        self._totals = np.array(own) * self.sizes

    def merge(self, kept: int, gone: int) -> None:
        self.of_row[self.of_row == gone] = kept
        self.sizes[kept] += self.sizes[gone]
        self._totals[:, kept] += self._totals[:, gone]
        best = np.maximum(self._best_link[:, kept], self._best_link[:, gone])
        self._best_link[:, kept] = best
        self._summed_best[kept] += self._summed_best[gone]
        self._summed_best[:, kept] = np.bincount(self.of_row, best * self._weights, len(best))
        self._sums[:, kept] += self._sums[:, gone]
        self._sums[:, :, kept] += self._sums[:, :, gone]
        self.barred[kept] = self.barred[:, kept] = self.barred[kept] | self.barred[gone]

    def best_links(self, one: Indices, other: Indices) -> Floats:
        """The mean, over the smaller group's rows, of their best link into the larger.

        Single link would chain strangers, and average link would drop passing mentions.
        """
        size, other_size = self.sizes[one], self.sizes[other]
        outward = self._summed_best[one, other] / size
        inward = self._summed_best[other, one] / other_size
        # Rounded, since weights are fractions. Groups of one size have an equal say.
        say = (1 + np.sign((other_size - size).round())) / 2
        return np.asarray(say * outward + (1 - say) * inward)

    def features(self, one: Indices, other: Indices) -> dict[str, Floats]:
        """The evidence between each two groups. More means likelier one person."""
        size, other_size = self.sizes[one], self.sizes[other]
        totals, other_totals = self._totals[:2, one], self._totals[:2, other]
        unlike = -np.abs(totals / size - other_totals / other_size)
        links, votes, *products = self._sums[:, one, other]
        lengths = self._sums[2:, one, one] * self._sums[2:, other, other]
        average = links / size / other_size
        cohesion = np.minimum(self._average_within(one), self._average_within(other))
        return {
            "contrast": np.minimum(average - cohesion, 0) * (1 - 1 / np.minimum(size, other_size)),
            "best links": self.best_links(one, other),
            "average link": average,
            "share of votes": np.log(votes / size / other_size + 1e-3),
            "larger size": np.log(np.maximum(size, other_size)),
            **dict(zip(("meaning", *_CENTROIDS), products / np.sqrt(lengths + 1e-9), strict=True)),
            "middle name": unlike[0],
            "longer name": unlike[1],
        }

    def _average_within(self, group: Indices) -> Floats:
        size = self.sizes[group]
        return np.asarray(self._sums[0, group, group] / np.maximum(size * (size - 1), 1))

    def style_shares(self, one: Indices, other: Indices) -> Floats:
        return style_shares(*(self._totals[2:, side] / self.sizes[side] for side in (one, other)))

    def scores(self, model: Additive, one: Indices, other: Indices) -> Floats:
        return model.score(self.features(one, other).__getitem__, self.style_shares(one, other))

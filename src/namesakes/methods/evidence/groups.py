"""Groups of rows while they merge, and the evidence between whole groups.

A group is known by one of its rows. Every statistic updates in time linear in the rows. No feature
counts a group's pages, so that a group attracts no stranger by its size.
"""

import numpy as np

from namesakes.methods.evidence.hashed import Indices, cosines
from namesakes.methods.evidence.model import Additive
from namesakes.methods.evidence.name_details import has_longer_name, has_middle
from namesakes.methods.evidence.pairs import RowPairs, unshared
from namesakes.methods.evidence.styles import style_shares
from namesakes.methods.scores import Floats

_CENTROIDS = ("words beside", "near words", "page names")
_SURE_LINK = 3.0
_CORE = 0.15
_STAYING_ALONE = 0.3
"""How much each page is drawn to being nobody else, on the scale of its attractions."""
_UNSEEN_RIVALS = 3.0
"""Among a handful of pages, it means little that no other group draws a page."""


class GroupStatistics:
    def __init__(self, pairs: RowPairs, links: Floats, weights: Floats | None = None) -> None:
        """`links` holds the score of each pair of rows. A row may stand for `weights` entries."""
        collection, entries = pairs.collection, pairs.collection.entries
        self.links = links
        self.of_row = np.arange(len(entries))
        self._weights = np.ones(len(entries)) if weights is None else weights
        self.sizes = self._weights.copy()
        self._best_link = links.copy()  # [row, group]
        self._summed_best = links * self.sizes[:, None]  # of the first's rows into the second
        self._most_shared = pairs.shared.copy()
        votes = 1 / (1 + np.exp(1 - links))
        means = links, votes, pairs.shared, pairs.across_languages
        centroids = [cosines(collection.terms[kind]) for kind in _CENTROIDS]
        self._sums = np.array([*means, pairs.subject, pairs.role, *centroids])
        self._sums *= np.outer(self.sizes, self.sizes)
        for within in self._sums[:3]:
            np.fill_diagonal(within, 0)
        pages = np.array([entry.listing is None for entry in entries]) * self.sizes
        self._pages = max(1.0, pages.sum())
        alike = np.exp(12 * np.minimum(pairs.subject, 0.4) - 3) * (pairs.subject > 0.05)
        self._attraction = np.array([votes, np.exp(np.minimum(links, _SURE_LINK)), alike])
        self._attraction *= np.outer(self.sizes, pages)
        self._all_attraction = self._attraction.sum(axis=2)
        employed = np.minimum(pairs.overlap("organisations").stated, 1)
        forms = np.array([(has_middle(entry), has_longer_name(entry)) for entry in entries])
        self._totals = (
            np.array([*forms.T, pairs.stated, employed, *collection.mixture.T]) * self.sizes
        )

    def merge(self, kept: int, gone: int) -> None:
        self.of_row[self.of_row == gone] = kept
        self.sizes[kept] += self.sizes[gone]
        for totals in (self._totals, self._all_attraction):
            totals[:, kept] += totals[:, gone]
        for sums in (self._sums, self._attraction):
            sums[:, kept] += sums[:, gone]
            sums[:, :, kept] += sums[:, :, gone]
        best = np.maximum(self._best_link[:, kept], self._best_link[:, gone])
        self._best_link[:, kept] = best
        self._summed_best[kept] += self._summed_best[gone]
        self._summed_best[:, kept] = np.bincount(self.of_row, best * self._weights, len(best))
        most = np.maximum(self._most_shared[kept], self._most_shared[gone])
        self._most_shared[kept] = self._most_shared[:, kept] = most

    def best_links(self, one: Indices, other: Indices) -> Floats:
        """The mean, over the smaller group's rows, of their best link into the larger.

        Single link would chain strangers, and average link would drop passing mentions.
        """
        outward = self._summed_best[one, other] / self.sizes[one]
        inward = self._summed_best[other, one] / self.sizes[other]
        return self._of_smaller(one, other, outward, inward)

    def features(self, one: Indices, other: Indices) -> dict[str, Floats]:
        """The evidence between each two groups. More means likelier one person."""
        size, other_size = self.sizes[one], self.sizes[other]
        totals, other_totals = self._totals[:4, one], self._totals[:4, other]
        unlike = -np.abs(totals / size - other_totals / other_size)
        links, votes, shared, across = self._sums[:4, one, other] / size / other_size
        lengths = self._sums[4:, one, one] * self._sums[4:, other, other]
        centroids = self._sums[4:, one, other] / np.sqrt(lengths + 1e-9)
        within = np.array([self._average_within(one), self._average_within(other)])
        cohesion, cores = within[:, 0].min(axis=0), within[:, 2]
        # How far a group has particulars that recur on its pages, and the other group lacks them.
        lacked = -np.expm1(-cores / _CORE) * np.maximum(1 - 2 * shared / (cores + 1e-9), 0)
        outward, inward = self._exclusivity(one, other), self._exclusivity(other, one)
        best_links = self.best_links(one, other)
        # To be the least unlikely group is no reason to join it.
        exclusive = self._of_smaller(one, other, outward, inward) / (1 + np.exp(-1 - best_links))
        stated, employed = np.minimum(totals[2:], other_totals[2:])
        return {
            "contrast": np.minimum(links - cohesion, 0) * (1 - 1 / np.minimum(size, other_size)),
            "best links": best_links,
            "weak links": np.minimum(best_links, 0),
            "average link": links,
            "share of votes": np.log(votes + 1e-3),
            **dict(
                zip(
                    ("exclusive votes", "exclusive odds", "exclusive subject"),
                    exclusive,
                    strict=True,
                )
            ),
            "mutual": self._of_smaller(one, other, inward[0], outward[0]),
            "few pages": np.full(len(one), -np.log(self._pages)),
            **dict(zip(("subject", "role", *_CENTROIDS), centroids, strict=True)),
            "two languages": across,
            "other employers": np.expm1(-employed / 2) * unshared(self._most_shared[one, other]),
            "other cores": -lacked.min(axis=0),
            "shared particulars": np.log1p(shared),
            "distinct": np.expm1(-2 * stated) * unshared(self._most_shared[one, other]),
            "middle name": unlike[0],
            "longer name": unlike[1],
        }

    def _exclusivity(self, one: Indices, other: Indices) -> Floats:
        """Of all that draws a group to pages outside it, the share that the other group has.

        A person has one core, which has nearly all of it. A trade has many small ones.
        """
        outside = self._all_attraction[:, one] - self._attraction[:, one, one]
        alone = (_STAYING_ALONE + _UNSEEN_RIVALS / self._pages) * self.sizes[one]
        return np.asarray(self._attraction[:, one, other] / (outside + alone))

    def _of_smaller(self, one: Indices, other: Indices, own: Floats, others: Floats) -> Floats:
        # Rounded, since weights are fractions. Groups of one size have an equal say.
        say = (1 + np.sign((self.sizes[other] - self.sizes[one]).round())) / 2
        return np.asarray(say * own + (1 - say) * others)

    def _average_within(self, group: Indices) -> Floats:
        size = self.sizes[group]
        return np.asarray(self._sums[:3, group, group] / np.maximum(size * (size - 1), 1))

    def style_shares(self, one: Indices, other: Indices) -> Floats:
        return style_shares(*(self._totals[4:, side] / self.sizes[side] for side in (one, other)))

    def scores(self, model: Additive, one: Indices, other: Indices) -> Floats:
        return model.score(self.features(one, other).__getitem__, self.style_shares(one, other))

"""Groups of rows while they merge, and the evidence between whole groups.

A group is known by one of its rows. Every statistic updates in time linear in the rows.
"""

import numpy as np

from namesakes.methods.evidence.clashes import clash, compare_all
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.features import has_longer_name, has_middle, meaning, same_label
from namesakes.methods.vectors import Floats, cosines


class Groups:
    def __init__(self, collection: Collection, links: Floats) -> None:
        """`links` holds the score of each pair of rows."""
        entries = collection.entries
        self.of_row = np.arange(len(entries))
        self.sizes = np.ones(len(entries))
        self.barred = compare_all(entries, clash) > 0
        rosters = [entry.page.key if entry.listing == "people" else "" for entry in entries]
        self.barred |= same_label(rosters) > 0  # each line of such a page is another person
        self._best_link = links.copy()  # [row, group]
        self._summed_best = links.copy()  # [group, group]: of the first's rows into the second
        self._summed_links = links.copy()
        self._products = {
            "meaning": meaning(collection),
            "near words": cosines(collection.weights["near words"]),
            "page names": cosines(collection.weights["page names"]),
        }
        forms = [(has_middle(entry), has_longer_name(entry)) for entry in entries]
        self._totals = np.column_stack([forms, collection.term_counts("near words")])

    def merge(self, kept: int, gone: int) -> None:
        self.of_row[self.of_row == gone] = kept
        self.sizes[kept] += self.sizes[gone]
        self._totals[kept] += self._totals[gone]
        best = self._best_link[:, kept] = self._best_link[:, [kept, gone]].max(axis=1)
        self._summed_best[kept] += self._summed_best[gone]
        self._summed_best[:, kept] = np.bincount(self.of_row, best, len(best))
        for sums in (self._summed_links, *self._products.values()):
            sums[kept] += sums[gone]
            sums[:, kept] += sums[:, gone]
        self.barred[kept] = self.barred[:, kept] = self.barred[kept] | self.barred[gone]

    def best_links(self, group: int) -> Floats:
        """With each other group: the mean, over the smaller one's rows, of their best link across.

        Single link would chain strangers, and average link would drop passing mentions.
        """
        own, sizes = self.sizes[group], self.sizes
        outward, inward = self._summed_best[group] / own, self._summed_best[:, group] / sizes
        return np.where(
            own == sizes, (outward + inward) / 2, np.where(own < sizes, outward, inward)
        )

    def features(self, group: int) -> dict[str, Floats]:
        """The evidence between this group and each other. More means likelier one person."""
        own, sizes = self.sizes[group], self.sizes
        shares = self._totals[:, :2] / sizes[:, None]
        unlike = -np.abs(shares - shares[group])
        centroids = {
            name: sums[group] / np.sqrt(sums.diagonal() * sums[group, group] + 1e-9)
            for name, sums in self._products.items()
        }
        return {
            "best links": self.best_links(group),
            "average link": self._summed_links[group] / sizes / own,
            "larger size": np.log(np.maximum(sizes, own)),
            **centroids,
            "middle name": unlike[:, 0],
            "longer name": unlike[:, 1],
            "near length": -np.log1p(np.minimum(self._totals[:, 2], self._totals[group, 2]) / 5),
        }

"""Linkage on a method's affinities, of which each entry has only a few."""

from collections.abc import Iterable, Mapping

from namesakes.agglomeration import ScoredPair

Links = dict[int, dict[int, float]]
"""Each entry's affinities, in both directions."""


def both_ways(affinities: Mapping[tuple[int, int], float], leader: Mapping[int, int]) -> Links:
    """An entry that has a leader gives its links to that one."""
    links: Links = {}
    for (first, second), weight in affinities.items():
        one, other = leader.get(first, first), leader.get(second, second)
        if one != other and weight > links.setdefault(one, {}).get(other, 0.0):
            links[one][other] = links.setdefault(other, {})[one] = weight
    return links


class SparseLinkage:
    """Scores the mean, over the smaller cluster's entries, of their best link into the other."""

    def __init__(self, clusters: Mapping[int, list[int]], links: Links) -> None:
        """`clusters` is the dict that `agglomerate` changes."""
        self._clusters = clusters
        key_of = {member: key for key, members in clusters.items() for member in members}
        # [cluster][other cluster][entry of the first]: that entry's best link into the other.
        self._best: dict[int, dict[int, dict[int, float]]] = {key: {} for key in clusters}
        for member, key in key_of.items():
            for other, weight in links.get(member, {}).items():
                if key_of.get(other, key) != key:
                    best = self._best[key].setdefault(key_of[other], {})
                    best[member] = max(weight, best.get(member, 0.0))

    def pairs(self) -> Iterable[ScoredPair]:
        return [(self.score(a, b), a, b) for a in self._best for b in self._best[a] if a < b]

    def score(self, one: int, other: int) -> float:
        size, total = min(
            (len(self._clusters[a]), sum(self._best[a][b].values()))
            for a, b in ((one, other), (other, one))
        )
        return total / size

    def merge(self, kept: int, gone: int) -> Iterable[ScoredPair]:
        outward = self._best.pop(gone)
        outward.pop(kept, None)
        self._best[kept].pop(gone, None)
        for key, best in outward.items():
            self._best[kept].setdefault(key, {}).update(best)
            inward = self._best[key].setdefault(kept, {})
            for member, weight in self._best[key].pop(gone).items():
                inward[member] = max(weight, inward.get(member, 0.0))
        return [(self.score(kept, key), kept, key) for key in outward]

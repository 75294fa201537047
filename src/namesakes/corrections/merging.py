"""Agglomerative clustering on sparse links, in which parted entries never meet."""

import heapq
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from namesakes.corrections.ties import Ties

Links = dict[int, dict[int, float]]
"""Each entry's affinities, in both directions."""


class Merge(NamedTuple):
    larger: list[int]
    smaller: list[int]
    strength: float


def both_ways(affinities: Mapping[tuple[int, int], float], leader: Mapping[int, int]) -> Links:
    """An entry that has a leader gives its links to that one."""
    links: Links = {}
    for (first, second), weight in affinities.items():
        one, other = leader.get(first, first), leader.get(second, second)
        if one != other and weight > links.setdefault(one, {}).get(other, 0.0):
            links[one][other] = links.setdefault(other, {})[one] = weight
    return links


class Merger:
    """Starts from the sets that a human joined, and merges the best-linked two again and again."""

    def __init__(self, members: Iterable[int], links: Links, ties: Ties) -> None:
        self.parts: dict[int, list[int]] = {}
        part_of = {member: ties.root(member) for member in sorted(members)}
        for member, part in part_of.items():
            self.parts.setdefault(part, []).append(member)
        self._rivals = {p: ties.partings.get(p, {}).keys() & self.parts.keys() for p in self.parts}
        # [part][other part][entry of the first]: that entry's best link into the other part.
        self._best: dict[int, dict[int, dict[int, float]]] = {part: {} for part in self.parts}
        for member, part in part_of.items():
            for other, weight in links.get(member, {}).items():
                if part_of.get(other, part) != part:
                    best = self._best[part].setdefault(part_of[other], {})
                    best[member] = max(weight, best.get(member, 0.0))

    def strength(self, one: int, other: int) -> float:
        """The mean, over the smaller part's entries, of their best link into the other."""
        sides = ((one, other), (other, one))
        size, total = min((len(self.parts[a]), sum(self._best[a][b].values())) for a, b in sides)
        return total / size

    def merges(self) -> Iterator[Merge]:
        """Each merge, just before it is made. It ends when no link is left to follow."""
        heap = [(-self.strength(a, b), a, b) for a in self.parts for b in self._best[a] if a < b]
        heapq.heapify(heap)
        while heap:
            negated, one, other = heapq.heappop(heap)
            if one not in self.parts or other not in self.parts or other in self._rivals[one]:
                continue
            if (strength := self.strength(one, other)) != -negated:
                heapq.heappush(heap, (-strength, one, other))
                continue
            kept, gone = sorted((one, other), key=lambda part: -len(self.parts[part]))
            yield Merge(self.parts[kept], self.parts[gone], strength)
            for part in self._merge(kept, gone):
                heapq.heappush(heap, (-self.strength(kept, part), kept, part))

    def _merge(self, kept: int, gone: int) -> list[int]:
        """Returns the parts that had links to the one that is gone."""
        self.parts[kept] = self.parts[kept] + self.parts.pop(gone)
        for rival in self._rivals.pop(gone):
            self._rivals[rival].remove(gone)
            self._rivals[rival].add(kept)
            self._rivals[kept].add(rival)
        outward = self._best.pop(gone)
        outward.pop(kept, None)
        self._best[kept].pop(gone, None)
        for part, best in outward.items():
            self._best[kept].setdefault(part, {}).update(best)
            inward = self._best[part].setdefault(kept, {})
            for member, weight in self._best[part].pop(gone).items():
                inward[member] = max(weight, inward.get(member, 0.0))
        return list(outward)

"""The one agglomerator, against the definition of constrained single linkage."""

import random
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from namesakes.agglomeration import agglomerate


class SingleLinkage:
    def __init__(self, clusters, scores):
        self.clusters, self.scores = clusters, scores

    def pairs(self):
        return [(self.score(a, b), a, b) for a, b in combinations(self.clusters, 2)]

    def score(self, one, other):
        sides = self.clusters[one], self.clusters[other]
        return max(self.scores[min(a, b), max(a, b)] for a in sides[0] for b in sides[1])

    def merge(self, kept, gone):
        return [(self.score(kept, other), kept, other) for other in self.clusters if other != kept]


@given(st.integers(0, 10_000), st.integers(1, 10), st.floats(0, 1))
def test_it_joins_the_best_pairs_in_turn_and_never_across_a_cannot_link(seed, size, threshold):
    chance = random.Random(seed)
    scores = {pair: chance.random() for pair in combinations(range(size), 2)}
    barred = {pair for pair in scores if chance.random() < 0.15}

    def cannot_link(one, other):
        return any((min(a, b), max(a, b)) in barred for a in one for b in other)

    expected = {item: {item} for item in range(size)}
    for one, other in sorted(scores, key=scores.get, reverse=True):
        if scores[one, other] >= threshold and not cannot_link(expected[one], expected[other]):
            joined = expected[one] | expected[other]
            expected |= dict.fromkeys(joined, joined)

    clusters = {item: [item] for item in range(size)}
    list(agglomerate(clusters, SingleLinkage(clusters, scores), cannot_link, threshold))
    assert set(map(frozenset, clusters.values())) == set(map(frozenset, expected.values()))

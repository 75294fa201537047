"""The incremental linkage against one that works everything out afresh at each step."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes import demo, read
from namesakes.clusters import groups_of
from namesakes.methods.evidence.collection import collect
from namesakes.methods.evidence.groups import GroupStatistics
from namesakes.methods.evidence.linkage import cannot_links, merges
from namesakes.methods.evidence.pairs import RowPairs
from namesakes.pipeline import find_entries
from namesakes.values.name import parse_name


@pytest.fixture(scope="module")
def collection():
    return collect(find_entries(parse_name(demo.NAME), read(demo.PAGES)))


def plain_linkage(links, barred, cut):
    def score(one, other):
        if barred[np.ix_(one, other)].any():
            return -np.inf
        across = links[np.ix_(one, other)]
        means = {len(one): [], len(other): []}
        means[len(one)].append(across.max(axis=1).mean())
        means[len(other)].append(across.max(axis=0).mean())
        votes = 1 / (1 + np.exp(1 - across))
        return np.mean(means[min(means)]) + np.log(votes.mean() + 1e-3)

    groups = [[row] for row in range(len(links))]
    while len(groups) > 1:
        one, other = max(combinations(groups, 2), key=lambda pair: score(*pair))
        if score(one, other) < cut:
            break
        groups = [g for g in groups if g not in (one, other)] + [sorted(one + other)]
    return sorted(map(tuple, groups))


@given(st.integers(0, 10_000), st.integers(1, 12), st.floats(-3, 3))
def test_equals_the_plain_algorithm(collection, seed, size, cut):
    rng = np.random.default_rng(seed)
    rows = collection.rows(rng.choice(len(collection.entries), size, replace=False).tolist())
    noise = rng.normal(size=(size, size))
    links = noise + noise.T
    groups, barred = GroupStatistics(RowPairs(rows), links), cannot_links(rows.entries)

    def scorer(one, other):
        features = groups.features(one, other)
        return features["best links"] + features["share of votes"]

    steps = list(merges({row: [row] for row in range(size)}, groups, scorer, barred, cut))
    expected = plain_linkage(links, barred, cut)
    assert sorted(groups_of(groups.of_row.tolist())) == expected
    assert len(steps) == size - len(expected)

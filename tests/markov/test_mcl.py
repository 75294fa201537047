"""The kernel against MCL as the textbook has it: one dense matrix, with no shortcuts."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from namesakes.clusters import groups_of
from namesakes.methods.markov import mcl
from namesakes.methods.markov.mcl.twins import twin_classes


def plain_mcl(edges, loops, inflation, iterations, prune=0.0):
    matrix = edges + np.diag(loops)
    matrix /= matrix.sum(axis=1, keepdims=True)
    for _ in range(iterations):
        matrix = matrix @ matrix
        matrix[matrix < np.minimum(prune, matrix.max(axis=1, keepdims=True) / 2)] = 0
        matrix **= inflation
        matrix /= matrix.sum(axis=1, keepdims=True)
    return matrix


def graph_with_twins(seed, pages, others, density=0.3):
    """Each node but the pages is copied up to four times. Some copies are joined to each other."""
    chance = np.random.default_rng(seed)
    size = pages + others
    upper = np.triu(chance.uniform(0.05, 1, (size, size)) * (chance.random((size, size)) < density))
    original = np.repeat(np.arange(size), [1] * pages + list(chance.integers(1, 5, others)))
    edges = (upper + upper.T)[np.ix_(original, original)]
    np.fill_diagonal(edges, 0)
    return edges, chance.uniform(0.2, 2, size)[original]


def run(edges, loops, pages, **given):
    chosen = {"inflation": 2.0, "prune": 0.0, "theta": 1e-3, "max_iterations": 500} | given
    return mcl.run(csr_array(edges), loops, pages, **chosen)


def page_rows(outcome, edges, loops, pages):
    """The kernel's rows, with each class's flow shared out among its twins."""
    first = twin_classes(csr_array(edges), loops, pages)
    rows = np.zeros((pages, len(edges)))
    rows[:, outcome.nodes] = outcome.flow.toarray()
    return rows[:, first] / np.bincount(first)[first]


graphs = st.tuples(st.integers(0, 10**6), st.integers(1, 8), st.integers(0, 12))


@pytest.fixture(scope="class", params=["dense", "sparse", "sparse with hubs"])
def every_form(request):
    """Small graphs would all take the dense path, so each path is forced in turn."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(mcl.dense, "_ENTRIES_IN_CACHE", 100)
        if request.param != "dense":
            patch.setattr(mcl, "_ALWAYS_DENSE", 0)
            patch.setattr(mcl, "_LEAST_DENSITY", 2)
            patch.setattr(mcl.sparse, "_ENTRIES_IN_BLOCK", 100)
            patch.setattr(mcl.sparse, "_SPARSE_COST", 5)
            patch.setattr(mcl.sparse, "_DENSE_ENTRY_COST", 0 if "hubs" in request.param else np.inf)
        yield


@given(graphs, st.floats(1.05, 2.5), st.integers(1, 6), st.sampled_from([0.0, 0.0, 0.002, 0.03]))
def test_the_pages_rows_equal_plain_mcl(every_form, graph, inflation, iterations, prune):
    edges, loops = graph_with_twins(*graph)
    pages = graph[1]
    outcome = run(
        edges, loops, pages, inflation=inflation, prune=prune, theta=0, max_iterations=iterations
    )
    expected = plain_mcl(edges, loops, inflation, outcome.iterations, prune)[:pages]
    assert page_rows(outcome, edges, loops, pages) == pytest.approx(expected, abs=2e-4)


@given(graphs, st.floats(1.1, 3))
def test_the_clusters_equal_plain_mcl(graph, inflation):
    edges, loops = graph_with_twins(*graph)
    pages = graph[1]
    outcome = run(edges, loops, pages, inflation=inflation)
    limit = plain_mcl(edges, loops, inflation, outcome.iterations + 3)
    _, labels = connected_components(limit > 1e-3, directed=False)
    assert groups_of(outcome.components()) == groups_of(labels[:pages])


@settings(max_examples=6)
@given(st.integers(0, 10**6), st.sampled_from([0.0, 0.001]))
def test_large_sparse_graphs_equal_plain_mcl_too(seed, prune):
    edges, loops = graph_with_twins(seed, 30, 500, density=0.004)
    outcome = run(edges, loops, 30, inflation=1.3, prune=prune, theta=0, max_iterations=4)
    expected = plain_mcl(edges, loops, 1.3, 4, prune)[:30]
    assert np.abs(page_rows(outcome, edges, loops, 30) - expected).max() < 2e-3 * (prune > 0) + 1e-5


@given(graphs)
def test_twins_are_exactly_the_nodes_that_can_be_swapped(graph):
    edges, loops = graph_with_twins(*graph)
    pages, full = graph[1], edges + np.diag(loops)
    first = twin_classes(csr_array(edges), loops, pages)
    assert list(first[:pages]) == list(range(pages))
    for a in range(pages, len(edges)):
        for b in range(pages, a):
            order = np.arange(len(edges))
            order[[a, b]] = b, a
            assert (first[a] == first[b]) == np.array_equal(full, full[np.ix_(order, order)])


def test_two_triangles_with_a_weak_bridge_are_two_clusters():
    edges = np.kron(np.eye(2), 1 - np.eye(3))
    edges[2, 3] = edges[3, 2] = 0.3
    outcome = run(edges, np.ones(6), 6)
    assert groups_of(outcome.components()) == ((0, 1, 2), (3, 4, 5))
    assert outcome.attractors == [[2]] * 3 + [[3]] * 3
    assert outcome.change <= 1e-3


def test_a_page_whose_every_flow_is_below_the_cutoff_keeps_its_strongest():
    outcome = run(1 - np.eye(50), np.ones(50), 50, prune=0.1)
    assert len(set(outcome.components())) == 1

"""Markov clustering (van Dongen, 2000) of a graph in which only the first nodes, the pages, matter.

Two shortcuts leave the pages' rows exactly as the plain algorithm has them: twins share one row
and column, and nodes that the pages' flow can no longer reach are dropped.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from namesakes.errors import InputError
from namesakes.methods.markov.mcl import dense, sparse
from namesakes.methods.markov.mcl.flow import Flow, first_flow
from namesakes.methods.markov.mcl.twins import Ints
from namesakes.progress import track
from namesakes.sets import Sets

MAX_NODES = 100_000
MAX_DENSE_NODES = 15_000
"""Twins count once. With `prune` below `LEAST_SPARSE_PRUNE`, the matrix will be dense."""
LEAST_SPARSE_PRUNE = 1e-5

_ALWAYS_DENSE = 500
_LEAST_DENSITY = 0.15
# Unpruned, a sparse matrix can fill up in one step, and then takes six times the memory.
_MOST_UNPRUNED = 6000
# Beside a page's largest flow, anything smaller is a remnant that more iterations would remove.
_REMNANT = 0.1


@dataclass(eq=False)
class Outcome:
    flow: csr_array
    """The pages' rows of the last matrix. A column stands for a node and its twins."""
    nodes: Ints
    """The node of each column."""
    iterations: int
    change: float
    """The largest change of a page's row in the last iteration, as a sum of differences."""

    @cached_property
    def attractors(self) -> list[list[int]]:
        """For each page, the nodes where its flow ends, the strongest first."""
        found = []
        for start, end in zip(self.flow.indptr[:-1], self.flow.indptr[1:], strict=True):
            shares, nodes = self.flow.data[start:end], self.nodes[self.flow.indices[start:end]]
            strong = np.count_nonzero(shares >= _REMNANT * shares.max())
            found.append(nodes[np.lexsort((nodes, -shares))[:strong]].tolist())
        return found

    def components(self) -> list[int]:
        """A label for each page: its weakly connected component, among pages and attractors."""
        # SciPy's `csgraph` takes longer to import than this takes for the largest graph.
        sets = Sets()
        for page, ends in enumerate(self.attractors):
            for end in ends:
                sets.join(end, page)
        return [sets.root(page) for page in range(len(self.attractors))]


def run(
    edges: csr_array,
    loops: NDArray[np.float64],
    pages: int,
    *,
    inflation: float,
    prune: float,
    theta: float,
    max_iterations: int,
) -> Outcome:
    """`edges` is symmetric, with nothing on its diagonal, and every loop is above 0."""
    flow: Flow[Any] = first_flow(edges, loops, pages)
    _check_size(len(flow.nodes), prune)
    iterations, change = 0, np.inf
    for _ in track(range(max_iterations), "Simulating flow"):
        flow = _in_faster_form(flow, prune)
        before, nodes = flow.matrix[:pages].copy(), flow.nodes
        if isinstance(before, np.ndarray):
            flow = dense.step(flow, inflation, prune)
            flow = dense.reachable(flow, pages)
        else:
            flow = sparse.step(flow, pages, inflation, prune)
        change = _change(before, flow.matrix[:pages], nodes.searchsorted(flow.nodes))
        iterations += 1
        if change <= theta:
            break
    return Outcome(csr_array(flow.matrix[:pages]), flow.nodes, iterations, change)


def _change(before: Any, after: Any, kept: Ints) -> float:
    """What went to a column that has since been dropped is all change."""
    remaining = before if len(kept) == before.shape[1] else before[:, kept]
    dropped = before.sum(axis=1) - remaining.sum(axis=1)
    return float((abs(after - remaining).sum(axis=1) + dropped).max())


def _check_size(nodes: int, prune: float) -> None:
    limit = MAX_NODES if prune >= LEAST_SPARSE_PRUNE else MAX_DENSE_NODES
    if nodes > limit:
        remedy = "min_pages" if limit == MAX_NODES else "min_pages or prune"
        raise InputError(
            f"the graph must have from 1 to {limit:,} distinct nodes, not {nodes:,}; raise {remedy}"
        )


def _in_faster_form(flow: Flow[Any], prune: float) -> Flow[Any]:
    matrix, size = flow.matrix, len(flow.nodes)
    is_dense = isinstance(matrix, np.ndarray)
    wants_dense = size <= _ALWAYS_DENSE or (prune < LEAST_SPARSE_PRUNE and size > _MOST_UNPRUNED)
    if not wants_dense and size <= MAX_DENSE_NODES:
        entries = int(np.count_nonzero(matrix)) if is_dense else matrix.nnz
        wants_dense = entries > _LEAST_DENSITY * size**2
    if wants_dense == is_dense:
        return flow
    return replace(flow, matrix=matrix.toarray() if wants_dense else csr_array(matrix))

"""Twins: nodes that can be swapped without changing the graph, such as one page's own entities."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Ints = NDArray[np.intp]
_Hashes = NDArray[np.uint64]


def twin_classes(edges: csr_array, loops: NDArray[np.float64], pages: int) -> Ints:
    """For each node, the first of its twins. The first `pages` nodes are left as they are.

    Two nodes are twins if their loops match, and their edges to all other nodes. Rows are compared
    by a 64-bit sum of their entries' hashes; for neighbours, the edge between them is taken out.
    """
    nodes = np.arange(edges.shape[0])
    rows, columns = np.repeat(nodes, np.diff(edges.indptr)), edges.indices
    weights = _mix(edges.data.view(np.uint64))
    entries = _mix(weights + columns.astype(np.uint64))
    running = np.concatenate([np.zeros(1, np.uint64), entries.cumsum()])
    hashes = np.diff(running[edges.indptr]) + _mix(loops.view(np.uint64))
    hashes[:pages] = _mix(nodes[:pages].astype(np.uint64))
    _, firsts, inverse = np.unique(hashes, return_index=True, return_inverse=True)
    first = firsts[inverse]
    mirrored = _mix(weights + rows.astype(np.uint64))
    adjacent = hashes[rows] - entries == hashes[columns] - mirrored
    np.minimum.at(first, rows[adjacent], columns[adjacent])
    return first


def _mix(values: _Hashes) -> _Hashes:
    """The SplitMix64 step."""
    values = values + np.uint64(0x9E3779B97F4A7C15)
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))

"""One iteration on a dense matrix, which is the faster once the graph is small or well mixed."""

import numpy as np

from namesakes.methods.markov.mcl.flow import (
    LEAST_FLOW,
    Floats,
    Flow,
    cutoffs,
    inflated,
    own_shares,
)

_ENTRIES_IN_CACHE = 1 << 16


def step(flow: Flow[Floats], inflation: float, prune: float) -> Flow[Floats]:
    """Expansion, pruning, and inflation: m(p,q)^r / Σ_a m(p,a)^r (equation 6)."""
    matrix, sizes, size = flow.matrix @ flow.matrix, flow.sizes, len(flow.sizes)
    diagonal = matrix.reshape(-1)[:: size + 1]
    to_self, to_twin = own_shares(diagonal, flow.excess**2, sizes)
    diagonal[:] = to_self * sizes
    excess = np.empty_like(sizes)
    height = max(1, _ENTRIES_IN_CACHE // size)
    for first in range(0, size, height):
        rows = slice(first, first + height)
        block = matrix[rows]
        block /= sizes
        least = cutoffs(block.max(axis=1), prune)
        kept = block >= least[:, None]
        inflated(np.maximum(block, LEAST_FLOW, out=block), inflation)
        block *= kept
        twin = np.where(to_twin[rows] >= least, to_twin[rows] ** inflation, 0)
        excess[rows] = diagonal[rows] - twin
        block *= sizes
        diagonal[rows] = excess[rows] + sizes[rows] * twin
        scale = 1 / block.sum(axis=1)
        block *= scale[:, None]
        excess[rows] *= scale
    return Flow(matrix, excess, sizes, flow.nodes)


def reachable(flow: Flow[Floats], pages: int) -> Flow[Floats]:
    """Only the nodes that the pages' flow can get to. No other will ever matter to them."""
    size = len(flow.nodes)
    reached = (np.arange(size) < pages).astype(np.float32)
    known = 0
    while known < (known := int(np.count_nonzero(reached))) < size:
        reached = np.sign(reached + reached @ flow.matrix)
    if known == size:
        return flow
    kept = np.flatnonzero(reached)
    return Flow(
        flow.matrix[np.ix_(kept, kept)], flow.excess[kept], flow.sizes[kept], flow.nodes[kept]
    )

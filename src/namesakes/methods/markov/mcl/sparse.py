"""One iteration on a sparse matrix, some rows at a time: the unpruned square never exists."""

import numpy as np
from scipy.sparse import csr_array, vstack

from namesakes.methods.markov.mcl.flow import Floats, Flow, cutoffs, inflated, own_shares
from namesakes.methods.markov.mcl.twins import Ints

# What one sparse product, and one entry of a dense block, cost in dense products.
_SPARSE_COST = 80
_DENSE_ENTRY_COST = 60
_MOST_HUB_ENTRIES = 1 << 25
_ENTRIES_IN_BLOCK = 1 << 20


def step(flow: Flow[csr_array], pages: int, inflation: float, prune: float) -> Flow[csr_array]:
    """Works outward from the pages, so that a row which they no longer reach is never computed."""
    square = _Square(flow)
    reached = np.arange(len(flow.nodes)) < pages
    wave, order, parts = np.arange(pages), [], []
    while len(wave):
        order.append(wave)
        known = reached.copy()
        for rows in square.blocks(wave):
            parts.append(_next_rows(flow, rows, square.shares(rows, prune), inflation, prune))
            reached[parts[-1][0].indices] = True
        wave = np.flatnonzero(reached & ~known)
    back, kept = np.concatenate(order).argsort(), np.flatnonzero(reached)
    excess = np.concatenate([own for _, own in parts])[back]
    matrix = vstack([block for block, _ in parts], format="csr")[back]
    columns = (reached.cumsum(dtype=np.int32) - 1).take(matrix.indices)
    matrix = csr_array((matrix.data, columns, matrix.indptr), shape=(len(kept), len(kept)))
    return Flow(matrix, excess, flow.sizes[kept], flow.nodes[kept])


class _Square:
    """Expansion. Most paths pass through a few hubs, and their part is one dense product."""

    def __init__(self, flow: Flow[csr_array]) -> None:
        matrix, size = flow.matrix, len(flow.nodes)
        values = matrix.data / flow.sizes.take(matrix.indices)
        self.left = matrix
        self.right = csr_array((values, matrix.indices, matrix.indptr), matrix.shape)
        outward = np.diff(matrix.indptr)
        paths = np.bincount(matrix.indices, minlength=size) * outward
        savings = paths * (_SPARSE_COST / size**2) - 1
        hubs = np.argsort(-savings, kind="stable")[: _MOST_HUB_ENTRIES // size]
        hubs = hubs[savings[hubs] > 0]
        self.has_hubs = savings[hubs].sum() > _DENSE_ENTRY_COST
        if self.has_hubs:
            others = np.delete(np.arange(size), hubs)
            self.to_hubs, self.from_hubs = matrix[:, hubs].toarray(), self.right[hubs].toarray()
            self.left, self.right = matrix[:, others], self.right[others]
            self.widths = np.full(size, size)
        else:
            products = np.add.reduceat(outward.take(matrix.indices), matrix.indptr[:-1], dtype=int)
            self.widths = np.minimum(products, size)

    def blocks(self, rows: Ints) -> list[Ints]:
        filled = self.widths[rows].cumsum() // _ENTRIES_IN_BLOCK
        return np.split(rows, np.flatnonzero(np.diff(filled)) + 1)

    def shares(self, rows: Ints, prune: float) -> csr_array:
        """The flow to each one node of a class. What is sure to be pruned may be left out."""
        product = csr_array(self.left[rows] @ self.right)
        if not self.has_hubs:
            return product
        block = self.to_hubs[rows] @ self.from_hubs
        block += product.toarray()
        wanted = block >= cutoffs(block.max(axis=1), prune)[:, None]
        wanted[np.arange(len(rows)), rows] = True
        at, size = np.flatnonzero(wanted).astype(np.int32), block.shape[1]
        starts = at.searchsorted(np.arange(len(rows) + 1) * size).astype(np.int32)
        return csr_array((block.take(at), at % size, starts), shape=block.shape)


def _next_rows(
    flow: Flow[csr_array], rows: Ints, shares: csr_array, inflation: float, prune: float
) -> tuple[csr_array, Floats]:
    """Pruning, and inflation: m(p,q)^r / Σ_a m(p,a)^r (equation 6). Also gives the new excess."""
    sizes, own, counts = flow.sizes[rows], rows.astype(np.int32), np.diff(shares.indptr)
    on_diagonal = np.flatnonzero(shares.indices == np.repeat(own, counts))
    diagonal = np.zeros_like(sizes)
    diagonal[shares.indptr.searchsorted(on_diagonal, "right") - 1] = shares.data[on_diagonal]
    shares.data[on_diagonal] = 0
    to_self, to_twin = own_shares(diagonal * sizes, flow.excess[rows] ** 2, sizes)
    largest = np.maximum.reduceat(shares.data, shares.indptr[:-1])
    least = cutoffs(np.maximum(largest, to_self), prune)
    kept = np.flatnonzero(shares.data >= np.repeat(least, counts))
    columns, starts = shares.indices.take(kept), kept.searchsorted(shares.indptr).astype(np.int32)
    values = inflated(shares.data.take(kept), inflation) * flow.sizes.take(columns)
    to_self, to_twin = (np.where(s >= least, s**inflation, 0) for s in (to_self, to_twin))
    loops = (to_self + (sizes - 1) * to_twin, own, np.arange(len(rows) + 1, dtype=np.int32))
    block = csr_array((values, columns, starts), shares.shape) + csr_array(loops, shares.shape)
    scale = 1 / np.add.reduceat(block.data, block.indptr[:-1])
    block.data *= np.repeat(scale, np.diff(block.indptr))
    return block, (to_self - to_twin) * scale

"""One iteration on a sparse matrix, some rows at a time: the unpruned square never exists."""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array, vstack

from namesakes.methods.markov.mcl.flow import Floats, Flow, cutoffs, inflated, own_shares

_PRODUCTS_IN_BLOCK = 1 << 21


def step(flow: Flow[csr_array], inflation: float, prune: float) -> Flow[csr_array]:
    """Expansion, pruning, and inflation: m(p,q)^r / Σ_a m(p,a)^r (equation 6)."""
    matrix = flow.matrix
    products = np.diff(matrix.indptr).take(matrix.indices).cumsum()[matrix.indptr[1:] - 1]
    bounds = np.flatnonzero(np.diff(products // _PRODUCTS_IN_BLOCK)) + 1
    spans = pairwise([0, *bounds.tolist(), len(products)])
    blocks, excesses = zip(*(_rows(flow, slice(*s), inflation, prune) for s in spans), strict=True)
    return Flow(vstack(blocks, format="csr"), np.concatenate(excesses), flow.sizes, flow.nodes)


def _rows(
    flow: Flow[csr_array], rows: slice, inflation: float, prune: float
) -> tuple[csr_array, Floats]:
    square, sizes = flow.matrix[rows] @ flow.matrix, flow.sizes[rows]
    starts, counts, height = square.indptr, np.diff(square.indptr), len(sizes)
    own = np.arange(rows.start, rows.stop, dtype=np.int32)
    to_self, to_twin = own_shares(square.diagonal(rows.start), flow.excess[rows] ** 2, sizes)
    shares = square.data / flow.sizes.take(square.indices)
    least = cutoffs(np.maximum(np.maximum.reduceat(shares, starts[:-1]), to_self), prune)
    kept = np.flatnonzero(shares >= np.repeat(least, counts))
    columns, starts = square.indices.take(kept), kept.searchsorted(starts)
    values = inflated(shares.take(kept), inflation) * flow.sizes.take(columns)
    values[columns == np.repeat(own, np.diff(starts))] = 0
    to_self, to_twin = (np.where(s >= least, s**inflation, 0) for s in (to_self, to_twin))
    diagonal = (to_self + (sizes - 1) * to_twin, own, np.arange(height + 1, dtype=np.int32))
    block = csr_array((values, columns, starts.astype(np.int32)), square.shape)
    block = block + csr_array(diagonal, square.shape)
    scale = 1 / np.add.reduceat(block.data, block.indptr[:-1])
    block.data *= np.repeat(scale, np.diff(block.indptr))
    return block, (to_self - to_twin) * scale

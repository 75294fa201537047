"""The Markov matrix, with each class of twins as one row and one column. This loses nothing."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array

from namesakes.methods.markov.mcl.twins import Ints, twin_classes

Floats = NDArray[np.float32]
Matrix = TypeVar("Matrix", Floats, csr_array)

# The products of smaller flows would be subnormal numbers, which are slow.
LEAST_FLOW = 1e-12


@dataclass(frozen=True)
class Flow(Generic[Matrix]):
    """Twins receive equal shares, but for what a node sends to itself: that is `excess` more.

    The difference of two twins' rows is an eigenvector whose eigenvalue is `excess`, so squaring
    the full matrix squares both `matrix` and `excess`.
    """

    matrix: Matrix
    """From one node of the row's class to all the nodes of the column's."""
    excess: Floats
    sizes: Floats
    nodes: Ints
    """The first node of each class. The pages come first, each in a class of its own."""


def first_flow(edges: csr_array, loops: NDArray[np.float64], pages: int) -> Flow[csr_array]:
    first = twin_classes(edges, loops, pages)
    nodes, classes, sizes = np.unique(first, return_inverse=True, return_counts=True)
    own, loops = edges[nodes], loops[nodes]
    columns = classes.astype(np.int32)[own.indices]
    lumped = csr_array((own.data, columns, own.indptr.astype(np.int32)), shape=(len(nodes),) * 2)
    lumped.sum_duplicates()
    to_twin = lumped.diagonal() / np.maximum(sizes - 1, 1)
    matrix = lumped + diags_array(loops, format="csr")
    scale = 1 / matrix.sum(axis=1)
    matrix.data = (matrix.data * np.repeat(scale, np.diff(matrix.indptr))).astype(np.float32)
    excess = np.where(sizes > 1, (loops - to_twin) * scale, 0)
    return Flow(matrix, excess.astype(np.float32), sizes.astype(np.float32), nodes)


def own_shares(diagonal: Floats, excess: Floats, sizes: Floats) -> Floats:
    """Two rows: what a node sends to itself, and what it sends to each of its twins."""
    to_twin = np.maximum(diagonal - excess, 0) / sizes
    return np.array([to_twin + excess, to_twin], np.float32)


def cutoffs(largest: Floats, prune: float) -> Floats:
    """Flow to a node is dropped below `prune`, or below half the row's largest if less."""
    least: Floats = np.maximum(np.minimum(largest * 0.5, prune), LEAST_FLOW)
    return least


def inflated(shares: Floats, inflation: float) -> Floats:
    """m^r, in place. NumPy vectorises exp and log on more processors than it does a power."""
    np.log(shares, out=shares)
    shares *= inflation
    return np.exp(shares, out=shares)

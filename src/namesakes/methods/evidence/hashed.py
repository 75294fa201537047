"""Bags of terms as arrays of hashes, which take a tenth of the memory of the words themselves."""

from collections.abc import Mapping, Sequence
from typing import Any
from zlib import adler32, crc32

import numpy as np
from numpy.typing import NDArray

from namesakes.methods.scores import Floats

TERM = np.dtype([("id", "<u8"), ("weight", "<f4")])
Terms = NDArray[np.void]
"""One entry's terms of one kind."""
Indices = NDArray[np.intp]


def term_id(term: str) -> int:
    """Unlike `hash`, this is the same in every process."""
    spelled = term.encode()
    return crc32(spelled) << 32 | adler32(spelled)


def pair_ids(first: NDArray[np.uint64], second: NDArray[np.uint64]) -> NDArray[np.uint64]:
    return first * np.uint64(0x9E3779B97F4A7C15) + second


def distinct(ids: NDArray[np.uint64]) -> tuple[Indices, Indices]:
    """By rising id, where each first stands and how often. `np.unique` takes twice as long."""
    order = ids.argsort()
    rising, edges = ids[order], np.ones(len(ids) + 1, np.bool_)
    edges[1:-1] = rising[1:] != rising[:-1]
    (bounds,) = edges.nonzero()
    return np.minimum.reduceat(order, bounds[:-1]), bounds[1:] - bounds[:-1]


def hashed(bag: Mapping[str, float]) -> Terms:
    return np.array([(term_id(term), weight) for term, weight in bag.items()], TERM)


class Table:
    """The terms of many entries in one run, numbered by column."""

    def __init__(self, rows: Sequence[Terms]) -> None:
        self.lengths = np.fromiter(map(len, rows), np.intp, len(rows))
        self.terms = np.frombuffer(bytearray().join(map(np.ndarray.tobytes, rows)), TERM)
        _, self.columns, counts = np.unique(
            self.terms["id"], return_inverse=True, return_counts=True
        )
        self.column_counts: Indices = counts
        """How many rows hold each column's term."""

    @property
    def rows(self) -> Indices:
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    def split(self, values: NDArray[Any]) -> list[NDArray[Any]]:
        """One array for each row, from one value for each term."""
        ends = np.cumsum(self.lengths).tolist()
        return [values[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def products(rows: Sequence[Terms], power: float = 1.0) -> Floats:
    """The dot product of each two rows, after raising their weights to the power."""
    table = Table(rows)
    weights, row = table.terms["weight"] ** power, table.rows
    shared = table.column_counts > 1
    kept = shared[table.columns]
    # Few terms are shared, so their columns fit in a dense matrix.
    # In single precision, the sums would differ with the number of BLAS threads.
    matrix = np.zeros((len(rows), shared.sum()))
    matrix[row[kept], np.cumsum(shared)[table.columns[kept]] - 1] = weights[kept]
    found = matrix @ matrix.T
    np.fill_diagonal(found, np.bincount(row, weights**2, len(rows)))
    return found


def cosines(rows: Sequence[Terms]) -> Floats:
    found = products(rows)
    lengths = np.sqrt(np.maximum(found.diagonal(), 1e-12))
    return np.asarray(found / lengths / lengths[:, None])

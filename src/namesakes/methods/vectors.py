"""Sparse term vectors, for every method."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain, count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from namesakes.methods.scores import Floats

Term = TypeVar("Term", bound=Hashable)


def term_matrix(bags: Sequence[Mapping[Term, float]]) -> tuple[csr_array, list[Term]]:
    """One row for each bag and one column for each term, in order of first appearance."""
    terms = list(dict.fromkeys(chain.from_iterable(bags)))
    column = dict(zip(terms, count(), strict=False))
    columns = np.fromiter(map(column.__getitem__, chain.from_iterable(bags)), np.int64)
    values = np.fromiter(chain.from_iterable(bag.values() for bag in bags), np.float64)
    row_starts = np.cumsum([0, *map(len, bags)])
    return csr_array((values, columns, row_starts), shape=(len(bags), len(terms))), terms


def document_frequency(matrix: csr_array) -> Floats:
    """How many rows hold each term."""
    return np.bincount(matrix.indices, minlength=matrix.shape[1]).astype(np.float64)


def scale_columns(matrix: csr_array, weights: Floats) -> csr_array:
    values = matrix.data * weights[matrix.indices]
    return csr_array((values, matrix.indices.copy(), matrix.indptr.copy()), shape=matrix.shape)


def row_indices(matrix: csr_array) -> NDArray[np.intp]:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))


def unit_rows(matrix: csr_array) -> csr_array:
    """Rows of length 1. An empty row stays empty."""
    rows = row_indices(matrix)
    lengths = np.sqrt(np.bincount(rows, matrix.data**2, minlength=matrix.shape[0]))
    values = matrix.data / np.where(lengths > 0, lengths, 1)[rows]
    return csr_array((values, matrix.indices.copy(), matrix.indptr.copy()), shape=matrix.shape)


def cosines(matrix: csr_array) -> Floats:
    unit = unit_rows(matrix)
    return np.asarray((unit @ unit.T).toarray(), dtype=np.float64)

"""Outliers: pages that are nearer to another cluster's centroid than to their own."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from namesakes.methods.keyphrase.hierarchy import Labels
from namesakes.methods.scores import Floats

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Outliers:
    nearer: dict[int, list[int]]
    """For each outlier, the clusters whose centroids are nearer than its own."""
    central: list[int]
    """Each cluster's most central page. It is never an outlier, so no cluster is lost."""


def find_outliers(unit_vectors: csr_array, labels: Labels, is_item: NDArray[np.bool_]) -> Outliers:
    """A list's item is too short to be judged an outlier, or to draw a page by itself."""
    nearness = _nearness(unit_vectors, labels)
    own = nearness[np.arange(len(labels)), labels]
    # Two pages alone are equally central. The one that is drawn less elsewhere stays.
    by_cluster = np.lexsort((nearness.max(axis=1), -own.round(9), is_item, labels))
    central = by_cluster[np.unique(labels[by_cluster], return_index=True)[1]]
    beats_own = nearness > own[:, None] + _ROUNDING
    beats_own[central] = beats_own[is_item] = beats_own[:, is_item[central]] = False
    pages = np.flatnonzero(beats_own.any(axis=1)).tolist()
    return Outliers({p: np.flatnonzero(beats_own[p]).tolist() for p in pages}, central.tolist())


def _nearness(unit_vectors: csr_array, labels: Labels) -> Floats:
    """The cosine of each page with each centroid, its own taken without it.

    Sparse vectors are almost orthogonal, so a page that counted towards its own centroid would
    be nearest to it for that reason alone.
    """
    pages = np.arange(len(labels))
    sums = csr_array((np.ones(len(labels)), (labels, pages))) @ unit_vectors
    products: Floats = (unit_vectors @ sums.T).toarray()
    own, itself = products[pages, labels], unit_vectors.multiply(unit_vectors).sum(axis=1)
    squares = np.bincount(labels, own)
    nearness: Floats = products / np.sqrt(squares.clip(min=_ROUNDING))
    # |c − x|² = |c|² − 2 c·x + |x|²
    without = (squares[labels] - 2 * own + itself).clip(min=_ROUNDING)
    nearness[pages, labels] = (own - itself) / np.sqrt(without)
    return nearness

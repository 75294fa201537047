"""Hierarchical agglomerative clustering."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.cluster import hierarchy
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import squareform

from namesakes.methods.scores import Floats

Labels = NDArray[np.int64]
"""Each page's cluster, numbered from 0 without gaps."""


def agglomerate(similarity: Floats, linkage: Any, threshold: float) -> tuple[Floats, Labels]:
    """SciPy's tree of merges, and the clusters that are left where it is cut at `threshold`."""
    if len(similarity) == 1:
        return np.zeros((0, 4)), np.zeros(1, dtype=np.int64)
    # Rounding puts identical pages at distance 0, not just above or below it.
    distances = (1 - squareform(similarity, checks=False)).round(12)
    tree = hierarchy.linkage(distances, linkage)
    return tree, hierarchy.fcluster(tree, 1 - threshold, "distance").astype(np.int64) - 1


def split_loose(similarity: Floats, labels: Labels, min_cosine: float) -> Labels:
    """Splits each cluster into the parts that cosines of `min_cosine` or more connect.

    A mean that is telling between large clusters is mere chance between two lone pages, which
    reach it with "New York" and "Copyright".
    """
    close = (similarity >= min_cosine) & (labels == labels[:, None])
    return connected_components(csr_array(close), directed=False)[1].astype(np.int64)


def merge_level(tree: Floats, first: int, second: int) -> float:
    """The similarity of the two clusters whose merge put these pages together."""
    merges = tree[:, :3].tolist()
    for node, (left, right, distance) in enumerate(merges, len(merges) + 1):
        first = node if first in (left, right) else first
        second = node if second in (left, right) else second
        if first == second:
            return float(1 - distance)
    return 1.0

"""Dense scores, for every method. Unlike `vectors`, this does not wait for SciPy to load."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def strongest_links(scores: Floats, per_row: int = 10) -> dict[tuple[int, int], float]:
    """Each row's few best positive scores with other rows, keyed (lower, higher)."""
    return {
        (min(row, other), max(row, other)): float(own[other])
        for row, own in enumerate(scores)
        for other in np.argsort(-own, kind="stable")[:per_row].tolist()
        if other != row and own[other] > 0
    }

"""A one-versus-one SVM on a given kernel, trained as LIBSVM does it.

That is sequential minimal optimisation with second-order choice of the working pair (Fan, Chen
and Lin, 2005). There is a machine for every two classes and most are tiny, so those of like size
are trained side by side, one to a row. A coefficient is α times its page's sign.
"""

import numpy as np
from numpy.typing import NDArray

from namesakes.methods.scores import Floats

_Ints = NDArray[np.intp]

_TOLERANCE = 1e-3
_ROUNDING = 1e-12
_MOST_STEPS = 100_000


def predict(gram: Floats, classes: _Ints, row: Floats, cost: float, balance: bool) -> int:
    """The class that wins most votes for the page whose kernel values are `row`."""
    labels, codes, sizes = np.unique(classes, return_inverse=True, return_counts=True)
    costs = cost * (sizes.mean() / sizes if balance else np.ones(len(sizes)))
    order, starts = np.argsort(codes, kind="stable"), sizes.cumsum() - sizes
    gram = gram.astype(np.float32).astype(float)  # so that rounding breaks no tie
    pairs = np.array(np.triu_indices(len(labels), 1))
    bands = np.ceil(np.log2(sizes[pairs].sum(axis=0)))
    votes = np.zeros(len(labels), int)
    for band in np.unique(bands):
        one, other = pairs[:, bands == band, None]
        place = np.arange((sizes[one] + sizes[other]).max())
        first, second = place < sizes[one], place - sizes[one] < sizes[other]
        places = np.where(first, starts[one] + place, starts[other] + place - sizes[one])
        members = order.take(places, mode="clip")
        # A row is padded with pages whose coefficient can only be 0.
        bounds = np.where(first, costs[one], -costs[other] * second)
        coefficients, intercepts = _train(gram, members, bounds)
        decisions = (coefficients * row[members]).sum(axis=1) + intercepts
        np.add.at(votes, np.where(decisions > _ROUNDING, one[:, 0], other[:, 0]), 1)
    return int(labels[votes.argmax()])


def _train(gram: Floats, members: _Ints, bounds: Floats) -> tuple[Floats, Floats]:
    """Each coefficient lies between 0 and its bound, which has the sign of its page's class."""
    upper, lower = bounds.clip(min=0), bounds.clip(max=0)
    coefficients, gradient = np.zeros(bounds.shape), np.sign(bounds)
    rows, diagonal = np.arange(len(members)), gram.diagonal()[members]
    for _ in range(_MOST_STEPS):
        rising = np.where(coefficients < upper - _ROUNDING, gradient, -np.inf)
        falling = np.where(coefficients > lower + _ROUNDING, gradient, np.inf)
        unsettled = rising.max(axis=1) - falling.min(axis=1) >= _TOLERANCE
        if not unsettled.any():
            break
        i = _last_greatest(rising)
        of_i = gram[members[rows, i, None], members]
        gaps = (gradient[rows, i, None] - falling).clip(min=0)
        curvature = (diagonal[rows, i, None] + diagonal - 2 * of_i).clip(min=_ROUNDING)
        j = _last_greatest(gaps**2 / curvature)
        room = np.minimum((upper - coefficients)[rows, i], (coefficients - lower)[rows, j])
        step = np.minimum(gaps[rows, j] / curvature[rows, j], room) * unsettled
        coefficients[rows, i] += step
        coefficients[rows, j] -= step
        gradient -= step[:, None] * (of_i - gram[members[rows, j, None], members])
    free = np.isfinite(rising) & np.isfinite(falling)
    mean = (gradient * free).sum(axis=1) / free.sum(axis=1).clip(min=1)
    middle = (rising.max(axis=1) + falling.min(axis=1)) / 2
    return coefficients, np.where(free.any(axis=1), mean, middle)


def _last_greatest(values: Floats) -> _Ints:
    places: _Ints = values.shape[1] - 1 - values[:, ::-1].argmax(axis=1)
    return places

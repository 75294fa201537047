"""Fits sums of rising curves by logistic regression, with each segment's rise bounded at 0.

Each style has curves of its own, drawn towards the mean of all styles where its examples are few.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from namesakes.methods.evidence.model import Additive, Curve, ramps
from namesakes.methods.scores import Floats

_PENALTY = 1e-4
_PENALTY_ON_DIFFERENCES = 2e-4
_OVERLAP_QUANTILES = (0.7, 0.93, 0.995)


def fit_curves(
    features: Mapping[str, Floats],
    style_shares: Floats,
    same: Floats,
    weights: Floats,
    quantiles: Sequence[float],
) -> Additive:
    """`same` is the share of each example that is one person. Curves bend at the quantiles."""
    knots = {name: _knots(values, quantiles) for name, values in features.items()}
    design = np.vstack([ramps(features[name], own) for name, own in knots.items()])
    biases, rises = _solve(design, style_shares, same, weights / weights.sum())
    pieces = np.split(rises.round(3), np.cumsum([len(own) - 1 for own in knots.values()]), axis=1)
    curves = {name: Curve(knots[name], piece) for name, piece in zip(knots, pieces, strict=False)}
    return Additive(biases.round(3), curves)


def _knots(values: Floats, quantiles: Sequence[float]) -> Floats:
    """Most features are 0 for most pairs, so the quantiles are of the other values."""
    telling = values[values != 0]
    if values.min() == 0 and len(telling) < len(values):
        # With a bend near 0, the first shared word would count nearly as much as ten.
        quantiles = _OVERLAP_QUANTILES
    inner = np.quantile(telling, quantiles) if len(telling) else []
    ends = [0.0] if len(telling) < len(values) else []
    return np.unique(np.r_[values.min(), inner, ends].round(3)) + 0.0


def _solve(design: Floats, shares: Floats, same: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Each style's bias, and its rise on each of the design's rows."""
    # Standardised, and scaled by each style's mass, or L-BFGS takes thousands of steps.
    mean = design @ weights
    spread = np.sqrt((design - mean[:, None]) ** 2 @ weights + 1e-4)
    rows = np.vstack([np.ones(len(same)), (design - mean[:, None]) / spread[:, None]])
    rows, scale = rows.astype(np.float32), 1 / np.sqrt(shares @ weights + 0.03)[:, None]
    styles = len(shares)

    def loss(flat: Floats) -> tuple[float, Floats]:
        parameters = flat.reshape(styles, -1) * scale
        scores = (parameters.astype(np.float32) @ rows * shares).sum(axis=0)
        rises = parameters[:, 1:] / spread
        common = rises.mean(axis=0)
        pull = (_PENALTY * common + _PENALTY_ON_DIFFERENCES * (rises - common)) / styles
        value = weights @ (np.logaddexp(0, scores) - same * scores) + (pull * rises).sum()
        slopes = (weights * (expit(scores) - same) * shares).astype(np.float32) @ rows.T
        slopes[:, 1:] += 2 * pull / spread
        return float(value), (slopes * scale).ravel()

    bounds = ([(None, None)] + [(0, None)] * len(design)) * styles
    start = np.zeros(len(bounds))
    found = minimize(
        loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"ftol": 1e-7}
    )
    parameters = found.x.reshape(styles, -1) * scale
    rises = parameters[:, 1:] / spread
    return parameters[:, 0] - rises @ mean, rises

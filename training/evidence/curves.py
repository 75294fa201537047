"""Fits a sum of rising curves by logistic regression, with each segment's rise bounded at 0."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from namesakes.methods.evidence.model import Additive, Curve
from namesakes.methods.vectors import Floats

_PENALTY = 1e-4
_OVERLAP_QUANTILES = (0.7, 0.93, 0.995)


def fit_curves(
    features: Mapping[str, Floats], same: Floats, weights: Floats, quantiles: Sequence[float]
) -> Additive:
    """`same` is the share of each example that is one person. Curves bend at the quantiles."""
    knots = {name: _knots(values, quantiles) for name, values in features.items()}
    ramps = [
        np.clip((features[name][:, None] - x[:-1]) / np.diff(x), 0, 1) for name, x in knots.items()
    ]
    bias, rises = _solve(np.hstack(ramps), same, weights / weights.sum())
    pieces = np.split(rises, np.cumsum([ramp.shape[1] for ramp in ramps])[:-1])
    curves = {
        name: Curve(x.tolist(), np.r_[0, np.cumsum(piece)].round(3).tolist())
        for (name, x), piece in zip(knots.items(), pieces, strict=True)
    }
    return Additive(round(bias, 3), curves)


def _knots(values: Floats, quantiles: Sequence[float]) -> Floats:
    """Most features are 0 for most pairs, so the quantiles are of the other values."""
    telling = values[values != 0]
    if values.min() == 0 and len(telling) < len(values):
        # With a bend near 0, the first shared word would count nearly as much as ten.
        quantiles = _OVERLAP_QUANTILES
    inner = np.quantile(telling, quantiles) if len(telling) else []
    ends = [0.0] if len(telling) < len(values) else []
    return np.unique(np.r_[values.min(), inner, ends].round(3)) + 0.0


def _solve(ramps: Floats, same: Floats, weights: Floats) -> tuple[float, Floats]:
    # Standardised columns, or L-BFGS takes thousands of steps.
    mean = weights @ ramps
    spread = np.sqrt(weights @ (ramps - mean) ** 2 + 1e-4)
    design = ((ramps - mean) / spread).astype(np.float32)

    def loss(parameters: Floats) -> tuple[float, Floats]:
        scores = design @ parameters[1:].astype(np.float32) + parameters[0]
        errors, rises = weights * (expit(scores) - same), parameters[1:] / spread
        value = weights @ (np.logaddexp(0, scores) - same * scores) + _PENALTY * rises @ rises
        slopes = errors.astype(np.float32) @ design + 2 * _PENALTY * rises / spread
        return float(value), np.r_[errors.sum(), slopes]

    bounds = [(None, None)] + [(0, None)] * design.shape[1]
    start = np.zeros(len(bounds))
    found = minimize(
        loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"ftol": 1e-7}
    )
    rises = found.x[1:] / spread
    return float(found.x[0] - rises @ mean), rises

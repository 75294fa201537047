"""The measures of the WePS campaigns. Clusters may overlap; only pages in the gold are scored."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Clusters = Sequence[Collection[str]]
_Floats = NDArray[np.float64]

FILE_SIZE = 3
"""A person with this many scored pages counts towards the share that hold a stranger's."""


@dataclass(frozen=True)
class Score:
    """One name's answer against its gold."""

    precision: float
    recall: float
    purity: float
    inverse_purity: float
    files: int
    """Answer clusters of `FILE_SIZE` pages or more."""
    files_with_stranger: int
    """Those of them in which no one gold person is on every page."""

    def f(self, alpha: float = 0.5) -> float:
        return f_measure(self.precision, self.recall, alpha)

    def purity_f(self, alpha: float = 0.5) -> float:
        return f_measure(self.purity, self.inverse_purity, alpha)


def f_measure(precision: float, recall: float, alpha: float) -> float:
    """F = 1 / (α/P + (1−α)/R), so α = 0.2 favours recall."""
    return 1 / (alpha / precision + (1 - alpha) / recall) if precision and recall else 0.0


def score(answer: Clusters, gold: Clusters) -> Score:
    """As in the official scorer, gold pages that the answer lacks form one more cluster."""
    pages = sorted(set().union(*gold))
    missing = set(pages).difference(*answer)
    found, true = _membership([*answer, missing], pages), _membership(gold, pages)
    found_together, truly_together = found.T @ found, true.T @ true
    overlap = found @ true.T
    sizes, best = found.sum(axis=1), overlap.max(axis=1)
    return Score(
        precision=_bcubed(found_together, truly_together),
        recall=_bcubed(truly_together, found_together),
        purity=float(best.sum() / found.sum()),
        inverse_purity=float(overlap.max(axis=0).sum() / true.sum()),
        files=int((sizes >= FILE_SIZE).sum()),
        files_with_stranger=int(((sizes >= FILE_SIZE) & (best < sizes)).sum()),
    )


def all_in_one(gold: Clusters) -> Clusters:
    return [set().union(*gold)]


def one_in_one(gold: Clusters) -> Clusters:
    return [{page} for page in sorted(set().union(*gold))]


def bootstrap_interval(values: Sequence[float], resamples: int = 10_000) -> tuple[float, float]:
    """The 95% percentile interval of the mean, resampling names with a fixed seed."""
    means = np.random.default_rng(0).choice(values, (resamples, len(values))).mean(axis=1)
    low, high = np.quantile(means, [0.025, 0.975])
    return float(low), float(high)


def _membership(clusters: Clusters, pages: Sequence[str]) -> _Floats:
    column = {page: position for position, page in enumerate(pages)}
    matrix = np.zeros((len(clusters), len(pages)))
    for row, cluster in enumerate(clusters):
        matrix[row, [column[page] for page in cluster if page in column]] = 1
    return matrix


def _bcubed(claimed: _Floats, reference: _Floats) -> float:
    """Extended B-cubed: the mean over e, and over e' that share a cluster with e, of
    min(|C(e) ∩ C(e')|, |L(e) ∩ L(e')|) / |C(e) ∩ C(e')|. Swap the arguments for recall.
    """
    correct = np.minimum(claimed, reference) / np.maximum(claimed, 1)
    return float(np.mean(correct.sum(axis=1) / (claimed > 0).sum(axis=1)))

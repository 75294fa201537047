"""What the classifier sees of a candidate. Each feature is a small whole number."""

import numpy as np
from numpy.typing import NDArray

from namesakes.language.keyphrases.candidates import MAX_WORDS, SHAPES, Candidates
from namesakes.language.keyphrases.tokens import Ints

Floats = NDArray[np.float64]

_TF_IDF_STEPS = 2.0 ** np.arange(-12, -3)
_POSITION_STEPS = np.array([0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8])
_LINK_STEPS = np.array([0.001, 0.003, 0.01, 0.02, 0.04, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8])
# A fraction of a link, so that "unlinked in 2 articles" differs from "unlinked in 200".
_LINK_SMOOTHING = 0.1

_SIZES = (
    len(_TF_IDF_STEPS) + 1,
    len(_POSITION_STEPS) + 1,
    SHAPES * MAX_WORDS,
    len(_LINK_STEPS) + 2,
)
FEATURE_OF_VALUE = np.repeat(np.arange(len(_SIZES)), _SIZES)
"""The values of all features are numbered in one series. This gives each one's feature."""
_FIRST_VALUE = np.cumsum((0, *_SIZES[:-1]))[:, None]


def tf_idf(found: Candidates, occurs: Ints, articles: int) -> Floats:
    """KEA's TF×IDF: the phrase's share of the words, times log2 of its rarity in Wikipedia."""
    return found.count / max(len(found.tokens.key), 1) * np.log2((articles + 1) / (occurs + 1))


def feature_values(found: Candidates, occurs: Ints, linked: Ints, articles: int) -> Ints:
    """One row each for TF×IDF, first position, shape with length, and link probability.

    Shape and length are one feature, because they are far from independent: long names are
    common anchors, and long runs of lower-case words never are.
    """
    link = np.searchsorted(_LINK_STEPS, (linked + _LINK_SMOOTHING) / (occurs + 1))
    values = [
        np.searchsorted(_TF_IDF_STEPS, tf_idf(found, occurs, articles)),
        np.searchsorted(_POSITION_STEPS, found.first / max(len(found.tokens.key), 1)),
        found.shape * MAX_WORDS + found.length - 1,
        np.where(occurs > 0, link + 1, 0),
    ]
    numbered: Ints = np.array(values) + _FIRST_VALUE
    return numbered

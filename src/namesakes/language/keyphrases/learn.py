"""Learns the extractor in one pass over a stream of articles, in bounded memory."""

import hashlib
import heapq
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from namesakes.errors import InputError, SourceError
from namesakes.language.keyphrases.candidates import candidates_in
from namesakes.language.keyphrases.counts import PhraseCounter, PhraseTable
from namesakes.language.keyphrases.extractor import Extractor
from namesakes.language.keyphrases.features import FEATURE_OF_VALUE, Floats, feature_values
from namesakes.progress import track

COUNTED_PHRASES = 4_000_000
KEPT_PHRASES = 500_000
SAMPLED_BIOGRAPHIES = 3_000
"""The classifier has some 150 weights, so more examples add nothing."""


class Example(NamedTuple):
    text: str
    anchors: Sequence[tuple[int, int]]
    is_biography: bool


class Training(NamedTuple):
    extractor: Extractor
    biographies: int


def learn(examples: Iterable[Example], kept_phrases: int = KEPT_PHRASES) -> Training:
    """Link probabilities come from all articles, and the classifier from the biographies."""
    if not 1 <= kept_phrases <= COUNTED_PHRASES:
        raise InputError(f"phrases must be from 1 to {COUNTED_PHRASES}, not {kept_phrases}")
    counter = PhraseCounter(COUNTED_PHRASES)
    sample: list[tuple[bytes, Example]] = []
    biographies = 0
    for example in track(examples, "Counting articles' phrases"):
        found = candidates_in(example.text)
        linked = found.among(example.anchors)
        counter.add(found.key, linked)
        if example.is_biography and linked.any():
            biographies += 1
            # The highest hashes are a uniform sample, and the same one in any order.
            heapq.heappush(sample, (hashlib.blake2b(example.text.encode()).digest(), example))
            if len(sample) > SAMPLED_BIOGRAPHIES:
                heapq.heappop(sample)
    if not sample:
        raise SourceError(
            "the dump has no biography with links; biographies are found by the English "
            "Wikipedia's categories, such as 1950 births and Living people"
        )
    table = counter.table().best(kept_phrases)
    prior, weights = _naive_bayes(_tallies([example for _, example in sample], table))
    return Training(Extractor(table, prior, weights), biographies)


def _tallies(biographies: Sequence[Example], table: PhraseTable) -> Floats:
    """How often each feature value occurs among plain candidates (row 0) and anchors (row 1).

    An article is left out of its own link probabilities, or every anchor would be a known one.
    """
    tallies = np.zeros((2, len(FEATURE_OF_VALUE)))
    for example in track(biographies, "Learning from biographies", len(biographies)):
        found = candidates_in(example.text)
        is_anchor = found.among(example.anchors)
        occurs, linked = table.look_up_elsewhere(found.key, is_anchor)
        values = feature_values(found, occurs, linked, table.articles - 1)
        cells = values + is_anchor * len(FEATURE_OF_VALUE)
        tallies += np.bincount(cells.ravel(), minlength=tallies.size).reshape(tallies.shape)
    return tallies


def _naive_bayes(tallies: Floats) -> tuple[float, Floats]:
    """log P(anchor) / P(plain), and log P(value | anchor) / P(value | plain) for each value.

    The smoothing adds one anchor and its due of plain candidates, so an unseen value weighs 0.
    """
    plain, anchors = tallies[:, FEATURE_OF_VALUE == 0].sum(axis=1) + 1
    odds = anchors / plain
    return float(np.log(odds)), np.log((tallies[1] + 1) / (tallies[0] * odds + 1))

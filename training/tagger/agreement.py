"""Span F1 against the teacher. A span counts only if its start, end and kind all match."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from namesakes.language.entities import KINDS, Tagger
from namesakes.language.entities.tokens import tagger_input

Span = tuple[int, int, int, str]


def teacher_spans(sentences: Sequence[str], chances: NDArray[np.float32]) -> set[Span]:
    """As in CoNLL, a span starts at a B label or a change of kind. Lower-case spans count too."""
    tokens = tagger_input(sentences)
    spans: list[list[int]] = []
    previous = -1
    for position, label in enumerate(chances.argmax(axis=1).tolist()):
        kind, continues = divmod(label - 1, 2)
        end = int(tokens.ends[position])
        if label and continues and kind == previous:
            spans[-1][2] = end
        elif label:
            spans.append([int(tokens.sentence[position]), int(tokens.starts[position]), end, kind])
        previous = kind
    return {(n, start, end, KINDS[kind]) for n, start, end, kind in spans if kind < len(KINDS)}


def agreement(
    tagger: Tagger, sentences: Sequence[str], chances: NDArray[np.float32]
) -> tuple[float, float, float]:
    """Precision, recall and F1."""
    wanted = teacher_spans(sentences, chances)
    found = {(n, *entity) for n, own in enumerate(tagger.tag(sentences)) for entity in own}
    both = len(wanted & found)
    return both / len(found), both / len(wanted), 2 * both / (len(found) + len(wanted))

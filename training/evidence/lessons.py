"""Gathers the examples and turns them into collections."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from namesakes.evaluate.corpus import open_corpus
from namesakes.language.encoder import Vectors, load_encoder
from namesakes.methods.evidence.collection import PassageEncoder, collect
from training.evidence.examples import FOLDS, Example, crowded, prose_example, weps_examples
from training.evidence.fit import Lesson
from training.evidence.pseudo_names import (
    Article,
    archives,
    biographies,
    one_liners,
    passing_mentions,
)

_CROWDS_PER_FOLD = 3
_PSEUDO_NAMES = 30
_DRAWS = {
    "biographies": biographies,
    "passing mentions": passing_mentions,
    "archives": archives,
    "one-liners": one_liners,
}


class RememberingEncoder:
    """Examples share most of their passages."""

    def __init__(self) -> None:
        self.known: dict[str, Vectors] = {}

    def encode(self, passages: Sequence[str]) -> Vectors:
        new = [passage for passage in dict.fromkeys(passages) if passage not in self.known]
        self.known.update(zip(new, load_encoder().encode(new), strict=True))
        return np.array([self.known[passage] for passage in passages])


def training_examples(weps1: Path, wikipedia: Sequence[Article]) -> list[Example]:
    examples = weps_examples(open_corpus(weps1))
    crowds = [
        crowded([e for e in examples if (e.view, e.fold) == (view, fold)], seed=10 * fold + number)
        for view in dict.fromkeys(example.view for example in examples)
        for fold in range(FOLDS)
        for number in range(_CROWDS_PER_FOLD)
    ]
    return examples + crowds + prose_examples([a for a in wikipedia if not a.held_out])


def prose_examples(wikipedia: Sequence[Article]) -> list[Example]:
    return [
        prose_example(view, draw(wikipedia, seed), seed)
        for view, draw in _DRAWS.items()
        for seed in range(_PSEUDO_NAMES)
    ]


def lessons_of(examples: Sequence[Example], encoder: PassageEncoder) -> list[Lesson]:
    return [Lesson(e, collect(e.entries, encoder)) for e in examples if e.entries]

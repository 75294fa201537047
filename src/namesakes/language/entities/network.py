"""The shipped tagger: a small network, distilled from BERT, that looks at capitalised runs only."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from namesakes.language.entities import KINDS, Entity
from namesakes.language.entities.features import Features, features
from namesakes.language.entities.tokens import TaggerInput, tagger_input

MODEL_FILE = Path(__file__).with_name("model.npz")
MIXING_LAYERS = 2
_CHARACTERS_AT_ONCE = 150_000
_PIECE = re.compile(r".{1,10000}\S{0,100}", re.DOTALL)
_LEAST_CONFIDENCE = 0.4


def logits(
    weights: Mapping[str, Any], seen: Features, dropout: Callable[[Any], Any] = lambda x: x
) -> Any:
    """Each candidate's scores for O, then B and I of each kind, then of "miscellaneous".

    The weights are NumPy arrays here and PyTorch tensors in training.
    """

    def layer(name: str, inputs: Any) -> Any:
        matrix = weights[name]
        return dropout(inputs.reshape(-1, len(matrix))) @ matrix + weights[f"{name}_bias"]

    def relu(inputs: Any) -> Any:
        return inputs.clip(0.0, math.inf)  # NumPy takes much longer with only one bound

    traits = weights["traits"][seen.traits].sum(1)
    words = relu(layer("word", weights["spellings"][seen.spellings]) + traits)
    hidden = relu(layer("window", words[seen.window]) + weights["spaced"][seen.spaced])
    for depth in range(MIXING_LAYERS):
        hidden = hidden + relu(layer(f"mix{depth}", hidden[seen.neighbours]))
    return layer("label", hidden)


class Network:
    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            arrays = dict(stored)
        words = arrays.pop("vocabulary").tobytes().decode().split(" ")
        self.vocabulary = dict(zip(words, range(1, len(words) + 1), strict=True))
        self.weights = {name: array.astype(np.float32) for name, array in arrays.items()}
        self.weights["spellings"] *= self.weights.pop("spellings_scale")

    def tag(self, sentences: Sequence[str]) -> list[list[Entity]]:
        found: dict[str, list[Entity]] = {sentence: [] for sentence in sentences}
        for batch in _batches(sentence for sentence in found if not sentence.islower()):
            tokens = tagger_input([text for _, _, text in batch])
            seen = features(tokens, self.vocabulary)
            for number, start, end, kind in _spans(tokens, seen, logits(self.weights, seen)):
                sentence, offset, _ = batch[number]
                found[sentence].append(Entity(offset + start, offset + end, KINDS[kind]))
        return [list(found[sentence]) for sentence in sentences]


@cache
def shipped() -> Network:
    return Network(MODEL_FILE)


def _batches(sentences: Iterable[str]) -> Iterator[list[tuple[str, int, str]]]:
    """Each sentence, with the offset and text of a piece of it. All but huge ones are one piece."""
    batch: list[tuple[str, int, str]] = []
    size = 0
    for sentence in sentences:
        for piece in _PIECE.finditer(sentence):
            batch.append((sentence, piece.start(), piece[0]))
            size += len(piece[0])
            if size > _CHARACTERS_AT_ONCE:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def _spans(tokens: TaggerInput, seen: Features, scores: NDArray[np.float32]) -> list[list[int]]:
    """Sentence, start, end and kind. A span's words vote on its kind, so it cannot be mixed."""
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    inside = chances[:, 0] < 0.5
    positions, begins, continues = (
        seen.positions[inside],
        chances[inside, 1::2],
        chances[inside, 2::2],
    )
    if not len(positions):
        return []
    apart = np.diff(positions, prepend=-1) > 1
    firsts = np.flatnonzero(apart | (begins.sum(axis=1) > continues.sum(axis=1)))
    lengths = np.diff(firsts, append=len(positions))
    votes = np.add.reduceat(begins + continues, firsts) / lengths[:, None]
    first, last, kinds = positions[firsts], positions[firsts + lengths - 1], votes.argmax(axis=1)
    spans = np.stack([tokens.sentence[first], tokens.starts[first], tokens.ends[last], kinds], 1)
    kept: list[list[int]] = spans[
        (kinds < len(KINDS)) & (votes.max(axis=1) >= _LEAST_CONFIDENCE)
    ].tolist()
    return kept

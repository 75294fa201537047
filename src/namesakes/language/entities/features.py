"""What the network sees: table rows for each word, and the neighbours of each candidate."""

from collections.abc import Mapping
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from namesakes.language.entities.tokens import Ints, TaggerInput

REACH = 3
ENDINGS = 2048
SHAPES = 5 * 3 * 6
_LONGEST_PIECE = 18


@dataclass(frozen=True)
class Features:
    spellings: Ints
    """For each distinct word, the vocabulary rows of its spelling and of its lower case."""
    traits: Ints
    """For each distinct word, the rows of its last two and three letters and of its shape."""
    positions: Ints
    """The candidates, as positions among the tokens."""
    window: Ints
    """For each candidate, the words within `REACH` of it."""
    spaced: Ints
    """For each candidate, two bits: whether a space comes before it, and after it."""
    neighbours: Ints
    """For each candidate: itself, the candidates before and after it, and the ends of its run."""


def features(tokens: TaggerInput, vocabulary: Mapping[str, int]) -> Features:
    """Nothing reaches across a sentence's end, so a sentence is tagged alike in any company."""
    rows = np.array([_word_rows(word, vocabulary) for word in tokens.words], np.intp)
    positions = tokens.candidates()
    breaks, sentence = np.flatnonzero(tokens.ids == 0), tokens.sentence[positions]
    around = positions[:, None] + np.arange(-REACH, REACH + 1)
    window = tokens.ids[around.clip(breaks[sentence, None], breaks[sentence + 1, None])]
    spaced = tokens.spaced[positions] * 2 + tokens.spaced[positions + 1]
    neighbours = _neighbours(positions, sentence)
    return Features(rows[:, :2], rows[:, 2:], positions, window, spaced, neighbours)


def _neighbours(positions: Ints, sentence: Ints) -> Ints:
    own = np.arange(len(positions))
    before = own - (np.diff(sentence, prepend=-1) == 0)
    after = own + (np.diff(sentence, append=-1) == 0)
    run = positions - own
    first, last = run.searchsorted(run, "left"), run.searchsorted(run, "right") - 1
    return np.stack([own, before, after, first, last], axis=1)


def _word_rows(word: str, vocabulary: Mapping[str, int]) -> tuple[int, int, int, int, int]:
    lower = word.lower()
    if word == lower:
        case = 0 if word.isalpha() else 1
    else:
        case = 2 if word.istitle() else 3 if word.isupper() else 4
    row, known = vocabulary.get(word), 0
    if row is None:
        row, known = _nearest(word.title() if case == 3 else word, vocabulary)
    shape = (case * 3 + known) * 6 + min(len(word), 6) - 1
    two, three = lower[-2:].encode(errors="replace"), lower[-3:].encode(errors="replace")
    return (
        row,
        vocabulary.get(lower, 0),
        crc32(two) % ENDINGS,
        crc32(three) % ENDINGS,
        ENDINGS + shape,
    )


def _nearest(word: str, vocabulary: Mapping[str, int]) -> tuple[int, int]:
    """The row of the word's longest known beginning, and 1 if that is the whole word, else 2."""
    for length in range(min(len(word), _LONGEST_PIECE), 0, -1):
        if row := vocabulary.get(word[:length]):
            return row, 1 if length == len(word) else 2
    return 0, 2

"""Sentences as one array of tokens, and the tokens in it that could be part of an entity."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from namesakes.language.words import WORD

Ints = NDArray[np.intp]

BREAK = "\n"
"""The token that stands before and after each sentence."""

_TOKEN = re.compile(rf"({WORD.pattern}|\S|\n)")
_JOINERS = frozenset(
    """of the and for on in at s & . - ' ’ de del della di da du des la le el al van von der den
    upon""".split()
)
_MOST_JOINERS = 3


@dataclass(frozen=True)
class TaggerInput:
    """Work that depends on a word alone is done once, for `words`, and spread out by `ids`."""

    words: list[str]
    """The distinct tokens. The first is `BREAK`."""
    ids: Ints
    starts: Ints
    ends: Ints
    """Offsets are into the token's own sentence."""
    sentence: Ints
    spaced: NDArray[np.bool_]
    """Whether white space comes before the token."""

    def candidates(self) -> Ints:
        """The positions of capitalised words, and of the few small words that join two of them."""
        capital = np.array([not w.islower() and w != w.lower() for w in self.words])[self.ids]
        joiner = np.array([word in _JOINERS for word in self.words])[self.ids]
        others = np.flatnonzero(~joiner)
        joiners = np.flatnonzero(joiner)
        following = np.searchsorted(others, joiners)
        before, after = others[following - 1], others[following]
        capital[joiners] = capital[before] & capital[after] & (after - before <= _MOST_JOINERS + 1)
        return np.flatnonzero(capital)


def tagger_input(sentences: Sequence[str]) -> TaggerInput:
    text = BREAK.join(["", *(sentence.replace(BREAK, " ") for sentence in sentences), ""])
    pieces = _TOKEN.split(text)  # gap, token, gap, … gap
    bounds = np.fromiter(map(len, pieces), np.intp, len(pieces)).cumsum()
    written = pieces[1::2]
    words = list(dict.fromkeys(written))
    number = dict(zip(words, range(len(words)), strict=True))
    ids = np.fromiter(map(number.__getitem__, written), np.intp, len(written))
    starts, ends = bounds[:-1:2], bounds[1::2]
    sentence = np.cumsum(ids == 0) - 1
    origin = ends[ids == 0][sentence]
    spaced = starts > np.concatenate([[0], ends[:-1]])
    return TaggerInput(words, ids, starts - origin, ends - origin, sentence, spaced)


def words_of(sentence: str) -> list[str]:
    return _TOKEN.findall(sentence.replace(BREAK, " "))

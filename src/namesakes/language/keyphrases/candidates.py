"""Candidate phrases, as in KEA: runs of words within punctuation, with no stop word at an end."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from namesakes.language.keyphrases.tokens import (
    CAPITAL,
    NUMBER,
    UPPER,
    Flags,
    Ints,
    Keys,
    WordArrays,
    word_arrays,
)

MAX_WORDS = 5
_KEY_BITS = 48
_MIXER = np.uint64(0x9E3779B97F4A7C15)

# A shape is how a phrase's ends are written, and what stands between them.
_NUMBER, _ENDS_LOWER, _ENDS_CAPITAL, _LOWER, _CUT_NAME, _OPENING_NAME, _UPPER, _NAME = range(8)
_OTHER_WORDS, _PARTICLES, _PLAIN = range(3)
SHAPES = 8 * 3


@dataclass(frozen=True)
class Candidates:
    """A text's distinct candidates, in order of their keys, and all their occurrences."""

    tokens: WordArrays
    key: Keys
    """A hash of the phrase's folded words."""
    count: Ints
    first: Ints
    """The word at which the phrase first starts."""
    length: Ints
    shape: Ints
    """The most name-like way in which the text writes the phrase."""
    starts: Ints
    """The first word of each occurrence, phrase by phrase and then in reading order."""

    def owners(self) -> Ints:
        """The phrase of each element of `starts`."""
        return np.repeat(np.arange(len(self.key)), self.count)

    def at(self, spans: Sequence[tuple[int, int]]) -> Ints:
        """The phrase at each span of the text, less any stop words at its ends; else -1."""
        content = np.flatnonzero(~self.tokens.stop)
        if not (len(spans) and len(self.key)):
            return np.full(len(spans), -1)
        starts, ends = np.array(spans).T
        first = np.searchsorted(self.tokens.end[content], starts, "right")
        last = np.searchsorted(self.tokens.start[content], ends) - 1
        first_word, last_word = content.take(first, mode="clip"), content.take(last, mode="clip")
        extra = last_word - first_word
        owners = self.owners()
        table = np.full((len(self.tokens.key), MAX_WORDS), -1)
        table[self.starts, self.length[owners] - 1] = owners
        found = table[first_word, extra.clip(0, MAX_WORDS - 1)]
        return np.where((first <= last) & (extra < MAX_WORDS), found, -1)

    def among(self, spans: Sequence[tuple[int, int]]) -> Flags:
        """Whether each phrase stands at one of the spans."""
        return np.bincount(self.at(spans) + 1, minlength=len(self.key) + 1)[1:] > 0


def candidates_in(text: str) -> Candidates:
    tokens = word_arrays(text)
    keys, starts, lengths = _occurrences(tokens)
    order = np.argsort(keys)
    new = np.ones(len(keys), dtype=bool)
    new[1:] = np.diff(keys[order]) != 0
    # Two quick sorts take less time than one stable sort.
    order = np.sort(new.cumsum() * len(keys) + order) % max(len(keys), 1)
    heads = np.flatnonzero(new)
    return Candidates(
        tokens=tokens,
        key=keys[order[heads]],
        count=np.diff(heads, append=len(keys)),
        first=starts[order[heads]],
        length=lengths[order[heads]],
        shape=np.maximum.reduceat(_shapes(tokens, starts, starts + lengths - 1)[order], heads),
        starts=starts[order],
    )


def _occurrences(tokens: WordArrays) -> tuple[Keys, Ints, Ints]:
    """The key, first word and length of each occurrence."""
    runs_on = np.append(tokens.joined[1:], False)
    starts = np.flatnonzero(~tokens.stop)
    hashes = np.zeros(len(starts), dtype=np.uint64)
    keys, firsts = [], []
    for extra in range(MAX_WORDS):
        last = starts + extra
        hashes = (hashes + tokens.key[last]) * _MIXER
        whole = ~tokens.stop[last] if extra else ~tokens.letter[last]
        keys.append(hashes[whole] >> (64 - _KEY_BITS))
        firsts.append(starts[whole])
        starts, hashes = starts[runs_on[last]], hashes[runs_on[last]]
    lengths = np.repeat(np.arange(1, MAX_WORDS + 1), list(map(len, keys)))
    return np.concatenate(keys), np.concatenate(firsts), lengths


def _shapes(tokens: WordArrays, first: Ints, last: Ints) -> Ints:
    capital = tokens.case >= CAPITAL
    in_name = capital & ~tokens.stop
    # Whether a capitalised word continues a name that the word before it began.
    continues = np.append(tokens.joined & in_name & np.roll(in_name, 1), False)
    opens, closes = capital[first], capital[last]
    ends = np.select(
        [
            (tokens.case[first] == NUMBER) | (tokens.case[last] == NUMBER),
            ~opens & ~closes,
            ~opens,
            ~closes,
            continues[first] | continues[last + 1],
            (tokens.case[first] == UPPER) & (tokens.case[last] == UPPER),
            tokens.opens_sentence[first],
        ],
        [_NUMBER, _LOWER, _ENDS_CAPITAL, _ENDS_LOWER, _CUT_NAME, _UPPER, _OPENING_NAME],
        _NAME,
    )

    def inside(flags: Flags) -> Flags:
        before = flags.cumsum()
        return np.asarray(before[last] - flags[last] > before[first])

    foreign = np.where(
        opens & closes, inside(~capital & ~tokens.particle), inside(tokens.stop & ~tokens.particle)
    )
    between = np.select([foreign, inside(tokens.particle)], [_OTHER_WORDS, _PARTICLES], _PLAIN)
    shapes: Ints = ends * 3 + between
    return shapes

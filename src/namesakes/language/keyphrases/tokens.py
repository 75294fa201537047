"""A text as arrays with one element for each word, so that no loop runs over phrases."""

import hashlib
import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from namesakes.language.words import WORD, fold

Keys = NDArray[np.uint64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

_WORD = re.compile(f"({WORD.pattern})")
_JOINERS = frozenset((" ", "-", "‐", "‑", "–", "'", "’", "&", " & ", "' ", "’ "))
_ABBREVIATIONS = frozenset("st mt ft".split())
_PARTICLES = frozenset("of the for s de del della der di du da la le van von y".split())
_STOP_WORDS = frozenset(
    """a about above after again against all also although am among an and another any are as at
    be because been before being below between both but by can could d did do does doing down
    during each either few for from further had has have having he her here hers herself him
    himself his how however i if in including into is it its itself just ll m many me might more
    most mr mrs ms dr much must my neither no nor not of off on once only or other our ours out
    over own per re s same several shall she should since so some such t than that the their
    theirs them then there these they this those though through thus to too under until up upon
    ve very via was we were what when where whether which while who whom whose why with within
    without would yet you your yours""".split()
)

# Plain numbers, since an enum is slow to look up for each new word.
NUMBER, LOWER, CAPITAL, UPPER = range(4)
_JOINS, _DOT, _PARTS, _ENDS_SENTENCE = range(4)

# A word's traits ride in the low bits of its hash, so that each word costs one look-up.
_CASE, _STOP, _PARTICLE, _SHORT, _LETTER = 0b11, 1 << 2, 1 << 3, 1 << 4, 1 << 5
_TRAIT_BITS = 6


class WordArrays(NamedTuple):
    key: Keys
    """A hash of the folded word."""
    start: Ints
    end: Ints
    case: Ints
    stop: Flags
    particle: Flags
    """Whether it may stand in lower case inside a name, as "of" and "van" do."""
    letter: Flags
    joined: Flags
    """Whether a phrase can run on from the word before."""
    opens_sentence: Flags


def word_arrays(text: str) -> WordArrays:
    parts = _WORD.split(text)
    ends = np.fromiter(map(len, parts), np.int64, len(parts)).cumsum()
    packed = np.fromiter(map(_packed, parts[1::2]), np.uint64, len(parts) // 2)
    gap = np.fromiter(map(_gap, parts[:-1:2]), np.int64, len(packed))
    gap[:1] = _ENDS_SENTENCE
    traits = (packed % (1 << _TRAIT_BITS)).astype(np.int64)
    after_abbreviation = (gap == _DOT) & np.roll(traits & _SHORT > 0, 1)
    return WordArrays(
        key=packed >> np.uint64(_TRAIT_BITS),
        start=ends[:-1:2],
        end=ends[1::2],
        case=traits & _CASE,
        stop=traits & _STOP > 0,
        particle=traits & _PARTICLE > 0,
        letter=traits & _LETTER > 0,
        joined=(gap == _JOINS) | after_abbreviation,
        opens_sentence=((gap == _DOT) & ~after_abbreviation) | (gap == _ENDS_SENTENCE),
    )


@lru_cache(maxsize=1 << 17)
def _packed(word: str) -> int:
    folded = word.lower() if word.isascii() else fold(word)
    letter = len(word) == 1 and word.isascii()
    initial = letter and word.isupper()
    digest = hashlib.blake2b(folded.encode(), digest_size=7).digest()
    return (
        int.from_bytes(digest) << _TRAIT_BITS
        | _case(word)
        | _STOP * (folded in _STOP_WORDS and not (initial and word not in "AIS"))
        | _PARTICLE * (folded in _PARTICLES)
        | _SHORT * (initial or folded in _ABBREVIATIONS)
        | _LETTER * letter
    )


def _case(word: str) -> int:
    if word[0].isdigit():
        return NUMBER
    if word.islower():
        return LOWER
    return UPPER if len(word) > 1 and word.isupper() else CAPITAL


@lru_cache(maxsize=1 << 12)
def _gap(between: str) -> int:
    if between in _JOINERS:
        return _JOINS
    if between in (".", ". "):
        return _DOT
    return _ENDS_SENTENCE if any(mark in between for mark in ".!?\n") else _PARTS

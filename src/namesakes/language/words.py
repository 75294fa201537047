"""Words: how they are split, compared and weighed."""

import math
import re
from functools import cache, lru_cache

_WORD = re.compile(r"[^\W_]+")

# Words that the frequency list lacks are taken to occur once in ten million.
_RAREST = 1e-7
_COMMONEST = 1e-3
_TELLING = 0.15


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """Lower-case ASCII, so that "Wałęcki" and "WALECKI" are one word."""
    if word.isascii():
        return word.lower()
    from anyascii import anyascii

    return anyascii(word).lower()


def words(text: str) -> list[str]:
    """The folded words and numbers of a text, in order."""
    found = _WORD.findall(text.lower())
    return found if text.isascii() else [word if word.isascii() else fold(word) for word in found]


def rarity(word: str) -> float:
    """How rare a folded word is in general English: 0 for "the", 1 for an unlisted word."""
    return _rarities().get(word, 1.0)


def telling_words(text: str, ignored: frozenset[str]) -> set[str]:
    """The words that say something: not the few hundred commonest, and not the ignored."""
    return {word for word in words(text) if word not in ignored and rarity(word) > _TELLING}


@cache
def _rarities() -> dict[str, float]:
    from namesakes.language.frequencies import words_by_frequency

    scale = math.log(_COMMONEST / _RAREST)
    rarities: dict[str, float] = {}
    for frequency, listed in words_by_frequency("en"):
        rarities |= dict.fromkeys(listed, max(0.0, math.log(_COMMONEST / frequency) / scale))
    return rarities

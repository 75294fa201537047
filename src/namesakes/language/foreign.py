"""Text in another language, whose commonest words would pass for rare English ones."""

import re
from collections import Counter
from functools import cache

from namesakes.language.frequencies import languages, words_by_frequency
from namesakes.language.words import fold, rarity

_SAMPLE = 1500
_LOWER_CASE_WORD = re.compile(r"\b[^\W\d_A-ZÀ-Þ][^\W\d_]*")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1cff\u3040-\ud7af]")
_FUNCTION_WORD, _COMMON_WORD = 1e-3, 1e-4


def foreign_common_words(text: str) -> frozenset[str] | None:
    """The 1,000 or so commonest words of the text's language, folded. None if it may be English."""
    text = text[:_SAMPLE]
    found = list(map(fold, _LOWER_CASE_WORD.findall(text)))
    rarities = list(map(rarity, found))
    english = rarities.count(0)
    if rarities.count(1) > english:
        votes = Counter(language for word in found for language in _function_words().get(word, ()))
        for language, count in votes.most_common(1):
            if count > max(1, english, len(found) / 8):
                return _words_down_to(_COMMON_WORD, language)
    # Scripts without spaces give no words to vote with.
    return frozenset() if 4 * len(_OTHER_SCRIPT.findall(text)) > len(text) else None


@cache
def _function_words() -> dict[str, list[str]]:
    """The languages that have each word. Every list holds some English, which is left out."""
    users: dict[str, list[str]] = {}
    for language in languages():
        for word in _words_down_to(_FUNCTION_WORD, language):
            if rarity(word) > 0:
                users.setdefault(word, []).append(language)
    return users


@cache
def _words_down_to(frequency: float, language: str) -> frozenset[str]:
    return frozenset(fold(w) for _, words in words_by_frequency(language, frequency) for w in words)

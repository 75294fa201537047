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
    found = Counter(map(fold, _LOWER_CASE_WORD.findall(text)))
    english = sum(count for word, count in found.items() if not rarity(word))
    languages_of = _languages_of()
    voters = Counter({word: count for word, count in found.items() if word in languages_of})
    not_english = set(filter(rarity, voters))
    # Words that English shares vote too, but a text in English has few others.
    if 2 * english < found.total() and 4 * sum(map(voters.__getitem__, not_english)) > english:
        votes = Counter(language for word in voters.elements() for language in languages_of[word])
        for language, count in votes.most_common(1):
            own = not_english & _words_down_to(_FUNCTION_WORD, language)
            if count > max(english, found.total() / 6) and len(own) > 1:
                return _words_down_to(_COMMON_WORD, language)
    # Scripts without spaces give no words to vote with.
    return frozenset() if 4 * len(_OTHER_SCRIPT.findall(text)) > len(text) else None


@cache
def _languages_of() -> dict[str, list[str]]:
    """The languages in which each word is among the hundred or so commonest."""
    users: dict[str, list[str]] = {}
    for language in languages():
        for word in _words_down_to(_FUNCTION_WORD, language):
            users.setdefault(word, []).append(language)
    return users


@cache
def _words_down_to(frequency: float, language: str) -> frozenset[str]:
    return frozenset(fold(w) for _, words in words_by_frequency(language, frequency) for w in words)

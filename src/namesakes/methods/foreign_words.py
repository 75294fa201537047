"""The words of pages in other languages, for the methods that were published for English.

By English word counts, every Polish word is rare, so any two Polish pages would seem alike.
"""

from namesakes.language.stems import LINE_BREAK, is_english, stem_and_rarity, tokens
from namesakes.language.words import words

_EVERYDAY = 0.4


def words_of(text: str, language: str) -> list[str]:
    if is_english(language):
        return words(text)
    return [token for token in tokens(text, language) if token != LINE_BREAK]


def rarity_in(word: str, language: str) -> float:
    return stem_and_rarity(word, language)[1]


def is_everyday(phrase: str, language: str) -> bool:
    """Whether it is made of common words, which an English model would take for a rare name."""
    if is_english(language):
        return False
    return all(rarity_in(word, language) < _EVERYDAY for word in words_of(phrase, language))

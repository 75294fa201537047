"""Words as they are compared in any language: cut to a stem, and weighed by how rare they are."""

import re
from functools import cache

from namesakes.language.embedding import pieces_of
from namesakes.language.frequencies import words_by_frequency
from namesakes.language.identify import OTHER_SCRIPTS
from namesakes.language.syllables import simplified
from namesakes.language.words import WORD, ascii_gaps_as_spaces, fold, rarity, rarity_at

NO_SPACES = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
"""Thai, Lao, Burmese, Khmer, Japanese and Chinese."""
LINE_BREAK = "\n"

_RUN = re.compile(f"[{NO_SPACES}]+")
_TOKEN = re.compile(rf"{WORD.pattern}|\n")
_LISTED_WITHOUT_SPACES = ("zh", "ja")
_DENSITY = {"zh": 3.0, "ja": 2.0, "ko": 2.0}
_STEM_LENGTH = 6
_SYLLABLES = 2
"""The length of a stem in Hangul, which writes a syllable as one character."""
_LAST_VOWELS = "aeiouyj'"
_LETTERS_OF_A_RARE_WORD = 16


def tokens(text: str, language: str) -> list[str]:
    """The lower-case words and line breaks. Text without spaces is cut into known words."""
    text = simplified(text.lower()) if language == "zh" else text.lower()

    def spaced(run: re.Match[str]) -> str:
        listed = _frequencies(language) if language in _LISTED_WITHOUT_SPACES else ()
        return f" {' '.join(pieces_of(run[0], listed))} "

    text = ascii_gaps_as_spaces(text if text.isascii() else _RUN.sub(spaced, text))
    runs = filter(None, text.replace(LINE_BREAK, f" {LINE_BREAK} ").split(" "))
    if text.isascii():
        return list(runs)
    return [token for run in runs for token in ((run,) if run.isalnum() else _TOKEN.findall(run))]


def english_length(characters: int, language: str) -> float:
    """How many characters English would take to say as much."""
    return characters * _DENSITY.get(language, 1.0)


def is_english(language: str) -> bool:
    """A text too short to tell is read as English, apart from its words in other scripts."""
    return language in ("", "en")


def reads_as_english(word: str, language: str) -> bool:
    """Latin letters in a Russian or a Chinese text mostly are."""
    if word.isascii():
        return is_english(language) or language in OTHER_SCRIPTS
    return is_english(language) and word < "\u0370"


def stem_and_rarity(word: str, language: str) -> tuple[str, float]:
    """The first letters serve as the stem: it needs no grammar, and kindred languages share it."""
    if reads_as_english(word, language):
        stem = fold(word)
        return stem, rarity(stem) if stem[2:] else 0.0
    start, frequencies = _start(word), _frequencies(language)
    if start in frequencies:
        weight = rarity_at(frequencies[start])
    else:  # without a list, length must do: common words are short in every language
        weight = 1.0 if frequencies else min(0.6, len(fold(word)) / _LETTERS_OF_A_RARE_WORD)
    if _RUN.match(word):
        return word, weight * min(1, len(word) / 2)
    stem = fold(start)
    return stem[:3] + stem[3:].rstrip(_LAST_VOWELS), weight * (len(stem) > 2)


def _start(word: str) -> str:
    return word[: _SYLLABLES if "\uac00" <= word < "\ud7b0" else _STEM_LENGTH]


@cache
def _frequencies(language: str) -> dict[str, float]:
    """By the start of a word, so that all its endings count together."""
    frequencies: dict[str, float] = {}
    for frequency, listed in () if is_english(language) else words_by_frequency(language):
        for start in map(_start, listed):
            frequencies[start] = frequencies.get(start, 0.0) + frequency
    return frequencies

"""The one tokeniser, and how words are normalised and weighed."""

import math
import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby

from namesakes.language.lexicon import word_groups

# To `re`, combining accents and the vowel signs of Hebrew, Arabic, Indic and Thai are no letters.
MARKS = (
    r"\u0300-\u036f\u0591-\u05bd\u05c1-\u05c7\u064b-\u065f\u0900-\u0963\u0971-\u0dff\u0e31-\u0e4e"
)
WORD = re.compile(rf"[^\W_]+(?:[{MARKS}]+[^\W_]*)*")
"""A run of letters and digits."""
LETTERS = re.compile(rf"(?:[^\W\d_ªº\u02b0-\u02ff\u1d2c-\u1dbf]++|[{MARKS}])+")
"""A run of letters alone, without the raised ones that mark footnotes."""
UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
"""A character of a script in which a word's end does not show."""

_ASCII_GAPS = bytes(
    b if b > 127 or chr(b).isalnum() or b in b"\n" else ord(" ") for b in range(256)
)
_DOTTED = re.compile(r"\b(?:[^\W\d_]{1,2}\.){1,5}[^\W\d_]\b")
_POSSESSIVE = re.compile(r"['’]s\b")
# Colour and control codes, soft hyphens, zero-width and direction marks, and lone surrogates.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069"
    "\ufeff\ufffe\uffff\ud800-\udfff]"
)
_PILE = re.compile(r"[^\x00-\xff\w]{31,}")
_SHORT_LINE = 1000
# Words that the frequency list lacks are taken to occur once in ten million.
_RAREST = 1e-7
_COMMONEST = 1e-3
_TELLING = 0.15


def clean(text: str) -> str:
    """One line of composed characters with single spaces and nothing invisible."""
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", text)
        text = _PILE.sub(_with_few_marks, text) if len(text) > _SHORT_LINE else text
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def _with_few_marks(pile: re.Match[str]) -> str:
    """Normalising sorts a letter's accents in quadratic time. UAX #15 deems 30 of them enough."""
    runs = groupby(pile[0], lambda character: unicodedata.category(character)[0] == "M")
    return "".join("".join(run)[: 30 if marks else None] for marks, run in runs)


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """Lower-case ASCII, so that "Wałęcki" and "WALECKI" are one word."""
    if word.isascii():
        return word.lower()
    from anyascii import anyascii

    return anyascii(word).lower()


def words(text: str) -> list[str]:
    """The folded words and numbers of a text, in order."""
    if text.isascii():
        return ascii_gaps_as_spaces(text.lower()).split()
    return [word if word.isascii() else fold(word) for word in WORD.findall(text.lower())]


def ascii_gaps_as_spaces(text: str) -> str:
    """Line breaks stay. Splitting this is several times quicker than matching `WORD`."""
    return text.encode(errors="replace").translate(_ASCII_GAPS).decode()


def standard_words(text: str) -> list[str]:
    """The words with each short form spelled one way: "Univ." and "U.S." give "university" and
    "united", "states"."""
    text, forms = _POSSESSIVE.sub("", text), _standard_forms()
    if "." in text:
        text = _DOTTED.sub(lambda letters: letters[0].replace(".", ""), text)
    return [part for word in words(text) for part in forms.get(word, (word,))]


@cache
def _standard_forms() -> dict[str, list[str]]:
    return {form: full.split() for full, *forms in word_groups("short_forms") for form in forms}


def rarity(word: str) -> float:
    """How rare a folded word is in general English: 0 for "the", 1 for an unlisted word."""
    return _rarities().get(word, 1.0)


def telling_words(text: str, ignored: frozenset[str]) -> set[str]:
    """The words that say something: not the few hundred commonest, and not the ignored."""
    return {word for word in words(text) if word not in ignored and rarity(word) > _TELLING}


@cache
def _rarities() -> dict[str, float]:
    from namesakes.language.frequencies import words_by_frequency

    rarities: dict[str, float] = {}
    for frequency, listed in words_by_frequency("en"):
        rarities |= dict.fromkeys(listed, rarity_at(frequency))
    return rarities


def rarity_at(frequency: float) -> float:
    return max(0.0, math.log(_COMMONEST / frequency) / math.log(_COMMONEST / _RAREST))

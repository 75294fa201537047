"""Finds a Japanese name that is typed in Latin letters and written in kanji, or the reverse."""

import re
from collections.abc import Iterator
from functools import lru_cache

from namesakes.language.japanese import is_name, readings, spellings
from namesakes.language.sentences import Span
from namesakes.language.syllables import is_word

_LONG = {"o": "(?:o[ouh]?|[ōô])", "u": "(?:uu?|[ūû])", "n": "[mn]'?"}


def in_characters(one: str, other: str, text: str) -> Iterator[Span]:
    """山田太郎 for Taro Yamada. The text is simplified."""
    pattern = _written(one, other) if is_name(one, other) else None
    for match in pattern.finditer(text) if pattern else ():
        if not is_part_of_name(text, *match.span()) and not is_word(match[0], "ja"):
            yield match.span()


def in_latin_letters(characters: str, text: str) -> Iterator[Span]:
    pattern = _romanised(characters)
    matches = pattern.finditer(text) if pattern else ()
    return (match.span() for match in matches if match[0][0].isupper())


def is_part_of_name(text: str, start: int, end: int) -> bool:
    """As 山田太郎 is of 小山田太郎, and 佐藤健 of 佐藤健一 but not of 佐藤健代表."""
    name = re.sub(r"\W", "", text[start:end])
    before, after = text[max(0, start - 2) : start], text[end : end + 3]
    for surname, given in _splits(name):
        if before and readings(before[-1] + surname, "surname") and not is_word(before, "ja"):
            return True
        for size in (1, 2):
            longer = after[size - 1 :] and after[0] > "\u30ff" and given + after[:size]
            if longer and readings(longer, "given") and not is_word(after[size - 1 :][:2], "ja"):
                return True
    return False


def _splits(name: str) -> Iterator[tuple[str, str]]:
    parts = ((name[:cut], name[cut:]) for cut in range(1, len(name)))
    return ((surname, given) for surname, given in parts if readings(surname, "surname"))


@lru_cache(maxsize=64)
def _written(one: str, other: str) -> re.Pattern[str] | None:
    orders = []
    for last, first in ((one, other), (other, one)):
        if (surnames := spellings(last, "surname")) and (given := spellings(first, "given")):
            parts = ("|".join(sorted(own, key=len, reverse=True)) for own in (surnames, given))
            orders.append("(?:{})[ 　・]?(?:{})".format(*parts))
    return re.compile("|".join(orders)) if orders else None


@lru_cache(maxsize=64)
def _romanised(characters: str) -> re.Pattern[str] | None:
    orders = []
    for surname, given in _splits(characters):
        if first := _any_of(readings(given, "given")):
            last = _any_of(readings(surname, "surname"))
            orders.append(f"(?:{last}),? (?:{first})|(?:{first}) (?:{last})")
    return re.compile(rf"\b(?:{'|'.join(orders)})\b", re.IGNORECASE) if orders else None


def _any_of(keys: list[str]) -> str:
    return "|".join("".join(_LONG.get(letter, letter) for letter in key) for key in keys)

"""When two spellings are one word of a name. Each key here is coarser than the one before it."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal

from namesakes.language.lexicon import word_groups
from namesakes.language.syllables import is_pinyin
from namesakes.values.name import (
    NOT_LATIN,
    given_names,
    nickname_table,
    nicknames,
    recorded_nicknames,
)

Script = Literal["latin", "alphabet", "consonants"]
"""The last is for scripts that leave vowels unwritten: Hebrew, Arabic and those of India."""

_FEW_VOWELS = re.compile("[\u0590-\u06ff\u0900-\u0dff]")
_DOUBLED = re.compile(r"(.)(?=\1)")
_SLAVIC = re.compile(".{4}(?:[eo](?:[vw]a?|ff)|enko)$")
_VOWELS = re.compile("[aeiou]+")


def _rewriter(rules: dict[str, str]) -> Callable[[str], str]:
    """One pass, in which the first pattern that fits is replaced."""
    pattern, results = re.compile("|".join(f"({rule})" for rule in rules)), ["", *rules.values()]
    return lambda key: _DOUBLED.sub("", pattern.sub(lambda m: results[m.lastindex or 0], key))


_respell = _rewriter(
    {
        **{"^abd[aeou]l": "abdul", "^el(?=.{5})": "al"},
        **{"x": "ks", "ph": "f", "ck|q|c(?=[aoulr]|$)": "k", "w|(?<=[oe])ff$": "v", "kh": "h"},
        **{"ou|oo": "u", "(?:^|(?<=[aeiou]))[yi]e|^je": "e", "[yj]|ee": "i", "(?<=[dt])err?$": "r"},
    }
)
_transcribe = _rewriter(
    {
        **{"(?:^|(?<=[aeiou]))gi(?=[aou])": "i"},
        **{"s[hz]?t?[ck][hz]|sch|s[hz]|zh|z": "s", "t?s?ch|c[sz]|t[sz]|c|g|k": "h", "th": "t"},
        **{"(?<=[^aeiou])i[eo](?=[^aeiou])": "e", "d(?:zh|i(?=[aeou]))|^i(?=[aeou])": "i"},
        **{"oi(?=[^aeiou]|$)": "u"},
    }
)


def script_of(written: str) -> Script:
    if written.isascii() or not NOT_LATIN.search(written):
        return "latin"
    return "consonants" if _FEW_VOWELS.search(written) else "alphabet"


@lru_cache(maxsize=1 << 16)
def spelling(key: str) -> str:
    """One for Alexey and Aleksei, and for Mansouri and Mansuri."""
    return _respell(key)


@lru_cache(maxsize=1 << 16)
def sound(key: str) -> str:
    """Between alphabets, where Ш may be sh, sch, sz or š, and Г may be g or h."""
    return _transcribe(spelling(key))


def other_given_names(given: str) -> frozenset[str]:
    """Its nicknames and its forms in other languages, however it is romanised."""
    related = (name for family in _families().get(spelling(given), ()) for name in family)
    return nicknames(given).union(name for name in related if sound(name) != sound(given))


@cache
def _families() -> dict[str, list[list[str]]]:
    found: dict[str, list[list[str]]] = {}
    for family in word_groups("name_equivalents"):
        for name in family:
            found.setdefault(spelling(name), []).append(family)
    for formal, *short in word_groups("nicknames"):
        if formal not in nickname_table():
            found.setdefault(spelling(formal), []).append(short)
    return found


def is_near_surname(one: str, other: str) -> bool:
    """Mansouri and Mansuri, or Kuznetsov and the German Kusnezow."""
    if _SLAVIC.search(one) and _SLAVIC.search(other):
        sounds, others = ({sound(key), sound(key.replace("z", "ts"))} for key in (one, other))
        return not sounds.isdisjoint(others)
    silent = "e" if len(other) > 7 else ""
    return spelling(one.removesuffix(silent)) == spelling(other.removesuffix(silent))


def is_near_given_name(one: str, other: str) -> bool:
    """Ahmed and Ahmad, or Tariq and Tarek: only the vowels differ, and not those of gender."""
    if min(len(one), len(other)) < 5:
        return False
    shapes = {re.sub("[aeiou]+(?=[^aeiou])", "*", spelling(key)) for key in (one, other)}
    if len(shapes) > 1 or spelling(one)[-1] in "eiou":  # Takeshi is not Takashi
        return False
    # In English and in pinyin, another vowel makes another name: Allen and Ellen.
    english = one in nickname_table() and other in nickname_table()
    return not english and not (is_pinyin(one) and is_pinyin(other))


def may_be_short_for(short: str, given: str) -> bool:
    """Polly for Mary, by the table; Cel and Marcy for Maricel, by their letters."""
    if short in recorded_nicknames(given):
        return True
    if len(short) < 3 or len(short) > len(given) - 2:
        return False
    if given.endswith(short):
        return short not in given_names()
    if short.endswith(("y", "ie")) and short[:2] == given[:2]:
        stem = _DOUBLED.sub("", _VOWELS.sub("", short.removesuffix("y")))
        return len(stem) > 1 and _VOWELS.sub("", given).startswith(stem)
    return given.startswith(short) and len(short) <= len(given) - 3

"""Whether capitalised words are a person's name, or plain words that only look like one."""

from functools import cache, lru_cache

from namesakes.language.frequencies import languages, words_by_frequency
from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import HONORIFICS, NATIONALITIES, TITLES
from namesakes.language.words import fold, rarity, words
from namesakes.values.date import month_numbers
from namesakes.values.gazetteer import areas_named, place_key
from namesakes.values.name import given_names
from namesakes.values.occupation import is_occupation

_GIVEN_TOO = frozenset("mason dean hunter taylor carter parker cooper earl duke".split())
_PEOPLES = NATIONALITIES | word_list("peoples")
_CITY, _COMMON = 100_000, 0.5


def untitled(name: str) -> str:
    """Without the "Mrs." or "Major General" before it."""
    parts = name.split(" ")
    while parts[1:] and (parts[0].rstrip(".").lower() in HONORIFICS or _is_rank(parts[0])):
        del parts[0]
    return " ".join(parts)


def _is_rank(word: str) -> bool:
    """Mason and Dean are given names too."""
    return is_occupation(word) and word.lower() not in _GIVEN_TOO


def is_given(word: str) -> bool:
    return (word := fold(word)) in given_names() or word in word_list("word_names") | _GIVEN_TOO


def starts_as_name(name: str) -> bool:
    """With a given name, an initial or a title."""
    first, *rest = words(name) or [""]
    titled = len(first) == 1 or (first in TITLES and first != "saint")
    return is_given(first) or (titled and bool(rest))


def is_people(name: str) -> bool:
    """ "English", "Jewish", "Irish-American" or "New Zealand"."""
    parts = words(name)
    return bool(parts) and parts[-1] in _PEOPLES and not (parts[1:] and starts_as_name(name))


def is_place(name: str, least: int = 0) -> bool:
    areas = areas_named(place_key(name))
    return any(area.population >= least or not area.radius for area in areas)


def is_ordinary(name: str) -> bool:
    """Whether it is a people, a place or common words, with no sign of a person."""
    if starts_as_name(name):
        return False
    rarest = max(map(rarity, words(name)), default=0.0)
    return is_people(name) or rarest < _COMMON or (rarest < 1 and is_place(name, _CITY))


def is_personal(name: str) -> bool:
    """Whether the words themselves show a person. Linux and Goldman Sachs do not."""
    unlisted = any(rarity(word) == 1 for word in words(name))
    return starts_as_name(name) or (unlisted and not is_ordinary(name))


@lru_cache(maxsize=1 << 12)
def is_only_a_name(word: str, language: str = "en") -> bool:
    """Whether the word means nothing else: not May, Hope, Baker or Florence."""
    lower, key = word.lower(), fold(word)
    if key in word_list("word_names") | _PEOPLES or lower in month_numbers() or is_occupation(key):
        return False
    if is_place(word, _CITY):
        return False
    return key in given_names() or (rarity(key) == 1 and lower not in _words_of(language))


@cache
def _words_of(language: str) -> frozenset[str]:
    if language == "en" or language not in languages():
        return frozenset()
    return frozenset(word for _, listed in words_by_frequency(language) for word in listed)

"""Places under their names in other languages and scripts, with or without a case ending."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from namesakes.language.glossary import latin_key, word_key
from namesakes.language.inflection import is_form_of, splits, stems
from namesakes.language.lexicon import statement_words
from namesakes.language.translation import in_latin_letters, possible_languages
from namesakes.language.words import WORD
from namesakes.values.gazetteer import rows_from

LOCAL_PLACES_FILE = Path(__file__).with_name("tables") / "local_places.tsv.gz"
_ALPHABETS = re.compile("[\u0370-\u052f]")
_TRANSCRIBED = "*"
_PROVINCE = re.compile("^.{2,3}[省县](?=..)")
_HARD = {"dze": "gu", "rze": "ru", "ze": "hu", "ce": "ku"}
_SOFTENED = re.compile(f"(?:{'|'.join(_HARD)})$")
_KNOWN_ABROAD = 300_000
_LONGEST = 40
_STEM_CHANGE = 2
"""How many last letters of a stem an ending may change or drop: Орёл, в Орле."""


class LocalName(NamedTuple):
    english: str
    """As the gazetteer knows it, with its country: "Munich, DEU"."""
    country: str
    population: int
    inflected: bool = False


def local_key(name: str) -> str:
    """Greek and Cyrillic are folded, as case endings are, but marked: Рим is not Rim."""
    words = WORD.findall(name)
    if in_latin_letters(name):
        return " ".join(map(latin_key, words))
    if _ALPHABETS.search(name):
        return _TRANSCRIBED + " ".join(map(latin_key, words))
    return " ".join(map(word_key, words))


@lru_cache(maxsize=1 << 14)
def local_name(name: str, language: str = "") -> LocalName | None:
    """Of several, the one in a country of that language, and then the largest."""
    if len(name) > _LONGEST or not (key := local_key(name)).strip(_TRANSCRIBED):
        return None
    codes = [language] if language or in_latin_letters(name) else possible_languages(name)
    return next(filter(None, (_named(key, code) for code in codes or [""])), None)


def _named(key: str, language: str) -> LocalName | None:
    town = _PROVINCE.sub("", key)
    bare = (town.removesuffix(end) for end in map(word_key, _endings(language)) if town[2:])
    for form in dict.fromkeys([key, town, *bare]):
        if found := list(rows_from(LOCAL_PLACES_FILE, f"{form}\t")):
            return _likeliest(found, language)
    # With an ending cut off, a word is too often the name of some far-off town.
    own = statement_words(language, "countries")
    rows = (row for form in {key, _hardened(key)} for row in _declined(form, language))
    known = [row for row in rows if row[2] in own or not own or int(row[3]) >= _KNOWN_ABROAD]
    declined = _likeliest(sorted(known), language)
    return declined and declined._replace(inflected=True)


def _hardened(key: str) -> str:
    """The Slavic locative softens the last consonant: Praha, v Praze."""
    return _SOFTENED.sub(lambda ending: _HARD[ending[0]], key)


@lru_cache(maxsize=1 << 14)
def begins_local_name(characters: str) -> bool:
    return any(rows_from(LOCAL_PLACES_FILE, word_key(characters)))


@lru_cache(maxsize=1 << 12)
def place_of_adjective(word: str, language: str) -> LocalName | None:
    """The town of "Kieler" or "Казанского", if it is in a country of that language."""
    for ending in statement_words(language, "place_adjectives"):
        if (base := word.removesuffix(ending)) != word and base[2:]:
            key = local_key(base)
            forms = {key, f"{key}sk", re.sub("ov$", "v", key)}
            rows = rows_from(LOCAL_PLACES_FILE, key[: max(4, len(key) - _STEM_CHANGE - 1)])
            own = statement_words(language, "countries")
            fitting = [
                row
                for row in rows
                if row[2] in own and not forms.isdisjoint(_bases(row[0], language))
            ]
            return _likeliest(fitting, language)
    return None


def _bases(key: str, language: str) -> frozenset[str]:
    return stems(key) if "cases" in statement_words(language, "grammar") else frozenset([key])


def _endings(language: str) -> tuple[str, ...]:
    return statement_words(language, "place_endings")


def _declined(key: str, language: str) -> Iterator[list[str]]:
    mark = _TRANSCRIBED * key.startswith(_TRANSCRIBED)
    words = key.removeprefix(mark).split(" ")
    if not language or not any(splits(word, language) for word in words):
        return
    shortest = min((stem for stem, _ in splits(words[0], language)), key=len, default=words[0])
    for row in rows_from(LOCAL_PLACES_FILE, mark + shortest[: max(2, len(shortest) - 1)]):
        listed = row[0].removeprefix(mark).split(" ")
        if len(listed) == len(words) and all(map(is_form_of, words, listed, repeat(language))):
            yield row


def _likeliest(rows: list[list[str]], language: str) -> LocalName | None:
    own = statement_words(language, "countries")
    names = (LocalName(english, country, int(people)) for _, english, country, people in rows)
    return max(names, key=lambda one: one.population * (1 + 9 * (one.country in own)), default=None)

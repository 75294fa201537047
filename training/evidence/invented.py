"""Invented employers and people, and real towns, for generated pages."""

import gzip
import random
from functools import cache

from namesakes.language.words import rarity
from namesakes.values.gazetteer import GAZETTEER_FILE, areas_named
from namesakes.values.name import given_names

_ONSETS = "b br c cl d dr f g gr h k l m n p r s st t th v w".split()
_ENDINGS = "ton wick ford mere dale field ley by stead more lan ix ara on ia ex".split()
_FIRMS = ("", "", "", " Systems", " Labs", " Group", " Bank", " Technologies")
_COUNTRIES = {"GB": "UK", "AU": "Australia", "CA": "Canada", "NZ": "New Zealand", "US": ""}


def word(rng: random.Random) -> str:
    syllables = (rng.choice(_ONSETS) + rng.choice("aeiou") for _ in range(rng.choice((1, 2))))
    return ("".join(syllables) + rng.choice("nrls") + rng.choice(_ENDINGS)).title()


def employer(rng: random.Random) -> str:
    return word(rng) + rng.choice(_FIRMS)


def town(rng: random.Random) -> str:
    """With its state or country. People live in large towns more often."""
    names, people = _towns()
    return rng.choices(names, people)[0]


@cache
def _towns() -> tuple[list[str], list[float]]:
    found = {}
    for line in gzip.decompress(GAZETTEER_FILE.read_bytes()).decode().splitlines():
        key = line.partition("\t")[0]
        area = areas_named(key)[0]
        # Large towns are also listed under foreign names, which English lists lack.
        english = key.islower() and max(map(rarity, key.split())) < 1
        if english and area.radius and area.country in _COUNTRIES and area.population > 20_000:
            found[f"{key.title()}, {_COUNTRIES[area.country] or area.region}"] = (
                area.population**0.7
            )
    return list(found), list(found.values())


def someone(rng: random.Random) -> str:
    return f"{rng.choice(_given_names()).title()} {word(rng)}"


@cache
def _given_names() -> list[str]:
    return sorted(given_names())

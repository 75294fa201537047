"""Places and nationalities. A name that several places share keeps all that its context allows."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple, Self

from namesakes.language.translation import country_of_adjective
from namesakes.language.words import rarity
from namesakes.values.comparison import CONFLICT, UNKNOWN, Comparison, agreement
from namesakes.values.gazetteer import Area, areas_named, place_key
from namesakes.values.local_places import local_name, place_of_adjective
from namesakes.values.name import NOT_LATIN

_COMMUTE = 40
"""Kilometres. One person may well be said to live in either of two towns this close."""
_LIKELY_SHARE = 0.1
"""Of a name's places, one with less than this share of the largest's people is seldom meant."""
_ORDINARY = 0.45
_VILLAGE, _CITY, _WORLD = 1e4, 5e5, 2e9
_ANOTHER_NAME = Comparison("conflict", 0.3)
_TRIMMINGS = re.compile(
    r" (?:am|an der|im) \w+$"
    r"|^(?:greater|central|county|downtown|city of) | (?:(?:metropolitan|metro|bay) )?area$"
    r"| (?:county|region|district|province|state|city)$| [A-Z]{0,2}\d[\dA-Z -]{0,40}$",
    re.IGNORECASE,
)


class Place(NamedTuple):
    name: str
    """The key of its first part: the "dublin" of "Dublin, Ohio"."""
    areas: tuple[tuple[Any, ...], ...]
    """Where it may be, as `Area`s. For a place that is not listed, those of its region."""
    listed: bool

    @classmethod
    def parse(cls, text: str, language: str = "") -> Self | None:
        name, areas, listed = _resolved(text, language)
        return cls(name, areas, listed) if name else None

    @property
    def is_local(self) -> bool:
        """A town or less, as against a region or country."""
        return not self.listed or bool(Area(*self.areas[0]).radius)

    @property
    def is_country(self) -> bool:
        """England is as large as one, and so are the other parts of the United Kingdom."""
        area = Area(*self.areas[0]) if self.listed else None
        return bool(area and not area.radius and (not area.region or area.country == "GB"))

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        likely = (area for area, is_likely in self._candidates() if is_likely)
        return (self.name, *(f"{area.country} {area.region}" for area in likely))

    def compare(self, other: Self) -> Comparison:
        same_name = self.name == other.name
        if not (self.areas and other.areas):
            if same_name:
                return agreement(0.9)
            return UNKNOWN if self.areas or other.areas else _ANOTHER_NAME
        found = CONFLICT
        for area, likely in self._candidates():
            for other_area, other_likely in other._candidates():
                if area.overlaps(other_area) and (same_name or (likely and other_likely)):
                    people = max(area.population, other_area.population)
                    named = same_name and not (self.listed and other.listed)
                    weight = 0.9 if named else _rarity(people)
                    found = agreement(max(weight, found.weight if found.agrees else 0.0))
                elif not found.agrees and (area.overlaps(other_area) or _near(area, other_area)):
                    found = UNKNOWN
        return found

    def abbreviates(self, other: Self) -> bool:
        """Akron does "Akron, Ohio"."""
        return (self.name == other.name and set(self.areas) > set(other.areas) != set()) or (
            self.name == other.name and not self.areas and bool(other.areas)
        )

    def _candidates(self) -> Iterator[tuple[Area, bool]]:
        areas = list(map(Area._make, self.areas))
        return ((area, area.population >= _LIKELY_SHARE * areas[0].population) for area in areas)


def _rarity(population: int) -> float:
    return 1 - math.log(max(population, _VILLAGE) / _VILLAGE) / math.log(_WORLD / _VILLAGE)


def _near(one: Area, other: Area) -> bool:
    reach = _COMMUTE + max(one.radius, other.radius)
    return bool(one.radius and other.radius) and one.distance(other) <= reach


@lru_cache(maxsize=1 << 13)
def _resolved(text: str, language: str) -> tuple[str, tuple[Area, ...], bool]:
    """Each part, from the last, narrows down the one before it."""
    text = _better_known(text)
    written = [part.strip() for part in re.split("[,，،]", text) if any(map(str.isalpha, part))]
    parts = [name for part in written for name in _in_english(part, language).split(", ")]
    if len(parts) == 1 and not _areas(parts[0]):  # "Leeds UK"
        town, _, region = parts[0].rpartition(" ")
        # "West Yorkshire" is no town of West in the town of Yorkshire.
        if town and any(a.overlaps(b) for a in _areas(town) for b in _areas(region)):
            parts = [town, region]
    within: tuple[Area, ...] = ()
    listed = False
    for part in reversed(parts):
        own = tuple(a for a in _areas(part) if not within or any(map(a.overlaps, within)))
        within, listed = own or within, bool(own)
    return place_key(parts[0]) if parts else "", within, listed


def _better_known(name: str) -> str:
    """Cologne is Köln, though the gazetteer has a village of that name."""
    areas = areas_named(place_key(name))
    local = local_name(name) if areas and areas[0].population < _VILLAGE else None
    return local.english if local and local.population > _CITY else name


def _in_english(name: str, language: str) -> str:
    in_english = not (language or NOT_LATIN.search(name))
    # "Soul" is Czech for Seoul, and a word.
    if in_english and (_areas(name) or rarity(name.lower()) < _ORDINARY):
        return name
    local = local_name(name, language) or place_of_adjective(name, language)
    return local.english if local else country_of_adjective(name, language) or name


def _areas(name: str) -> tuple[Area, ...]:
    return areas_named(place_key(name)) or areas_named(place_key(_TRIMMINGS.sub("", name)))

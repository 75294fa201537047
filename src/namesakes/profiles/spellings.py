"""When two values are one fact, when one only says less than the other, and when they clash."""

import re
from functools import lru_cache

from namesakes.language.urls import canonical
from namesakes.language.words import words
from namesakes.profiles.vocabulary import COUNTRIES, MONTHS, RANKS, SCHOOLS, UNITS

Meaning = frozenset[str]
"""The parts of a value that count, in no order."""

DATE_KEYS = ("date_of_birth", "date_of_death")
_SMALL = frozenset("the of at in and for s inc ltd llc plc corp degree".split())
_SHORT_FORMS = """univ university, dept department, prof professor, gen general, maj major,
    col colonel, capt captain, lt lieutenant, sgt sergeant, sen senator, rep representative,
    gov governor, rev reverend, asst assistant, assoc associate, centre center, st saint,
    lab laboratory, adviser advisor, doctorate phd, doctoral phd, dphil phd, bsc bs, msc ms,
    masters master, bachelors bachelor, vp vice president, ceo chief executive officer,
    cto chief technology officer, cfo chief financial officer, coo chief operating officer,
    us united states, usa united states, uk united kingdom"""
_IN_FULL = {short: full for short, *full in map(str.split, _SHORT_FORMS.split(","))}
_MONTH_NUMBERS = {month[:3]: number for number, month in enumerate(MONTHS, 1)}
_WITHIN = re.compile(r"(?:,| at| in| of(?= the )) (?:the )?")
_SEATS = frozenset({"university", "univ", "college"})


@lru_cache(maxsize=1 << 14)
def meaning(key: str, text: str) -> Meaning:
    if key in DATE_KEYS:
        return _date(text)
    if key in ("phone", "fax"):
        return frozenset(["".join(filter(str.isdigit, text))[-9:]])
    if key in ("email", "website"):
        return frozenset([canonical(text.lower()) if key == "website" else text.lower()])
    if key in ("birthplace", "location"):
        # The region counts by its initial, as it is often shortened: Akron, OH.
        town, _, region = text.partition(",")
        return frozenset([*words(town), *(f"in {word[0]}" for word in words(region)[:1])])
    if key in ("other_name", "relatives", "mentor"):
        return frozenset(words(text))
    text = institution(text) if key in ("affiliation", "school") else text
    parts = words(text.replace(". ", "" if key == "degree" else " ").replace(".", ""))
    return frozenset(w for part in parts for w in _IN_FULL.get(part, [part])) - _SMALL


def institution(text: str) -> str:
    """The "Reed College" of "Department of Botany at Reed College". Any other name stays whole."""
    for joint in _WITHIN.finditer(text):
        unit, rest = words(text[: joint.start()]), text[joint.end() :]
        if not UNITS.isdisjoint(unit) and not _SEATS.isdisjoint(words(_WITHIN.split(rest)[0])):
            return rest
    return text


def _date(text: str) -> Meaning:
    """05/03/1974 may be in March or May, so it keeps its two numbers unnamed."""
    parts = words(text)
    numbers = [int(digits) for part in parts if (digits := part.rstrip("stndrh")).isdecimal()]
    years, small = [n for n in numbers if n > 31], [n for n in numbers if n <= 31]
    month = next((_MONTH_NUMBERS[p[:3]] for p in parts if p[:3] in _MONTH_NUMBERS), None)
    if not month and len(small) == 2 and (numbers[0] > 31 or max(small) > 12):
        month = small.pop(0 if numbers[0] > 31 else small.index(min(small)))
    named = [f"month {month}", str(month), *(f"day {day}" for day in small)] if month else []
    return frozenset([*(f"year {year}" for year in years), *named, *map(str, small)] or parts)


def says_less(key: str, short: Meaning, full: Meaning, full_text: str) -> bool:
    """Whether `short` could be a shorter way to write `full`."""
    if key in ("affiliation", "school"):
        initials = "".join(word[0] for word in words(institution(full_text)) if word not in _SMALL)
        return (short == {initials} and len(full) > 1) or (short < full and full - short <= SCHOOLS)
    if key == "occupation":
        return short < full and RANKS.isdisjoint(full - short) and " of " not in full_text
    if key == "other_name":
        return (
            short != full and short <= full | {word[0] for word in full} and len(short) <= len(full)
        )
    return (
        key in (*DATE_KEYS, "birthplace", "location", "award", "mentor", "relatives")
        and short < full
    )


def rules_out(key: str, one: str, other: str) -> bool:
    """Only birth and death happen once. A region does not rule out its towns, nor a country any."""
    if key in DATE_KEYS:
        first, second = meaning(key, one), meaning(key, other)
        return not (first <= second or second <= first)
    towns = [set(words(place.partition(",")[0])) - COUNTRIES for place in (one, other)]
    return all(towns) and towns[0].isdisjoint(words(other)) and towns[1].isdisjoint(words(one))


def year_of(date: str) -> str:
    return min((part[5:] for part in _date(date) if part.startswith("year ")), default="")

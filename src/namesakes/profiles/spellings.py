"""When two values are one fact, when one only says less than the other, and when they clash."""

from functools import lru_cache

from namesakes.language.urls import canonical
from namesakes.language.words import words
from namesakes.profiles.vocabulary import MONTHS, RANKS, SCHOOLS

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
_COUNTRIES = frozenset(
    """united states kingdom america england scotland wales ireland britain canada australia new
    zealand india germany france italy spain china japan""".split()
)


@lru_cache(maxsize=1 << 14)
def meaning(key: str, text: str) -> Meaning:
    if key in DATE_KEYS:
        return _date(text)
    if key in ("phone", "fax"):
        return frozenset(["".join(filter(str.isdigit, text))[-9:]])
    if key in ("email", "website"):
        return frozenset([canonical(text.lower()) if key == "website" else text.lower()])
    if key in ("other_name", "relatives", "mentor"):
        return frozenset(words(text))
    parts = words(text.replace(". ", "" if key == "degree" else " ").replace(".", ""))
    return frozenset(w for part in parts for w in _IN_FULL.get(part, [part])) - _SMALL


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
        initials = "".join(word[0] for word in words(full_text) if word not in _SMALL)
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


def rules_out(key: str, one: Meaning, other: Meaning) -> bool:
    """Only birth and death happen once. A country does not rule out a town."""
    if key in DATE_KEYS:
        return not (one <= other or other <= one)
    towns = one - _COUNTRIES, other - _COUNTRIES
    return key == "birthplace" and all(towns) and not (towns[0] <= towns[1] or towns[1] <= towns[0])


def year_of(date: str) -> str:
    return min((part[5:] for part in _date(date) if part.startswith("year ")), default="")

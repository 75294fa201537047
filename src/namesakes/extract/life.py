"""Years of birth and death. A wrong one parts a person's pages, so only plain statements count."""

import re
from collections.abc import Iterator
from typing import Any

from namesakes.entries import Name
from namesakes.language.words import words

Years = tuple[int | None, int | None]

LIFESPANS = range(16, 106)
REACH = 300

_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[A-Za-z]{0,6}"
_YEAR = r"(?<!\d)(1[0-9]{3}|20[0-9]{2})(?!\d)"
_DATE = rf"(?:(?:\d{{1,2}}(?:st|nd|rd|th)?|{_MONTH}|born|died|[bcd]|ca)[ .,/]{{1,2}}){{0,4}}{_YEAR}"
# Between "born" and its date stand only a place, a weekday and small words: never another verb.
_SMALL = "in|on|at|of|the|near|about|abt|circa|peacefully|suddenly|unexpectedly|home|his|her"
_WHERE = rf"[ :,\n]{{1,3}}(?:(?:(?!He\b|She\b)[A-Z][\w'’-]{{0,20}}|{_SMALL})[ ,]{{1,2}}){{0,8}}?"
_LETTERS_AFTER_NAME = r"(?:,? [A-Z]{2,4}\b){0,3}"
_LIFE = re.compile(rf"{_LETTERS_AFTER_NAME}[ (\n,;]{{1,4}}{_DATE}[^\d()]{{0,30}}?[-–—] ?{_DATE}")
_BORN = re.compile(
    rf"{_LETTERS_AFTER_NAME}(?: \([a-z ]{{3,20}}\))?\W{{1,4}}"
    rf"(?i:(?:was )?born|b\.|birth|date of birth){_WHERE}{_DATE}"
)
_DIED = re.compile(
    r"(?:,? \(?(?:aged? )?(\d{2})\)?)?(?:,? of(?: [A-Z][\w.'’-]{0,20},?){1,5})?\W{1,4}"
    rf"(?i:died|d\.|passed away){_WHERE}{_DATE}"
)
_THEN_BORN = re.compile(rf"\. (?:He|She) was born{_WHERE}{_DATE}")


def life_after(text: str) -> Years:
    """From what follows a name: "(1765–1831)", "was born on 3 May 1907", ", 71, died in 2021"."""
    span = _LIFE.match(text)
    if span and int(span[2]) - int(span[1]) in LIFESPANS:
        return int(span[1]), int(span[2])
    death = _DIED.match(text)
    birth = _BORN.match(text) or (death and _THEN_BORN.search(text))
    died = int(death[2]) if death else None
    by_age = int(death[2]) - int(death[1]) if death and death[1] else None
    return int(birth[1]) if birth else by_age, died


def life_in_json_ld(data: Any, name: Name) -> Iterator[Years]:
    """The years of each object that has this name."""
    if isinstance(data, list | tuple):
        for item in data:
            yield from life_in_json_ld(item, name)
    elif isinstance(data, dict):
        if {name.given, name.surname[-1]} <= set(words(str(data.get("name", "")))):
            born, died = (
                re.search(_YEAR, str(data.get(key))) for key in ("birthDate", "deathDate")
            )
            yield int(born[1]) if born else None, int(died[1]) if died else None
        yield from life_in_json_ld(list(data.values()), name)

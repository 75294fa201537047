"""When and where someone was born, and when they died."""

import re
from collections.abc import Iterator

from namesakes.profiles.reading.passage import Found, Passage
from namesakes.profiles.reading.values import DATE, place_at, proper_at

_FILLER = re.compile(
    r"[ ,:(\n]*(?:(?:on|the|c\.|ca\.|circa|about|abt\.?|and raised|peacefully|suddenly|unexpectedly"
    r"|at (?:his |her )?home|[A-Z][a-z]{2,5}day|(?:aged?|at the age of) \d+\)?"
    r")[ ,\n]+|\d{4}-\d\d-\d\d\)\s?)*"
    r"((?:in|at|near) )?"
)
_OPENS_LIFE = re.compile(r"(?:,? [A-Z]{2,4}\b){0,3}(?:,? ?\((?:[^()]{0,60}?; )?|, )(?:c\. ?|b\. )?")
_UNTIL = re.compile(r"(?:,? (?:in )?[A-Z][^\d()–—]{0,40}?)? ?(?:[-–—]{1,2}|to) ?(?:c\. ?|d\. )?")
_LIFESPANS = range(16, 106)


def birth_at(passage: Passage, position: int, labelled: bool = False) -> Iterator[Found]:
    """What follows "born": a date and a place, in either order."""
    return _event(passage, position, {"date": "date_of_birth", "place": "birthplace"}, labelled)


def death_at(passage: Passage, position: int) -> Iterator[Found]:
    return _event(passage, position, {"date": "date_of_death", "place": ""}, False)


def _event(
    passage: Passage, position: int, keys: dict[str, str], labelled: bool
) -> Iterator[Found]:
    text = passage.text
    for _ in range(4):
        filler = _FILLER.match(text, position)
        assert filler  # every part of it is optional
        position = filler.end()
        if "date" in keys and (date := DATE.match(text, position)):
            yield Found(keys.pop("date"), *date.span())
            position = date.end() + text.startswith(")", date.end())
        elif "place" in keys and (place := place_at(passage, position, sure=bool(filler[1]))):
            if key := keys.pop("place"):
                yield Found(key, *place)
            position = place[1]
        elif name := next((end for start, end in passage.names if start == position), 0):
            position = name  # an infobox gives the full name first
        elif (labelled or filler[1]) and (other := proper_at(passage, position)):
            position = other[1]
        else:
            return


def lifespan_at(passage: Passage, position: int) -> Iterator[Found]:
    """The "(3 May 1821 – 1889)" after a name. A short span is a term of office."""
    text = passage.text
    opening = _OPENS_LIFE.match(text, position)
    born = opening and DATE.match(text, opening.end())
    until = born and _UNTIL.match(text, born.end())
    if not (born and until):
        return
    died = DATE.match(text, until.end())
    if died and _year(died[0]) - _year(born[0]) in _LIFESPANS:
        yield Found("date_of_birth", *born.span())
        yield Found("date_of_death", *died.span())
    elif text.startswith(")", until.end()):
        yield Found("date_of_birth", *born.span())


def _year(date: str) -> int:
    return int(date[-4:] if date[-4:].isdigit() else date[:4])

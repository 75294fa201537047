"""When and where someone was born, when they died, and how old they are."""

import re
from collections.abc import Iterator

from namesakes.annotate.rules.proper_names import place_at, proper_at
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.sentences import Span
from namesakes.values.date import LIFESPANS, Date

AGE = re.compile(r"(?<![\d$£€])([1-9]\d)(?:(s)|[-–]([1-9]\d))?(?![\d%:/]|[.,]\d)")
"""47, 60s or 55-59."""

_FILLER = re.compile(
    r"[ ,:(\n]*(?:(?:on|the|c\.|ca\.|circa|about|abt\.?|and raised|peacefully|suddenly|unexpectedly"
    r"|at (?:his |her )?home|[A-Z][a-z]{2,5}day|(?:aged?|at the age of) \d+\)?"
    r")[ ,\n]+|\d{4}-\d\d-\d\d\)\s?)*"
    r"((?:in|at|near) )?"
)
_OPENS_LIFE = re.compile(
    r"(?:,? [A-Z]{2,4}\b){0,3}(?: \([^()\d]{1,30}\))?"
    r"(?:,?\s?\((?:[^()]{0,60}?; )?| ?, |\n)(?:c\. ?|b\. )?"
)
_UNTIL = re.compile(r"(?:,? (?:in )?[A-Z][^\d()–—]{0,40}?)? ?(?:[-–—]{1,2}|to) ?(?:c\. ?|d\. )?")
_LONGEST_LIFE = len("September 30, 1900 - September 30, 1990")
_BORN = re.compile(r"\W{1,4}(?i:(?:was )?born\b|b\.|birth\b)")
_AGE_AFTER = re.compile(
    r"(?:,? \(?(?P<cue>[Aa]ged?:? |(?:is|was) (?:in (?:his|her|their) )?|now )|, | \()(?=\d)"
)
_AGE_ENDS = re.compile(r"[,)]|\.?$|\. | (?:years?|and|of|from|who)\b|-year")
_AGE_BEFORE = re.compile(r"\b(\d\d)[- ]year[- ]old(?: [\w-]+){0,3} $")


def birth_at(segment: Segment, position: int, labelled: bool = False) -> Iterator[Extraction]:
    """What follows "born": a date and a place, in either order."""
    return _event(segment, position, {"date": "date_of_birth", "place": "birthplace"}, labelled)


def death_at(segment: Segment, position: int) -> Iterator[Extraction]:
    return _event(segment, position, {"date": "date_of_death", "place": ""}, False)


def _event(
    segment: Segment, position: int, keys: dict[str, str], labelled: bool
) -> Iterator[Extraction]:
    text = segment.text
    for _ in range(4):
        filler = _FILLER.match(text, position)
        assert filler  # every part of it is optional
        position = filler.end()
        if "date" in keys and (date := Date.at(text, position)):
            yield Extraction(keys.pop("date"), position, date[1])
            position = date[1] + text.startswith(")", date[1])
        elif "place" in keys and (place := place_at(segment, position, sure=bool(filler[1]))):
            if key := keys.pop("place"):
                yield Extraction(key, *place)
            position = place[1]
        elif name := next((end for start, end in segment.names if start == position), 0):
            position = name  # an infobox gives the full name first
        elif (labelled or filler[1]) and (other := proper_at(segment, position)):
            position = other[1]
        else:
            return


def lifespan_at(segment: Segment, position: int) -> Iterator[Extraction]:
    """The "(3 May 1821 – 1889)" after a name. A short span is a term of office."""
    text = segment.text
    opening = _OPENS_LIFE.match(text, position)
    born = Date.at(text, opening.end()) if opening else None
    until = _UNTIL.match(text, born[1]) if born else None
    if not (opening and born and until):
        return
    if opening[0].endswith("\n") and len(text[opening.end() :].partition("\n")[0]) > _LONGEST_LIFE:
        return  # the years of a job, with its name after them
    birth = Extraction("date_of_birth", opening.end(), born[1])
    died = Date.at(text, until.end())
    if died and died[0].year - born[0].year in LIFESPANS:
        yield from (birth, Extraction("date_of_death", until.end(), died[1]))
    elif text.startswith((")", ","), until.end()):
        yield birth


def birth_after(text: str) -> Date | None:
    """From what follows a name: "(1765–1831)" or "was born on 3 May 1907"."""
    segment, cue = Segment(text), _BORN.match(text)
    found = birth_at(segment, cue.end()) if cue else lifespan_at(segment, 0)
    birth = next((one for one in found if one.key == "date_of_birth"), None)
    return birth and Date.parse(text[birth.start : birth.end])


def age_beside(segment: Segment, name: Span) -> Iterator[Extraction]:
    """ "Ann Lee, 47, of Leeds", "Ann Lee (47)", "Ann Lee is in her 60s", "47-year-old Ann Lee"."""
    text = segment.text
    if before := _AGE_BEFORE.search(text, max(0, name[0] - 50), name[0]):
        yield Extraction("age", *before.span(1))
    elif (cue := _AGE_AFTER.match(text, name[1])) and (age := AGE.match(text, cue.end())):
        # Without a word for it, "Lee, 12-34" is a range of pages, and "Lee (23)" a footnote.
        bare = not cue["cue"] and bool(
            age[2] or age[3] or (" " not in text[slice(*name)] and "(" in cue[0])
        )
        if not bare and (_AGE_ENDS.match(text, age.end()) or "ge" in cue[0]):
            yield Extraction("age", *age.span())

"""Turns what the rules found into statements: with a typed value, a confidence and a quotation."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from namesakes.annotate.rules.life import AGE
from namesakes.annotate.rules.multilingual.tense import is_past_in_language
from namesakes.annotate.rules.plausibility import is_doubtful
from namesakes.annotate.rules.tense import is_past
from namesakes.annotate.segments import Extraction, Segment
from namesakes.entries import Entry
from namesakes.language.words import words
from namesakes.privacy.marks import marked
from namesakes.statements import LIKELY, STATED, SURE, VALUE_TYPES, Statement, TextSpan, parse_value
from namesakes.values.date import YEAR, Date
from namesakes.values.name import Name

_LONGEST_QUOTE, _QUOTED_AFTER = 240, 60
_GENERATION = 12
_BIRTH = ("date_of_birth", "age")
_YEARS = re.compile(rf"(?<![\da-zA-Z]){YEAR}(?![\da-zA-Z])")
_OPENS_LINE, _PRONOUN_REACH = 20, 300
_MOST_OF_A_PROPERTY = 40

_Located = tuple[Segment, Extraction]


def statements_from(found: Sequence[_Located], entry: Entry, own_page: bool) -> list[Statement]:
    with_role = {
        segment for segment, one in found if one.key == "occupation" and one.confidence >= STATED
    }
    made = [
        (segment, _statement(segment, one, value, segment in with_role))
        for segment, one in found
        if (value := _value(segment, one, found, entry))
    ]
    # A page that gives one day for both has slipped, and the slip must not part it from others.
    deaths = {s.value for _, s in made if s.prop == "date_of_death"}
    made = [
        (segment, s) for segment, s in made if s.prop != "date_of_birth" or s.value not in deaths
    ]
    # A segment with a far-off year of birth is about a parent or child of the same name.
    births = [(segment, s.value.year) for segment, s in made if s.prop == "date_of_birth"]
    others = {segment for segment, year in births if abs(year - births[0][1]) > _GENERATION}
    statements = [s for segment, s in made if segment not in others or s.confidence < LIKELY]
    sure = {
        s
        for segment, s in made
        if s.prop in (*_BIRTH, "date_of_death") and (own_page or _is_prominent(segment, entry))
        if not any(_disagree(s, other) for _, other in made)
        if not (others and s.prop == "date_of_death" and segment not in dict(births))
    }
    return [s._replace(confidence=SURE) if s in sure else s for s in statements]


def distinct(statements: Iterable[Statement], name: Name) -> tuple[Statement, ...]:
    """Without repeats, and without what a surer statement of the same type has said."""
    kept: dict[tuple[str, str], Statement] = {}
    said: set[tuple[object, str]] = set()
    counts = dict.fromkeys(VALUE_TYPES, 0)
    stated: list[TextSpan] = []
    for statement in sorted(statements, key=lambda one: -min(one.confidence, STATED)):
        prop, _, text, confidence = statement[:4]
        repeats = confidence < STATED and (VALUE_TYPES[prop], text) in said
        repeats |= confidence < LIKELY and any(_holds(span, statement.span) for span in stated)
        searched = prop == "other_name" and sorted(words(text)) == sorted(words(name.written))
        if earlier := kept.get((prop, text)):
            if confidence >= STATED:
                past = earlier.past and statement.past
                surer = max(confidence, earlier.confidence)
                kept[prop, text] = earlier._replace(confidence=surer, past=past)
        elif not (repeats or searched) and counts[prop] < _MOST_OF_A_PROPERTY:
            kept[prop, text] = statement
            said.add((VALUE_TYPES[prop], text))
            counts[prop] += 1
            stated += [statement.span] if statement.span and confidence >= LIKELY else []
    return tuple(kept.values())


def _holds(outer: TextSpan, inner: TextSpan | None) -> bool:
    return (
        inner is not None
        and outer.field == inner.field
        and outer.start <= inner.start
        and inner.end <= outer.end
    )


def _value(segment: Segment, one: Extraction, found: Sequence[_Located], entry: Entry) -> Any:
    text = segment.text[one.start : one.end]
    if one.key != "age":
        return parse_value(one.key, text.replace("\n", ", "), segment.language) if text else None
    deaths = (x for s, x in found if s is segment and x.key == "date_of_death")
    death = next((Date.parse(segment.text[x.start : x.end]) for x in deaths), None)
    day, age = death or Date.parse(entry.page.date), AGE.fullmatch(text)
    if not (day and age) or (segment.language and is_past_in_language(segment, one)):
        return None
    # "In 1950 Ann Lee, 25, won" gives her age then.
    if not death and any(
        day.year - int(year) > 1 for year in _YEARS.findall(segment.text, 0, one.start)
    ):
        return None
    youngest = int(age[1])
    return Date.of_birth(youngest, youngest + 9 if age[2] else int(age[3] or youngest), day)


def _is_prominent(segment: Segment, entry: Entry) -> bool:
    """Deep in a page and in mid-line, a name with dates is usually a relative's."""
    if not (segment.origin and (segment.names or segment.is_about_bearer)):
        return False
    field, start = segment.origin[0], segment.origin[1] + sum(a for a, _ in segment.names[:1])
    reach = 0 if segment.names else _PRONOUN_REACH
    if any(m.field == field and 0 <= start - m.start <= reach for m in entry.mentions[:2]):
        return True
    in_full = any(" " in segment.text[slice(*name)] for name in segment.names[:1])
    before = getattr(entry.page, field)[max(0, start - _OPENS_LINE) : start]
    return in_full and (start < _OPENS_LINE or "\n" in before)


def _disagree(one: Statement, other: Statement) -> bool:
    alike = one.prop == other.prop or (one.prop in _BIRTH and other.prop in _BIRTH)
    return alike and one.value.compare(other.value).rules_out


def _statement(segment: Segment, found: Extraction, value: Any, with_role: bool) -> Statement:
    quotes = _quotes(segment, found) if found.confidence >= LIKELY else ("", "")
    text = segment.text[found.start : found.end].replace("\n", " ")
    span = segment.on_page(found.start, found.end)
    if found.confidence < STATED:
        return Statement(found.key, value, text, found.confidence, span, *quotes)
    if segment.language:
        past = is_past_in_language(segment, found)
        return Statement(found.key, value, text, found.confidence, span, *quotes, past)
    confidence = LIKELY if is_doubtful(segment, found, with_role) else found.confidence
    return Statement(found.key, value, text, confidence, span, *quotes, is_past(segment, found))


def _quotes(segment: Segment, found: Extraction) -> tuple[str, str]:
    """The page's own words around the value, cut only between words, and their redacted form."""
    text = segment.text
    last = text.find("\n", found.end) if "\n" in text[found.end :] else len(text)
    start, end = 0, last
    if last > _LONGEST_QUOTE:
        end = min(last, max(found.end + _QUOTED_AFTER, _LONGEST_QUOTE))
        start = min(found.start, max(0, end - _LONGEST_QUOTE))
        start = max(start, text.find(" ", start - 1, found.start) + 1) if start else 0
        end = end if end == last else max(found.end, text.rfind(" ", found.end, end + 1))
    # What is private was judged on the whole segment, so a cut cannot hide its cue.
    inside = [
        one._replace(start=max(one.start - start, 0), end=one.end - start)
        for one in segment.private
        if one.start < end and one.end > start
    ]

    def quoted(part: str) -> str:
        return "…" * (start > 0) + part.replace("\n", " ") + "…" * (end < last)

    return quoted(text[start:end]), quoted(marked(text[start:end], inside)) if inside else ""

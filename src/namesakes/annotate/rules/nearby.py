"""The people, places, organisations and occupations that stand near the name in no known role."""

import re
from collections.abc import Iterator

from namesakes.annotate.rules.bystanders import bystanders_in
from namesakes.annotate.rules.proper_names import has_word, is_listed_place, place_at, propers_in
from namesakes.annotate.rules.roles import VAGUE_ROLES
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.sentences import Span
from namesakes.language.vocabulary import (
    FUNCTION_WORDS,
    KIN_NOUNS,
    MONTHS,
    ORGANISATIONS,
    PLATFORMS,
    STOCK_WORDS,
    WEB_WORDS,
)
from namesakes.language.words import WORD, words
from namesakes.values.occupation import is_occupation

UNTELLING = STOCK_WORDS | FUNCTION_WORDS | WEB_WORDS | KIN_NOUNS | {*MONTHS, "born", "died", "home"}
UNTELLING |= {month[:3] for month in MONTHS} | {"mon", "tue", "wed", "thu", "fri", "jr", "sr"}

_LOOSE_END = re.compile(r"(?: (?:of|the|and|for|on|in|at|&|-)){1,9}$")
_DESCRIPTION = re.compile(r"(?:,| is| was| \() ?(?:an?|the) (?:(?! and )[\w '’&-]){1,70}")
_ROLE_BEFORE = re.compile(r"\b([\w-]{1,30}) $")
_OF_BYSTANDER = re.compile(r",? (?:is|was) an? [\w -]{1,40}")
_LONGEST_TOWN = 3
_FOR = re.compile(r"\b[a-z]+ for $")


def third_parties_in(segment: Segment) -> list[Span]:
    """Where it describes someone else: "pianist Tom Day", "Tom Day, a dean at Yale", "her vet"."""
    text, spans = segment.text, []
    for start, end, _ in segment.strangers():
        if described := _DESCRIPTION.match(text, end):
            spans.append(described.span())
        role = _ROLE_BEFORE.search(text, max(0, start - 30), start)
        spans += [role.span()] if role and is_occupation(role[1]) else []
    for start, end in bystanders_in(text):
        described = _OF_BYSTANDER.match(text, end)
        spans.append((start, described.end() if described else end))
    for start, _ in segment.names:  # "a lawyer for Ann Lee"
        spans += [found.span()] if (found := _FOR.search(text, max(0, start - 30), start)) else []
    return spans


def nearby_in(segment: Segment, own: frozenset[str], confidence: float) -> Iterator[Extraction]:
    """`own` holds the words of the name."""
    text = segment.text
    if not (candidates := sorted(_candidates(segment), key=lambda one: (one[0], -one[1]))):
        return
    excluded = [*third_parties_in(segment), *(one[:2] for one in segment.private), *segment.names]
    taken = 0
    for start, end, prop in candidates:
        parts = words(text[start:end])
        bare = len(parts) == 1 and (prop == "person" or parts[0] in ORGANISATIONS)
        in_address = text[end : end + 1] == "@" or text[start - 1 : start] in ("@", "/", ".")
        if start < taken or bare or in_address or not 2 < end - start < 60:
            continue
        overlaps = any(first < end and start < last for first, last in excluded)
        site = parts[:1] and parts[0] in STOCK_WORDS and parts[0] in PLATFORMS
        if not (overlaps or site or all(part in own or part in UNTELLING for part in parts)):
            taken = end
            yield Extraction(prop, start, end, confidence)
            # A town that stands alone is as often tagged as a club or a person.
            if prop in ("organisation", "person") and _is_town(text[start:end], parts):
                yield Extraction("place", start, end, confidence)


def _is_town(written: str, parts: list[str]) -> bool:
    return len(parts) <= _LONGEST_TOWN and "." not in written[1:2] and is_listed_place(written)


def _candidates(segment: Segment) -> Iterator[tuple[int, int, str]]:
    text = segment.text
    for start, end, kind in segment.entities:
        place = place_at(segment, start) if kind == "place" else None
        end = (
            place[1]
            if place and place[0] == start
            else start + len(_LOOSE_END.sub("", text[start:end]))
        )
        yield start, end, kind
    written = WORD.findall(text)
    lowered = [word.lower() for word in written]
    # The tagger misses names in capitals, and most invented ones. A headline is all capitals.
    in_prose = 3 * sum(map(str.islower, written)) > len(written)
    if in_prose or not ORGANISATIONS.isdisjoint(lowered):
        people = {one.start for one in segment.strangers()}
        for span in propers_in(segment, 0, len(text)):
            untagged = (
                in_prose and span[0] > 0 and " " in text[slice(*span)] and not segment.tagged(*span)
            )
            if span[0] not in people and (untagged or has_word(segment, span, ORGANISATIONS)):
                yield *span, "organisation"
    roles = {word for word in filter(is_occupation, lowered) if word[3:]} - VAGUE_ROLES
    for word in WORD.finditer(text) if roles else ():
        if word[0].lower() in roles and not segment.tagged(*word.span()):
            yield *word.span(), "occupation"

"""The short lines under a name, as in a staff list, a signature or a search result's title."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from namesakes.annotate.rules.addresses import is_personal
from namesakes.annotate.rules.education import DEGREE, degrees_in
from namesakes.annotate.rules.fields import starts_with_label
from namesakes.annotate.rules.life import age_beside, lifespan_at
from namesakes.annotate.rules.predicates import predicates_in
from namesakes.annotate.rules.proper_names import (
    employers_beside,
    has_word,
    may_state,
    organisations_at,
    place_at,
)
from namesakes.annotate.rules.roles import roles_at
from namesakes.annotate.segments import Extraction, Segment
from namesakes.annotate.selection import FieldText
from namesakes.language.lexicon import word_list
from namesakes.language.sentences import Span
from namesakes.language.vocabulary import ORGANISATIONS, PLATFORMS, SCHOOLS, STOCK_WORDS, UNITS
from namesakes.language.words import words
from namesakes.pages import BOILERPLATE, Block
from namesakes.statements import LIKELY
from namesakes.values.occupation import is_occupation
from namesakes.values.organisation import institution

_CELL_BREAK = re.compile(r"\n| [-–—|·•]+ |: [\"“]|(?<=[a-z]{3})\. (?=[A-Z])")
_LINE_BREAK = re.compile(r"(?: \(\w+\))?,?\n")
_VERB = re.compile(r" [a-z]{3,}(?:s|ed) ")
_GOES_ON = re.compile(r" [a-z]|['’]s|:|\. [A-Z]|, [A-Z]\w+ [A-Z]\w+, [A-Z]")
_OWN_LABEL = re.compile(r"(?i)name|contact|author|speaker|presenter|instructor|from|\bby\b")
_SITES = PLATFORMS & STOCK_WORDS
_SEATS = frozenset({"university", "univ", "college"})
_LONGEST_LINE = 130
_BESIDE_NAME = 16
_MOST_LINES = 10
_MOST_CARDS = 3
_MOST_IDLE = 2


@dataclass(frozen=True)
class NameCard:
    segment: Segment
    """It starts with the line of the name, if it has one."""
    roles_follow: bool = True
    """False in a list that may put each role above its holder."""
    is_title: bool = False
    profile_site: bool = False
    """Its titles give the employer straight after the name."""


def cards_in(source: FieldText, blocks: Sequence[Block], lines: list[int]) -> Iterator[NameCard]:
    """`lines` are the positions of the blocks that head one."""
    seen: set[str] = set()
    for line in lines:
        block = blocks[line]
        end = block.end
        idle = 0
        for line_number, below in enumerate(blocks[line + 1 : line + 1 + _MOST_LINES]):
            heading = below.tag == block.tag and block.tag in ("h1", "h2", "h3", "h4", "li", "dt")
            foreign = below.role in BOILERPLATE or below.tag == "json-ld"
            if (
                heading
                or below.tag in ("th", "dt")
                or foreign
                or below.end > source.end
                or below.end - below.start > _LONGEST_LINE
            ):
                break
            idle = 0 if may_state(source.text[below.start : below.end]) else idle + 1
            if idle > _MOST_IDLE:
                break
            end = end if idle and line_number else below.end
        segment = source.segment(block.start, end)
        if segment.text not in seen and len(seen) < _MOST_CARDS:
            seen.add(segment.text)
            above = source.text[blocks[line - 1].start : block.start].split() if line else []
            under_role = 0 < len(above) < 4 and is_occupation(above[-1].rstrip(":"))
            yield NameCard(segment, roles_follow=block.tag[0] == "h" or not under_role)


def heads_card(source: FieldText, blocks: Sequence[Block], position: int) -> bool:
    """Whether the line is the name with little else: no sentence, and no value in another's box."""
    block = blocks[position]
    if block.end - block.start > _LONGEST_LINE or block.tag in ("title", "description", "json-ld"):
        return False
    line = source.segment(block.start, block.end)
    if not line.names or line.names[0][0] > _BESIDE_NAME:
        return False
    label = line.text[: line.names[0][0]]
    if position and not label:
        above = blocks[position - 1]
        written = source.text[above.start : above.end]
        labels = written.endswith(":") or (above.tag, block.tag) in (("th", "td"), ("dt", "dd"))
        label = f"{written}:" if labels else ""
    if ":" in label and not _OWN_LABEL.search(label):
        return False
    prose = line.text.endswith(".") and sum(map(str.islower, line.text.split())) > 3
    return not prose and not _GOES_ON.match(line.text, line.names[0][1])


def read_card(card: NameCard) -> list[Extraction]:
    """A department on one line and its university on the next are one affiliation."""
    text, found = card.segment.text, list[Extraction]()
    for one in _read_cells(card):
        if found and found[-1].key == one.key == "affiliation":
            unit, body = (text[x.start : x.end] for x in (found[-1], one))
            adjoins = _LINE_BREAK.fullmatch(text, found[-1].end, one.start)
            if adjoins and institution(unit) == unit and institution(f"{unit}, {body}") == body:
                one = one._replace(start=found.pop().start)
        found.append(one)
    minor = _minor_bodies(text, found)
    return [one._replace(confidence=LIKELY) if one in minor else one for one in found]


def _minor_bodies(text: str, found: list[Extraction]) -> set[Extraction]:
    """A department beside its university, and a second body that no role vouches for."""
    bodies = {one: {*words(text[one.start : one.end])} for one in found if one.key == "affiliation"}
    seats = {one for one, own in bodies.items() if own & _SEATS}
    units = {one for one, own in bodies.items() if seats and own & UNITS}
    with_role = {
        one
        for before, one in pairwise(found)
        if before.key == "occupation" or "\n" not in text[before.end : one.start]
    }
    return (units | {*list(bodies)[1:]} - with_role) - seats


def _read_cells(card: NameCard) -> Iterator[Extraction]:
    """Stops at another person's name, and takes no more roles after two cells that say nothing."""
    segment = card.segment
    idle, after_role, signed_off = 0, False, False
    for number, (start, end) in enumerate(_cells(segment.text)):
        if segment.names_at(start, end):
            yield from lifespan_at(segment, segment.names[0][1])
            yield from age_beside(segment, segment.names[0])
            continue
        if segment.names and end < segment.names[0][0]:
            continue
        if _names_stranger(segment, start, end):
            return
        found = [
            Extraction(one.key, *one[:2]) for one in segment.private if start <= one.start < end
        ]
        found = [one for one in found if idle < 4 and is_personal(segment, one)]
        found = found if sum(one.end - one.start for one in found) > end - start - 30 else []
        # What follows an address belongs to the page, or to the next person.
        signed_off = signed_off or bool(found and number > 2) or "//" in segment.text[start:end]
        if not found and idle < 2 and card.roles_follow and not signed_off:
            employer = after_role or (card.profile_site and number == 1)
            found = _cell(segment, start, end, employer and "\n" not in segment.text)
            # What ends a title is mostly the name of the site.
            if card.is_title and not employer and not has_word(segment, (start, end), SCHOOLS):
                found = [one for one in found if one.key != "affiliation" or found[1:]]
        yield from (
            one._replace(confidence=LIKELY) if _is_stray(segment, one) else one for one in found
        )
        idle += not found
        after_role = bool(found) and all(one.key == "occupation" for one in found)


def _is_stray(segment: Segment, one: Extraction) -> bool:
    """Whether an organisation that has a line to itself may be a menu's, or the next person's."""
    text = segment.text
    if one.key != "affiliation" or (one.start and text[one.start - 1] != "\n" and segment.names):
        return False
    parts = words(text[one.start : one.end])
    if not segment.names and not text.endswith((" at ", ", "), 0, one.start):
        return not text.startswith((" · ", " - "), one.end) and SCHOOLS.isdisjoint(parts)
    return bool(_VERB.match(text, one.end)) or parts[0] in ("attended", "joined")


def _cells(text: str) -> Iterator[Span]:
    start = 0
    for gap in _CELL_BREAK.finditer(text):
        yield start, gap.start()
        start = gap.end()
    yield start, len(text)


def _names_stranger(segment: Segment, start: int, end: int) -> bool:
    return any(
        start <= one.start < min(end, start + _BESIDE_NAME)
        and " " in segment.text[one.start : one.end]
        and not has_word(segment, (start, end), ORGANISATIONS)
        for one in segment.strangers()
    )


def _cell(segment: Segment, start: int, end: int, employer: bool) -> list[Extraction]:
    """A cell counts only if the facts fill most of it."""
    text = segment.text
    if "".join(words(text[start:end])[:1]) in _SITES and (
        not employer or end == len(text) or " " in text[start:end]
    ):
        return []
    if starts_with_label(text, start) or text.endswith(":", 0, end):
        return []
    if DEGREE.match(text, start):
        return list(degrees_in(segment, start, end))
    if text.startswith(("Born", "Died", "b. "), start):
        return list(predicates_in(segment, start, end))
    roles, stop = roles_at(segment, start)
    if roles and segment.tagged(stop + 1, stop + 4) == "person" and text[stop] == " ":
        return []  # it is that person's title
    if roles:
        return roles if 2 * (stop - start) > end - start or text.startswith(",", stop) else []
    place = place_at(segment, start)
    if place and "," in text[place[0] : place[1]] and end - place[1] < 12:
        return [Extraction("location", *place)]
    graded = text[start:end].partition(" ")[0].lower() in word_list("grades")
    if employer and graded and not has_word(segment, (start, end), ORGANISATIONS):
        return [Extraction("occupation", start, start + len(text[start:end].partition(",")[0]))]
    sure = employer and not place
    found = (
        list(organisations_at(segment, start, sure=True))
        if sure
        else employers_beside(segment, start)
    )
    return found if found and 2 * (found[-1].end - start) > end - start else []

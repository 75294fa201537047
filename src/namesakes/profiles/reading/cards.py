"""The short lines under a name, as in a staff list, a signature or a search result's title."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from namesakes.pages import BOILERPLATE, Block
from namesakes.profiles.occupations import is_occupation
from namesakes.profiles.privacy import Private
from namesakes.profiles.reading.addresses import is_personal
from namesakes.profiles.reading.education import DEGREE, degrees_in
from namesakes.profiles.reading.life import lifespan_at
from namesakes.profiles.reading.passage import Found, Passage, Span
from namesakes.profiles.reading.predicates import predicates_in
from namesakes.profiles.reading.roles import roles_at
from namesakes.profiles.reading.selection import Scope
from namesakes.profiles.reading.values import (
    employers_beside,
    has_word,
    may_state,
    organisations_at,
    place_at,
)
from namesakes.profiles.vocabulary import ORGANISATIONS, SCHOOLS

_CELL_BREAK = re.compile(r"\n| [-–—|·•]+ |: [\"“]|(?<=[a-z]{3})\. (?=[A-Z])")
_GOES_ON = re.compile(r" [a-z]|['’]s|:|\. [A-Z]|, [A-Z]\w+ [A-Z]\w+, [A-Z]")
_OWN_LABEL = re.compile(r"(?i)name|contact|author|speaker|presenter|instructor|from|\bby\b")
_SITES = ("linkedin", "facebook", "wikipedia", "imdb", "twitter", "instagram")
_LONGEST_LINE = 130
_BESIDE_NAME = 16
_MOST_LINES = 10
_MOST_CARDS = 3
_MOST_IDLE = 2


@dataclass(frozen=True)
class Card:
    passage: Passage
    """It starts with the line of the name, if it has one."""
    roles_follow: bool = True
    """False in a list that may put each role above its holder."""
    is_title: bool = False
    profile_site: bool = False
    """Its titles give the employer straight after the name."""


def cards_in(scope: Scope, blocks: Sequence[Block], lines: list[int]) -> Iterator[Card]:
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
                or below.end > scope.end
                or below.end - below.start > _LONGEST_LINE
            ):
                break
            idle = 0 if may_state(scope.text[below.start : below.end]) else idle + 1
            if idle > _MOST_IDLE:
                break
            end = end if idle and line_number else below.end
        passage = scope.passage(block.start, end)
        if passage.text not in seen and len(seen) < _MOST_CARDS:
            seen.add(passage.text)
            above = scope.text[blocks[line - 1].start : block.start].split() if line else []
            under_role = 0 < len(above) < 4 and is_occupation(above[-1].rstrip(":"))
            yield Card(passage, roles_follow=block.tag[0] == "h" or not under_role)


def heads_card(scope: Scope, blocks: Sequence[Block], position: int) -> bool:
    """Whether the line is the name with little else: no sentence, and no value in another's box."""
    block = blocks[position]
    if block.end - block.start > _LONGEST_LINE or block.tag in ("title", "description", "json-ld"):
        return False
    line = scope.passage(block.start, block.end)
    if not line.names or line.names[0][0] > _BESIDE_NAME:
        return False
    label = line.text[: line.names[0][0]]
    if position and not label:
        above = blocks[position - 1]
        written = scope.text[above.start : above.end]
        labels = written.endswith(":") or (above.tag, block.tag) in (("th", "td"), ("dt", "dd"))
        label = f"{written}:" if labels else ""
    if ":" in label and not _OWN_LABEL.search(label):
        return False
    prose = line.text.endswith(".") and sum(map(str.islower, line.text.split())) > 3
    return not prose and not _GOES_ON.match(line.text, line.names[0][1])


def read_card(card: Card, private: list[Private]) -> Iterator[Found]:
    """Stops at another person's name, and takes no more roles after two cells that say nothing."""
    passage = card.passage
    idle, after_role = 0, False
    for number, (start, end) in enumerate(_cells(passage.text)):
        if passage.names_at(start, end):
            yield from lifespan_at(passage, passage.names[0][1])
            continue
        if passage.names and end < passage.names[0][0]:
            continue
        if _names_stranger(passage, start, end):
            return
        found = [Found(one.key, *one[:2]) for one in private if start <= one.start < end]
        found = [one for one in found if idle < 4 and is_personal(passage, one)]
        found = found if sum(one.end - one.start for one in found) > end - start - 30 else []
        if not found and idle < 2 and card.roles_follow:
            employer = after_role or (card.profile_site and number == 1)
            found = _cell(passage, start, end, employer and "\n" not in passage.text)
            # What ends a title is mostly the name of the site.
            if card.is_title and not employer and not has_word(passage, (start, end), SCHOOLS):
                found = [one for one in found if one.key != "affiliation" or found[1:]]
        yield from found
        idle += not found
        after_role = bool(found) and all(one.key == "occupation" for one in found)


def _cells(text: str) -> Iterator[Span]:
    start = 0
    for gap in _CELL_BREAK.finditer(text):
        yield start, gap.start()
        start = gap.end()
    yield start, len(text)


def _names_stranger(passage: Passage, start: int, end: int) -> bool:
    return any(
        start <= one.start < min(end, start + _BESIDE_NAME)
        and " " in passage.text[one.start : one.end]
        and not has_word(passage, (start, end), ORGANISATIONS)
        for one in passage.strangers()
    )


def _cell(passage: Passage, start: int, end: int, employer: bool) -> list[Found]:
    """A cell counts only if the facts fill most of it."""
    text = passage.text
    if text[start:end].lower().startswith(_SITES):
        return []
    if DEGREE.match(text, start):
        return list(degrees_in(passage, start, end))
    if text.startswith(("Born", "Died", "b. "), start):
        return list(predicates_in(passage, start, end))
    roles, stop = roles_at(passage, start)
    if roles:
        return roles if 2 * (stop - start) > end - start else []
    place = place_at(passage, start)
    if place and "," in text[place[0] : place[1]] and end - place[1] < 12:
        return [Found("location", *place)]
    sure = employer and not place
    found = (
        list(organisations_at(passage, start, sure=True))
        if sure
        else employers_beside(passage, start)
    )
    return found if found and 2 * (found[-1].end - start) > end - start else []

"""What the words after a name, or a sentence that goes on about its bearer, state.

Reading stops at the first words that fit no rule, since what follows may be said of anyone.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from namesakes.annotate.rules.multilingual.chunks import Chunks
from namesakes.annotate.rules.multilingual.roles import PERIOD, extraction, role_at
from namesakes.annotate.segments import Extraction
from namesakes.language.lexicon import statement_words
from namesakes.statements import LIKELY, STATED
from namesakes.values.date import LIFESPANS, Date

ENDS = r"(?=[,.;|()&L-]|$)"
_LEAD = r"[,;|&-]{0,2}[rvcja]{0,5}"
_DATED_LEAD = rf"{_LEAD}(?:{PERIOD}[rvcja]{{0,4}})?"
_WHERE = rf"[,(]?[ioE][aj]?P{{1,3}}|P{{1,3}}|,P{ENDS}|i[aj]?X|(?<=D),X{ENDS}"
EVENT = rf"(?:[itoajf]{{0,2}}=?D|,D{ENDS}|{_WHERE}){{1,3}}"
_EVENT_FIRST = r"(?:[itoaj]{0,2}(?:D|P{1,3})i?|iX){1,2}c?"
_BODY = r"[aEnj]{0,3}[BXQ]"
_BODIES = rf"(?:[itof]?[aEnj]{{0,3}}B|[it]?{_BODY}|t[aE]?Y)(?:(?:,|,?&)[it]?{_BODY}{ENDS}){{0,6}}"
_BIRTH = {"D": "date_of_birth", "P": "birthplace", "X": "birthplace"}
_DEATH = {"D": "date_of_death"}
_EMPLOYER = {**dict.fromkeys("BXYQ", "affiliation"), "P": "location"}
_SCHOOL, _HOME = {"B": "school", "X": "school"}, {"P": "location", "X": "location"}
_ONCE = ("date_of_birth", "birthplace", "date_of_death", "location")
_ADULT = range(16, 106)


class _Rule(NamedTuple):
    pattern: re.Pattern[str]
    properties: dict[str, str]
    """For each kind of chunk in the pattern's group."""


_RULES = [
    _Rule(re.compile(pattern), properties)
    for pattern, properties in (
        (rf"{_LEAD}b[:c]?({EVENT})", _BIRTH),
        (rf"{_LEAD}({_EVENT_FIRST}b(?:{EVENT})?)", _BIRTH),
        (rf"{_LEAD}\*(D(?:iP)?)", _BIRTH),
        (rf"{_LEAD}[d†]:?({EVENT})", _DEATH),
        (rf"{_LEAD}({_EVENT_FIRST})d", _DEATH),
        (rf"{_LEAD}o?(#)=?(?:y{ENDS}|g(?:o(?=j?O)|{ENDS}|(?=c)))", {"#": "age"}),
        (rf"{_DATED_LEAD}w[rj]{{0,2}}(?:{PERIOD})?({_BODIES}(?:iP)?|iP)", _EMPLOYER),
        (rf"{_DATED_LEAD}[it]?a?(B)[if]?w", _EMPLOYER),
        (rf"{_DATED_LEAD}s[rj]?(?:[iof]D)?(?:[io]?[xYX]{{1,2}}(?=[itof]))?[itof]?a?(B)", _SCHOOL),
        (rf"{_DATED_LEAD}s(X){ENDS}", _SCHOOL),
        (rf"{_DATED_LEAD}[it]?a?(B)x?[if]?s", _SCHOOL),
        (rf"{_DATED_LEAD}l[rj]?(?:&w)?(?:[iof]D)?((?:[io][aj]?)?P{{1,3}}|iX)", _HOME),
        (rf"{_LEAD}(P{{1,3}})i?l", _HOME),
        (r"(?:,|c|(?<=N))o(P)", _HOME),
        (rf",oa?(B){ENDS}", _EMPLOYER),
        (rf"{_LEAD}(?<=[c,])(n){ENDS}", {"n": "nationality"}),
        (rf",(?:j{{1,3}}|X#)(){ENDS}", {}),
        (r"(?<=O),x()(?=[,&]O)", {}),
        (rf"{_DATED_LEAD}w[rj]?(?:{PERIOD})?()(?=c?j?O)", {}),
    )
]
_BARE_AGE = re.compile(r",(#)(?=,)")
_CELL = re.compile(r"[,|-]{1,2}(?:j(?=P))?([BPXYQ])(?=[,|.-]|$)")
_AGE_IN_BRACKETS = re.compile(r"(?:j[,|]?)?(#)(?:[yg]|$|[,|])")
_LIFESPAN = re.compile(
    r"(?:([PX])[,;])?(D)(?:[,i]([PX]))?(?:([-=])(?:[^D]{0,5}?(D))?)?[,iPX]{0,4}$"
)
_IN_BRACKETS = [
    _Rule(re.compile(rf"(?:b:?|\*)({EVENT})"), _BIRTH),
    _Rule(re.compile(rf"({_EVENT_FIRST})b(?!:?{EVENT})"), _BIRTH),
    _Rule(re.compile(rf"[d†]:?({EVENT})"), _DEATH),
]


class NameInSentence(NamedTuple):
    """How the name stands in its sentence."""

    acts: bool = True
    """If not, only what commas or brackets set beside it is said of its bearer."""
    inflected: bool = False
    in_card: bool = False
    """In a title or byline, where an employer or town needs no word to introduce it."""
    in_title: bool = False


def read_on(chunks: Chunks, position: int, subject: NameInSentence) -> Iterator[Extraction]:
    """From this chunk, clause by clause."""
    last = ""
    while position < len(chunks.kinds):
        if chunks.kinds[position] == "(" and (close := chunks.kinds.find(")", position)) > 0:
            yield from _bracket(chunks, position + 1, close, subject)
            position = close + 1
            continue
        if chunks.kinds[position] in "hN":
            position += 1
            continue
        found, end = _clause(chunks, position, subject, last)
        opening = chunks.kinds[position:end]
        beside = opening[:1] in ",|-&*†o" and "c" not in opening and (last or opening[:1] != "o")
        if not opening or not (subject.acts or beside):
            return
        yield from found
        position, last = end, found[-1].key if found else last


def _clause(
    chunks: Chunks, position: int, subject: NameInSentence, last: str
) -> tuple[list[Extraction], int]:
    for rule in _RULES:
        if match := rule.pattern.match(chunks.kinds, position):
            found = values_in(chunks, *match.span(1), rule.properties)
            return found, match.end() if found or not rule.properties else position
    found, end = role_at(chunks, position, subject.inflected, follows_fact=bool(last))
    if found:
        return found, end
    if chunks.kind(position - 1) == "N" and (age := _BARE_AGE.match(chunks.kinds, position)):
        return values_in(chunks, *age.span(1), {"#": "age"}), age.end()
    if (subject.in_card or last) and (cell := _CELL.match(chunks.kinds, position)):
        return _cell(chunks, cell.start(1), subject, last), cell.end()
    return [], position


def _cell(chunks: Chunks, position: int, subject: NameInSentence, last: str) -> list[Extraction]:
    kind = chunks.kinds[position]
    if kind in "BP":
        confidence = STATED if subject.in_card and kind == "B" else LIKELY
        return [extraction(chunks, position, _EMPLOYER[kind], confidence)]
    # What ends a title is mostly the name of the site, and a list of names goes on with commas.
    is_last = not chunks.kinds[position + 1 :].strip(".")
    if subject.in_title:
        fits = last == "occupation" and not is_last and chunks.kind(position - 1) != ","
    else:
        fits = subject.in_card and last in ("", "occupation") and chunks.kind(position + 1) in "|"
    if kind == "Y" and position == 1:  # a word alone on its line may be a heading
        headings = statement_words(chunks.language, "headings")
        fits &= chunks.is_rare(position) and chunks.written(position).lower() not in headings
    return [extraction(chunks, position, "affiliation", LIKELY)] * fits


def values_in(
    chunks: Chunks, first: int, stop: int, properties: dict[str, str]
) -> list[Extraction]:
    """Of places in a row, the last is the smallest: 河北省石家庄市."""
    found: list[Extraction] = []
    for position in range(first, stop):
        kind, written = chunks.kinds[position], chunks.written(position)
        prop = properties.get(kind)
        if not prop or (kind == "P" and position + 1 < stop and chunks.kinds[position + 1] == "P"):
            continue
        if kind == "#" and not (
            len(written) < 4 and written.isdecimal() and int(written) in _ADULT
        ):
            continue
        if prop not in _ONCE or all(one.key != prop for one in found):
            found.append(extraction(chunks, position, prop))
    return found


def _bracket(
    chunks: Chunks, first: int, stop: int, subject: NameInSentence
) -> Iterator[Extraction]:
    kinds = chunks.kinds[:stop]
    if "k" in kinds[first:] or chunks.kind(first - 2) not in "Nh)O":
        return
    found = [
        one
        for rule in _IN_BRACKETS
        if (match := rule.pattern.search(kinds, first))
        for one in values_in(chunks, *match.span(1), rule.properties)
    ]
    if found:
        yield from found
    elif age := _AGE_IN_BRACKETS.match(kinds, first):
        yield from values_in(chunks, *age.span(1), {"#": "age"})
    elif life := _LIFESPAN.search(kinds, first):
        yield from _lifespan(chunks, life, chunks.kind(life.start() - 1) in "(,;")
    elif kinds[first:] == "B":
        yield extraction(chunks, first, "affiliation", LIKELY)


def _lifespan(chunks: Chunks, life: re.Match[str], set_apart: bool) -> Iterator[Extraction]:
    """A short span is a term of office, and a bare year may be that of anything."""
    born, died = (Date.parse(chunks.written(life.start(n))) if life[n] else None for n in (2, 5))
    if not (born and set_apart):
        return
    exact, defined = born.first == born.last, chunks.kind(life.end() + 1) in "c-"
    defined |= chunks.has("head-last") and bool(life[4])
    if died and died.year - born.year not in LIFESPANS:
        return
    if not (
        died
        or (exact and (life[1] or life[3] or life[4] or defined))
        or ((life[1] or life[4]) and defined)
    ):
        return
    yield extraction(chunks, life.start(2), "date_of_birth")
    place = next((n for n in (1, 3) if life[n] == "P" or (life[n] and exact)), 0)
    if place and (life[place] == "P" or not chunks.has("head-last")):  # not the name respelled
        yield extraction(chunks, life.start(place), "birthplace")
    if died:
        yield extraction(chunks, life.start(5), "date_of_death")

"""Degrees, with their subject and school."""

import re
from collections.abc import Iterator

from namesakes.annotate.rules.proper_names import has_word, kind_of, organisations_at, proper_at
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.vocabulary import SCHOOLS

DEGREE = re.compile(
    r"(?<![\w.])(?:(?:Ph\.? ?D|[DM]\.? ?Phil|Ed\.?D|Psy\.?D|[BMD]\.?Sc|[BM]\.?Eng"
    r"|[BM]\.?Ed|LL\.?[BMD]"
    r"|[BM]\.?[BF]\.?A|M\.?P\.?[HA]|M\.?L\.?I?S|M\.?S\.?W|M\.?Div|D\.?D\.?S|D\.?V\.?M|MBBS"
    r"|[BM]\.?[AS]|[BM]\.M|A\.B|[JM]\.?D)(?:(?<=\.\w)\.|(?<=\. \w)\.|\b)"
    r"|(?:Bachelor|Master|Doctor) of (?:Fine |Business |Public |Library |Social )?[A-Z][a-z]+"
    r"|(?i:(?:bachelor|master)['’]?s(?: degree)?|doctorate|(?:doctoral|law|medical) degree))(?!\w)"
)
_CALLED = re.compile(r"\.? degree\b")
_NOT_HELD = re.compile(r"\.? (?i:students?|candidates?|program|course|thesis|level|supervis|\d{5})")
_FILLER = re.compile(r"\.?(?: degrees?)?(?: \([^()]{1,20}\)| with honou?rs?|,? (?:in )?\d{4})*")
_SUBJECT = re.compile(
    r"(?:(?!(?:from|at|in|with|under|the|an?|and|before|after|he|she|on|to|as|for|of)\b)"
    r"[A-Za-z][a-z-]+(?: (?:and|of|&)(?= [A-Z]| [a-z]+ (?:from|at)))?(?: |\b)){1,5}"
)
_IN = re.compile(r",? in |, |: | - ")
_FROM = re.compile(
    r"(?:,? \(?(?:in )?\d{4}\)?)?(?:,? (?:both )?(from|at) |, | \(| [-–] |\.? (?=[A-Z]))"
)


def degrees_in(segment: Segment, start: int, end: int) -> Iterator[Extraction]:
    """Each "PhD in botany from Reed College"."""
    text = segment.text
    for degree in DEGREE.finditer(text, start, end):
        # Boston, MA and Baltimore, MD
        state = degree[0] in ("MA", "MD", "MS") and text.endswith(", ", 0, degree.start())
        state = state and segment.tagged(degree.start() - 4, degree.start() - 2) == "place"
        if (
            state
            or _NOT_HELD.match(text, degree.end())
            or text.endswith("onorary ", 0, degree.start())
        ):
            continue
        called = _CALLED.match(text, degree.end())
        yield Extraction("degree", degree.start(), (called or degree).end())
        filler = _FILLER.match(text, degree.end())
        yield from studies_at(segment, filler.end() if filler else degree.end())


def studies_at(segment: Segment, position: int) -> Iterator[Extraction]:
    """ " in botany from Reed College", or either half."""
    if (link := _IN.match(segment.text, position)) and (
        major := subject_at(segment, link.end(), capitalised="in" not in link[0])
    ):
        yield major
        position = major.end
    if link := _FROM.match(segment.text, position):
        yield from schools_at(segment, link.end(), sure=bool(link[1]))


def subject_at(segment: Segment, position: int, capitalised: bool = False) -> Extraction | None:
    subject = _SUBJECT.match(segment.text, position)
    if not subject or (capitalised and not subject[0][0].isupper()):
        return None
    span = position, position + len(subject[0].rstrip())
    if subject[0][0].isupper():
        name = proper_at(segment, position)
        if (
            not name
            or has_word(segment, name, SCHOOLS)
            or kind_of(segment, name) in ("place", "person")
        ):
            return None
    return None if DEGREE.match(segment.text, position) else Extraction("major", *span)


def schools_at(segment: Segment, position: int, sure: bool = True) -> Iterator[Extraction]:
    return organisations_at(segment, position, "school", sure=sure)

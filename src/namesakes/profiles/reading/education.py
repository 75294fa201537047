"""Degrees, with their subject and school."""

import re
from collections.abc import Iterator

from namesakes.profiles.reading.passage import Found, Passage
from namesakes.profiles.reading.values import has_word, kind_of, organisations_at, proper_at
from namesakes.profiles.vocabulary import SCHOOLS

DEGREE = re.compile(
    r"(?<![\w.])(?:(?:Ph\.? ?D|[DM]\.? ?Phil|Ed\.?D|Psy\.?D|[BMD]\.?Sc|[BM]\.?Eng"
    r"|[BM]\.?Ed|LL\.?[BMD]"
    r"|[BM]\.?[BF]\.?A|M\.?P\.?[HA]|M\.?L\.?I?S|M\.?S\.?W|M\.?Div|D\.?D\.?S|D\.?V\.?M|MBBS"
    r"|[BM]\.?[AS]|[BM]\.M|A\.B|[JM]\.?D)(?:(?<=\.\w)\.|(?<=\. \w)\.|\b)"
    r"|(?:Bachelor|Master|Doctor) of (?:Fine |Business |Public |Library |Social )?[A-Z][a-z]+"
    r"|(?i:(?:bachelor|master)['’]?s(?: degree)?|doctorate|(?:doctoral|law|medical) degree))(?!\w)"
)
_NOT_HELD = re.compile(r"\.? (?i:students?|candidates?|program|course|thesis|level|supervis|\d{5})")
_FILLER = re.compile(r"\.?(?: degrees?)?(?: \([^()]{1,20}\)| with honou?rs|,? (?:in )?\d{4})*")
_SUBJECT = re.compile(
    r"(?:(?!(?:from|at|in|with|under|the|an?|and|before|after|he|she|on|to|as|for|of)\b)"
    r"[A-Za-z][a-z-]+(?: (?:and|of|&)(?= [A-Z]| [a-z]+ (?:from|at)))?(?: |\b)){1,5}"
)
_IN = re.compile(r",? in |, |: | - ")
_FROM = re.compile(r"(?:,? \(?(?:in )?\d{4}\)?)?(?:,? (?:both )?(from|at) |, | \(| [-–] )")


def degrees_in(passage: Passage, start: int, end: int) -> Iterator[Found]:
    """Each "PhD in botany from Reed College"."""
    text = passage.text
    for degree in DEGREE.finditer(text, start, end):
        # Boston, MA and Baltimore, MD
        state = degree[0] in ("MA", "MD", "MS") and text.endswith(", ", 0, degree.start())
        state = state and passage.tagged(degree.start() - 4, degree.start() - 2) == "place"
        if (
            state
            or _NOT_HELD.match(text, degree.end())
            or text.endswith("onorary ", 0, degree.start())
        ):
            continue
        yield Found("degree", *degree.span())
        filler = _FILLER.match(text, degree.end())
        yield from studies_at(passage, filler.end() if filler else degree.end())


def studies_at(passage: Passage, position: int) -> Iterator[Found]:
    """ " in botany from Reed College", or either half."""
    if (link := _IN.match(passage.text, position)) and (
        major := subject_at(passage, link.end(), capitalised="in" not in link[0])
    ):
        yield major
        position = major.end
    if link := _FROM.match(passage.text, position):
        yield from schools_at(passage, link.end(), sure=bool(link[1]))


def subject_at(passage: Passage, position: int, capitalised: bool = False) -> Found | None:
    subject = _SUBJECT.match(passage.text, position)
    if not subject or (capitalised and not subject[0][0].isupper()):
        return None
    span = position, position + len(subject[0].rstrip())
    if subject[0][0].isupper():
        name = proper_at(passage, position)
        if (
            not name
            or has_word(passage, name, SCHOOLS)
            or kind_of(passage, name) in ("place", "person")
        ):
            return None
    return None if DEGREE.match(passage.text, position) else Found("major", *span)


def schools_at(passage: Passage, position: int, sure: bool = True) -> Iterator[Found]:
    return organisations_at(passage, position, "school", sure=sure)

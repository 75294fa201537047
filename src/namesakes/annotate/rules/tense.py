"""Whether a page puts a job or a home in the past."""

import re

from namesakes.annotate.segments import Extraction, Segment
from namesakes.values.date import YEAR

_CHANGING = ("occupation", "affiliation", "location")
# "Became" and "was appointed" tell how a job began, and not that it ended.
_CUE = re.compile(
    r"\b(?:(?P<past>former(?:ly)?|previous(?:ly)?|retired|ex|once|used to|had been|past"
    r"|was(?! (?:\w+ )?(?:appointed|elected|named|made|promoted|hired))"
    r"|(?<!has )(?<!have )(?<!-)(?:worked|served|taught|played|lived)|(?:career|started|began) as)"
    r"|is|am|has|have|now|current(?:ly)?|since|today|works|serves|lives|teaches|plays"
    r"|bec[ao]m(?:es?|ing)|join(?:ed|ing)|said|says|appointed|elected|named|promoted)\b",
    re.IGNORECASE,
)
_ENDED = re.compile(rf"[^.;\n]{{0,60}}?(?:\b(?:until|till) {YEAR}|{YEAR} ?(?:[-–]|to) ?\d\d)")
_LIFE = re.compile(rf"{YEAR} ?[-–—]|\bdied\b")
_BEFORE_NAME = re.compile(r"(?: [\w.-]+){0,2} ")
_FORMER = re.compile(r"(?i)\b(?:former|retired|ex|then|past)[ -](?:[\w.-]{1,40}+ ){0,3}$")
_TITLE_REACH = 40


def is_past(segment: Segment, found: Extraction) -> bool:
    """The nearest word before the value that shows a tense decides, or else years after it."""
    if found.key not in _CHANGING:
        return False
    text = segment.text
    start = text.rfind("\n", 0, found.start) + 1
    if any(_BEFORE_NAME.fullmatch(text, found.end, first) for first, _ in segment.names):
        # A title takes no tense from the verb.
        return bool(_FORMER.search(text, max(start, found.start - _TITLE_REACH), found.start))
    start = max([start, *(first for first, last in segment.names if last <= found.start)])
    cues = list(_CUE.finditer(text, start, found.start))
    if cues and cues[-1]["past"]:
        # "Ann Lee (1901–1980) was a poet" says what she is known as.
        return not _LIFE.search(text, start, found.start)
    return bool(_ENDED.match(text, found.end))

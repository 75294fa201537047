"""What a rule read, but which is too often wrong to show as a fact. It still counts as evidence."""

import re

from namesakes.annotate.rules.proper_names import words_of
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import NATIONALITIES
from namesakes.language.words import rarity
from namesakes.values.occupation import is_occupation

_VOUCHES = re.compile(r"(?:\b(?:at|for|with|joined|founded)|[@:]| [-–—|·]) (?:the )?$|\n$")
_CUT_SHORT = re.compile(
    r":|&\w| \d{2,3}\b(?! year)| (?:ni|ng|y|e|di|del|und|et|of) [A-Z]| (?:to|for) the [A-Z]"
    r"| (?:and|of|for|de)(?:\n|$| ?(?:\.\.\.|…))"
)
_FORCES = ("army", "navy", "senate", "congress", "parliament")
_NO_EMPLOYERS = frozenset("avenue building crew fame hall park road room street".split())
_NO_EMPLOYERS |= NATIONALITIES | {word for word in word_list("praise") if word.endswith("est")}
_HEADINGS = frozenset("current dates former previous years".split())
_WORK = re.compile(r"(?:,[^,]{1,20},)? of ")
_BOOKS = re.compile(r"\b(?:books|novels?|memoir|stories)\b")
_COMMON = 0.62


def is_doubtful(segment: Segment, found: Extraction) -> bool:
    text = segment.text
    written = text[found.start : found.end]
    parts = words_of(written)
    if found.key == "occupation":
        # Anyone may be "the author of" a report.
        credited = written.endswith("author") and _WORK.match(text, found.end)
        return bool(credited and not _BOOKS.search(text, found.end)) or "--" in written
    if found.key != "affiliation" or not parts:
        return False
    if _CUT_SHORT.match(text, found.end) or "&nbsp" in written:
        return True
    if parts[-1] in _NO_EMPLOYERS or not _HEADINGS.isdisjoint(parts):
        return not text.endswith(" at ", 0, found.start)
    if is_occupation(parts[-1]) and parts[1:] and text.endswith((" - ", " | "), 0, found.start):
        return True
    if parts[1:] or parts[0] in _FORCES:
        return False
    # One common word names a firm only where the wording leaves no choice.
    plain = not written.isupper() and rarity(parts[0]) < _COMMON
    before_role = is_occupation(text[found.end : found.end + 30].strip().partition(" ")[0])
    sports_or_firm = before_role and segment.tagged(found.start, found.end) == "organisation"
    return plain and not (
        _VOUCHES.search(text, max(0, found.start - 14), found.start) or sports_or_firm
    )

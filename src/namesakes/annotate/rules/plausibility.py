"""What a rule read, but which is too often wrong to show as a fact. It still counts as evidence."""

import re

from namesakes.annotate.rules.proper_names import is_listed_place, words_of
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import (
    FIELDS,
    LEGAL_FORMS,
    NATIONALITIES,
    ORGANISATIONS,
    SCHOOLS,
    UNITS,
)
from namesakes.language.words import rarity
from namesakes.values.name import given_names
from namesakes.values.occupation import is_occupation
from namesakes.values.organisation import GENERIC_WORDS

_VOUCHES = re.compile(r"(?:\b(?:at|for|with|joined|founded)|[@:]| [-–—|·]) (?:the )?$|\n$")
_CUT_SHORT = re.compile(
    r":|&\w| \d{2,3}\b(?! year)| (?:ni|ng|y|e|di|del|und|et|of) [A-Z]| (?:to|for) the [A-Z]"
)
_UNFINISHED = re.compile(r" (?:and|of|for|de)(?:\n|$| ?(?:\.\.\.|…))")
_LINKED = re.compile(r"(?:\b(?:at|for|with|joined|founded|of|from|in|to|on)|[@:]) (?:the )?$")
_MID_NAME = re.compile(r"[A-Z]\w{1,40}+ (?:and|&) $")
_TIED = re.compile(r"(?:\b[a-z]{2,}|[@:]) (?:The )?$")
_EMPLOYERS = SCHOOLS | UNITS - {"group", "project"} | LEGAL_FORMS | {"hospital", "clinic", "bank"}
_DENIED = re.compile(r"\bnot (?:the|an?) (?:\w+ )?$")
_SOURCE = re.compile(r"\b(?:on|about) (?:[A-Z][\w.]* ){2,5}from (?:the )?$")
_IN_TITLE = re.compile(r"\w [A-Z][a-z]+ (?:the|an?) $")
_FORCES = ("army", "navy", "senate", "congress", "parliament")
_NO_EMPLOYERS = frozenset(
    "avenue building crew fame family hall park road room street teachers workshop".split()
)
_NO_EMPLOYERS |= NATIONALITIES | {word for word in word_list("praise") if word.endswith("est")}
_HEADINGS = frozenset("current dates former previous years".split())
_WORK = re.compile(r"(?:,[^,]{1,20},)? of ")
_BOOKS = re.compile(r"\b(?:books|novels?|memoir|stories)\b")
_COMMON = 0.62


def is_doubtful(segment: Segment, found: Extraction, with_role: bool) -> bool:
    """`with_role` says whether the segment also gives an occupation."""
    if found.key == "occupation":
        return _is_no_job(segment, found)
    if found.key in ("affiliation", "school") and _UNFINISHED.match(segment.text, found.end):
        return True
    if found.key != "affiliation":
        return False
    return _is_no_employer(segment, found) or (not with_role and _only_adjoins(segment, found))


def _only_adjoins(segment: Segment, found: Extraction) -> bool:
    """With no word to tie it to the name, "Ann Lee (Kelp Society)" is as often a publisher."""
    text, (_, start, end, _) = segment.text, found
    if not segment.names or "LinkedIn" in text or _TIED.search(text, max(0, start - 24), start):
        return False
    parts = {*words_of(text[start:end])}
    return parts.isdisjoint(_EMPLOYERS) or parts <= GENERIC_WORDS


def _is_no_job(segment: Segment, found: Extraction) -> bool:
    text, (_, start, end, _) = segment.text, found
    written = text[start:end]
    if written.endswith("author") and _WORK.match(text, end):
        return not _BOOKS.search(text, end)  # anyone may be "the author of" a report
    if _DENIED.search(text, max(0, start - 24), start):
        return True
    if written == "general" and segment.names_at(end + 1, end + 2):
        return True
    # In a list of books, the last word of a title stands before its author.
    if written.istitle() and segment.names_at(end + 1, end + 3):
        return bool(_IN_TITLE.search(text, max(0, start - 30), start))
    return (written == "Editor" and text.endswith("(", 0, start)) or "--" in written


def _is_no_employer(segment: Segment, found: Extraction) -> bool:
    text, (_, start, end, _) = segment.text, found
    written = text[start:end]
    parts = words_of(written)
    if (
        len(written) < 2
        or not parts
        or written.endswith("Sc")
        or _CUT_SHORT.match(text, end)
        or "&nbsp" in written
    ):
        return True
    if (
        parts[-1] in FIELDS
        and ORGANISATIONS.isdisjoint(parts)
        and text.endswith((", ", " of "), 0, start)
    ):
        return True  # "Counsel, Workplace Relations"
    if text.lower().endswith(("candidate for ", "candidate for the "), 0, start):
        return True
    if _SOURCE.search(text, max(0, start - 70), start):
        return True  # "a page on Ann Lee from the Reed Library"
    if parts[-1] in _NO_EMPLOYERS or not _HEADINGS.isdisjoint(parts):
        return not text.endswith(" at ", 0, start)
    linked = _LINKED.search(text, max(0, start - 14), start)
    if parts[-1] in FIELDS and (FIELDS | ORGANISATIONS).issuperset(parts):
        return not linked  # "Financial Services"
    if _MID_NAME.search(text, max(0, start - 24), start) and ORGANISATIONS.isdisjoint(parts):
        return True
    # In a list of people, the next one's name runs into their employer's.
    if parts[3:] and (parts[0] in given_names() or not parts[0][1:]) and not linked:
        return parts[1] not in ORGANISATIONS
    if len(written) == 2 and is_listed_place(written):
        return not linked
    if parts[1:]:
        return is_occupation(parts[-1]) and text.endswith((" - ", " | "), 0, start)
    if parts[0] in _FORCES or written.isupper() or rarity(parts[0]) >= _COMMON:
        return False
    # One common word names a firm only where the wording leaves no choice.
    if text.startswith(" ", end) and any(map(is_occupation, text[end : end + 40].split()[:3])):
        return parts[0] in ORGANISATIONS or segment.tagged(start, end) != "organisation"
    return not _VOUCHES.search(text, max(0, start - 14), start)

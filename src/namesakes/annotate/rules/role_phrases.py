"""The words before an occupation: its nationality, its employer, and what is part of it."""

import re
from collections.abc import Iterator

from namesakes.annotate.rules.proper_names import (
    is_country,
    kind_of,
    proper_at,
)
from namesakes.annotate.segments import Extraction, Segment
from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import (
    NATIONALITIES,
    ORGANISATIONS,
    RANKS,
)
from namesakes.language.words import rarity

PRAISE = word_list("praise")
OFFICES = frozenset(
    """president senator congressman congresswoman governor mayor general gen bishop sen chair
    gov rep chairman fellow professor lecturer founder ceo cfo cto coo""".split()
)
_OF_FIRMS = frozenset(
    """ceo cfo cto coo founder chairman president executive analyst spokesman spokeswoman coach
    manager striker winger goalkeeper midfielder quarterback pitcher""".split()
)
_CREEDS = ("catholic", "protestant", "christian", "jewish", "muslim", "hindu", "mormon")
_TRADES = ("health", "youth", "family", "chartered", "registered", "licensed", "certified")
_NO_TRADE = ("-based", "-winning", "-born", "-old", "ly", "ed", "ous", "ful", "th", "-first")
SUBJECT_HOLDERS = frozenset(
    "professor prof lecturer reader instructor teacher student fellow".split()
)
_SUBJECTS = SUBJECT_HOLDERS | {"department", "literature", "language", "studies", "history"}
_ALSO_FIELDS = frozenset(
    "insurance media network news program programme project service services systems team".split()
)
_NUMBERED = ("lieutenant", "officer", "secretary", "minister", "sergeant")
_NAME_RARITY = 0.62
_MOST_MODIFIERS = 2
Word = re.Match[str]


def role_of(segment: Segment, words: list[Word], strict: bool = False) -> Iterator[Extraction]:
    """Parts the words into nationality, employer and, last, the occupation."""
    first = len(words) - 1
    modifiers = 0
    while first:
        word = words[first - 1]
        lower = word[0].lower().rstrip(".")
        ordinal = lower in ("first", "second") and words[first][0].lower() in _NUMBERED
        if lower not in RANKS and not ordinal:
            same_case = word[0][0].isupper() == words[-1][0][0].isupper()
            named = word[0][0].isupper() and (
                (lower in ORGANISATIONS and not _is_field(segment, word))
                or is_country(lower)
                or ((strict or word[0].isupper()) and segment.tagged(*word.span()))
            )
            plain = (
                lower not in PRAISE and not _nationality(lower) and lower.replace("-", "").isalpha()
            )
            opening = strict and word.start() == 0 and lower.endswith(("s", "ed", "ing"))
            if (
                named
                or opening
                or not plain
                or (lower.endswith(_NO_TRADE) and lower not in _TRADES)
            ):
                break
            if modifiers == _MOST_MODIFIERS + (lower == "real") or not (
                same_case or word[0].isupper() or word.start() == 0
            ):
                break
            if words[-1][0].lower().rstrip(".") in OFFICES:
                break
            modifiers += 1
        first -= 1
    yield from qualifiers(segment, words[:first], words[first][0])
    yield Extraction("occupation", words[first].start(), words[-1].end())


def _is_field(segment: Segment, word: Word) -> bool:
    """The "Project" of "IT Project Manager", but not of "Kelp Project Manager"."""
    before = segment.text[max(0, word.start() - 20) : word.start()].rpartition("\n")[2].split()[-1:]
    named = any(one.istitle() and rarity(one.lower()) > _NAME_RARITY for one in before)
    return word[0].lower() in _ALSO_FIELDS and not named


def qualifiers(segment: Segment, words: list[Word], following: str) -> Iterator[Extraction]:
    covered = 0
    for word, after in zip(words, [*words[1:], None], strict=False):
        if (
            word.start() < covered
            or not word[0][0].isupper()
            or word[0].lower() in PRAISE - {"new"}
        ):
            continue
        span = proper_at(segment, word.start())
        span = span and (span[0], min(span[1], words[-1].end()))
        if span and _employs(segment, span, following, last=span[1] >= words[-1].end() - 2):
            covered = span[1]
            yield Extraction("affiliation", *span)
        elif after and _nationality(f"{word[0]} {after[0]}".lower()):
            covered = after.end()
            yield Extraction("nationality", word.start(), covered)
        elif _nationality(word[0].lower()) and _SUBJECTS.isdisjoint(
            (following.lower(), after and after[0])
        ):
            yield Extraction("nationality", *word.span())
        elif word[0].endswith("-based"):
            yield Extraction(
                "location", word.start() if not span else span[0], word.end() - len("-based")
            )
            covered = word.end()


def _employs(segment: Segment, span: tuple[int, int], role: str, last: bool) -> bool:
    """In "Apple founder" and "Minnesota Wild winger" the place of the name shows what it is."""
    kind = kind_of(segment, span)
    written = segment.text[span[0] : span[1]].lower()
    if written.endswith(_CREEDS):
        return False
    if kind or not last:
        return kind == "organisation"
    plain = not any(_nationality(word) or word.endswith(_NO_TRADE) for word in written.split())
    return plain and span[0] > 0 and role.lower().removeprefix("co-") in _OF_FIRMS


def _nationality(word: str) -> bool:
    return all(part in NATIONALITIES for part in word.split("-"))

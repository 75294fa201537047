"""Reads an identity from the words around mentions. A detail counts only if the page is clear."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from namesakes.entries import Identity, Kind, Mention
from namesakes.extract.name_words import NOT_NAMES, TITLES, given_names
from namesakes.extract.names import name_key
from namesakes.language.words import rarity
from namesakes.pages import Page

T = TypeVar("T")

_CAPITALISED = r"[A-ZÀ-Þ][^\W\d_]+"
_WORD_BEFORE = re.compile(rf"(?<![\w.'’-])(?:({_CAPITALISED})|([A-Z])\.) $")
_WORD_AFTER = re.compile(r" ([A-ZÀ-Þ][a-zß-ÿ][^\W\d_]+)\b(?![.@]\w| [A-Z]\.? [A-Z]| [A-Z][a-z]{2})")
_SURNAME_RARITY = 0.62

_SHIP = re.compile(r"\b(?:USS|SS|HMS|RMS|MV|USNS|HMAS|HMCS|USCGC|U\.S\.S\.|S\.S\.) $")
_THINGS: dict[Kind, str] = {
    "school": "school academy elementary college",
    "organisation": "foundation trust society institute library museum center centre hospital "
    "chapter inc ltd llc corporation company gallery theatre theater fund",
    "place": "park bridge airport boulevard avenue street road highway stadium",
    "award": "award prize medal scholarship fellowship lecture trophy",
}
_KIND_OF_WORD = {word: kind for kind, words in _THINGS.items() for word in words.split()}
_QUALIFIERS = "memorial|presidential|high|middle|primary|international|public|state|national"
# "Ann Lee School of Law" is usually a professor and her faculty, run together.
_THING_AFTER = re.compile(
    rf",? (?:(?:{_QUALIFIERS}) ){{0,2}}({'|'.join(_KIND_OF_WORD)})\b(?! (?:of|for)\b)",
    re.IGNORECASE,
)

_YEAR = r"(?<!\d)(1[0-9]{3}|20[0-9]{2})(?!\d)"
_DAY = r"(?:(?:\d{1,2}(?:st|nd|rd|th)?|[A-Za-z]{1,9})[ .,/]{1,2}){0,4}?"
_LIFE = re.compile(rf"[^\n(]{{0,14}}[(\n,] ?{_DAY}{_YEAR}[^\d()]{{0,30}}?[-–—] ?{_DAY}{_YEAR}")
_BORN = re.compile(
    rf"[^\w]{{1,4}}(?:[A-Z]{{2,4}},? ){{0,3}}\(?(?i:(?:was )?born|b\.|birth|date of birth)"
    rf"[^\d;()]{{1,40}}?{_DAY}{_YEAR}"
)
_DIED = re.compile(rf"[^\w]{{1,4}}(?i:died|d\.|passed away)[^\d;()]{{1,30}}?{_DAY}{_YEAR}")
_LIFESPANS = range(16, 106)


def mention_identity(page: Page, mention: Mention) -> Identity:
    """What this one mention and its neighbouring words say."""
    text: str = getattr(page, mention.field)
    before, after = (
        text[max(0, mention.start - 30) : mention.start],
        text[mention.end : mention.end + 120],
    )
    kind = _kind(before, after)
    in_order = mention.form == "full" and kind == "person"
    born, died = _life(after) if kind == "person" else (None, None)
    return Identity(
        kind=kind,
        middle=mention.middle[0] if mention.middle else "",
        suffix=mention.suffix,
        before=_given_name_before(before) if in_order else "",
        after=_surname_after(after) if in_order else "",
        born=born,
        died=died,
    )


def telling(mentions: Sequence[Mention]) -> list[Mention]:
    """Initials and a bare surname fit too many relatives to say who this is."""
    return [m for m in mentions if m.field != "url" and m.form not in ("surname", "initials")]


def identity_of(page: Page, mentions: Sequence[Mention]) -> Identity:
    """The details on which the mentions agree. A mention in the title counts double."""
    read = [(m.field == "title", mention_identity(page, m)) for m in telling(mentions)]
    seen = [one for in_title, one in read for _ in range(1 + in_title)]
    titled = [one.middle[:1] for in_title, one in read if in_title]
    initial = _agreed(titled, 0.5) or _agreed([one.middle[:1] for one in seen], 0.2) or ""
    middles = Counter(one.middle for one in seen if one.middle[1:] and one.middle[0] == initial)
    kinds: list[Kind | None] = [one.kind if one.kind != "person" else None for one in seen]
    bare_surnames = 0 if any(kinds) and titled else sum(m.weak for m in mentions)
    return Identity(
        kind=_agreed(kinds + [None] * (bare_surnames // 2), 0.55) or "person",
        middle=middles.most_common(1)[0][0] if middles else initial,
        suffix=_agreed([one.suffix for one in seen], 0.5) or "",
        before=_agreed([one.before for one in seen], 0.5) or "",
        after=(_agreed([one.after for one in seen], 0.6) or "") if len(seen) > 1 else "",
        born=_agreed([one.born for one in seen], 0),
        died=_agreed([one.died for one in seen], 0),
    )


def _agreed(values: Sequence[T | None], least_share: float) -> T | None:
    """The value of two thirds of those that give one, if they are this share of all."""
    given = Counter(value for value in values if value)
    for value, count in given.most_common(1):
        if 3 * count >= 2 * given.total() and count >= least_share * len(values):
            return value
    return None


def _kind(before: str, after: str) -> Kind:
    if _SHIP.search(before):
        return "ship"
    thing = _THING_AFTER.match(after)
    if not thing or thing[1][0].islower():
        return "person"
    word = thing[1].lower()
    return _KIND_OF_WORD[word] if after[0] != "," or word in ("inc", "ltd", "llc") else "person"


def _given_name_before(before: str) -> str:
    match = _WORD_BEFORE.search(before)
    if not match or (re.search(r"[A-Z][\w.]* $", before[: match.start()]) and match[2]):
        return ""
    key = name_key(match[1] or match[2])
    return key if match[2] or key in given_names() else ""


def _surname_after(after: str) -> str:
    key = name_key(match[1]) if (match := _WORD_AFTER.match(after)) else ""
    if (
        len(key) < 3
        or key in TITLES
        or key in NOT_NAMES
        or (key[-1] == "s" and rarity(key[:-1]) < 0.6)
    ):
        return ""
    return key if rarity(key) >= _SURNAME_RARITY or key in given_names() else ""


def _life(after: str) -> tuple[int | None, int | None]:
    """The years in "(1765–1831)", "was born on 3 May 1907" and "d. 1922"."""
    span = _LIFE.match(after)
    if span and int(span[2]) - int(span[1]) in _LIFESPANS:
        return int(span[1]), int(span[2])
    born, died = _BORN.match(after), _DIED.match(after)
    return int(born[1]) if born else None, int(died[1]) if died else None

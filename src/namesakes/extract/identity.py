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
_REACH_BEFORE, _REACH_AFTER = 30, 120
_MOST_MENTIONS = 200

_PERSON_BEFORE = re.compile(rf"(?i)\b(?:by|said|says|{'|'.join(sorted(TITLES))})\.? $")
_PERSON_AFTER = re.compile(r",? (?:said|says|who|married|wrote)\b|.{0,100}\b(?:[Hh]e|[Hh]is|She)\b")
_VESSEL = "ship|vessel|freighter|steamer|steamship|schooner|tanker|destroyer|frigate|ferry"
_SHIP_BEFORE = re.compile(
    r"\b(?:(?:U\.?S\.?S|S\.?S|HMS|RMS|MV|USNS|HMAS|HMCS|USCGC)\.?"
    rf"|(?i:(?:{_VESSEL})(?: ss| name:?)?))\s$"
)
_SHIP_AFTER = re.compile(
    rf"(?i)(?:,| was| is) an? (?:[\w-]+ ){{0,4}}(?:{_VESSEL})(?=[^\w' ]| (?:that|of|in|built)\b)"
)
_THINGS: dict[Kind, str] = {
    "school": "school academy elementary college",
    "organisation": "foundation trust society institute library museum center centre hospital "
    "chapter inc ltd llc corporation company gallery theatre theater fund",
    "place": "park bridge airport boulevard avenue street road highway stadium",
    "award": "award prize medal scholarship fellowship lecture trophy",
}
_KIND_OF_WORD = {word: kind for kind, words in _THINGS.items() for word in words.split()}
_QUALIFIERS = "memorial|presidential|high|middle|primary|international|public|state|field"
_THING_AFTER = re.compile(
    rf"(?i),? (?:(?:{_QUALIFIERS}) ){{0,2}}({'|'.join(_KIND_OF_WORD)})\b( (?:of|for)\b)?"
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
    before = text[max(0, mention.start - _REACH_BEFORE) : mention.start]
    after = text[mention.end : mention.end + _REACH_AFTER]
    middle = mention.middle[0] if mention.middle else ""
    if thing := _thing(before, after):
        return Identity(thing, middle, mention.suffix)
    born, died = _life(after)
    personal = born or died or _PERSON_BEFORE.search(before) or _PERSON_AFTER.match(after)
    return Identity(
        kind="person" if personal else None,
        middle=middle,
        suffix=mention.suffix,
        before=_given_name_before(before) if mention.form == "full" else "",
        after=_surname_after(after) if mention.form == "full" else "",
        born=born,
        died=died,
    )


def telling(mentions: Sequence[Mention]) -> list[Mention]:
    """Initials and a bare surname fit too many relatives to say who this is."""
    return [m for m in mentions if m.field != "url" and m.form not in ("surname", "initials")]


def identity_of(page: Page, mentions: Sequence[Mention]) -> Identity:
    """The details on which the mentions agree. A mention in the title counts double."""
    read = [(m, mention_identity(page, m)) for m in telling(mentions)[:_MOST_MENTIONS]]
    titled = [one for mention, one in read if mention.field == "title"]
    seen = titled + [one for _, one in read]
    # Deep in a page and in mid-line, a name with dates is usually a relative's.
    dated = [one for n, (m, one) in enumerate(read) if n < 2 or _opens_line(page, m)]
    born, died = _agreed([one.born for one in dated], 0), _agreed([one.died for one in dated], 0)
    possible_life = not (born and died) or died - born in _LIFESPANS
    return Identity(
        kind=_kind(titled, seen, bare_surnames=sum(m.weak for m in mentions)),
        middle=_middle(titled, seen),
        suffix=_agreed([one.suffix for one in seen], 0.5) or "",
        before=_agreed([one.before for one in seen], 0.5) or "",
        after=(_agreed([one.after for one in seen], 0.6) or "") if len(seen) > 1 else "",
        born=born if possible_life else None,
        died=died if possible_life else None,
    )


def _opens_line(page: Page, mention: Mention) -> bool:
    return mention.start < 20 or "\n" in page.text[mention.start - 20 : mention.start]


def _middle(titled: list[Identity], seen: list[Identity]) -> str:
    """The agreed initial, spelled out if some mention does so."""
    initials = ([one.middle[:1] for one in some] for some in (titled, seen))
    initial = _agreed(next(initials), 0.5) or _agreed(next(initials), 0.2) or ""
    spelled = Counter(one.middle for one in seen if one.middle[1:] and one.middle[0] == initial)
    return spelled.most_common(1)[0][0] if spelled else initial


def _kind(titled: list[Identity], seen: list[Identity], bare_surnames: int) -> Kind | None:
    """Prose calls a person by their surname, so two such mentions are one vote for a person."""
    votes = [one.kind for one in seen]
    if not any(one.kind for one in titled):
        votes += ["person"] * (bare_surnames // 2)
    return _agreed(votes, 0.2)


def _agreed(values: Sequence[T | None], least_share: float) -> T | None:
    """The value of two thirds of those that give one, if they are this share of all."""
    given = Counter(value for value in values if value)
    for value, count in given.most_common(1):
        if 3 * count >= 2 * given.total() and count >= least_share * len(values):
            return value
    return None


def _thing(before: str, after: str) -> Kind | None:
    if _SHIP_BEFORE.search(before) or _SHIP_AFTER.match(after):
        return "ship"
    thing = _THING_AFTER.match(after)
    if not thing or thing[1][0].islower():
        return None
    word = thing[1].lower()
    # Without "the", "Ann Lee School of Law" is a professor and her faculty, run together.
    run_together = thing[2] and not before.lower().endswith("the ")
    affiliation = after[0] == "," and word not in ("inc", "ltd", "llc")
    return None if run_together or affiliation else _KIND_OF_WORD[word]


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

"""Reads an identity from the words around mentions. A detail counts only if the page is clear."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from namesakes.entries import Entry, Identity, Kind, Mention
from namesakes.extract.accounts import account_at
from namesakes.extract.life import LIFESPANS, REACH, life_after, life_in_json_ld
from namesakes.extract.name_words import NOT_NAMES, TITLES, given_names
from namesakes.extract.names import name_key
from namesakes.extract.things import thing_named
from namesakes.language.words import rarity
from namesakes.pages import Page

T = TypeVar("T")

_CAPITALISED = r"[A-ZÀ-Þ][^\W\d_]+"
_WORD_BEFORE = re.compile(rf"(?<![\w.'’-])(?:({_CAPITALISED})|([A-Z])\.) $")
_WORD_AFTER = re.compile(r" ([A-ZÀ-Þ][a-zß-ÿ][^\W\d_]+)\b(?![.@]\w| [A-Z]\.? [A-Z]| [A-Z][a-z]{2})")
_SURNAME_RARITY = 0.62
_SUBJECT_GOES_ON = re.compile(
    r"['’]s\b|,? (?:is|was|has|had|said|says|who|and|[a-z]+ed|[JS]r)\b| \(\d"
)
_REACH_BEFORE = 30
_MOST_MENTIONS = 200

_PERSON_BEFORE = re.compile(rf"(?i)\b(?:by|said|says|{'|'.join(sorted(TITLES))})\.? $")
_PERSON_AFTER = re.compile(r",? (?:said|says|who|married|wrote)\b|.{0,100}\b(?:[Hh]e|[Hh]is|She)\b")


def mention_identity(page: Page, mention: Mention) -> Identity:
    """What this one mention and its neighbouring words say."""
    text: str = getattr(page, mention.field)
    before = text[max(0, mention.start - _REACH_BEFORE) : mention.start]
    after = text[mention.end : mention.end + REACH]
    middle = mention.middle[0] if mention.middle else ""
    if thing := thing_named(before, after):
        return Identity(thing, middle, mention.suffix)
    born, died = life_after(after)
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


def page_identity(whole: Entry) -> Identity:
    """What the mentions say, completed from the page's address and structured data."""
    page, name = whole.page, whole.name
    identity = identity_of(page, whole.mentions)
    lives = list(life_in_json_ld(page.json_ld, name))
    spelled = [m.given for m in whole.mentions if m.given]
    given = _agreed([word for word in spelled if word != name.given], 0) or ""
    titled = any(mention.field == "title" and not mention.weak for mention in whole.mentions)
    initialled = [m.middle[0] for m in whole.mentions if m.form == "initials" and m.middle]
    return replace(
        identity,
        middle=identity.middle if telling(whole.mentions) else _agreed(initialled, 0) or "",
        born=_agreed([born for born, _ in lives], 0) or identity.born,
        died=_agreed([died for _, died in lives], 0) or identity.died,
        given=given if 2 * spelled.count(given) > len(spelled) else "",
        account=account_at(page.url, name) if titled else None,
    )


def identity_of(page: Page, mentions: Sequence[Mention]) -> Identity:
    """The details on which the mentions agree. A mention in the title counts double."""
    read = [(m, mention_identity(page, m)) for m in telling(mentions)[:_MOST_MENTIONS]]
    titled = [one for mention, one in read if mention.field == "title"]
    seen = titled + [one for _, one in read]
    # Deep in a page and in mid-line, a name with dates is usually a relative's.
    dated = [one for n, (m, one) in enumerate(read) if n < 2 or _opens_line(page, m)]
    born, died = _agreed([one.born for one in dated], 0), _agreed([one.died for one in dated], 0)
    possible_life = not (born and died) or died - born in LIFESPANS
    return Identity(
        kind=_kind(titled, seen, bare_surnames=sum(m.weak for m in mentions)),
        middle=_middle(titled, seen),
        suffix=_agreed([one.suffix for one in seen], 0.5) or "",
        before=_agreed([one.before for one in seen], 0.5) or "",
        after=_last_name(page, read),
        born=born if possible_life else None,
        died=died if possible_life else None,
    )


def _opens_line(page: Page, mention: Mention) -> bool:
    return mention.start < 20 or "\n" in page.text[mention.start - 20 : mention.start]


def _last_name(page: Page, read: list[tuple[Mention, Identity]]) -> str:
    """A word that one mention shows to be a surname, and that follows most of them."""
    word = _agreed([one.after for _, one in read], 0) or ""
    following = (getattr(page, m.field)[m.end : m.end + len(word) + 2] for m, _ in read)
    uses = sum(name_key(text).startswith(word) for text in following)
    return word if uses > 1 and uses >= 0.6 * len(read) else ""


def _middle(titled: list[Identity], seen: list[Identity]) -> str:
    """The agreed initial, spelled out if some mention does so."""
    in_title, anywhere = ([one.middle[:1] for one in some] for some in (titled, seen))
    initial = _agreed(in_title, 0.5) or _agreed(anywhere, 0.2) or ""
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


def _given_name_before(before: str) -> str:
    match = _WORD_BEFORE.search(before)
    if not match or (re.search(r"[A-Z][\w.]* $", before[: match.start()]) and match[2]):
        return ""
    key = name_key(match[1] or match[2])
    return key if match[2] or key in given_names() else ""


def _surname_after(after: str) -> str:
    """A rare word is no proof: "Obituary" and "Discography" follow names too."""
    match = _WORD_AFTER.match(after)
    key = name_key(match[1]) if match else ""
    if not match or key in TITLES or key in NOT_NAMES:
        return ""
    as_subject = _SUBJECT_GOES_ON.match(after, match.end()) and rarity(key) >= _SURNAME_RARITY
    return key if as_subject or key in given_names() else ""

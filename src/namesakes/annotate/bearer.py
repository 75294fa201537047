"""What the mentions show of their bearer: a fuller name, and whether it is a person or a thing.

A wrong detail would part a person's pages, so one counts only if the page is clear about it.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from namesakes.annotate.things import BODIES, thing_named
from namesakes.entries import BearerKind, Entry, Mention
from namesakes.language.vocabulary import NOT_NAMES, TITLES
from namesakes.language.words import rarity
from namesakes.pages import Page
from namesakes.statements import SURE, Statement, parse_value
from namesakes.values.date import YEAR
from namesakes.values.name import given_names, name_key
from namesakes.values.person_name import PersonName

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
_PERSON_AFTER = re.compile(
    r",? (?:said|says|who|married|wrote)\b|.{0,100}\b(?:[Hh]e|[Hh]is|She)\b"
    rf"|.{{0,40}}\b(?:[Bb]orn|died|passed away)\b| \([^()]{{0,20}}{YEAR}[^()]{{0,40}}{YEAR}\)"
)
_REACH_AFTER = 150


class Bearer(NamedTuple):
    """Empty is unknown. Parts of the name are folded."""

    kind: BearerKind | None = None
    middle: str = ""
    suffix: str = ""
    before: str = ""
    """A given name that comes first: the "Roy" of Roy Thomas Baker."""
    after: str = ""
    """A surname that follows: the "Duncan" of Michael Clark Duncan."""
    given: str = ""
    """Set where it is not the searched one: the "Christine" of a search for Chris."""


def bearer_statements(entry: Entry, bearer: Bearer) -> Iterator[Statement]:
    if bearer.kind:
        yield Statement("kind", parse_value("kind", bearer.kind), bearer.kind, SURE)
    if any(bearer[1:]):
        given, surname = bearer.given or entry.name.given, "".join(entry.name.surname)
        parts = (bearer.before, given, bearer.middle, surname, bearer.after)
        *forenames, last = filter(None, parts)
        name = PersonName(tuple(forenames), last, bearer.suffix)
        yield Statement("name", name, str(name), SURE)


def full_mentions(mentions: Sequence[Mention]) -> list[Mention]:
    """Initials and a bare surname fit too many relatives to say who this is."""
    return [m for m in mentions if m.field != "url" and m.form not in ("surname", "initials")]


def bearer_of(entry: Entry) -> Bearer:
    """The details on which the mentions agree. A mention in the title counts double."""
    page, mentions, surname = entry.page, entry.mentions, entry.name.surname[-1]
    read = [(m, _at_mention(page, m, surname)) for m in full_mentions(mentions)[:_MOST_MENTIONS]]
    titled = [one for mention, one in read if mention.field == "title"]
    seen = titled + [one for _, one in read]
    spelled = [m.given for m in mentions if m.given]
    given = _agreed([word for word in spelled if word != entry.name.given], 0) or ""
    initialled = [m.middle[0] for m in mentions if m.form == "initials" and m.middle]
    # Its members call a lodge "the Lodge".
    body = surname in BODIES and any(one.kind == "organisation" for one in seen)
    return Bearer(
        kind=_kind(titled, seen, bare_surnames=0 if body else sum(m.weak for m in mentions)),
        middle=_middle(titled, seen) if read else _agreed(initialled, 0) or "",
        suffix=_agreed([one.suffix for one in seen], 0.5) or "",
        before=_agreed([one.before for one in seen], 0.5) or "",
        after=_last_name(page, read),
        given=given if 2 * spelled.count(given) > len(spelled) else "",
    )


def _at_mention(page: Page, mention: Mention, surname: str) -> Bearer:
    """What this one mention and its neighbouring words say."""
    text: str = getattr(page, mention.field)
    before = text[max(0, mention.start - _REACH_BEFORE) : mention.start]
    after = text[mention.end : mention.end + _REACH_AFTER]
    middle = mention.middle[0] if mention.middle else ""
    if thing := thing_named(before, surname, after):
        return Bearer(thing, middle, mention.suffix)
    return Bearer(
        kind="person" if _PERSON_BEFORE.search(before) or _PERSON_AFTER.match(after) else None,
        middle=middle,
        suffix=mention.suffix,
        before=_given_name_before(before) if mention.form == "full" else "",
        after=_surname_after(after) if mention.form == "full" else "",
    )


def _last_name(page: Page, read: list[tuple[Mention, Bearer]]) -> str:
    """A word that one mention shows to be a surname, and that follows most of them."""
    word = _agreed([one.after for _, one in read], 0) or ""
    following = (getattr(page, m.field)[m.end : m.end + len(word) + 2] for m, _ in read)
    uses = sum(name_key(text).startswith(word) for text in following)
    return word if uses > 1 and uses >= 0.6 * len(read) else ""


def _middle(titled: list[Bearer], seen: list[Bearer]) -> str:
    """The agreed initial, spelled out if some mention does so."""
    in_title, anywhere = ([one.middle[:1] for one in some] for some in (titled, seen))
    initial = _agreed(in_title, 0.5) or _agreed(anywhere, 0.2) or ""
    spelled = Counter(one.middle for one in seen if one.middle[1:] and one.middle[0] == initial)
    return spelled.most_common(1)[0][0] if spelled else initial


def _kind(titled: list[Bearer], seen: list[Bearer], bare_surnames: int) -> BearerKind | None:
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
    if not match or (re.search(r"[A-Z][\w.]{0,30} $", before[: match.start()]) and match[2]):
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

"""How surely a stretch of an entry is about its bearer, from 0 to 1."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cached_property

from namesakes.entries import Entry, Field
from namesakes.extract.lists import list_items
from namesakes.extract.name_words import given_names
from namesakes.language.words import rarity, words
from namesakes.lookup.matching import Hit, Text
from namesakes.people import Result
from namesakes.profiles.occupations import is_occupation
from namesakes.profiles.reading.bystanders import bystanders_in

Span = tuple[int, int]

STATED = 0.75
"""In the name's own sentence, or next to it."""
NEAR = 0.5
FAR = 0.2

WORD_REACH, NAME_REACH = 120, 200
"""A proper name is less likely than a word to stand nearby by chance."""

_ABOUT_OTHERS = {"relatives", "other_name"}
_OWN_PAGE = 0.55
_OPENING = 1000
_BREAK_COST = 30
_LONGEST_SENTENCE = 350
_BREAK = re.compile(r"[.!?](?<=[a-z0-9)]{3}.)\s(?=[A-Z])|\n|\.\.\.|…")
_FIRST_PERSON = re.compile(r"I(?<!\wI)(?: am|'m|’m| work| was| teach| live)\b")
_FULL_NAME = r"(([A-Z][a-z]+)(?: [A-Z]\.)? [A-Z][a-z]+)"
_FULL_NAMES = re.compile(_FULL_NAME)
_PRONOUN = re.compile(
    r"(?:(?:In|From|Since|After|As|At|During|While) [^.\n]{1,60}? )?(S?[Hh]e|she|His|Her)\b"
)
_NAME_FOLLOWS = re.compile(f" {_FULL_NAME}")
_NAME_PRECEDES = re.compile(rf"(?<![A-Z]\w\w ){_FULL_NAME}(?:,| is| was| \() ?(?:an? |the )?\Z")
_NAME_DESCRIBED = re.compile(
    rf"{_FULL_NAME}(?:,|,? is|,? was) an? (?:(?! and )[\w '’&-]){{0,50}}\Z"
)
_NAMESAKE_LINK = re.compile(r"[^()]{3,40} \([^()]+\)")


class Reader:
    """One entry, made ready to be searched. An item of a list has only its own lines."""

    def __init__(self, entry: Entry, facts: Mapping[str, Sequence[str]]) -> None:
        """`facts` holds what the profile took from this entry's page, as written there."""
        self.entry, self.facts = entry, facts
        titled = any(m.field == "title" and not m.weak for m in entry.mentions)
        self._is_own_page = titled and not entry.listing

    @cached_property
    def texts(self) -> dict[Field, Text]:
        page = self.entry.page
        if self.entry.listing and self.entry.text:
            return {"text": Text(self.entry.text)}
        url = page.url.partition("://")[2].replace("_", " ")
        fields: dict[Field, str] = {"text": page.text, "snippet": page.snippet}
        fields |= {"title": page.title, "url": url}
        return {field: Text(text) for field, text in fields.items() if text}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for text in self.texts.values() for word in words(text.written))

    def nearness(self, field: Field, hit: Hit, reach: int = WORD_REACH) -> float:
        """1 / (1 + (d / reach)²), with d in characters from the name or its pronoun."""
        if field == "text" and points_to_namesake(self.entry, self.entry.start + hit.start):
            return 0.0
        text, best = self.texts[field].written, self._floor(field, hit, reach)
        for start, end in self._around(field, hit):
            if start <= hit.start and hit.end <= end:
                return 0.0  # the Baker of Thomas Baker is no baker
            gap = (end, hit.start) if start < hit.start else (hit.end, start)
            if (cost := max(0, gap[1] - gap[0])) < 3 * reach:
                breaks = len(_BREAK.findall(text, *gap))
                # What is said of a person follows the name, so an earlier line counts for less.
                cost += breaks * _BREAK_COST * (1 if start < hit.start else 3)
                best = max(best, 1 / (1 + (cost / reach) ** 2))
        return best

    def follows_name(self, field: Field, hit: Hit) -> bool:
        return any(0 <= hit.start - end <= len(", ") for _, end in self._around(field, hit))

    def is_of_other(self, field: Field, hit: Hit, is_role: bool) -> bool:
        """As in "pianist Odile Brandvold", "her lawyer", or "Teo Marchetti, a dean at Yale"."""
        text, own = self.texts[field].written, self._around(field, hit)
        if is_role and _is_bystanders(text, hit, own):
            return True
        if is_role and any(start - 3 <= hit.end and hit.start <= end + 8 for start, end in own):
            return False
        found = [_NAME_FOLLOWS.match(text, hit.end)] if is_role else []
        precedes = _NAME_PRECEDES if is_role else _NAME_DESCRIBED
        found.append(precedes.search(text, max(0, hit.start - 90), hit.start))
        names = [m.span() for m in found if m and _may_be_given_name(m[2].lower())]
        return bool(names) and not any(a < d and c < b for a, b in names for c, d in own)

    def _around(self, field: Field, hit: Hit) -> list[Span]:
        """The anchors on either side."""
        spans = self._anchors[field]
        following = bisect_right(spans, (hit.start, hit.start))
        return spans[max(0, following - 1) : following + 1]

    @cached_property
    def _anchors(self) -> dict[Field, list[Span]]:
        """Where the name stands, or a pronoun for it."""
        spans: dict[Field, list[Span]] = {field: [] for field in self.texts}
        for mention in self.entry.mentions:
            if mention.field in spans and mention.field != "url":
                shift = self.entry.start if mention.field == "text" else 0
                spans[mention.field].append((mention.start - shift, mention.end - shift))
        for field, own in spans.items():
            text = self.texts[field].written
            own += _pronouns(text, own)
            if self._is_own_page:
                own += (match.span() for match in _FIRST_PERSON.finditer(text))
        return {field: sorted(own) for field, own in spans.items()}

    def _floor(self, field: Field, hit: Hit, reach: int) -> float:
        """A page with the name in its title is about the person throughout."""
        if field != "text":
            return STATED if self._is_own_page and field != "url" else _OWN_PAGE
        counts = self._is_own_page and (hit.start < _OPENING or reach == NAME_REACH)
        return (
            _OWN_PAGE if counts and role_at(self.entry, hit.start) in ("content", "link") else FAR
        )


def readers_of(result: Result) -> list[Reader]:
    facts: dict[int, dict[str, list[str]]] = {}
    for person in result.people:
        by_page: dict[str, dict[str, list[str]]] = {}
        for key in person.profile.keys() - _ABOUT_OTHERS:
            for source in (source for fact in person.profile[key] for source in fact.sources):
                by_page.setdefault(source.page, {}).setdefault(key, []).append(source.text)
        facts |= {n: by_page.get(result.entries[n].page.id, {}) for n in person.group}
    readers = [Reader(entry, facts.get(n, {})) for n, entry in enumerate(result.entries)]
    for reader in readers:
        if is_unsplit_list(reader.entry, result):
            reader.texts, reader.facts = {}, {}
    return readers


def is_unsplit_list(entry: Entry, result: Result) -> bool:
    """A method may be told to keep lists whole. Such a page says nothing of any one person."""
    return result.settings.get("split_lists") is False and bool(list_items(entry))


def goes_on(text: str, named: int, start: int) -> re.Match[str] | None:
    """The pronoun by which the sentence at `start` goes on about the person named at `named`."""
    pronoun = _PRONOUN.match(text, start)
    if not pronoun or _owns_bystander(text, named, start):
        return None
    between = _FULL_NAMES.finditer(text, named, pronoun.start(1))
    return None if any(name[2].lower() in given_names() for name in between) else pronoun


def role_at(entry: Entry, offset: int) -> str:
    blocks = entry.page.blocks
    number = bisect_right(blocks, offset, key=lambda block: block.start)
    return blocks[number - 1].role if number else "content"


def points_to_namesake(entry: Entry, offset: int) -> bool:
    """Whether this is in "For the boxer, see…", or in a link such as "Ann Lee (boxer)"."""
    role, text = role_at(entry, offset), entry.page.text
    if entry.listing or role in ("content", "reference"):
        return role == "reference" and not entry.listing
    start = text.rfind("\n", 0, offset) + 1
    link = _NAMESAKE_LINK.match(text, start, start + 120)
    return link is not None and offset < link.end() and link[0] not in entry.page.title


def _pronouns(text: str, mentions: list[Span]) -> list[Span]:
    found: dict[Span, None] = {}
    for _, position in mentions:
        while stop := _BREAK.search(text, position, position + _LONGEST_SENTENCE):
            pronoun = goes_on(text, position, stop.end())
            if not pronoun or pronoun.span(1) in found:
                break
            found[pronoun.span(1)], position = None, pronoun.end()
    return list(found)


def _owns_bystander(text: str, named: int, end: int) -> bool:
    """ "Ann Lee's lawyer" and "Her son" bring in someone who is likelier to be meant next."""
    bystanders = bystanders_in(text, max(0, named - len("Her")), end)
    return any(first <= named for first, _ in bystanders)


def _is_bystanders(text: str, role: Hit, names: list[Span]) -> bool:
    """ "Ann Lee's lawyer", "Her son is a lawyer" and "a lawyer for Ann Lee"."""
    for start, end in names:
        if start - role.end == len(" for ") and text.startswith(" for ", role.end):
            return True
        if 0 < role.start - end < WORD_REACH and _owns_bystander(text, end, role.end):
            return True
    owned = text.endswith((" his ", " her "), 0, role.start)
    return owned and is_occupation(text[role.start : role.end])


def _may_be_given_name(word: str) -> bool:
    return word in given_names() or rarity(word) == 1

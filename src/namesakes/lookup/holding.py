"""How firmly each entry says a part of its bearer, from 0 to 1."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from namesakes.entries import Entry, Field
from namesakes.language.urls import canonical
from namesakes.lookup.matching import Hit, Matcher, Text
from namesakes.lookup.query import Part

STATED = 0.75
"""In the name's own sentence, or next to it."""
NEAR = 0.5
FAR = 0.2

_HALF_REACH = 200
_BREAK_COST = 30
_OWN_PAGE_OPENING = 3000
_BREAK = re.compile(r"\n|[a-z]{3}[.!?] (?=[A-Z])|\.\.\.|…")
_FULL_NAME = r"[A-Z][a-z]+(?: [A-Z]\.)? [A-Z][a-z]+"
_TITLE_OF_OTHER = re.compile(rf" {_FULL_NAME}")
_SAID_OF_OTHER = re.compile(
    rf"(?:and|with|by|[a-z]) ({_FULL_NAME})(?:,| is| was| \() ?(?:an? |the )?\Z"
)


class Holding(NamedTuple):
    strength: float = 0.0
    field: Field = "text"
    start: int = 0
    end: int = 0


class Reader:
    """One entry, made ready to be searched. An item of a list has only its own lines."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self._named = {m.field for m in entry.mentions if not m.weak}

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
    def _mentions(self) -> dict[Field, list[tuple[int, int]]]:
        spans: dict[Field, list[tuple[int, int]]] = {field: [] for field in self.texts}
        for mention in self.entry.mentions:
            if mention.field in spans and mention.field != "url":
                shift = self.entry.start if mention.field == "text" else 0
                spans[mention.field].append((mention.start - shift, mention.end - shift))
        return {field: sorted(own) for field, own in spans.items()}

    def holding(self, matcher: Matcher) -> Holding:
        if matcher.part.sort == "address":
            return Holding(self._address(matcher.part.words[0].key))
        return max(self._holdings(matcher), key=lambda h: h.strength, default=Holding())

    def written(self, holding: Holding) -> str:
        text = self.texts.get(holding.field)
        return text.written[holding.start : holding.end] if text else ""

    def _holdings(self, matcher: Matcher) -> Iterator[Holding]:
        for field, text in self.texts.items():
            for hit in matcher.hits(text):
                nearness = self.nearness(field, hit)
                if matcher.part.sort == "role" and self._of_someone_else(field, hit):
                    nearness = min(nearness, FAR)
                yield Holding(nearness * hit.fidelity, field, hit.start, hit.end)

    def nearness(self, field: Field, hit: Hit) -> float:
        spans, text = self._mentions[field], self.texts[field].written
        following = bisect_right(spans, (hit.start, hit.start))
        best = self._floor(field, hit)
        for start, end in spans[max(0, following - 1) : following + 1]:
            if start <= hit.start and hit.end <= end:
                return 0.0  # the Baker of Thomas Baker is no baker
            gap = (end, hit.start) if start < hit.start else (hit.end, start)
            if (cost := max(0, gap[1] - gap[0])) < 3 * _HALF_REACH:
                breaks = len(_BREAK.findall(text, *gap))
                # What is said of a person follows the name, so an earlier line counts for less.
                cost += breaks * _BREAK_COST * (1 if start < hit.start else 3)
                best = max(best, 1 / (1 + (cost / _HALF_REACH) ** 2))
        return best

    def _floor(self, field: Field, hit: Hit) -> float:
        """A page with the name in its title is about the person throughout."""
        own_page = "title" in self._named and not self.entry.listing
        if field == "text":
            return NEAR if own_page and hit.start < _OWN_PAGE_OPENING else FAR
        return STATED if own_page and field != "url" else NEAR

    def _of_someone_else(self, field: Field, hit: Hit) -> bool:
        """As in "with pianist Odile Brandvold", or "and Teo Marchetti, a bassist"."""
        text = self.texts[field].written
        after = _TITLE_OF_OTHER.match(text, hit.end)
        before = _SAID_OF_OTHER.search(text, max(0, hit.start - 50), hit.start)
        names = [match.span(match.lastindex or 0) for match in (after, before) if match]
        own = self._mentions[field]
        return bool(names) and not any(a < d and c < b for a, b in names for c, d in own)

    def _address(self, address: str) -> float:
        page = self.entry.page
        if "@" in address:
            held = (
                address in self.entry.text.lower() if self.entry.listing else address in page.emails
            )
            return 1.0 if held else 0.0
        wanted = canonical(address)
        if not self.entry.listing and _lies_under(page.url.lower(), wanted):
            return 1.0
        if any(wanted in text.lowered for field, text in self.texts.items() if field != "url"):
            return STATED
        linked = not self.entry.listing and any(_lies_under(u.lower(), wanted) for u in page.links)
        return NEAR if linked else 0.0


def _lies_under(url: str, address: str) -> bool:
    own = f".{canonical(url)}/" if address.partition("/")[0] in url else ""
    site = own.partition("/")[0]
    return own.startswith(f".{address}/") or site.endswith(f".{address}")


def holdings_of(parts: Sequence[Part], readers: Sequence[Reader]) -> dict[Part, list[Holding]]:
    """For each part, every entry's holding. Words that no one has together count one by one."""
    found: dict[Part, list[Holding]] = {}
    for part in parts:
        matcher = Matcher(part)
        whole = [reader.holding(matcher) for reader in readers]
        pieces = part.pieces()
        if len(pieces) > 1 and all(holding.strength < NEAR for holding in whole):
            found |= holdings_of(pieces, readers)
        else:
            found[part] = whole
    return found

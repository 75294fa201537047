"""What a group of entries says of the known text, all told."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from namesakes.entries import Entry
from namesakes.language.words import words
from namesakes.lookup import vocabulary
from namesakes.lookup.holding import FAR, NEAR, STATED, Reader, holdings_of
from namesakes.lookup.matching import Hit, place_at
from namesakes.lookup.places import Place
from namesakes.lookup.query import Part
from namesakes.methods.vectors import Floats

_PLACE = r"((?:New |North |South |West )?[A-Z][A-Za-z]+)"
_ORIGIN = re.compile(
    rf"\b(?:from|[Bb]orn(?: [\w ,]{{0,25}})? in|native of|raised in|grew up in|[Hh]ometown:?) "
    rf"(?:[A-Z][\w. ]{{2,20}}, )?{_PLACE}|\b{_PLACE}(?:-born| native)"
)


class Support:
    def __init__(self, parts: Sequence[Part], entries: Sequence[Entry]) -> None:
        self.entries = entries
        self._readers = [Reader(entry) for entry in entries]
        self._holdings = holdings_of(parts, self._readers)
        self.parts = [part for part in self._holdings if not part.denied]
        self._strengths = {
            part: np.array([holding.strength for holding in holdings])
            for part, holdings in self._holdings.items()
        }

    @cached_property
    def of_entry(self) -> Floats:
        """Each entry's mean strength over the parts."""
        return np.asarray(np.mean([self._strengths[part] for part in self.parts], axis=0))

    @property
    def words(self) -> set[str]:
        terms = (term for part in self.parts for term in part.terms)
        return {word for term in terms for form in term.same for word in words(form)}

    def strength(self, part: Part, group: Sequence[int]) -> float:
        """The best entry's. A name far from the person's counts if their pages keep having it."""
        own = self._strengths[part][list(group)]
        recurs = np.count_nonzero(own >= FAR * 0.9) >= max(2, len(group) / 3)
        return max(float(own.max()), NEAR if recurs and self.is_name(part) else 0.0)

    def held(self, group: Sequence[int]) -> list[Part]:
        return [part for part in self.parts if self.strength(part, group) >= NEAR]

    def missing(self, group: Sequence[int]) -> list[Part]:
        return [part for part in self.parts if self.strength(part, group) < NEAR]

    def firmness(self, group: Sequence[int]) -> float:
        """The strength of the weakest part that is held."""
        return min((self.strength(part, group) for part in self.held(group)), default=0.0)

    def holds(self, group: Sequence[int]) -> bool:
        """Every part must be held, but for a few plain words in a longer description."""
        missing = self.missing(group)
        if 3 * len(missing) > len(self.parts) or not all(map(self._may_be_unsaid, missing)):
            return False
        return not self.contradiction(group)

    def _may_be_unsaid(self, part: Part) -> bool:
        plain = part.sort == "words" and not self.is_name(part)
        plain = plain and part.cues.isdisjoint({"at", "for", *vocabulary.PLACINGS})
        return plain and not (self._strengths[part] >= STATED).any()

    def contradiction(self, group: Sequence[int]) -> str:
        """What these entries say that the known text rules out, or ""."""
        for part in self._holdings:
            if part.denied:
                if self.strength(part, group) >= STATED:
                    return f"“{part.written}”"
            elif found := self._other_year(part, group) or self._other_origin(part, group):
                return found
        return ""

    def _other_year(self, part: Part, group: Sequence[int]) -> str:
        for event, cues in (("born", {"born", "b"}), ("died", {"died", "d"})):
            if part.sort == "year" and part.cues & cues:
                years = {getattr(self.entries[n].identity, event) for n in group} - {None}
                if years and int(part.written) not in years:
                    return f"{event} {min(years)}"
        return ""

    def _other_origin(self, part: Part, group: Sequence[int]) -> str:
        """A boxer from Ohio who once fought in Texas is not a boxer from Texas."""
        wanted = part.place
        if not wanted or part.cues.isdisjoint(vocabulary.ORIGINS):
            return ""
        origins = [place for n in group for place in self._origins[n]]
        if origins and all(place.rules_out(wanted) for place in origins):
            return f"from {origins[0].names[0]}"
        return ""

    @cached_property
    def _origins(self) -> list[list[Place]]:
        return [_origins(reader) for reader in self._readers]

    def is_name(self, part: Part) -> bool:
        """Whether it names a body or a work, to judge by how the pages write it."""
        return self._names[part]

    @cached_property
    def _names(self) -> dict[Part, bool]:
        def is_name(part: Part) -> bool:
            if part.sort != "words":
                return part.sort in ("body", "address")
            holders = np.flatnonzero(self._strengths[part] > 0).tolist()
            written = [self._written(part, n) for n in holders] or [part.written]
            capitals = sum(not any(map(str.islower, (t[0], t.split()[-1][0]))) for t in written)
            return capitals >= 0.8 * len(written)

        return {part: is_name(part) for part in self._holdings}

    def quoted(self, entry: int, least: float = NEAR) -> list[str]:
        """The parts that this entry holds, in its own words."""
        held = (part for part in self.parts if self._strengths[part][entry] >= least)
        return list(dict.fromkeys(self._written(part, entry) for part in held))

    def _written(self, part: Part, entry: int) -> str:
        written = self._readers[entry].written(self._holdings[part][entry])
        return " ".join(written.split()) or part.written


def _origins(reader: Reader) -> list[Place]:
    places = []
    for field, text in reader.texts.items():
        for match in _ORIGIN.finditer(text.written):
            place = place_at(text.written, *match.span(match.lastindex or 0))
            if place and reader.nearness(field, Hit(*match.span())) > STATED:
                places.append(place)
    return places

"""What a group of entries says of the known text, all told."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from namesakes.language.words import words
from namesakes.lookup import contradictions, vocabulary
from namesakes.lookup.holding import holdings_of
from namesakes.lookup.matching import AKIN
from namesakes.lookup.places import Place
from namesakes.lookup.query import Part
from namesakes.lookup.reader import FAR, NEAR, STATED, readers_of
from namesakes.people import Result

_PRESENT = 0.75 * FAR
_TOGETHER = 200
_CHANCE_SHARE = 0.1


class Support:
    def __init__(self, parts: Sequence[Part], result: Result) -> None:
        self._groups = [person.group for person in result.people]
        self.readers = readers_of(result)
        self._holdings = holdings_of(parts, self.readers)
        self._strengths = {
            part: np.array([holding.strength for holding in holdings])
            for part, holdings in self._holdings.items()
        }
        self.parts = [part for part in self._holdings if not part.denied]
        self._names = {part for part in self._holdings if self._is_name(part)}
        self._of_entry = np.mean([self._strengths[part] for part in self.parts], axis=0)

    @property
    def words(self) -> set[str]:
        terms = (term for part in self.parts for term in part.terms)
        return {word for term in terms for form in term.same for word in words(form)}

    def holds(self, group: Sequence[int]) -> bool:
        """Every part must be held, but for a few plain words in a longer description."""
        missing = self.missing(group)
        if 3 * len(missing) > len(self.parts) or not all(map(self._may_be_unsaid, missing)):
            return False
        return not self.contradiction(group)

    def held(self, group: Sequence[int]) -> list[Part]:
        held = [part for part in self.parts if self._strength(part, group) >= NEAR]
        return [part for part in held if not self._is_chance(part, held, group)]

    def missing(self, group: Sequence[int]) -> list[Part]:
        held = self.held(group)
        return [part for part in self.parts if part not in held]

    def firmness(self, group: Sequence[int]) -> float:
        """The strength of the weakest part that is held."""
        return min((self._strength(part, group) for part in self.held(group)), default=0.0)

    def weight(self, group: Sequence[int]) -> float:
        """About how many of the entries say all of it."""
        return float((self._of_entry[list(group)] ** 2).sum())

    def seeds(self, group: Sequence[int]) -> list[int]:
        """The entries that hold the most telling of the parts that the group holds."""
        strengths = self._strengths[min(self.held(group), key=self._commonness)]
        least = NEAR if strengths[list(group)].max() >= NEAR else _PRESENT
        return [n for n in group if strengths[n] >= least]

    def singles_out(self, parts: Sequence[Part]) -> bool:
        """Whether two namesakes would seldom share these: a body, or a town and something more."""
        return not self._names.isdisjoint(parts) or (len(parts) > 1 and any(map(_is_local, parts)))

    def quoted(self, group: Sequence[int]) -> list[str]:
        """The parts that these entries hold, in their own words."""
        quotes = []
        for part in self.held(group):
            holdings = sorted((self._holdings[part][n] for n in group), key=lambda h: -h.strength)
            written = [holding.written for holding in holdings]
            quotes.append(
                next((w for w in written if w.lower() == part.written.lower()), written[0])
            )
        return list(dict.fromkeys(quotes))

    def present(self, entry: int) -> list[str]:
        """The parts that stand anywhere on the entry's page, however far from the name."""
        holdings = (self._holdings[part][entry] for part in self.parts)
        return [holding.written for holding in holdings if holding.strength >= _PRESENT]

    def contradiction(self, group: Sequence[int]) -> str:
        """What these entries say that the known text rules out, or ""."""
        for part in self._holdings:
            if part.denied:
                found = f"“{part.written}”" if self._strength(part, group) >= STATED else ""
            elif contradictions.asks_origin(part):
                origins = [place for n in group for place in self._origins[n]]
                if "born" not in part.cues:
                    origins += (p for n in group for p in contradictions.homes_of(self.readers[n]))
                found = contradictions.other_origin(part, origins)
            else:
                found = contradictions.other_year(part, [self.readers[n] for n in group])
            if found:
                return found
        return ""

    def elsewhere(self, entry: int, group: Sequence[int]) -> str:
        """Where the entry says that the role is held, if it has no word of the known place."""
        wanted = [part for part in self.parts if part in self._names or part.place]
        if any(self._strengths[part][entry] >= _PRESENT for part in wanted):
            return ""
        roles = (self._holdings[part][entry] for part in self.parts if part not in wanted)
        readers = [self.readers[n] for n in group if n != entry]
        postings = (
            contradictions.other_posting(role, self.readers[entry], wanted, readers)
            for role in roles
            if role.strength >= NEAR
        )
        return next(filter(None, postings), "")

    def _strength(self, part: Part, group: Sequence[int]) -> float:
        """The best entry's. A body far from the name counts if the pages keep having it."""
        own = self._strengths[part][list(group)]
        recurs = part in self._names and np.count_nonzero(own >= _PRESENT) >= max(2, len(group) / 3)
        return max(float(own.max()), NEAR if recurs else 0.0)

    def _count(self, part: Part, group: Sequence[int]) -> int:
        return int(np.count_nonzero(self._strengths[part][list(group)] >= NEAR))

    def _is_chance(self, part: Part, held: Sequence[Part], group: Sequence[int]) -> bool:
        """Whether it is rare here, never said beside the other parts, and typical of another."""
        if len(held) < 2 or self._count(part, group) > _CHANCE_SHARE * len(group):
            return False
        others = [other for other in held if other != part]
        if any(self._together(part, other, n) for n in group for other in others):
            return False
        return self._most_typical[part] > self._count(part, group) ** 2 / len(group) * 4

    @cached_property
    def _most_typical(self) -> dict[Part, float]:
        return {
            part: max(self._count(part, group) ** 2 / len(group) for group in self._groups)
            for part in self.parts
        }

    def _together(self, part: Part, other: Part, entry: int) -> bool:
        one, two = self._holdings[part][entry], self._holdings[other][entry]
        close = one.field == two.field and abs(one.start - two.start) < _TOGETHER
        return close and min(one.strength, two.strength) >= NEAR

    def _commonness(self, part: Part) -> tuple[bool, bool, int]:
        holders = int(np.count_nonzero(self._strengths[part] >= NEAR))
        return part not in self._names, not _is_local(part), holders

    def _may_be_unsaid(self, part: Part) -> bool:
        plain = part.sort == "words" and part not in self._names
        plain = plain and part.cues.isdisjoint({"at", "for", *vocabulary.PLACINGS})
        return plain and not (self._strengths[part] >= STATED).any()

    def _is_name(self, part: Part) -> bool:
        """Whether it names a body or a work, to judge by how the pages write it."""
        if part.sort != "words":
            return part.sort in ("body", "address")
        exact = [h.written for h in self._holdings[part] if h.strength and h.fidelity > AKIN]
        written = exact or [part.written]
        capitals = sum(not (text[0].islower() or text.split()[-1].islower()) for text in written)
        return capitals >= (0.5 if part.words[-1].capital else 0.8) * len(written)

    @cached_property
    def _origins(self) -> list[list[Place]]:
        return [contradictions.origins_of(reader) for reader in self.readers]


def _is_local(part: Part) -> bool:
    return part.place is not None and part.place.is_local

"""Why two entries are together or apart, once a human has had a say."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from namesakes.clusters import Clue
from namesakes.corrections.correction import Correction
from namesakes.corrections.rules import Rules

_MOST_CITED = 4


@dataclass(frozen=True)
class CorrectionExplainer:
    rules: Rules
    group_of: Mapping[int, int]

    def clues(self, first: int, second: int) -> tuple[Clue, ...]:
        """The method's own evidence, whatever the human made of it."""
        layout = self.rules.layout
        known = first in layout.home and second in layout.home
        return layout.clustering.clues(first, second) if known else ()

    def reason(self, first: int, second: int) -> str:
        layout = self.rules.layout
        together = self.group_of[first] == self.group_of[second]
        if chain := self._decided(first, second, together):
            return f"A human decided this: {_cited(chain)}"
        if chain := self._told_apart(first, second):
            return f"A human told these two people apart: {_cited(chain)}"
        homes = layout.home.get(first), layout.home.get(second)
        if None not in homes and together == (homes[0] == homes[1]):
            return layout.clustering.reason(first, second)
        if chain := self._bearing_on(first, second, together):
            return f"This follows from what a human decided: {_cited(chain)}"
        return "This follows from what a human decided about other pages."

    def _decided(self, first: int, second: int, together: bool) -> Iterable[Correction]:
        constraints, page_of = self.rules.constraints, self.rules.layout.page_of
        if constraints.must_link(first, second):
            return constraints.why_must_link(first, second)
        if constraints.cannot_link(first, second):
            return constraints.why_cannot_link(first, second)
        return [
            claim.correction
            for own, other in ((first, second), (second, first))
            for claim in self.rules.claims.get(page_of(own), ())
            if claim.same == together and page_of(claim.other) == page_of(other)
        ]

    def _told_apart(self, first: int, second: int) -> list[Correction]:
        groups = self.group_of[first], self.group_of[second]
        return [
            correction
            for rivals in self.rules.constraints.cannot_links.values()
            for near, far, chain in rivals.values()
            if (self.group_of.get(near), self.group_of.get(far)) == groups
            for correction in chain
        ]

    def _bearing_on(self, first: int, second: int, together: bool) -> list[Correction]:
        """Corrections of the two pages themselves, or else of their people's other pages."""
        page_of, claims = self.rules.layout.page_of, self.rules.claims
        groups = {self.group_of[first], self.group_of[second]}
        around = {page_of(n): None for n, group in self.group_of.items() if group in groups}
        relevant = [
            (page, claim.correction)
            for page in around
            for claim in claims.get(page, ())
            if claim.same == together or page in self.rules.placed
            if page_of(claim.other) in around
        ]
        own = [c for page, c in relevant if page in (page_of(first), page_of(second))]
        return own or [correction for _, correction in relevant]


def _cited(chain: Iterable[Correction]) -> str:
    distinct = list(dict.fromkeys(chain))
    cited = " ".join(f"{c.text[:-1]} ({c.time[:10]})." for c in distinct[:_MOST_CITED])
    more = len(distinct) - _MOST_CITED
    return f"{cited} And {more} more." if more > 0 else cited

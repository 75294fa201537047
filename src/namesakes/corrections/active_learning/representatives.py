"""Which pages to show a human to test a candidate, and how much each page counts."""

from collections import Counter
from functools import cache
from itertools import islice, repeat

from namesakes.corrections.active_learning.candidates import Side
from namesakes.corrections.outcome import Corrected

_CANDIDATES = 50
_UNSURE = (0.7, 0.2)
"""What is left of a page's weight after an unsure answer in which it came first, or second."""


class Representatives:
    def __init__(self, corrected: Corrected) -> None:
        self._corrected, self._rules = corrected, corrected.rules
        layout, constraints = self._rules.layout, self._rules.constraints
        self._copies = Counter(corrected.leader.values())
        self._held = [Counter(map(layout.page_of, group)) for group in corrected.groups]
        self.items = set(filter(layout.is_item, corrected.group_of))
        """The entries that are parts of list pages."""
        self.clarity = {
            position: 1.0
            for page, own in layout.of_page.items()
            for position in own
            if position in corrected.group_of
            if position not in self.items or page not in self._rules.placed
        }
        parted = (
            cannot_link.near
            for rivals in constraints.cannot_links.values()
            for cannot_link in rivals.values()
        )
        self._judged = {*constraints.must_links, *parted}
        unsure = [tuple(map(layout.page_of, pair)) for pair in self._rules.unsure]
        for pair in unsure:
            for page, left in zip(pair, _UNSURE, strict=True):
                for position in (self.clarity.keys() & layout.of_page[page]) - self._judged:
                    self.clarity[position] *= left
        self._unsure = set(map(frozenset, unsure))
        self._weights = {
            n: (1 + self._copies[n]) * clear / len(layout.of_page[layout.page_of(n)])
            for n, clear in self.clarity.items()
        }
        self.weight, self.representative = cache(self._weight), cache(self._representative)

    def count(self, part: Side) -> int:
        own = {self._rules.layout.page_of(position) for position in part}
        return len(own) + sum(self._copies[position] for position in part)

    def _weight(self, part: Side) -> float:
        return sum(map(self._weights.get, part, repeat(0.0)))

    def _representative(self, part: Side) -> int | None:
        """The page that best stands for the part: one that the human knows, else a central one."""
        members = set(part)

        def fitness(position: int) -> tuple[float, bool, float]:
            links = self._corrected.links.get(position, {})
            central = sum(weight for other, weight in links.items() if other in members)
            return self.clarity[position], position in self._judged, central

        known = sorted((members & self._judged & self.clarity.keys()) - self.items)
        pages = (n for n in part if n in self.clarity and n not in self.items)
        candidates = [*known, *islice(pages, _CANDIDATES)]
        return max(candidates or filter(self.clarity.get, part), key=fitness, default=None)

    def is_open(self, first: int, second: int) -> bool:
        """Whether both answers are still possible, and would say something of `second` alone."""
        layout, constraints = self._rules.layout, self._rules.constraints
        page = layout.page_of(second)
        if first in self.items or {layout.page_of(first), page} in self._unsure:
            return False
        if constraints.must_link(first, second) or constraints.cannot_link(first, second):
            return False
        if second not in self.items:
            return True
        # The person must have no other item of the list, and no page that it was judged against.
        group_of, claims = self._corrected.group_of, self._rules.claims.get(page, ())
        held = self._held[group_of[first]]
        if held[page] > (group_of[second] == group_of[first]):
            return False
        return not any(held[layout.page_of(claim.other)] for claim in claims)

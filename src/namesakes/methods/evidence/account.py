"""Why two entries ended together or apart, worked out from the run when someone asks."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from namesakes.clusters import Clue
from namesakes.entries import Identity
from namesakes.methods.evidence.clashes import clash
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.features import FEATURES, pair_scores
from namesakes.methods.evidence.linkage import Merge
from namesakes.methods.evidence.model import Additive
from namesakes.methods.vectors import Floats

_LEAST_WEIGHT = 0.02
_CLOSE_CALL = 1.0


@dataclass(frozen=True)
class Account:
    collection: Collection
    pairs: Additive
    people: list[tuple[int, ...]]
    margins: Floats
    """For each two people, how far their score is above the cut."""
    history: list[Merge]
    cut: float

    @cached_property
    def _row_of(self) -> dict[int, int]:
        return {p: row for row, copies in enumerate(self.collection.copies) for p in copies}

    def clues(self, first: int, second: int) -> tuple[Clue, ...]:
        """Each feature's part of the pair's score, against having nothing to say."""
        if self._row_of[first] == self._row_of[second]:
            return ()
        pair = self.collection.rows([self._row_of[first], self._row_of[second]])
        clues = []
        for name, curve in self.pairs.curves.items():
            feature = FEATURES[name]
            weight = float(curve(feature.values(pair)[0, 1]) - curve(0))
            if abs(weight) >= _LEAST_WEIGHT:
                clues.append(Clue(feature.description, weight, tuple(feature.examples(pair))))
        return tuple(sorted(clues, key=lambda clue: -clue.weight))

    def reason(self, first: int, second: int) -> str:
        rows = self._row_of[first], self._row_of[second]
        if rows[0] == rows[1]:
            return "They are copies of one page."
        one, other = (next(p for p, own in enumerate(self.people) if row in own) for row in rows)
        if one == other:
            return self._how_joined(*rows)
        if found := self._clash([rows[0], *self.people[one]], [rows[1], *self.people[other]]):
            return found
        margin = self.margins[one, other]
        if margin >= 0:
            return "Only lines of a list speak for one person, and these never decide."
        call = "just short" if margin > -_CLOSE_CALL else "too weak"
        return f"Nothing rules out one person, but the evidence is {call} ({margin:+.1f})."

    def near_misses(self, person: int, reach: float) -> list[int]:
        """The rows of smaller people who fell short of this one by less than `reach`."""
        own = self.people[person]
        close = np.flatnonzero(self.margins[person] > -reach).tolist()
        others = (self.people[other] for other in close if other != person)
        return [
            row
            for rows in others
            if len(rows) <= len(own) and not self._clash(list(own), list(rows))
            for row in rows
        ]

    def _clash(self, rows: list[int], other_rows: list[int]) -> str:
        entries = self.collection.entries
        first_page: list[dict[Identity, str]] = [{}, {}]
        for pages, side in zip(first_page, (rows, other_rows), strict=True):
            for row in side:
                pages.setdefault(entries[row].identity, entries[row].page.id)
        for (one, page), (other, other_page) in product(*(pages.items() for pages in first_page)):
            if found := clash(one, other):
                return f"Pages {page} and {other_page} clash: {found}."
        return ""

    def _how_joined(self, first: int, second: int) -> str:
        members = {row: [row] for row in range(len(self.collection.entries))}
        for kept, gone, score in self.history:
            joined = members[kept] + members[gone]
            if first in joined and second in joined:
                margin = score - self.cut
                strength = "a close call" if margin < _CLOSE_CALL else "well supported"
                call = f"{strength} ({margin:+.1f})"
                if len(joined) == 2:
                    return f"They joined on the evidence below: {call}."
                sizes = f"groups of {len(members[kept])} and {len(members[gone])}"
                link = self._strongest_link(members[kept], members[gone])
                return f"They joined as {sizes}, most alike at pages {link}: {call}."
            members[kept] = joined
        raise AssertionError("rows of one person were never merged")

    def _strongest_link(self, rows: list[int], other_rows: list[int]) -> str:
        both = self.collection.rows(rows + other_rows)
        across = pair_scores(both, self.pairs)[: len(rows), len(rows) :]
        one, other = divmod(int(across.argmax()), len(other_rows))
        return f"{both.entries[one].page.id} and {both.entries[len(rows) + other].page.id}"

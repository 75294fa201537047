"""Why two entries ended together or apart, worked out from the run when someone asks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from namesakes.clues import by_kind
from namesakes.clusters import Clue
from namesakes.methods.evidence.blocks import Group, Join
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.examples import Pair
from namesakes.methods.evidence.features import FEATURES
from namesakes.methods.evidence.model import Model
from namesakes.methods.evidence.pairs import RowPairs
from namesakes.methods.evidence.styles import style_shares
from namesakes.statements import Identity, conflict

_LEAST_WEIGHT = 0.02
_CLOSE_CALL = 1.0


class FinalMargins(NamedTuple):
    """By how much each two groups of a block passed or missed the cut, when it was done."""

    numbers: dict[int, int]
    """Each group's place in `margins`, by its lowest row."""
    margins: NDArray[np.float16]


@dataclass(eq=False)
class EvidenceExplainer:
    collection: Collection
    model: Model
    people: Sequence[Group]
    joins: Sequence[Join]
    margins: Mapping[int, FinalMargins]

    @cached_property
    def _row_of(self) -> dict[int, int]:
        return {p: row for row, copies in enumerate(self.collection.copies) for p in copies}

    @cached_property
    def _person_of(self) -> dict[int, Group]:
        return {row: rows for rows in self.people for row in rows}

    @cached_property
    def _ended_at(self) -> dict[int, int]:
        """For a group's first row, the number of the join that merged it into another."""
        return {join.gone: number for number, join in enumerate(self.joins)}

    @cached_property
    def _identities(self) -> list[Identity]:
        return [entry.identity for entry in self.collection.entries]

    def clues(self, first: int, second: int) -> tuple[Clue, ...]:
        """Each kind of evidence's part of the pair's score, against having nothing to say."""
        if self._row_of[first] == self._row_of[second]:
            return ()
        pair = Pair(self.collection.rows([self._row_of[first], self._row_of[second]]))
        shares, pairs = style_shares(*pair.rows.mixture), RowPairs(pair.rows)
        clues = []
        for name, curve in self.model.pairs.curves.items():
            feature = FEATURES[name]
            value = feature.values(pairs)[0, 1]
            with_it, without = shares @ curve(np.array([value, 0]))
            weight = float(with_it - without)
            # A fact that both give is shown even if other features take its weight.
            if abs(weight) >= _LEAST_WEIGHT or (feature.is_fact and value > 0):
                examples = tuple(feature.examples(pair))
                clues.append(Clue(feature.description, weight, examples, feature.is_fact))
        return tuple(sorted(by_kind(clues), key=lambda c: (c.weight < 0, not c.is_fact, -c.weight)))

    def reason(self, first: int, second: int) -> str:
        rows = self._row_of[first], self._row_of[second]
        if rows[0] == rows[1]:
            return "They are copies of one page."
        one, other = (self._person_of[row] for row in rows)
        if one is other:
            return self._how_joined(*rows)
        return self._clash([rows[0], *one], [rows[1], *other]) or self._why_apart(one, other)

    def _why_apart(self, one: Group, other: Group) -> str:
        block = self.margins.get(one[0])
        if block is None or other[0] not in block.numbers:
            return "Nothing rules out one person, but they have too little in common to be scored."
        margin = float(block.margins[block.numbers[one[0]], block.numbers[other[0]]])
        if margin == -np.inf:
            return "One page lists them as two people."
        if margin < 0:
            call = (
                "just short of joining them" if margin > -_CLOSE_CALL else "too weak to join them"
            )
            return f"Nothing rules out one person, but the evidence is {call}."
        if any(self.collection.entries[row].listing for row in one + other):
            return "Only lines of a list speak for one person, and these never decide."
        return "They may be one person: among so many pages, they never met."

    def _clash(self, rows: list[int], other_rows: list[int]) -> str:
        entries = self.collection.entries
        first_page: list[dict[Identity, str]] = [{}, {}]
        for pages, side in zip(first_page, (rows, other_rows), strict=True):
            for row in side:
                pages.setdefault(self._identities[row], entries[row].page.id)
        for (one, page), (other, other_page) in product(*(pages.items() for pages in first_page)):
            if found := conflict(one, other):
                return f"Pages {page} and {other_page} clash: {found}."
        return ""

    def _how_joined(self, first: int, second: int) -> str:
        never = len(self.joins)
        while True:
            number = min(self._ended_at.get(row, never) for row in (first, second))
            join = self.joins[number]
            first, second = (join.kept if row == join.gone else row for row in (first, second))
            if first == second:
                break
        call = "was a close call" if join.margin < _CLOSE_CALL else "is well supported"
        if join.sizes == (1, 1):
            return f"Joining them {call}."
        one, other = (self.collection.entries[row].page.id for row in join.strongest_link)
        return f"Their groups are most alike at pages {one} and {other}, and joining them {call}."

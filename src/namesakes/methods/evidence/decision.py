"""From a collection to people: pages first, then the items of lists, which may only join."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from namesakes.clusters import Clustering
from namesakes.methods.evidence.blocks import CandidateBlock, Group, Join, fit_whole
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.explanation import EvidenceExplainer, FinalMargins
from namesakes.methods.evidence.model import Model
from namesakes.methods.lists import without_stray_results
from namesakes.progress import track

ITEM_MARGIN = 1.0
"""An item of a list is a line or two, so it needs this much more than a page."""
POSSIBLE_MARGIN = 1.0
_ROUNDS = 4
_FEW_MERGES = 0.02
"""A round that merges no more than this share of the groups is the last."""
_FEW_NAMES, _FEW_NAMES_MARGIN = ("zh", "ko"), 1.1
_USUAL_PAGES, _MOST_CROWDING = 300, 2.0


def decide(collection: Collection, model: Model, strictness: float = 0.0) -> Clustering:
    collection = model.metric.applied(collection)
    run = _Run(collection, model, strictness + _crowding(collection))
    singles = list(enumerate(collection.entries))
    groups = run.settle([(row,) for row, entry in singles if not entry.listing], items=False)
    if items := [(row,) for row, entry in singles if entry.listing]:
        groups = run.settle([*groups, *items], items=True)
    found = tuple(sorted(tuple(sorted(group)) for group in groups))
    people = without_stray_results(found, collection.entries, collection.page_ids)
    explainer = EvidenceExplainer(collection, model, people, run.joins, run.margins)

    def expanded(rows: Sequence[int]) -> tuple[int, ...]:
        return tuple(position for row in rows for position in collection.copies[row])

    first = [copies[0] for copies in collection.copies]
    links = {(first[one], first[other]): link for (one, other), link in run.affinities.items()}
    links |= {(own, copy): 1.0 for own, *copies in collection.copies for copy in copies}
    return Clustering(
        groups=tuple(map(expanded, people)),
        possible=tuple(map(expanded, run.near_misses(people))),
        affinities={(min(pair), max(pair)): link for pair, link in links.items()},
        copies=tuple(copies for copies in collection.copies if copies[1:]),
        clues=explainer.clues,
        reason=explainer.reason,
    )


def _crowding(collection: Collection) -> float:
    """The model knows English names of usual size. More bearers mean more who are alike by chance.

    They show in more pages, and go with languages that have few names and short ones.
    """
    pages = sum(not entry.listing for entry in collection.entries)
    short_names = np.isin(collection.languages, _FEW_NAMES).mean() * _FEW_NAMES_MARGIN
    return min(_MOST_CROWDING, 0.8 * math.log(max(1, pages / _USUAL_PAGES)) + float(short_names))


class _Run:
    """Merges groups block by block, and keeps what an explanation needs."""

    def __init__(self, collection: Collection, model: Model, cut: float) -> None:
        self.collection, self.model, self.cut = collection, model, cut
        self.joins: list[Join] = []
        self.affinities: dict[tuple[int, int], float] = {}
        self.margins: dict[int, FinalMargins] = {}
        """For the lowest row of each group, those of the last block that it was in."""
        self._near: dict[int, dict[int, int]] = {}
        """For a group's first row: those of the groups that it just missed, and its size then."""

    def settle(self, groups: list[Group], items: bool) -> list[Group]:
        """With `items`, two groups that both hold a page stay apart."""
        current = {group[0]: group for group in groups}
        for members in self._blocks(current, items):
            block = CandidateBlock(self.collection, self.model, members)
            joins = list(block.merge(self.cut + ITEM_MARGIN * items, pages_may_meet=not items))
            self.joins += joins
            for join in joins:
                del current[join.gone]
            current.update((group[0], group) for group in block.groups)
            self.affinities |= block.affinities()
            self._note_near_misses(block)
        return list(current.values())

    def _blocks(self, current: dict[int, Group], items: bool) -> Iterator[list[Group]]:
        """One block if all fit, or else rounds of them. The caller keeps `current` up to date."""
        if fit_whole(current.values()):
            yield from [list(current.values())] if current else []
            return
        from namesakes.methods.evidence.blocking import candidate_blocks

        entries = self.collection.entries
        been_in: dict[tuple[int, int], set[tuple[int, int]]] = {}

        def blocks_of(group: Group) -> set[tuple[int, int]]:
            return been_in.setdefault((group[0], len(group)), set())

        def wanted(one: Group, other: Group) -> bool:
            may_meet = not items or any(all(entries[r].listing for r in g) for g in (one, other))
            return may_meet and blocks_of(one).isdisjoint(blocks_of(other))

        for turn in range(_ROUNDS):
            blocks = candidate_blocks(self.collection, list(current.values()), wanted)
            before = len(current)
            for members in track(blocks, f"Grouping, round {turn + 1}", len(blocks)):
                yield members
                for head in (group[0] for group in members if group[0] in current):
                    blocks_of(current[head]).add((turn, members[0][0]))
            if before - len(current) <= _FEW_MERGES * before:
                return

    def _note_near_misses(self, block: CandidateBlock) -> None:
        groups, margins = block.groups, block.scores() - self.cut
        heads, close = {group[0] for group in groups}, margins > -POSSIBLE_MARGIN
        numbers = {min(group): number for number, group in enumerate(groups)}
        self.margins |= dict.fromkeys(numbers, FinalMargins(numbers, margins.astype(np.float16)))
        for group, row in zip(groups, close, strict=True):
            earlier = self._near.get(group[0], {})
            self._near[group[0]] = {h: size for h, size in earlier.items() if h not in heads} | {
                groups[other][0]: len(group) for other in np.flatnonzero(row).tolist()
            }

    def near_misses(self, people: Sequence[Group]) -> list[list[int]]:
        """For each person, the rows of those no larger who fell just short of joining them."""
        person_of = {row: person for person, rows in enumerate(people) for row in rows}
        gone = {join.gone for join in self.joins}
        near: list[set[int]] = [set() for _ in people]
        for head, missed in self._near.items():
            if head in person_of and head not in gone:
                own = people[person_of[head]]
                for other, size in missed.items():
                    stands = size == len(own) and other in person_of and other not in gone
                    if stands and len(own) <= len(people[person_of[other]]):
                        near[person_of[other]].update(own)
        return list(map(sorted, near))

"""A method's clustering, with the corrections applied."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from namesakes.agglomeration.sparse import Links
from namesakes.clusters import Clustering
from namesakes.corrections.correction import Correction
from namesakes.corrections.explanation import CorrectionExplainer
from namesakes.corrections.layout import Layout, Target
from namesakes.corrections.regroup import leaders, links_of, regroup
from namesakes.corrections.rules import Rules
from namesakes.corrections.settling import Settled, settled_homes
from namesakes.corrections.shared_pages import place_shared_pages
from namesakes.entries import Entry
from namesakes.pages import Page
from namesakes.values.name import Name

Groups = tuple[tuple[int, ...], ...]


@dataclass(eq=False)
class Corrected:
    rules: Rules
    groups: Groups
    leader: Mapping[int, int]
    """For a copy on which nobody has ruled, the entry that it follows."""
    links: Links

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self.rules.layout.entries)

    @cached_property
    def group_of(self) -> dict[int, int]:
        return {n: number for number, group in enumerate(self.groups) for n in group}

    @property
    def clustering(self) -> Clustering:
        found, explainer = (
            self.rules.layout.clustering,
            CorrectionExplainer(self.rules, self.group_of),
        )
        unheeded = (f"a correction is not applied: {c}" for c in self.rules.contradictions)
        return replace(
            found,
            groups=self.groups,
            possible=self.possible,
            clues=explainer.clues,
            reason=explainer.reason,
            warnings=(*found.warnings, *unheeded),
        )

    def pages_with(self, place: Target | None) -> set[str]:
        """The pages of the person who has this entry."""
        group = self.group_of.get(place) if isinstance(place, int) else None
        return set() if group is None else set(map(self.rules.layout.page_of, self.groups[group]))

    @cached_property
    def renames(self) -> dict[int, list[Correction]]:
        """For each group that has any, the oldest first."""
        found: dict[int, list[Correction]] = {}
        replaced = {number for merge in self.rules.in_force for number in merge.replaces}
        for anchor, rename in self.rules.renames:
            for number, group in enumerate(self.groups if rename.number not in replaced else ()):
                if anchor in group or self._has_only_shared(group, anchor):
                    found.setdefault(number, []).append(rename)
        return found

    def _has_only_shared(self, group: tuple[int, ...], page: Target) -> bool:
        """Whether it has this page about several people, and no page of its own."""
        pages, placed = set(map(self.rules.layout.page_of, group)), self.rules.placed
        others = (placed.get(other) for other in pages - {page})
        return page in pages and all(c and c.kind == "several" for c in others)

    def label(self, group: int, person_id: str = "") -> str:
        """The latest that a human gave. Those given to someone who has merged in come last."""

        def is_own(rename: Correction) -> bool:
            return not person_id or rename.person_ids in ((), (person_id,))

        return max(reversed(self.renames[group]), key=is_own).label

    @property
    def labels(self) -> dict[tuple[int, ...], str]:
        return {self.groups[group]: self.label(group) for group in self.renames}

    @property
    def reasons(self) -> dict[str, str]:
        """For a page that is in no group, why a human set it aside."""
        page_of = self.rules.layout.page_of
        reasons = dict.fromkeys(
            self.rules.placed, "a human decided that it is about several people"
        )
        reasons |= dict.fromkeys(self.rules.dismissed, "a human decided that it is about no person")
        for follower, leader in self.leader.items():
            if page_of(leader) in reasons:
                reasons[page_of(follower)] = f"a copy of page {page_of(leader)}, which is set aside"
        return reasons

    @cached_property
    def possible(self) -> Groups:
        """The method's near misses, less those that a human has settled."""
        found = self.rules.layout.clustering
        near: list[dict[int, None]] = [{} for _ in self.groups]
        for group, misses in zip(found.groups, found.possible, strict=False):
            heirs = Counter(self.group_of[n] for n in group if n in self.group_of)
            for heir, _ in heirs.most_common(1):
                near[heir] |= dict.fromkeys(self._open(heir, misses))
        return tuple(map(tuple, near))

    def _open(self, group: int, misses: Sequence[int]) -> Iterator[int]:
        for miss in misses:
            other = self.group_of.get(miss, group)
            claims = self.rules.claims.get(self.rules.layout.page_of(miss), ())
            placed = any(claim.correction.kind in ("confirm", "move") for claim in claims)
            if other != group and not placed and (group, other) not in self.parted:
                yield miss

    @cached_property
    def parted(self) -> set[tuple[int, int]]:
        """The pairs of groups, in both orders, that a human has told apart."""
        return {
            (self.group_of[near], self.group_of[far])
            for rivals in self.rules.constraints.cannot_links.values()
            for near, far, _ in rivals.values()
            if near in self.group_of and far in self.group_of
        }


def apply_corrections(
    name: Name,
    pages: Sequence[Page],
    entries: Sequence[Entry],
    clustering: Clustering,
    corrections: Sequence[Correction],
    removed: Set[str] = frozenset(),
) -> Corrected:
    """One that contradicts earlier ones is passed over, and listed in `rules.contradictions`."""
    return applied(Layout(name, pages, entries, clustering, removed), corrections, {})


def applied(layout: Layout, corrections: Sequence[Correction], settled: Settled) -> Corrected:
    homes = settled_homes(layout, corrections, settled)
    rules = Rules(layout, corrections)
    leader = leaders(rules)
    links = links_of(rules, leader)
    groups = place_shared_pages(rules, regroup(rules, homes, leader, links), links)
    # In the method's own order, so that a group that no correction touches is just as it was.
    rank = {position: turn for turn, position in enumerate(rules.layout.home)}

    def order(position: int) -> int:
        return rank.get(position, len(rank) + position)

    ordered = sorted((tuple(sorted(g, key=order)) for g in groups), key=lambda g: order(g[0]))
    return Corrected(rules, tuple(ordered), leader, links)

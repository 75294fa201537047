"""A method's clustering, with the corrections applied."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from namesakes.agglomeration.sparse import Links
from namesakes.clusters import Clustering
from namesakes.corrections.correction import Correction
from namesakes.corrections.explanation import CorrectionExplainer
from namesakes.corrections.layout import Layout
from namesakes.corrections.regroup import leaders, links_of, regroup
from namesakes.corrections.rules import Rules
from namesakes.corrections.shared_pages import place_shared_pages
from namesakes.entries import Entry, Name
from namesakes.pages import Page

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

    @property
    def labels(self) -> dict[tuple[int, ...], str]:
        """The latest name that a human gave to each group."""
        page_of = self.rules.layout.page_of
        return {
            group: label
            for anchor, label in self.rules.labels
            for group in self.groups
            if anchor in group or all(page_of(position) == anchor for position in group)
        }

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
) -> Corrected:
    """One that contradicts earlier ones is passed over, and listed in `rules.contradictions`."""
    rules = Rules(Layout(name, pages, entries, clustering), corrections)
    leader = leaders(rules)
    links = links_of(rules, leader)
    groups = place_shared_pages(rules, regroup(rules, leader, links), links)
    # In the method's own order, so that a group that no correction touches is just as it was.
    rank = {position: turn for turn, position in enumerate(rules.layout.home)}

    def order(position: int) -> int:
        return rank.get(position, len(rank) + position)

    ordered = sorted((tuple(sorted(g, key=order)) for g in groups), key=lambda g: order(g[0]))
    return Corrected(rules, tuple(ordered), leader, links)

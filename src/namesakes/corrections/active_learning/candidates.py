"""Candidate splits of a person, candidate merges of two, and pages that may have been missed."""

from collections.abc import Iterator
from typing import NamedTuple

from namesakes.agglomeration import agglomerate
from namesakes.agglomeration.sparse import SparseLinkage
from namesakes.corrections.outcome import Corrected
from namesakes.language.words import words

Side = tuple[int, ...]


class Candidate(NamedTuple):
    larger: Side
    smaller: Side
    strength: float
    """The mean, over the smaller part's entries, of their best link into the larger."""
    whole: Side = ()
    """For a split, the person that it would divide. Empty for a merge."""


def without_copies(corrected: Corrected) -> list[Side]:
    return [tuple(n for n in group if n not in corrected.leader) for group in corrected.groups]


def candidate_splits(corrected: Corrected) -> Iterator[Candidate]:
    """One for each step in building a person up from their links."""
    root, linked = corrected.rules.constraints.root, corrected.rules.constraints.must_links.keys()
    for members in without_copies(corrected):
        clusters = {member: [member] for member in sorted(members)}
        linkage = SparseLinkage(clusters, corrected.links)
        for kept, gone, strength in agglomerate(clusters, linkage, lambda one, other: False):
            larger, smaller = clusters[kept], clusters[gone]
            if set(map(root, linked & larger)).isdisjoint(map(root, linked & smaller)):
                yield Candidate(tuple(larger), tuple(smaller), strength, members)


def candidate_merges(corrected: Corrected) -> Iterator[Candidate]:
    groups = without_copies(corrected)
    largest = max(range(len(groups)), key=lambda number: len(groups[number]), default=0)
    for own, group in enumerate(groups):
        totals = {largest: 0.0}  # a page that is like nobody may still be theirs
        for position in group:
            best: dict[int, float] = {}
            for far, weight in corrected.links.get(position, {}).items():
                other = corrected.group_of.get(far, own)
                best[other] = max(weight, best.get(other, 0.0))
            for other, weight in best.items():
                totals[other] = totals.get(other, 0.0) + weight
        for other, total in totals.items():
            larger = (len(groups[other]), -other) > (len(group), -own)
            if larger and (own, other) not in corrected.parted:
                yield Candidate(groups[other], group, total / len(group))


def overlooked_pages(corrected: Corrected) -> Iterator[str]:
    """Set-aside pages that have both the given name and the surname: "Ann and Bob Lee".

    A page of which a human has said anything has an entry, and so is not among them.
    """
    layout = corrected.rules.layout
    wanted = {layout.name.given, *layout.name.surname} - {""}
    for page in (page for id, page in layout.pages.items() if id not in layout.of_page):
        if wanted.issubset(words(f"{page.title}\n{page.snippet}\n{page.text}")):
            yield page.id

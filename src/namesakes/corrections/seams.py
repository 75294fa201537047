"""Where a grouping could be wrong: within a person, between two, or at a page left out."""

from collections.abc import Iterator
from typing import NamedTuple

from namesakes.corrections.merging import Merger
from namesakes.corrections.outcome import Corrected
from namesakes.corrections.ties import Ties
from namesakes.language.words import words

Part = tuple[int, ...]


class Seam(NamedTuple):
    larger: Part
    smaller: Part
    strength: float
    """The mean, over the smaller part's entries, of their best link into the larger."""
    whole: Part = ()
    """The person that it runs through; empty if it runs between two."""


def without_copies(corrected: Corrected) -> list[Part]:
    return [tuple(n for n in group if n not in corrected.leader) for group in corrected.groups]


def inner_seams(corrected: Corrected) -> Iterator[Seam]:
    """One for each step in building a person up from their links."""
    root, tied = corrected.rules.ties.root, corrected.rules.ties.links.keys()
    for members in without_copies(corrected):
        for larger, smaller, strength in Merger(members, corrected.links, Ties()).merges():
            if set(map(root, tied & larger)).isdisjoint(map(root, tied & smaller)):
                yield Seam(tuple(larger), tuple(smaller), strength, members)


def outer_seams(corrected: Corrected) -> Iterator[Seam]:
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
                yield Seam(groups[other], group, total / len(group))


def overlooked_pages(corrected: Corrected) -> Iterator[str]:
    """Set-aside pages that have both the given name and the surname: "Ann and Bob Lee".

    A page of which a human has said anything has an entry, and so is not among them.
    """
    layout = corrected.rules.layout
    wanted = {layout.name.given, *layout.name.surname} - {""}
    for page in (page for id, page in layout.pages.items() if id not in layout.of_page):
        if wanted.issubset(words(f"{page.title}\n{page.snippet}\n{page.text}")):
            yield page.id

"""Splits a group that a cannot-link constraint runs through.

The group is built up again from its links, so each page goes to the side that it is like. But a
lone stranger's page that joins early would take half of someone's file along. So where a side is
far harder to cut out than its constrained pages are, those leave alone.
"""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

from namesakes.agglomeration import agglomerate
from namesakes.agglomeration.constraints import Constraints
from namesakes.agglomeration.sparse import Links, SparseLinkage

_FAR_HARDER = 3


def split(
    region: list[int], home: Mapping[int, int], links: Links, constraints: Constraints[Any]
) -> list[list[int]]:
    """`home` gives the group in which the method put each entry."""
    if not constraints.keep_apart(region, region):
        return [region]
    inside = set(region)
    inner = {
        near: {
            far: weight
            for far, weight in links.get(near, {}).items()
            if far in inside and home.get(far) == home.get(near)
        }
        for near in region
    }
    clusters = constraints.clusters(region)
    for _ in agglomerate(clusters, SparseLinkage(clusters, inner), constraints.keep_apart):
        pass
    parts = list(clusters.values())
    _release_bystanders(parts, home, inner, constraints)
    return _gathered(parts, home, constraints)


def _release_bystanders(
    parts: list[list[int]], home: Mapping[int, int], links: Links, constraints: Constraints[Any]
) -> None:
    roots = {constraints.root(position) for position in links}

    def constrained(part: list[int]) -> set[int]:
        return {
            n
            for n in part
            if not roots.isdisjoint(constraints.cannot_links.get(constraints.root(n), ()))
        }

    def cut(members: Collection[int]) -> float:
        return _weight(links, members, links.keys() - members)

    sides = sorted(filter(constrained, parts), key=lambda part: (cut(constrained(part)), len(part)))
    for number, side in enumerate(sides[:-1], 1):
        if cut(side) > _FAR_HARDER * cut(core := constrained(side)):
            heir = max(sides[number:], key=partial(_weight, links, set(side) - core))
            homes = {home[n] for n in heir if n in home}
            staying = {constraints.root(n) for n in side if n in core or home.get(n) not in homes}
            heir += [n for n in side if constraints.root(n) not in staying]
            side[:] = [n for n in side if constraints.root(n) in staying]


def _weight(links: Links, one: Collection[int], other: Collection[int]) -> float:
    ends = set(other)
    return sum(weight for near in sorted(one) for far, weight in links[near].items() if far in ends)


def _gathered(
    parts: list[list[int]], home: Mapping[int, int], constraints: Constraints[Any]
) -> list[list[int]]:
    """A part with no link to any side stays with most of the pages that the method gave it."""
    kept: list[list[int]] = []
    for part in sorted(parts, key=len, reverse=True):
        homes = {home[n] for n in part if n in home}
        rivals = {rival for n in part for rival in constraints.cannot_links.get(n, ())}
        for larger in kept:
            if rivals.isdisjoint(larger) and any(home.get(n) in homes for n in larger):
                larger += part
                break
        else:
            kept.append(part)
    return kept

"""Splits a group in which a human has told pages apart.

The group is built up again from its links, so each page goes to the side that it is like. But a
lone stranger's page that joins early would take half of someone's file along. So where a side is
far harder to cut out than its judged pages are, those leave alone.
"""

from collections.abc import Collection
from functools import partial

from namesakes.corrections.merging import Links, Merger
from namesakes.corrections.rules import Rules

_FAR_HARDER = 3


def split(rules: Rules, region: list[int], links: Links) -> list[list[int]]:
    home, inside = rules.layout.home, set(region)
    inner = {
        near: {
            far: weight
            for far, weight in links.get(near, {}).items()
            if far in inside and home.get(far) == home.get(near)
        }
        for near in region
    }
    merger = Merger(region, inner, rules.ties)
    for _ in merger.merges():
        pass
    parts = list(merger.parts.values())
    _release_bystanders(rules, parts, inner)
    return _gathered(rules, parts)


def _release_bystanders(rules: Rules, parts: list[list[int]], links: Links) -> None:
    home, ties = rules.layout.home, rules.ties
    roots = {ties.root(position) for position in links}

    def judged(part: list[int]) -> set[int]:
        return {n for n in part if not roots.isdisjoint(ties.partings.get(ties.root(n), ()))}

    def cut(members: Collection[int]) -> float:
        return _weight(links, members, links.keys() - members)

    sides = sorted(filter(judged, parts), key=lambda part: (cut(judged(part)), len(part)))
    for number, side in enumerate(sides[:-1], 1):
        if cut(side) > _FAR_HARDER * cut(core := judged(side)):
            heir = max(sides[number:], key=partial(_weight, links, set(side) - core))
            homes = {home[n] for n in heir if n in home}
            staying = {ties.root(n) for n in side if n in core or home.get(n) not in homes}
            heir += [n for n in side if ties.root(n) not in staying]
            side[:] = [n for n in side if ties.root(n) in staying]


def _weight(links: Links, one: Collection[int], other: Collection[int]) -> float:
    ends = set(other)
    return sum(weight for near in sorted(one) for far, weight in links[near].items() if far in ends)


def _gathered(rules: Rules, parts: list[list[int]]) -> list[list[int]]:
    """A part with no link to any side stays with most of the pages that the method gave it."""
    home, ties = rules.layout.home, rules.ties
    kept: list[list[int]] = []
    for part in sorted(parts, key=len, reverse=True):
        homes = {home[n] for n in part if n in home}
        rivals = {rival for n in part for rival in ties.partings.get(n, ())}
        for larger in kept:
            if rivals.isdisjoint(larger) and any(home.get(n) in homes for n in larger):
                larger += part
                break
        else:
            kept.append(part)
    return kept

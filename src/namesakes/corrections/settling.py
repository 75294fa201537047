"""Keeps the sides of a split as the user saw them.

The sides are worked out from the links, so any later constraint could deal the pages out anew. A
correction that `settles` must move no page but those that it names. So the sides that there are
just before it count from then on as groups of their own.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, zip_longest

from namesakes.corrections.correction import Correction, Ref
from namesakes.corrections.layout import Layout
from namesakes.corrections.regroup import leaders, links_of, regroup
from namesakes.corrections.rules import Rules

Homes = Mapping[int, int]
"""The group in which each of the method's entries starts."""
Settled = dict[tuple[Correction, ...], Homes]
"""The homes after some corrections. Runs on one clustering may share it."""


def settled_homes(layout: Layout, corrections: Sequence[Correction], known: Settled) -> Homes:
    live = tuple(correction for correction in corrections if not correction.undone)
    homes: Homes = layout.home
    is_split = False
    for turn, correction in enumerate(live):
        if is_split and correction.settles:
            if live[:turn] not in known:
                known[live[:turn]] = _sides(layout.afresh(), live[:turn], homes)
            homes, is_split = known[live[:turn]], False
        is_split = is_split or _splits(layout, correction, homes)
        if correction.kind == "reject" and correction.settles:
            homes = _with_rejected_apart(layout, correction, homes, -1 - turn)
    return homes


def _splits(layout: Layout, correction: Correction, homes: Homes) -> bool:
    """Whether it may cut a group in two, and not only take one page out."""
    if correction.kind not in ("different", "several"):
        return correction.kind == "split"
    sides = zip_longest(correction.pages, correction.stand_ins)
    apart = correction.people or [person or (page,) for page, person in sides]
    pairs = combinations((_homes_of(layout, person, homes) for person in apart), 2)
    return any(one & other for one, other in pairs)


def _with_rejected_apart(layout: Layout, rejection: Correction, homes: Homes, free: int) -> Homes:
    """Rejected pages must not find each other again when the rest of their person has gone."""
    (page,), ((anchor, *_),) = rejection.pages, rejection.people
    own = layout.of_page.get(layout.page_id(page) or "", [])
    if (
        len(own) != 1
        or own[0] not in homes
        or homes[own[0]] not in _homes_of(layout, [anchor], homes)
    ):
        return homes
    return {**homes, own[0]: free}


def _homes_of(layout: Layout, pages: Sequence[Ref], homes: Homes) -> set[int]:
    entries = (n for page in pages for n in layout.of_page.get(layout.page_id(page) or "", ()))
    return {homes[n] for n in entries if n in homes}


def _sides(layout: Layout, corrections: Sequence[Correction], homes: Homes) -> Homes:
    rules = Rules(layout, corrections)
    leader = leaders(rules)
    groups = regroup(rules, homes, leader, links_of(rules, leader))
    group_of = {position: number for number, group in enumerate(groups) for position in group}
    numbers: dict[tuple[int, int | None], int] = {}
    return {
        position: numbers.setdefault((home, group_of.get(position)), len(numbers))
        for position, home in homes.items()
    }

"""Gives each group its id. An id follows its pages, and is never given to a stranger.

New pages and corrections change what is known of a person, so there the id goes with the bulk of
them. Another method or strictness is only another view of the same pages, and one must be able to
come back from it. So an id remembers the pages that it had under each setting, and stays with its
core: those that it had under all of them. The sets that it remembers all hold the core, so no
grouping has two of them, and each set can always have its id again.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from namesakes.cases.register import Holder, Member, Members, Register, stored_digest


class Assignment(NamedTuple):
    register: Register
    ids: tuple[str, ...]
    """For each group."""
    group_of: Mapping[str, int]
    """Where each id leads, live or not. One whose core is set aside leads nowhere."""


def assign(
    register: Register,
    groups: Sequence[Members],
    anchors: Set[Member],
    moved: Set[Member],
    rejected: Iterable[tuple[Member, Member]],
    setting: str,
) -> Assignment:
    """Groups that have no id get the next ones, in the order given.

    In a split, the id goes with the pages that corrections took to stand for the person, and
    otherwise with most pages; in a tie, to the group with fewest other pages. In a merge, the id
    that brings most pages stays. When a merge or split is reversed, the old ids return.

    `rejected` has each page that a human took from a person, and a page that stands for them.
    """
    if switched := any(holder.live and holder.setting != setting for holder in register):
        register = _left(register)
    shares = _shares(register, groups, anchors, moved, switched)
    owner = _recognised(register, groups, switched)
    placed = set(owner.values())
    staying = {} if switched else _left_behind(register, groups, rejected)
    for group, number in (*staying.items(), *_revived(register, groups, shares, moved).items()):
        if group not in owner and number not in placed:
            owner[group] = number
            placed.add(number)
    heirs = {
        number: _heir(share, groups, register[number], owner.keys())
        for number, share in enumerate(shares)
        if share and number not in placed
    }

    def claim(number: int) -> tuple[bool, bool, float, int]:
        holder = register[number]
        returns = switched and any(left == setting for left, _ in holder.earlier)
        return returns, holder.live, shares[number][heirs[number]][1], -number

    for number in sorted(heirs, key=claim, reverse=True):
        owner.setdefault(heirs[number], number)
    holders = [holder._replace(live=False) for holder in register]
    for group, members in enumerate(groups):
        if group not in owner:
            owner[group] = len(holders)
            holders.append(Holder(True, members))
        holders[owner[group]] = holders[owner[group]].given(members, setting, switched)
    # From the new register alone, so that they are the same when the case is opened again.
    shares = _shares(tuple(holders), groups, anchors, moved, switched=False)
    leads = {n: _heir(share, groups, holders[n], set()) for n, share in enumerate(shares) if share}
    leads |= {number: group for group, number in owner.items()}
    return Assignment(
        tuple(holders),
        tuple(f"p{owner[group] + 1}" for group in range(len(groups))),
        {f"p{number + 1}": leads[number] for number in sorted(leads)},
    )


def _left(register: Register) -> Register:
    """Each live id remembers its members, and any other that once had just those forgets them."""
    marks = {
        n: stored_digest(sorted(holder.members)) for n, holder in enumerate(register) if holder.live
    }
    taken, holders = set(marks.values()), []
    for number, holder in enumerate(register):
        lost = {mark for _, mark in holder.earlier if mark in taken and mark != marks.get(number)}
        earlier = {(left, "" if mark in lost else mark) for left, mark in holder.earlier}
        earlier |= {(holder.setting, marks[number])} if holder.live else set()
        holders.append(holder._replace(earlier=frozenset(earlier)))
    return tuple(holders)


def _recognised(register: Register, groups: Sequence[Members], switched: bool) -> dict[int, int]:
    """The groups that are just what an id has now or, after a switch, had under another setting."""
    if switched:
        known = {mark: n for n, holder in enumerate(register) for _, mark in holder.earlier}
        found = [known.get(stored_digest(sorted(members))) for members in groups]
    else:
        live = {holder.members: n for n, holder in enumerate(register) if holder.live}
        found = [live.get(members) for members in groups]
    once = {number: group for group, number in enumerate(found) if number is not None}
    return {group: number for number, group in once.items()}


_Share = dict[int, tuple[int, float]]
"""For each group that an id may go to, how many of its anchors that has, and of its members."""


def _shares(
    register: Register,
    groups: Sequence[Members],
    anchors: Set[Member],
    moved: Set[Member],
    switched: bool,
) -> list[_Share]:
    holding: dict[Member, list[int]] = {}
    for group, members in enumerate(groups):
        for member in members:
            holding.setdefault(member, []).append(group)
    shares: list[_Share] = []
    for holder in register:
        share: _Share = {}
        for member in holder.members:
            found = holding.get(member, [])
            # A moved page, or one that several people have, says less of who a person is.
            weight = 0.5 if member in moved or found[1:] else 1.0
            for group in found:
                anchored, count = share.get(group, (0, 0.0))
                share[group] = anchored + (member in anchors), count + weight
        if holder.borrowed and (switched or not holder.live):
            held = [holding[member] for member in holder.core if member in holding]
            alone = [found for found in held if not found[1:]]
            share = {group: share[group] for found in alone or held for group in found}
        shares.append(share)
    return shares


def _heir(share: _Share, groups: Sequence[Members], holder: Holder, owned: Set[int]) -> int:
    """A part that has split off with its old id is passed over."""

    def rank(group: int) -> tuple[object, ...]:
        parted = group in owned and 2 * len(groups[group] & holder.members) > len(groups[group])
        return not parted, share[group], -len(groups[group]), -group

    return max(share, key=rank)


def _left_behind(
    register: Register, groups: Sequence[Members], rejected: Iterable[tuple[Member, Member]]
) -> dict[int, int]:
    """The groups that a page has just been taken from, with the ids that they had together."""
    return {
        group: number
        for page, anchor in rejected
        for number, holder in enumerate(register)
        if holder.live and page in holder.members and anchor in holder.members
        for group, members in enumerate(groups)
        if anchor in members and page not in members
    }


def _revived(
    register: Register, groups: Sequence[Members], shares: list[_Share], moved: Set[Member]
) -> dict[int, int]:
    """Groups that split from a live id, and are mostly what a retired id used to have."""
    best: dict[int, tuple[float, bool, int]] = {}
    splitting: set[int] = set()
    for number, (holder, share) in enumerate(zip(register, shares, strict=True)):
        # Where only moved pages have left, the rest are still that person.
        parts = [group for group in share if groups[group] & holder.members - moved]
        splitting.update(parts if holder.live and len(parts) > 1 else ())
        for group in share:
            jaccard = len(holder.members & groups[group]) / len(holder.members | groups[group])
            best[group] = max(best.get(group, (0.0, False, 0)), (jaccard, holder.live, -number))
    return {
        group: -negated
        for group, (jaccard, live, negated) in sorted(best.items())
        if group in splitting and jaccard > 0.5 and not live
    }

"""Every id that a case has given out. An id follows its pages, and is never given to a stranger."""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple, Self

Member = tuple[str, str]
"""A page's id, and the digest of a list's item or ""."""
Members = frozenset[Member]


class Holder(NamedTuple):
    live: bool
    members: Members
    """As they were when the id was last live."""
    setting: str = ""
    """A digest of the method and settings under which that was; "" for the defaults."""
    borrowed: Members = frozenset()
    """The members that it has had under some settings, and not under others."""
    earlier: frozenset[str] = frozenset()
    """A digest of its members under each other setting."""

    def record(self) -> dict[str, Any]:
        """As JSON values. The first version wrote only `live` and `members`, and reads no more."""
        more = {"borrowed": sorted(self.borrowed), "earlier": sorted(self.earlier)}
        kept = {key: value for key, value in {"setting": self.setting, **more}.items() if value}
        return {"live": self.live, "members": sorted(self.members), **kept}

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        members, borrowed = (
            frozenset((page, item) for page, item in listed)
            for listed in (record["members"], record.get("borrowed", ()))
        )
        earlier = frozenset(record.get("earlier", ()))
        return cls(record["live"], members, record.get("setting", ""), borrowed, earlier)


Register = tuple[Holder, ...]
"""The holder of p1 comes first."""


Changes = Mapping[int, Holder]
"""By position in the register."""


def changes(register: Register, other: Register) -> Changes:
    """The holders in the first register that the other does not have."""
    return {n: holder for n, holder in enumerate(register) if (holder,) != other[n : n + 1]}


def reversal(before: Register, after: Register) -> Changes:
    """What takes `after` back to `before`. Ids given out in between are retired, never reused."""
    retired = tuple(holder._replace(live=False) for holder in after[len(before) :])
    return changes(before + retired, after)


class Assignment(NamedTuple):
    register: Register
    ids: tuple[str, ...]
    """For each group."""
    group_of: Mapping[str, int]
    """Where each id leads, live or not. One whose pages are all set aside leads nowhere."""


def assign(
    register: Register, groups: Sequence[Members], anchors: Set[Member], moved: Set[Member]
) -> Assignment:
    """Groups that have no id get the next ones, in the order given.

    In a split, the id goes with the pages that corrections took to stand for the person, and
    otherwise with most pages; in a tie, to the group with fewest other pages. In a merge, the id
    that brings most pages stays. When a merge or split is reversed, the old ids return.
    """
    shares = _shares(register, groups, anchors, moved)
    owner = _revived(register, groups, shares)
    heirs = {number: group for group, number in owner.items()}
    for number, share in enumerate(shares):
        if share and number not in heirs:
            heirs[number] = max(
                share, key=lambda g: (g not in owner, share[g], -len(groups[g]), -g)
            )

    def claim(number: int) -> tuple[bool, float, int]:
        return register[number].live, shares[number][heirs[number]][1], -number

    for number in sorted(heirs, key=claim, reverse=True):
        owner.setdefault(heirs[number], number)
    holders = [holder._replace(live=False) for holder in register]
    for group, members in enumerate(groups):
        if group not in owner:
            owner[group] = len(holders)
            holders.append(Holder(True, members))
        holders[owner[group]] = Holder(True, members)
    leads = heirs | {number: group for group, number in owner.items()}
    return Assignment(
        tuple(holders),
        tuple(f"p{owner[group] + 1}" for group in range(len(groups))),
        {f"p{number + 1}": leads[number] for number in sorted(leads)},
    )


_Share = dict[int, tuple[int, float]]
"""For each group, how many of an id's anchors it has, and how many of its members."""


def _shares(
    register: Register, groups: Sequence[Members], anchors: Set[Member], moved: Set[Member]
) -> list[_Share]:
    holding: dict[Member, list[int]] = {}
    for group, members in enumerate(groups):
        for member in members:
            holding.setdefault(member, []).append(group)
    shares: list[_Share] = []
    for holder in register:
        share: _Share = {}
        shares.append(share)
        for member in holder.members:
            found = holding.get(member, [])
            # A moved page, or one that several people have, says less of who a person is.
            weight = 0.5 if member in moved or found[1:] else 1.0
            for group in found:
                anchored, count = share.get(group, (0, 0.0))
                share[group] = anchored + (member in anchors), count + weight
    return shares


def _revived(register: Register, groups: Sequence[Members], shares: list[_Share]) -> dict[int, int]:
    """Groups that split from a live id, and are mostly what a retired id used to have."""
    best: dict[int, tuple[float, bool, int]] = {}
    splitting: set[int] = set()
    for number, (holder, share) in enumerate(zip(register, shares, strict=True)):
        splitting.update(share if holder.live and len(share) > 1 else ())
        for group in share:
            jaccard = len(holder.members & groups[group]) / len(holder.members | groups[group])
            best[group] = max(best.get(group, (0.0, False, 0)), (jaccard, holder.live, -number))
    return {
        group: -negated
        for group, (jaccard, live, negated) in best.items()
        if group in splitting and jaccard > 0.5 and not live
    }

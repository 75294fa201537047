"""Every id that a case has given out, and what it remembers of its pages."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

Member = tuple[str, str]
"""A page's id, and the digest of a list's item or ""."""
Members = frozenset[Member]


def stored_digest(value: object) -> str:
    """Cases hold these, so unlike a cache key it must never change."""
    return hashlib.blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=8).hexdigest()


class Holder(NamedTuple):
    live: bool
    members: Members
    """As they were when the id was last live."""
    setting: str = ""
    """A digest of the method and settings under which that was; "" for the defaults."""
    borrowed: Members = frozenset()
    """The members that it has had under some settings, and not under others."""
    earlier: frozenset[tuple[str, str]] = frozenset()
    """Each setting that was left, and a digest of its members then; "" once they have changed."""

    @property
    def core(self) -> Members:
        return self.members - self.borrowed

    def given(self, members: Members, setting: str, switched: bool) -> "Holder":
        """The id, live with these members."""
        core = self.core & members
        if members == self.members or (switched and core):
            return Holder(True, members, setting, members - core, self.earlier)
        borrowed = self.borrowed & members if core else frozenset()
        earlier = frozenset((left, "") for left, _ in self.earlier)
        return Holder(True, members, setting, borrowed, earlier)

    def record(self) -> dict[str, Any]:
        """As JSON values. A file may have only `live` and `members`."""
        more = {"borrowed": sorted(self.borrowed), "earlier": sorted(self.earlier)}
        kept = {key: value for key, value in {"setting": self.setting, **more}.items() if value}
        return {"live": self.live, "members": sorted(self.members), **kept}

    @classmethod
    def from_record(cls, record: dict[str, Any], setting: str = "") -> Self:
        """A live id that names no setting is under `setting`."""
        members, borrowed, earlier = (
            frozenset((first, second) for first, second in pairs)
            for pairs in (record["members"], record.get("borrowed", ()), record.get("earlier", ()))
        )
        own = record.get("setting", setting if record["live"] else "")
        return cls(record["live"], members, own, borrowed, earlier)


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

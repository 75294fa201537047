"""Must-link and cannot-link constraints between entries, each with the reasons for it."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from namesakes.sets import Sets

Reason = TypeVar("Reason")


class CannotLink(NamedTuple, Generic[Reason]):
    near: int
    far: int
    reasons: tuple[Reason, ...]


class Constraints(Generic[Reason]):
    """Must-link is transitive, and a cannot-link holds between whole must-linked sets."""

    def __init__(self) -> None:
        self._sets = Sets()
        self.root = self._sets.root
        self.must_links: dict[int, dict[int, Reason]] = {}
        self.cannot_links: dict[int, dict[int, CannotLink[Reason]]] = {}
        """By the roots of both sets, in both orders."""

    def add_must_link(self, one: int, other: int, reason: Reason) -> None:
        self.must_links.setdefault(one, {}).setdefault(other, reason)
        self.must_links.setdefault(other, {}).setdefault(one, reason)
        kept, gone = self.root(one), self.root(other)
        if kept != gone:
            self._sets.join(kept, gone)
            for rival, constraint in self.cannot_links.pop(gone, {}).items():
                del self.cannot_links[rival][gone]
                self.add_cannot_link(*constraint)

    def add_cannot_link(self, one: int, other: int, reasons: tuple[Reason, ...]) -> None:
        for near, far in ((one, other), (other, one)):
            rivals = self.cannot_links.setdefault(self.root(near), {})
            rivals.setdefault(self.root(far), CannotLink(near, far, reasons))

    def must_link(self, one: int, other: int) -> bool:
        return self.root(one) == self.root(other)

    def cannot_link(self, one: int, other: int) -> bool:
        return self.root(other) in self.cannot_links.get(self.root(one), ())

    def keep_apart(self, one: Sequence[int], other: Sequence[int]) -> bool:
        """Whether any cannot-link runs between these two clusters."""
        smaller, larger = sorted((one, other), key=len)
        rivals = {rival for n in smaller for rival in self.cannot_links.get(self.root(n), ())}
        return bool(rivals) and not rivals.isdisjoint(map(self.root, larger))

    def clusters(self, members: Iterable[int]) -> dict[int, list[int]]:
        """The must-linked sets among the members, by their roots."""
        found: dict[int, list[int]] = {}
        for member in sorted(members):
            found.setdefault(self.root(member), []).append(member)
        return found

    def why_must_link(self, one: int, other: int) -> tuple[Reason, ...]:
        """The shortest chain from one to the other."""
        chains: dict[int, tuple[Reason, ...]] = {one: ()}
        queue = deque([one])
        while other not in chains:
            near = queue.popleft()
            for far, reason in self.must_links[near].items():
                if far not in chains:
                    chains[far] = (*chains[near], reason)
                    queue.append(far)
        return chains[other]

    def why_cannot_link(self, one: int, other: int) -> tuple[Reason, ...]:
        near, far, reasons = self.cannot_links[self.root(one)][self.root(other)]
        return (*self.why_must_link(one, near), *reasons, *self.why_must_link(far, other))

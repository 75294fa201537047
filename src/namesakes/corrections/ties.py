"""Which entries a human has joined or parted, directly or through a chain of corrections."""

from collections import deque
from typing import NamedTuple

from namesakes.corrections.correction import Correction
from namesakes.sets import Sets

Chain = tuple[Correction, ...]


class Parting(NamedTuple):
    near: int
    far: int
    chain: Chain


class Ties:
    """Being the same person is transitive, and a parting holds between whole sets."""

    def __init__(self) -> None:
        self._sets = Sets()
        self.root = self._sets.root
        self.links: dict[int, dict[int, Correction]] = {}
        self.partings: dict[int, dict[int, Parting]] = {}
        """By the roots of both sets, in both orders."""

    def join(self, one: int, other: int, correction: Correction) -> None:
        self.links.setdefault(one, {}).setdefault(other, correction)
        self.links.setdefault(other, {}).setdefault(one, correction)
        kept, gone = self.root(one), self.root(other)
        if kept != gone:
            self._sets.join(kept, gone)
            for rival, parting in self.partings.pop(gone, {}).items():
                del self.partings[rival][gone]
                self.part(*parting)

    def part(self, one: int, other: int, chain: Chain) -> None:
        for near, far in ((one, other), (other, one)):
            rivals = self.partings.setdefault(self.root(near), {})
            rivals.setdefault(self.root(far), Parting(near, far, chain))

    def joined(self, one: int, other: int) -> bool:
        return self.root(one) == self.root(other)

    def parted(self, one: int, other: int) -> bool:
        return self.root(other) in self.partings.get(self.root(one), ())

    def why_joined(self, one: int, other: int) -> Chain:
        """The shortest chain from one to the other."""
        chains: dict[int, Chain] = {one: ()}
        waiting = deque([one])
        while other not in chains:
            near = waiting.popleft()
            for far, correction in self.links[near].items():
                if far not in chains:
                    chains[far] = (*chains[near], correction)
                    waiting.append(far)
        return chains[other]

    def why_parted(self, one: int, other: int) -> Chain:
        near, far, chain = self.partings[self.root(one)][self.root(other)]
        return (*self.why_joined(one, near), *chain, *self.why_joined(far, other))

"""Disjoint sets of numbers. One that was never joined is a set of its own."""


class Sets:
    def __init__(self) -> None:
        self._parent: dict[int, int] = {}

    def root(self, member: int) -> int:
        while (parent := self._parent.get(member, member)) != member:
            self._parent[member] = self._parent.get(parent, parent)
            member = parent
        return member

    def join(self, kept: int, *others: int) -> None:
        for other in others:
            self._parent[self.root(other)] = self.root(kept)

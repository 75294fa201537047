"""What comparing two values gives. Grouping, profiles, `find` and explanations all go by it."""

from typing import Literal, NamedTuple, Protocol, Self


class Comparison(NamedTuple):
    outcome: Literal["agreement", "conflict", "unknown"]
    weight: float = 0.0
    """Of an agreement, how rare the shared part is, from 0 to 1. Of a conflict, how far beyond
    a slip of the pen it goes: from 1 up, the two cannot describe one thing."""

    @property
    def agrees(self) -> bool:
        return self.outcome == "agreement"

    @property
    def conflicts(self) -> bool:
        return self.outcome == "conflict"

    @property
    def rules_out(self) -> bool:
        return self.conflicts and self.weight >= 1


UNKNOWN = Comparison("unknown")
CONFLICT = Comparison("conflict", 1.0)


def agreement(weight: float) -> Comparison:
    return Comparison("agreement", min(1.0, weight))


class Value(Protocol):
    """A named tuple of JSON values, equal for all spellings of one thing."""

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        """Two values that agree closely share one of these, so only those need comparing."""

    def compare(self, other: Self) -> Comparison:
        """The same in both directions."""

    def abbreviates(self, other: Self) -> bool:
        """Whether this says a part of what the other says: "1974" of "3 May 1974"."""

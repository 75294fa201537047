"""What a method is, and what it returns. Entries are referred to by their position."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol, TypeVar

from namesakes.cache import NO_CACHE, Cache
from namesakes.entries import Entry
from namesakes.errors import InputError
from namesakes.limits import MAX_PAGES_IN_PAIRS

Label = TypeVar("Label")


@dataclass(frozen=True)
class Clue:
    """One kind of evidence about two entries. A negative weight speaks against one person."""

    kind: str
    weight: float
    examples: tuple[str, ...] = ()
    is_fact: bool = False
    """Whether it rests on what the pages state, such as an employer, and not on their wording."""


def _no_clues(first: int, second: int) -> tuple[Clue, ...]:
    return ()


def _no_reason(first: int, second: int) -> str:
    return ""


@dataclass(frozen=True)
class Clustering:
    """No entry is in two groups, and every page has an entry in some group."""

    groups: tuple[tuple[int, ...], ...]
    affinities: Mapping[tuple[int, int], float] = field(default_factory=dict)
    """The stronger links, keyed (lower, higher), positive and on the method's own scale."""
    clues: Callable[[int, int], tuple[Clue, ...]] = _no_clues
    """The evidence about any two entries, worked out on demand. It must pickle."""
    reason: Callable[[int, int], str] = _no_reason
    """In a sentence, what decided for or against two grouped entries. It must pickle."""
    possible: tuple[tuple[int, ...], ...] = ()
    """For each group, the entries that fell just short of it. Empty if the method cannot say."""
    copies: tuple[tuple[int, ...], ...] = ()
    """The sets of entries that the method took for one page. They move together when corrected."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """JSON values that this method adds to the result."""
    warnings: tuple[str, ...] = ()


def groups_of(labels: Iterable[Label]) -> tuple[tuple[int, ...], ...]:
    """The positions that share each label, in order of first appearance."""
    groups: dict[Label, list[int]] = {}
    for position, label in enumerate(labels):
        groups.setdefault(label, []).append(position)
    return tuple(map(tuple, groups.values()))


def check_size(entries: Sequence[Entry], method: str) -> None:
    """For a method that compares every two entries."""
    if len(entries) > MAX_PAGES_IN_PAIRS:
        raise InputError(
            f"the {method} method must have from 1 to {MAX_PAGES_IN_PAIRS:,} pages and list items, "
            f"not {len(entries):,}: use the default method, or narrow the search"
        )


class Method(Protocol):
    """A small value that pickles. It gets one entry or more, always in the same order."""

    name: ClassVar[str]

    @property
    def split_lists(self) -> bool:
        """Whether it wants one entry for each item of a list page, or pages whole."""

    @property
    def settings(self) -> Mapping[str, Any]: ...

    def cluster(self, entries: Sequence[Entry], cache: Cache = NO_CACHE) -> Clustering: ...

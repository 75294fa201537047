"""In how many articles each phrase occurs, and in how many it is an anchor."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from namesakes.language.keyphrases.tokens import Flags, Ints, Keys

Counts = NDArray[np.uint32]

# When room is short, being an anchor once is worth as much as occurring this often.
_LINK_WORTH = 4
_BATCHES_PER_TABLE = 4
_ONE = np.uint64(1)


@dataclass(eq=False)
class PhraseTable:
    articles: int
    key: Keys
    """In ascending order."""
    occurs: Counts
    linked: Counts

    def look_up(self, keys: Keys) -> tuple[Ints, Ints]:
        """The articles that hold each phrase, and those that link it. Both are 0 if unlisted."""
        row = np.searchsorted(self.key, keys).clip(max=len(self.key) - 1)
        listed = (self.key[row] == keys).astype(np.int64)
        return self.occurs[row] * listed, self.linked[row] * listed

    def look_up_elsewhere(self, keys: Keys, own_links: Flags) -> tuple[Ints, Ints]:
        """What `look_up` would give if the article with these phrases had not been counted."""
        occurs, linked = self.look_up(keys)
        occurs = (occurs - 1).clip(min=0)
        linked = (linked - own_links).clip(0, occurs)
        listed = occurs + _LINK_WORTH * linked >= self._least_worth
        return occurs * listed, linked * listed

    @cached_property
    def _least_worth(self) -> int:
        return int(_worth(self.occurs, self.linked).min())

    def best(self, size: int) -> "PhraseTable":
        """The most used phrases. One that a single article holds, unlinked, tells nothing."""
        worth = _worth(self.occurs, self.linked)
        kept = _highest(worth, size) & (worth > 1)
        return PhraseTable(self.articles, self.key[kept], self.occurs[kept], self.linked[kept])


class PhraseCounter:
    """Counts a stream in bounded memory, by Space-Saving (Metwally et al.) in batches.

    Counts are exact until there are more than `capacity` phrases. Then the least used are
    dropped, and a phrase is counted from when it last came in. A newcomer is ranked as if it
    had the worth of the best phrase dropped so far, so one that is common only late survives.
    """

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._articles = 0
        self._key: Keys = np.zeros(0, np.uint64)
        self._occurs, self._linked, self._head_start = np.zeros((3, 0), np.uint32)
        self._floor = 0
        self._batch: list[Keys] = []  # each key, with one more bit for being linked
        self._waiting = 0

    def add(self, keys: Keys, linked: Flags) -> None:
        """Counts one article's distinct phrases."""
        self._articles += 1
        self._batch.append(keys << _ONE | linked)
        self._waiting += len(keys) + 1
        if self._waiting * _BATCHES_PER_TABLE >= self._capacity:
            self._merge()

    def table(self) -> PhraseTable:
        self._merge()
        return PhraseTable(self._articles, self._key, self._occurs.copy(), self._linked.copy())

    def _merge(self) -> None:
        if not self._batch:
            return
        batch = np.concatenate(self._batch)
        self._batch, self._waiting = [], 0
        keys, occurs = np.unique(batch >> _ONE, return_counts=True)
        self._admit(keys)
        self._occurs[np.searchsorted(self._key, keys)] += occurs.astype(np.uint32)
        np.add.at(self._linked, np.searchsorted(self._key, batch[batch & _ONE > 0] >> _ONE), 1)
        if len(self._key) > self._capacity:
            self._evict()

    def _admit(self, keys: Keys) -> None:
        rows = np.searchsorted(self._key, keys)
        new = rows == np.searchsorted(self._key, keys, "right")
        rows = rows[new]
        self._key = np.insert(self._key, rows, keys[new])
        self._occurs = np.insert(self._occurs, rows, 0)
        self._linked = np.insert(self._linked, rows, 0)
        self._head_start = np.insert(self._head_start, rows, self._floor)

    def _evict(self) -> None:
        worth = _worth(self._occurs, self._linked) + self._head_start
        kept = _highest(worth, self._capacity)
        self._floor = int(worth[~kept].max())
        self._key, self._head_start = self._key[kept], self._head_start[kept]
        self._occurs, self._linked = self._occurs[kept], self._linked[kept]


def _worth(occurs: Counts, linked: Counts) -> Counts:
    return occurs + _LINK_WORTH * linked


def _highest(worth: Counts, size: int) -> Flags:
    """Marks at most `size` rows. Ties go by row, which is by hash and so favours no phrase."""
    if len(worth) <= size:
        return np.ones(len(worth), dtype=bool)
    least = np.partition(worth, -size)[-size]
    kept: Flags = worth > least
    kept[np.flatnonzero(worth == least)[: size - kept.sum()]] = True
    return kept

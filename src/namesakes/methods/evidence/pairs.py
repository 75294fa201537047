"""What several features need to know of every two rows, worked out once."""

from functools import cached_property

import numpy as np

from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.hashed import cosines
from namesakes.methods.evidence.particulars import Overlap, conflicts, overlap
from namesakes.methods.scores import Floats

_EMBEDDING_OF_ONE_TEXT = 0.6
"""About what a text scores with itself, after the discount for genres."""
_TELLING = ("organisations", "people", "places")
_NAMED_SHARE = 0.7
_SHARED_SCALE = 0.3


class RowPairs:
    def __init__(self, collection: Collection) -> None:
        self.collection = collection
        self._overlaps: dict[str, Overlap] = {}

    def overlap(self, family: str) -> Overlap:
        if family not in self._overlaps:
            self._overlaps[family] = overlap([own[family] for own in self.collection.particulars])
        return self._overlaps[family]

    def conflicts(self, family: str) -> Floats:
        return conflicts([own[family] for own in self.collection.particulars])

    @cached_property
    def subject(self) -> Floats:
        """To the English encoder all foreign text is alike, so there shared words stand in."""
        collection = self.collection
        vectors = collection.embeddings.astype(np.float64)
        found = vectors @ vectors.T
        if foreign := np.flatnonzero(collection.foreign).tolist():
            words = cosines([collection.terms["near words"][row] for row in foreign])
            found[np.ix_(foreign, foreign)] = _EMBEDDING_OF_ONE_TEXT * np.sqrt(words)
        return found

    @cached_property
    def shared(self) -> Floats:
        """The weight of all the organisations, people and places that two rows have in common."""
        return np.asarray(sum(self.overlap(family).shared for family in _TELLING))

    @cached_property
    def stated(self) -> Floats:
        """For each row, from 0 to 1: how far it has particulars of its own."""
        own = sum(o.stated + _NAMED_SHARE * o.named for o in map(self.overlap, _TELLING))
        return np.asarray(-np.expm1(-2 * own))

    @cached_property
    def distinct(self) -> Floats:
        """From 0 to 1: how far both rows state their own particulars, and share none."""
        return np.asarray(np.minimum.outer(self.stated, self.stated) * unshared(self.shared))


def unshared(shared: Floats) -> Floats:
    """1 where nothing is shared, and near 0 from one rare value on."""
    return np.exp(-shared / _SHARED_SCALE)

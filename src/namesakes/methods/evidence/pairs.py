"""What several features need to know of every two rows, worked out once."""

from functools import cached_property

import numpy as np

from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.hashed import Terms, cosines, hashed
from namesakes.methods.evidence.particulars import Overlap, conflicts, overlap
from namesakes.methods.scores import Floats
from namesakes.values.name_spelling import sound

_TELLING = ("organisations", "people", "places")
_NAMED_SHARE = 0.7
_SHARED_SCALE = 0.3
_SOUNDS = 5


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
        vectors = self.collection.embeddings.astype(np.float64)
        return vectors @ vectors.T

    @cached_property
    def role(self) -> Floats:
        vectors = self.collection.roles.astype(np.float64)
        return vectors @ vectors.T

    @cached_property
    def across_languages(self) -> Floats:
        """1 for two rows in different languages, which cannot share their wording."""
        languages = np.array(self.collection.languages)
        known = languages != ""
        return np.asarray((languages[:, None] != languages) & known & known[:, None], np.float64)

    @cached_property
    def names_across_languages(self) -> Floats:
        """The cosine of their capitalised words, by how these start to sound."""
        if not self.across_languages.any():
            return self.across_languages
        return self.across_languages * cosines(list(map(_name_sounds, self.collection.names)))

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


def sound_key(name: str) -> str:
    return sound(name)[:_SOUNDS]


def _name_sounds(names: dict[str, float]) -> Terms:
    return hashed({sound_key(name): weight for name, weight in reversed(names.items())})


def unshared(shared: Floats) -> Floats:
    """1 where nothing is shared, and near 0 from one rare value on."""
    return np.exp(-shared / _SHARED_SCALE)

"""Takes apart a group in which the method has plainly put two people.

On short snippets, two lecturers look alike because both are lecturers. What parts them is that
each has a post or a trade of which the other's pages have no word.
"""

from collections.abc import Sequence

import numpy as np

from namesakes.language.words import telling_words
from namesakes.lookup import vocabulary
from namesakes.lookup.forms import term
from namesakes.lookup.likeness import Likeness
from namesakes.lookup.reader import Reader

ALIKE = 0.2
"""With this much in common, two strands are one person who has changed jobs."""
_KEYS = ("occupation", "affiliation", "location")
_MOST_STRANDS = 12


class Strands:
    def __init__(self, readers: Sequence[Reader], likeness: Likeness) -> None:
        self._readers, self._likeness = readers, likeness

    def of(self, group: Sequence[int]) -> list[list[int]]:
        described = [n for n in group if any(self._readers[n].facts.get(key) for key in _KEYS)]
        if len(described) < 2:
            return [list(group)]
        central_first = np.argsort(-self._likeness.to_group(described, group), kind="stable")
        strands: list[list[int]] = []
        for entry in (described[n] for n in central_first):
            self._place([entry], strands)
        if len(strands) == 1:
            return [list(group)]
        for entry in sorted(set(group).difference(described)):
            max(strands, key=lambda s: self._likeness.between([entry], s)).append(entry)
        # A page that came later may have told of both posts.
        merged: list[list[int]] = []
        for strand in sorted(strands, key=len, reverse=True):
            self._place(strand, merged)
        return merged if len(merged) > 1 else [list(group)]

    def _place(self, entries: list[int], strands: list[list[int]]) -> None:
        scored = [(self._likeness.between(entries, strand), strand) for strand in strands]
        for likeness, strand in sorted(scored, key=lambda pair: -pair[0]):
            full = len(strands) == _MOST_STRANDS
            if full or likeness >= ALIKE or not self.at_odds(entries, strand):
                strand += entries
                return
        strands.append(entries)

    def at_odds(
        self, one: Sequence[int], other: Sequence[int], keys: Sequence[str] = _KEYS
    ) -> bool:
        """Whether both state one kind of fact, and neither has a word of the other's."""
        for key in keys:
            first, second = self._stated(one, key), self._stated(other, key)
            if first and second and not (self._has(other, first) or self._has(one, second)):
                return True
        return False

    def _stated(self, group: Sequence[int], key: str) -> set[str]:
        values = {value for n in group for value in self._readers[n].facts.get(key, ())}
        said = telling_words(" ".join(values), vocabulary.INSTITUTIONS | vocabulary.GRADES)
        terms = (term(word, is_name=key != "occupation") for word in said)
        return {form for own in terms for form in own.same | own.akin}

    def _has(self, group: Sequence[int], forms: set[str]) -> bool:
        return any(not self._readers[n].words.isdisjoint(forms) for n in group)

"""A value with no structure of its own, such as a degree or an award: its words, in no order."""

from typing import NamedTuple, Self

from namesakes.language.vocabulary import FUNCTION_WORDS
from namesakes.language.words import rarity, standard_words
from namesakes.values.comparison import CONFLICT, Comparison, agreement


class Phrase(NamedTuple):
    words: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> Self | None:
        parts = set(standard_words(text.replace(". ", "."))) - {"degree"}
        return cls(tuple(sorted(parts - FUNCTION_WORDS or parts))) if parts else None

    def __str__(self) -> str:
        return " ".join(self.words)

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        return self.words

    def compare(self, other: Self) -> Comparison:
        if self == other or self.abbreviates(other) or other.abbreviates(self):
            return agreement(sum(rarity(word) for word in self.words if word in other.words) / 2)
        return CONFLICT

    def abbreviates(self, other: Self) -> bool:
        return set(self.words) < set(other.words)

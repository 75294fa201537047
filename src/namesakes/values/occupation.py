"""Occupations, offices and ranks."""

from functools import cache, lru_cache
from typing import NamedTuple, Self

from namesakes.language.lexicon import word_groups, word_list
from namesakes.language.translation import english_occupation
from namesakes.language.vocabulary import FUNCTION_WORDS, RANKS
from namesakes.language.words import rarity, standard_words
from namesakes.values.comparison import UNKNOWN, Comparison, agreement

_ENDINGS = tuple(word_list("occupation_endings"))
_SAME_TRADE = 0.25
_ANOTHER_TRADE = Comparison("conflict", 0.3)


@lru_cache(maxsize=1 << 14)
def is_occupation(word: str) -> bool:
    word, listed = word.lower().rstrip("."), word_list("occupations")
    return word in listed or word.rpartition("-")[2] in listed or word.endswith(_ENDINGS)


class Occupation(NamedTuple):
    words: tuple[str, ...]
    head: str
    """The "head" of "Head of Sales", and the "biologist" of "marine biologist"."""

    @classmethod
    def parse(cls, text: str, language: str = "") -> Self | None:
        parts = standard_words(english_occupation(text, language) or text)
        before_field = parts[: parts.index("of")] if "of" in parts[1:] else parts
        kept = tuple(word for word in parts if word not in FUNCTION_WORDS)
        return cls(kept, before_field[-1]) if kept else None

    @property
    def trades(self) -> frozenset[str]:
        """The first word that marks a trade decides: a dental surgeon is no doctor."""
        marked = (_trades_of().get(word) for word in self.words if word not in RANKS)
        return next(filter(None, marked), frozenset())

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        return (*self.words, *self.trades, _titles().get(self.words, ""))

    def compare(self, other: Self) -> Comparison:
        own, others = (set(one.words) - word_list("grades") or {one.head} for one in (self, other))
        shared = own & others
        if own <= others or others <= own:
            return agreement(0.5 * min(1.0, sum(map(rarity, shared))))
        if _titles().get(self.words, "") == _titles().get(other.words):
            return agreement(_SAME_TRADE)
        if self.head == other.head and not (
            self.trades and own - shared and self.head in _general()
        ):
            return UNKNOWN  # a marine and a molecular biologist
        if not self.trades.isdisjoint(other.trades):
            return agreement(_SAME_TRADE)
        if shared - {self.head, other.head} - RANKS:  # Head of Compliance, Compliance Director
            return agreement(_SAME_TRADE)
        held_by_anyone = not word_list("offices").isdisjoint((self.head, other.head))
        return UNKNOWN if shared or held_by_anyone else _ANOTHER_TRADE

    def abbreviates(self, other: Self) -> bool:
        own, full = set(self.words), set(other.words)
        return own < full and RANKS.isdisjoint(full - own) and other.head == other.words[-1]


@cache
def _titles() -> dict[tuple[str, ...], str]:
    groups = word_groups("equivalent_titles")
    return {tuple(title.split()): group[0] for group in groups for title in group}


@cache
def _general() -> frozenset[str]:
    return frozenset(trade for trade, *_ in word_groups("trades"))


@cache
def _trades_of() -> dict[str, frozenset[str]]:
    trades: dict[str, frozenset[str]] = {}
    for group in word_groups("trades"):
        for word in group:
            trades[word] = trades.get(word, frozenset()) | {group[0]}
    return trades

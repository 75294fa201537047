"""The rare names that two entries have in common: an employer, a club, a village, a colleague.

One of the two must state the name. In the other it need only stand, as snippets are often too
broken for the rules to read.
"""

from collections.abc import Collection, Sequence, Set
from functools import lru_cache
from itertools import pairwise

from namesakes.entries import Entry
from namesakes.language.vocabulary import PLATFORMS, STOCK_WORDS
from namesakes.language.words import WORD, fold, rarity, standard_words
from namesakes.statements import Statement
from namesakes.values.occupation import is_occupation
from namesakes.values.organisation import GENERIC_WORDS
from namesakes.values.place import Place

NAMED = (
    *("affiliation", "school", "organisation", "coauthor", "person"),
    *("location", "birthplace", "place"),
)
_RARE = 0.75
_SHORT_PAGE = 2000
_MOST_SENTENCES = 30
_LIST_MENTIONS = 3

Term = tuple[str, ...]
"""A word, or two in a row."""


class SharedNames:
    def __init__(self, entries: Sequence[Entry], same: Collection[tuple[str, str]] = ()) -> None:
        """`same` has the pairs of page ids that someone has said are one person's."""
        self._entries = entries
        self._same = set(map(frozenset, same))
        self._stated: dict[int, dict[Term, Statement]] = {}
        self._written: dict[int, set[Term]] = {}

    def shared(
        self, position: int, others: Collection[int], known: Set[str] = frozenset()
    ) -> Statement | None:
        """A name that the entry shares with one of the others, and that has no `known` word."""
        for other in others:
            for one, two in ((position, other), (other, position)) * (other != position):
                stated = self._names(one)
                if not (stated and (common := stated.keys() & self._terms(two))):
                    continue
                if common := {term for term in common if known.isdisjoint(term)}:
                    term = max(common, key=lambda term: (len(term), term))
                    return self._shared_part(stated[term], term, two)
        return None

    def _shared_part(self, statement: Statement, term: Term, other: int) -> Statement:
        """Cut down to the term, unless the other entry has all of the name."""
        if self._terms(other).issuperset(zip(standard_words(statement.text))):
            return statement
        kept = [word for word in WORD.findall(statement.text) if fold(word) in term]
        return statement._replace(text=" ".join(kept) or statement.text)

    def connected(self, seeds: Collection[int], group: Collection[int]) -> set[int]:
        """The seeds, and the entries to which a chain of shared names leads from them."""
        reached, left = list(seeds), set(group).difference(seeds)
        for position in reached:
            found = [n for n in left if self._are_linked(n, position)]
            left.difference_update(found)
            reached += found
        return set(reached)

    def _are_linked(self, one: int, other: int) -> bool:
        first, second = self._entries[one], self._entries[other]
        if frozenset((first.page.id, second.page.id)) in self._same:
            return True
        return not (_may_be_list(first) or _may_be_list(second)) and bool(self.shared(one, [other]))

    def _names(self, position: int) -> dict[Term, Statement]:
        if position not in self._stated:
            entry = self._entries[position]
            self._stated[position] = {
                term: statement
                for statement in entry.stated(*NAMED)
                for term in (*_rare_terms(statement.text, entry.name.words), *_whole(statement))
            }
        return self._stated[position]

    def _terms(self, position: int) -> set[Term]:
        if position not in self._written:
            texts = map(standard_words, _own_texts(self._entries[position]))
            terms = {term for said in texts for term in (*zip(said), *pairwise(said))}
            self._written[position] = terms.union(self._names(position))
        return self._written[position]


@lru_cache(maxsize=1 << 12)
def _rare_terms(text: str, name: frozenset[str]) -> tuple[Term, ...]:
    def weight(word: str) -> float:
        stock = any(word in own for own in (name, STOCK_WORDS, PLATFORMS, GENERIC_WORDS))
        plain = stock or not word[2:] or word.isdigit() or is_occupation(word)
        return 0.0 if plain else rarity(word)

    said = standard_words(text)
    return tuple(term for term in (*zip(said), *pairwise(said)) if sum(map(weight, term)) >= _RARE)


def _whole(statement: Statement) -> list[Term]:
    """However common its words, a town, employer or school counts if both entries state it."""
    value = statement.value
    if isinstance(value, Place) and value.listed and value.is_local:
        return [(*standard_words(value.name), "(town)")]
    if statement.prop in ("affiliation", "school") and value.distinctive:
        return [(*value.words, "(body)")]
    return []


def _may_be_list(entry: Entry) -> bool:
    """A snippet that keeps repeating the name may be of several people, and would link them all."""
    return sum(m.field == "snippet" and not m.weak for m in entry.mentions) >= _LIST_MENTIONS


def _own_texts(entry: Entry) -> list[str]:
    """Of a long page, only what is about the bearer."""
    short = entry.end - entry.start <= _SHORT_PAGE
    body = [entry.text] if short else map(entry.text_of, entry.sentences[:_MOST_SENTENCES])
    return [*body] if entry.listing else [entry.page.title, entry.page.snippet, *body]

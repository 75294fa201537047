"""An entry's words, word pairs and names, each weighted by its rarity in the page's language."""

import re
import struct
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from namesakes.entries import Entry
from namesakes.language.embedding import Vectors, embed
from namesakes.language.identify import OTHER_SCRIPTS
from namesakes.language.stems import (
    LINE_BREAK,
    is_english,
    reads_as_english,
    stem_and_rarity,
    tokens,
)
from namesakes.language.vocabulary import STOCK_WORDS
from namesakes.language.words import fold
from namesakes.methods.evidence.hashed import (
    TERM,
    Indices,
    Terms,
    distinct,
    hashed,
    pair_ids,
    term_id,
)
from namesakes.methods.evidence.layers import layers_of
from namesakes.methods.evidence.sites import outside_links

KINDS = (
    "words beside",
    *("close words", "close pairs", "listing words", "near words", "near names"),
    *("page words", "page pairs", "page phrases", "page names", "links"),
)
_STOP_WORD_RARITY = 0.05
_KEY_WORDS = 128
_KEY_NAMES = 80
_NAME_RARITY = 0.5
_CAPITAL = "[A-ZÀ-ÞĀ-ſΑ-ΩЁ-Я](?<![ß-ÿ])"
_CAPITALISED = rf"{_CAPITAL}[\w'’-]{{1,40}}+"
_PHRASE = re.compile(
    rf"{_CAPITALISED}(?: (?:(?:of|the|de|van|von|&|[A-Z]\.) ){{0,2}}{_CAPITALISED})+"
)
_MID_SENTENCE_CAPITAL = re.compile(rf"{_CAPITAL}(?<![.!?\n] .)(?<![\n\w].)\w{{2,}}")


class Words(NamedTuple):
    """A text's tokens, each with its term. The weight is 0 for one that is never evidence."""

    written: list[str]
    terms: Terms
    telling: Indices


class Bag(NamedTuple):
    terms: Terms
    words: Words | None = None
    first: Indices | None = None
    """Where in `words` each term first stands."""
    last: Indices | None = None
    """For pairs, where their second word stands."""


@cache
def _term_reader(language: str) -> Callable[[str], bytes]:
    """A word's term, packed, so that a whole text becomes an array in one join."""

    @lru_cache(maxsize=1 << 17)
    def packed(word: str) -> bytes:
        stem, weight = stem_and_rarity(word, language)
        if word.isdigit() and len(word) < 5:  # a year tells more than a smaller number
            weight = (0.0, 0.15, 0.15, 0.5)[len(word) - 1]
        elif weight <= _STOP_WORD_RARITY or word in STOCK_WORDS:
            weight = 0.0
        return struct.pack("<Qf", 0 if word == LINE_BREAK else term_id(stem), weight)

    return packed


class Wording:
    """What one entry says, in the forms that are compared."""

    def __init__(self, entry: Entry) -> None:
        self.entry, self.layers = entry, layers_of(entry)
        self._term_of = _term_reader(entry.page.language)
        self._own_ids = self._terms(self.layers.name_words)["id"]
        self._words: dict[str, Words] = {}

    def words(self, text: str) -> Words:
        """Each text is read once, as short entries have one text for several layers."""
        if text not in self._words:
            self._words[text] = self._read(text)
        return self._words[text]

    def bag(self, kind: str) -> Bag:
        layers = self.layers
        match kind:
            case "words beside":
                return self._beside
            case "close words":
                return _rare_words(self.words(layers.close))
            case "close pairs":
                return _pairs(self.words(layers.close))
            case "listing words":
                return _rare_words(self.words(layers.listing))
            case "near words":
                return self._near
            case "near names":
                return self._names(layers.near)
            case "page words":
                return self._content
            case "page pairs":
                return _pairs(self.words(layers.content))
            case "page phrases":
                return _pairs(self.words("\n".join(_PHRASE.findall(layers.content))))
            case "page names":
                return self._page_names
            case "links":
                return Bag(hashed(outside_links(self.entry)))
        raise KeyError(kind)

    def spellings(self, kind: str) -> dict[int, str]:
        """Each term of the kind as it is written, by its id."""
        terms, words, first, last = self.bag(kind)
        spelled: Iterable[str] = outside_links(self.entry)
        if words is not None and first is not None:
            places = zip(first.tolist(), (first if last is None else last).tolist(), strict=True)
            spelled = (" ".join(words.written[start : end + 1]) for start, end in places)
        return dict(zip(terms["id"].tolist(), spelled, strict=True))

    @cached_property
    def key_words(self) -> dict[str, float]:
        """The words that say most about the entry, with their weights. Nearer ones say more."""
        bags = _counted(self.words(self.layers.close)), self._near, self._content
        found: dict[str, float] = defaultdict(float)
        for bag, say in zip(bags, (1.5, 1.0, 1.0), strict=True):
            for word, weight in _heaviest(bag, _KEY_WORDS):
                found[word] += say * weight
        ranked = sorted(found, key=found.__getitem__, reverse=True)[:_KEY_WORDS]
        return {word: found[word] for word in ranked if not word.isdigit()}

    @property
    def words_beside(self) -> dict[str, float]:
        """Offices are common words, so here rarity counts for less."""
        return {word: weight**0.5 for word, weight in _heaviest(self._beside, _KEY_WORDS)}

    def embedding(self, words: dict[str, float]) -> Vectors:
        language = self.entry.page.language
        rest = {w: x for w, x in words.items() if not reads_as_english(w, language)}
        english = {fold(w): x for w, x in words.items() if w not in rest}
        return embed(english, "en") + embed(rest, "" if is_english(language) else language)

    def key_names(self) -> dict[str, float]:
        return {fold(word): weight for word, weight in _heaviest(self._page_names, _KEY_NAMES)}

    @cached_property
    def _beside(self) -> Bag:
        return _counted(self.words(self.layers.beside))

    @cached_property
    def _near(self) -> Bag:
        return _counted(self.words(self.layers.near))

    @cached_property
    def _content(self) -> Bag:
        return _counted(self.words(self.layers.content))

    @cached_property
    def _page_names(self) -> Bag:
        return self._names(self.layers.content)

    def _names(self, text: str) -> Bag:
        found = _MID_SENTENCE_CAPITAL.findall(text)
        found = [word for word in found if not word[0].islower()]
        if not text.isascii() and self.entry.page.language in OTHER_SCRIPTS:
            # In a script without capitals, the rarest words stand in for names.
            written, terms, telling = self.words(text)
            rare = (written[at] for at in telling[terms["weight"][telling] >= _NAME_RARITY])
            found += (word for word in rare if word.isalpha() and word == word.upper())
        return _counted(self.words(" ".join(found)))

    def _terms(self, written: Iterable[str]) -> Terms:
        return np.frombuffer(b"".join(map(self._term_of, written)), TERM)

    def _read(self, text: str) -> Words:
        for name in self.layers.unspaced_names:
            text = text.replace(name, " ")
        terms = self._terms(written := tokens(text, self.entry.page.language))
        not_own = (terms["id"] != self._own_ids[:, None]).all(0)
        return Words(written, terms, (not_own & (terms["weight"] != 0)).nonzero()[0])


def _heaviest(bag: Bag, count: int) -> Iterable[tuple[str, float]]:
    assert bag.words is not None and bag.first is not None
    weights = bag.terms["weight"]
    order = np.argsort(-weights, kind="stable")[:count]
    written = map(bag.words.written.__getitem__, bag.first[order].tolist())
    return zip(written, weights[order].tolist(), strict=True)


def _rare_words(words: Words) -> Bag:
    first = words.telling[distinct(words.terms["id"][words.telling])[0]]
    terms = words.terms.take(first)
    terms["weight"] **= 2
    return Bag(terms, words, first)


def _counted(words: Words) -> Bag:
    first, counts = distinct(words.terms["id"][words.telling])
    terms = words.terms.take(words.telling[first])
    terms["weight"] *= 1 + np.log(counts)
    return Bag(terms, words, words.telling[first])


def _pairs(words: Words) -> Bag:
    """Of telling words that follow one another on a line."""
    ids, weights = words.terms["id"], words.terms["weight"]
    line = np.cumsum(ids == 0)[words.telling]
    starts = np.flatnonzero(line[1:] == line[:-1])
    first, last = words.telling[starts], words.telling[starts + 1]
    kept, _ = distinct(paired := pair_ids(ids[first], ids[last]))
    terms, first, last = np.empty(len(kept), TERM), first[kept], last[kept]
    terms["id"], terms["weight"] = paired[kept], (weights[first] + weights[last]) / 2
    return Bag(terms, words, first, last)

"""An entry's words, word pairs and names, each weighted by its rarity in general English."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from namesakes.entries import Entry
from namesakes.language.words import LETTERS, fold, rarity, words
from namesakes.methods.evidence.layers import layers_of
from namesakes.methods.evidence.sites import outside_links

Bag = dict[str, float]

KINDS = (
    *("close words", "close pairs", "listing words", "near words", "near names"),
    *("page words", "page pairs", "page phrases", "page names", "links"),
)
_STOP_WORD_RARITY = 0.05
_KEY_WORDS = 64
_RARE_ENOUGH = 0.45
_PASSAGE = 620
_CAPITALISED = r"[A-ZÀ-Þ][\w'’-]{1,40}+"
_PHRASE = re.compile(
    rf"{_CAPITALISED}(?: (?:(?:of|the|de|van|von|&|[A-Z]\.) ){{0,2}}{_CAPITALISED})+"
)
_MID_SENTENCE_CAPITAL = re.compile(r"[A-ZÀ-Þ](?<![.!?\n] .)(?<![\n\w].)\w{2,}")


@lru_cache(maxsize=1 << 17)
def _weight(word: str) -> float:
    """0 for a word that is never evidence. A year tells more than a smaller number."""
    if word.isdigit() and len(word) < 5:
        return (0.0, 0.15, 0.15, 0.5)[len(word) - 1]
    return rarity(word) if len(word) > 2 and rarity(word) > _STOP_WORD_RARITY else 0.0


class Wording:
    """What one entry says, in the forms that are compared."""

    def __init__(self, entry: Entry) -> None:
        self.entry, self.layers = entry, layers_of(entry)

    def bag(self, kind: str) -> Bag:
        layers = self.layers
        match kind:
            case "close words":
                return _rare_words(self._close)
            case "close pairs":
                return _pairs(self._close)
            case "listing words":
                return _rare_words(self._lines(layers.listing))
            case "near words":
                return _counted(chain(*self._near))
            case "near names":
                return self._names(layers.near)
            case "page words":
                return _counted(chain(*self._content))
            case "page pairs":
                return _pairs(self._content)
            case "page phrases":
                return _pairs(self._lines("\n".join(_PHRASE.findall(layers.content))))
            case "page names":
                return self._names(layers.content)
            case "links":
                return outside_links(self.entry)
        raise KeyError(kind)

    def key_words(self) -> str:
        """A digest of the whole entry for the encoder, which reads only some 100 words."""
        scores: Bag = {}
        for lines, say in ((self._close, 1.5), (self._near, 1.0), (self._content, 1.0)):
            for word, count in Counter(filter(str.isalpha, chain(*lines))).items():
                scores[word] = scores.get(word, 0.0) + say * math.log1p(count)
        ranked = sorted(scores, key=lambda word: -scores[word] * min(_weight(word), _RARE_ENOUGH))
        return " ".join(filter(set(ranked[:_KEY_WORDS]).__contains__, scores))

    def passages(self) -> list[str]:
        """The first and the last of the text near the name, without the name."""
        own = self.layers.ignored
        text = LETTERS.sub(lambda m: "" if fold(m[0]) in own else m[0], self.layers.near)
        text = " ".join(text.split())
        return [text[:_PASSAGE], *([text[-_PASSAGE:]] if len(text) > 1.5 * _PASSAGE else [])]

    @cached_property
    def _close(self) -> list[list[str]]:
        return self._lines(self.layers.close)

    @cached_property
    def _near(self) -> list[list[str]]:
        return self._lines(self.layers.near)

    @cached_property
    def _content(self) -> list[list[str]]:
        return self._lines(self.layers.content)

    def _lines(self, text: str) -> list[list[str]]:
        own = self.layers.ignored
        return [
            [w for w in filter(_weight, words(line)) if w not in own] for line in text.split("\n")
        ]

    def _names(self, text: str) -> Bag:
        found = filter(_weight, map(fold, _MID_SENTENCE_CAPITAL.findall(text)))
        return _counted(word for word in found if word not in self.layers.ignored)


def _rare_words(lines: Iterable[list[str]]) -> Bag:
    return {word: _weight(word) ** 2 for line in lines for word in line}


def _counted(found: Iterable[str]) -> Bag:
    return {word: _weight(word) * (1 + math.log(count)) for word, count in Counter(found).items()}


def _pairs(lines: Iterable[list[str]]) -> Bag:
    return {
        f"{first} {second}": (_weight(first) + _weight(second)) / 2
        for line in lines
        for first, second in pairwise(line)
    }

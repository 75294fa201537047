"""An entry's words, word pairs and names, each weighted by its rarity in general English."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from namesakes.language.entities import entities_in
from namesakes.language.words import fold, rarity, words
from namesakes.methods.evidence.reading import Reading

Bag = dict[str, float]

_STOP_WORD_RARITY = 0.05
_MOST_TAGGED = 900
_CAPITALISED = r"[A-ZÀ-Þ][\w'’-]+"
_PHRASE = re.compile(
    rf"\b{_CAPITALISED}(?: (?:(?:of|the|de|van|von|&|[A-Z]\.) ){{0,2}}{_CAPITALISED})+"
)
_MID_SENTENCE_CAPITAL = re.compile(r"(?<![.!?\n] )(?<![\n\w])[A-ZÀ-Þ]\w{2,}")


@lru_cache(maxsize=1 << 17)
def _weight(word: str) -> float:
    """0 for a word that is never evidence. A year tells more than a smaller number."""
    if word.isdigit() and len(word) < 5:
        return (0.0, 0.15, 0.15, 0.5)[len(word) - 1]
    return rarity(word) if len(word) > 2 and rarity(word) > _STOP_WORD_RARITY else 0.0


def bags(reading: Reading) -> dict[str, Bag]:
    own = reading.ignored

    def lines(text: str) -> list[list[str]]:
        return [
            [w for w in words(line) if w not in own and _weight(w)] for line in text.split("\n")
        ]

    close = lines(reading.close)
    phrases = ([w for w in words(p) if _weight(w)] for p in _PHRASE.findall(reading.content))
    return {
        "close words": _rare_words(close),
        "close pairs": _pairs(close, own),
        "listing words": _rare_words(lines(reading.listing)),
        "near words": _counted(w for line in lines(reading.near) for w in line),
        "near names": _capitalised(reading.near, own),
        "page pairs": _pairs(lines(reading.content), own),
        "page phrases": _pairs(phrases, own),
        "page names": _capitalised(reading.content, own),
    }


def entity_bags(readings: Sequence[Reading]) -> list[Bag]:
    """The people, places and organisations beside the name. The tagger is fastest on many."""
    texts = [reading.close[:_MOST_TAGGED] for reading in readings]
    found = []
    for reading, text, entities in zip(readings, texts, entities_in(texts), strict=True):
        named = (words(text[entity.start : entity.end]) for entity in entities)
        kept = ([w for w in parts if w not in reading.ignored and _weight(w)] for parts in named)
        found.append({" ".join(parts): 1.0 for parts in kept if parts})
    return found


def _rare_words(lines: Iterable[list[str]]) -> Bag:
    return {word: _weight(word) ** 2 for line in lines for word in line}


def _counted(found: Iterable[str]) -> Bag:
    return {word: _weight(word) * (1 + math.log(count)) for word, count in Counter(found).items()}


def _pairs(lines: Iterable[list[str]], own: frozenset[str]) -> Bag:
    return {
        f"{first} {second}": (_weight(first) + _weight(second)) / 2
        for line in lines
        for first, second in pairwise(line)
        if first not in own and second not in own
    }


def _capitalised(text: str, own: frozenset[str]) -> Bag:
    found = map(fold, _MID_SENTENCE_CAPITAL.findall(text))
    return _counted(word for word in found if word not in own and _weight(word))

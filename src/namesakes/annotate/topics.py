"""The uncommon phrases and words near the name, which labels fall back on."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from namesakes.annotate.rules.nearby import UNTELLING
from namesakes.annotate.segments import Segment
from namesakes.language.entities import Entity
from namesakes.language.words import WORD, fold, rarity
from namesakes.privacy import Private

# An address or a compound is taken whole, so that no part of it passes for a word.
_TOKEN = re.compile(rf"(?<!\S)[^\s@/]*+[@/]\S*|{WORD.pattern}(?:[.'’-]{WORD.pattern})*|\S|\n")
_BEFORE_VERBS = frozenset("he she i it they we who which to will".split())
_TOO_COMMON, _RARE = 0.15, 0.3
_MOST = 12
_MOST_CHARACTERS = 700
_MOST_SEGMENTS = 12


def topics_of(segments: Sequence[Segment], own: frozenset[str]) -> tuple[tuple[str, str], ...]:
    """`own` holds the words that are no topic, such as those of the name."""
    found: dict[str, dict[str, None]] = {}
    budget, others = _MOST_CHARACTERS, False
    for segment in segments[:_MOST_SEGMENTS]:
        strangers = segment.strangers()
        if budget > 0 and (segment.names or not (others or strangers)):
            budget -= len(segment.text)
            for heading, topic in _phrases(
                _blanked(segment.text, [*segment.private, *strangers]), own
            ):
                found.setdefault(heading, {})[topic] = None
        others = bool(strangers) or (others and not segment.names)
    return tuple(
        (heading, topic) for heading, topics in found.items() for topic in list(topics)[:_MOST]
    )


def _blanked(text: str, spans: list[Private | Entity]) -> str:
    for one in spans:
        text = text[: one.start] + ";" * (one.end - one.start) + text[one.end :]
    return text


def _phrases(text: str, own: frozenset[str]) -> Iterator[tuple[str, str]]:
    """A phrase is two or three telling words in lower case, between words that are not."""
    run: list[str] = []
    verb_next = False
    for token in (*_TOKEN.findall(text), ""):
        lower = token.lower()
        weight = 0.0 if lower in own else _weight(token)
        if weight > _RARE and fold(token) not in own:
            yield "words", token
        verb, verb_next = verb_next, lower in own or lower in _BEFORE_VERBS
        if weight and token.islower() and not verb:
            run.append(token)
            continue
        if 1 < len(run) < 4 and max(map(_weight, run)) > _RARE:
            yield "phrases", " ".join(run)
        run = []


@lru_cache(maxsize=1 << 14)
def _weight(token: str) -> float:
    word = fold(token)
    verb = token.islower() and word.endswith(("ed", "ly"))
    if not word.isalpha() or not 2 < len(word) < 25 or word in UNTELLING or verb:
        return 0.0
    return rarity(word) if rarity(word) > _TOO_COMMON else 0.0

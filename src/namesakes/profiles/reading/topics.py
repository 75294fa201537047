"""The people, places, organisations, phrases and words that stand near the name."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from namesakes.entries import Name
from namesakes.language.entities import Entity
from namesakes.language.identify import common_words
from namesakes.language.stock_words import STOCK_WORDS
from namesakes.language.words import fold, rarity, words
from namesakes.profiles.privacy import Private
from namesakes.profiles.reading.passage import Passage
from namesakes.profiles.vocabulary import KIN_NOUNS, MONTHS, ORGANISATIONS, SMALL_WORDS, WEB_WORDS

_HEADINGS = {"person": "people", "place": "places", "organisation": "organisations"}
_UNTELLING = STOCK_WORDS | SMALL_WORDS | WEB_WORDS | KIN_NOUNS | {*MONTHS, "born", "died"}
_UNTELLING |= {month[:3] for month in MONTHS} | {"mon", "tue", "wed", "thu", "fri"}
_TOKEN = re.compile(r"\S*[@/]\S*|\w+(?:[.'’-]\w+)*|[^\w\s]|\n")
_BEFORE_VERBS = frozenset("he she i it they we who which to will".split())
_LOOSE_END = re.compile(r"(?: (?:of|the|and|for|on|in|at|&|-))+$")
_TOO_COMMON, _RARE = 0.15, 0.3
_MOST = 12
_MOST_CHARACTERS = 700
_MOST_PASSAGES = 12


def topics_of(
    passages: Sequence[Passage], private: dict[Passage, list[Private]], name: Name, language: str
) -> dict[str, list[str]]:
    found: dict[str, dict[str, None]] = {}
    own = name.words.union(*(words(p.text[a:b]) for p in passages[:4] for a, b in p.names))
    own |= common_words(language)
    budget, others = _MOST_CHARACTERS, False
    for passage in passages[:_MOST_PASSAGES]:
        topics = list(_entities(passage, private[passage], own))
        strangers = passage.strangers()
        if budget > 0 and (passage.names or not (others or strangers)):
            budget -= len(passage.text)
            topics += _phrases(_blanked(passage.text, [*private[passage], *strangers]), own)
        others = bool(strangers) or (others and not passage.names)
        for heading, topic in topics:
            found.setdefault(heading, {})[topic] = None
    return {heading: list(topics)[:_MOST] for heading, topics in found.items()}


def _blanked(text: str, spans: list[Private | Entity]) -> str:
    for one in spans:
        text = text[: one.start] + ";" * (one.end - one.start) + text[one.end :]
    return text


def _entities(
    passage: Passage, private: list[Private], own: frozenset[str]
) -> Iterator[tuple[str, str]]:
    for start, end, kind in passage.entities:
        if any(one.start < end and start < one.end for one in private):
            continue
        written = _LOOSE_END.sub("", passage.text[start:end])
        parts = words(written)
        bare = len(parts) == 1 and (kind == "person" or parts[0] in ORGANISATIONS)
        cut = passage.text[end : end + 1] == "@" or passage.text[start - 1 : start] in (
            "@",
            "/",
            ".",
        )
        if bare or cut or not 2 < len(written) < 60 or passage.names_at(start, end):
            continue
        if not (own | {"jr", "sr"}).issuperset(parts) and not _UNTELLING.issuperset(parts):
            yield _HEADINGS[kind], written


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
    if not word.isalpha() or not 2 < len(word) < 25 or word in _UNTELLING or verb:
        return 0.0
    return rarity(word) if rarity(word) > _TOO_COMMON else 0.0

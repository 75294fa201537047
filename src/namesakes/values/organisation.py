"""Employers, schools and other bodies, by the words of their names."""

import re
from functools import lru_cache
from typing import NamedTuple, Self

from namesakes.language.lexicon import word_list
from namesakes.language.vocabulary import FIELDS, LEGAL_FORMS, ORGANISATIONS, SCHOOLS, UNITS
from namesakes.language.words import rarity, standard_words, words
from namesakes.values.comparison import UNKNOWN, Comparison, agreement
from namesakes.values.organisation_names import (
    BY_FIRST_WORDS,
    are_comparable,
    english_name,
    is_town,
    name_likeness,
    sound_key,
)

GENERIC_WORDS = ORGANISATIONS | word_list("generic_organisation_words")

_COMMON_WORDS = GENERIC_WORDS | FIELDS
_LINKS = word_list("query_links") | {"at", "in"}
_WITHIN = re.compile(r"(?:,| at| in| of(?= the )) (?:the )?")
_SEATS = frozenset({"university", "univ", "college"})
_DROPPABLE = GENERIC_WORDS - _SEATS
_BY_INITIALS, _BY_BEGINNING = 0.75, 0.9
_ANOTHER_BODY = Comparison("conflict", 0.5)


class Organisation(NamedTuple):
    words: tuple[str, ...]
    """Without legal forms, and with "University of Leeds" as "leeds university"."""
    initials: str
    weight: float
    language: str = ""
    """Set for a name that is translated or transcribed, or may have a case ending."""

    @classmethod
    def parse(cls, text: str, language: str = "") -> Self | None:
        english, language = english_name(text, language)
        parts = _parts(english)
        return cls(*parts, language) if parts[0] else None

    @property
    def distinctive(self) -> frozenset[str]:
        return _distinctive(self.words)

    @property
    def blocking_keys(self) -> tuple[str, ...]:
        keys = (self.words[0], "".join(self.words), self.initials, min(self.words))
        return (*keys, sound_key(self._name))

    @property
    def _name(self) -> list[str]:
        distinctive = self.distinctive
        return [word for word in self.words if word in distinctive]

    def compare(self, other: Self) -> Comparison:
        in_order = (len(self.words), self) <= (len(other.words), other)
        short, full = (self, other) if in_order else (other, self)
        own, others, distinctive = set(short.words), set(full.words), short.distinctive
        if own == others or "".join(short.words) == "".join(full.words):
            return agreement(short.weight)
        if short.words == (full.initials,):
            return agreement(_BY_INITIALS)
        if distinctive and _begins(short.words, full.words):
            return agreement(_BY_BEGINNING * short.weight)
        # Elm Bend District is Elm Bend School District, but a seat of learning is named exactly.
        if len(distinctive) > 1 and own < others - _SEATS and others - own <= _DROPPABLE:
            return agreement(_BY_BEGINNING * short.weight)
        named = distinctive and full.distinctive
        if named and (short.language or full.language):
            return short._across_languages(full)
        return _ANOTHER_BODY if named and distinctive.isdisjoint(full.words) else UNKNOWN

    def _across_languages(self, other: Self) -> Comparison:
        if likeness := name_likeness(self._name, self.language, other._name, other.language):
            own, others = (set(one.words) - one.distinctive for one in (self, other))
            # Banco Santander is Santander, but many bodies are named after one town.
            exact = not SCHOOLS.isdisjoint(own | others) or is_town(self._name, other._name)
            fits = own == others if exact else own <= others or others <= own
            if fits and (likeness > BY_FIRST_WORDS or not exact):
                return agreement(likeness * min(self.weight, other.weight))
            return UNKNOWN
        short, full = sorted((self._name[0], other._name[0]), key=len)  # Сбер and Сбербанк
        apart = self.distinctive.isdisjoint(other.words) and not full.startswith(short)
        return _ANOTHER_BODY if apart and are_comparable(self.language, other.language) else UNKNOWN

    def abbreviates(self, other: Self) -> bool:
        own, full = set(self.words), set(other.words)
        # Of "Leeds University" and "University of Leeds", one has to stand for both.
        reordered = own == full and self < other
        if own != full and (self.language or other.language):
            # Of the forms of one name, the shortest has no ending.
            longer = (len("".join(self.words)), self) > (len("".join(other.words)), other)
            if len(own) == len(full):
                return longer and self.compare(other).agrees
        return (
            reordered or self.words == (other.initials,) or (own < full and full - own <= SCHOOLS)
        )


def institution(text: str) -> str:
    """The "Reed College" of "Department of Botany at Reed College". Any other name stays whole."""
    for joint in _WITHIN.finditer(text):
        unit, rest = words(text[: joint.start()]), text[joint.end() :]
        if not UNITS.isdisjoint(unit) and not _SEATS.isdisjoint(words(_WITHIN.split(rest)[0])):
            return rest
    return text


@lru_cache(maxsize=1 << 14)
def _distinctive(parts: tuple[str, ...]) -> frozenset[str]:
    return frozenset(parts) - _COMMON_WORDS


@lru_cache(maxsize=1 << 13)
def _parts(text: str) -> tuple[tuple[str, ...], str, float]:
    seat, *campus = map(standard_words, _WITHIN.split(institution(text).replace("&", " ")))
    seat = seat[1:] if seat[:1] == ["the"] else seat
    written = [word for part in (seat, *campus) for word in part if word and word not in _LINKS]
    while written[1:] and written[-1] in LEGAL_FORMS:
        written.pop()
    initials = "".join(word[0] for word in written) if written[1:] else ""
    if seat[:2] == ["university", "of"]:
        end = sum(word not in _LINKS for word in seat)
        written = [*written[1:end], "university", *written[end:]]
    # However common its words, few namesakes belong to any one named body.
    chance = 1.0 if _COMMON_WORDS.issuperset(written) else 0.5
    for word in written:
        chance *= 1 - rarity(word) * (0.3 if word in _COMMON_WORDS else 0.95)
    return tuple(written), initials, round(1 - chance, 2)


def _begins(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """Fernbank Pay begins Fernbank Payments, but Ohio University not Ohio State University."""
    first, last = short[:-1], short[-1]
    if full[: len(first)] != first:
        return False
    shorter, longer = sorted((last, full[len(first)]), key=len)
    cut_short = bool(first) and len(shorter) > 2 and longer.startswith(shorter)
    return shorter == longer or cut_short

"""Statements as evidence: the employers, places and company that two entries share, or do not."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from namesakes.entries import Entry
from namesakes.methods.scores import Floats
from namesakes.statements import LIKELY, STATED, Statement, parse_value
from namesakes.values.comparison import Comparison
from namesakes.values.person_name import PersonName

FAMILIES = {
    "organisations": ("affiliation", "school", "organisation", "work"),
    "places": ("location", "birthplace", "place"),
    "people": ("coauthor", "mentor", "relatives", "person"),
    "occupations": ("occupation",),
    "births": ("date_of_birth", "age"),
    "deaths": ("date_of_death",),
    "identifiers": ("identifier", "email", "phone"),
}
"""The properties whose values are compared with one another."""

_UNSEEN_PAGES = 20
_MOST_WITH_A_KEY = 60


class Particular(NamedTuple):
    value: Any
    text: str
    weight: float
    """From 0 to 1: how surely it is the bearer's, and how few of these entries have it."""
    stated: bool


Particulars = dict[str, list[Particular]]
"""One entry's, by family."""


def particulars_of(entries: Sequence[Entry]) -> list[Particulars]:
    found = list(map(_by_family, entries))
    holders = Counter(
        value for row in found for value in {s.value for own in row.values() for s in own}
    )
    pages = len(entries) + _UNSEEN_PAGES

    def particular(value: Any, text: str, confidence: float) -> Particular:
        # A co-author of many of these pages is no commoner for that, unlike an employer.
        count = 1 if isinstance(value, PersonName) else holders[value]
        idf = math.log(pages / count) / math.log(pages)
        weight = math.sqrt(min(1.0, confidence / STATED) * idf)
        return Particular(value, text, weight, confidence >= LIKELY)

    return [
        # The surest statement of a value comes first.
        {
            family: list({s.value: particular(*s[1:4]) for s in reversed(own)}.values())
            for family, own in row.items()
        }
        for row in found
    ]


def _by_family(entry: Entry) -> dict[str, list[Statement]]:
    found = {family: entry.stated(*props) for family, props in FAMILIES.items()}
    # The tagger takes many a firm for a person or a place.
    untyped = (s for s in entry.stated("person", "place") if not getattr(s.value, "listed", False))
    retyped = (s._replace(value=parse_value("organisation", s.text)) for s in untyped)
    found["organisations"] += (statement for statement in retyped if statement.value)
    # Every university has its "Information Studies".
    found["organisations"] = [one for one in found["organisations"] if one.value.distinctive]
    return found


@lru_cache(maxsize=1 << 16, typed=True)
def compared(one: Any, other: Any) -> Comparison:
    comparison: Comparison = one.compare(other)
    return comparison


class Overlap(NamedTuple):
    shared: Floats
    """For each two rows, the summed weight of the values on which they agree."""
    stated: Floats
    """For each row, the summed weight of what it states of the bearer."""
    named: Floats
    """The same, with all that only stands nearby."""


def overlap(rows: Sequence[Sequence[Particular]]) -> Overlap:
    holders: dict[Any, list[tuple[int, float]]] = defaultdict(list)
    stated, named = np.zeros((2, len(rows)))
    for row, own in enumerate(rows):
        for value, _, weight, is_stated in own:
            holders[value].append((row, weight))
            rarity = compared(value, value).weight
            named[row] += weight**2 * rarity
            stated[row] += is_stated * rarity
    agreeing = _agreeing(holders)
    held, matched = np.zeros((2, len(rows), len(agreeing)))
    for column, (value, others) in enumerate(agreeing.items()):
        for row, weight in holders[value]:
            held[row, column] = weight
        for other, rarity in others:
            for row, weight in holders[other]:
                matched[row, column] = max(matched[row, column], weight * rarity)
    # Two spellings on one page must not count twice, so the lesser direction is taken.
    shared = held @ matched.T
    return Overlap(np.minimum(shared, shared.T), stated, named)


def _agreeing(holders: dict[Any, list[tuple[int, float]]]) -> dict[Any, list[tuple[Any, float]]]:
    """For each value that another row could match, the values that agree, with their weights."""
    with_key: dict[str, list[Any]] = defaultdict(list)
    for value in holders:
        for key in filter(None, dict.fromkeys(value.blocking_keys)):
            with_key[key].append(value)
    pairs = {
        pair: None for own in with_key.values() for pair in combinations(own[:_MOST_WITH_A_KEY], 2)
    }
    pairs |= {(value, value): None for value, rows in holders.items() if rows[1:]}
    agreeing: dict[Any, list[tuple[Any, float]]] = {}
    for one, other in pairs:
        if (comparison := compared(one, other)).agrees:
            agreeing.setdefault(one, []).append((other, comparison.weight))
            agreeing.setdefault(other, []).append((one, comparison.weight))
    for value, others in agreeing.items():
        others.append((value, compared(value, value).weight))
    return agreeing


def conflicts(rows: Sequence[Sequence[Particular]]) -> Floats:
    """For each two rows, how far the closest of their stated values conflict. 0 if any do not."""
    number: dict[tuple[Any, ...], int] = {}
    stated = (tuple(one.value for one in own if one.stated)[-3:] for own in rows)
    numbers = [number.setdefault(values, len(number)) for values in stated]
    table = np.zeros((len(number), len(number)))
    for (one, row), (other, column) in combinations(number.items(), 2):
        found = (compared(a, b) for a in one for b in other)
        table[row, column] = min((c.weight if c.conflicts else 0.0 for c in found), default=0.0)
    return (table + table.T)[np.ix_(numbers, numbers)]


def shared_texts(one: Sequence[Particular], other: Sequence[Particular]) -> Iterator[str]:
    """As the first writes them, the heaviest first."""
    found = ((compared(a.value, b.value), a, b) for a in one for b in other)
    ranked = sorted((-c.weight * a.weight * b.weight, a.text) for c, a, b in found if c.agrees)
    return iter(dict.fromkeys(text for _, text in ranked))

"""Finds copies of one page, so that they count once however many sites mirror them."""

from collections.abc import Iterator, Sequence

import numpy as np

from namesakes.entries import Entry
from namesakes.methods.evidence.hashed import Table, Terms
from namesakes.methods.evidence.traits import Traits
from namesakes.statements import conflict
from namesakes.values.site import registered_domain

_LEAST_SHINGLES = 40
_LEAST_OVERLAP = 0.8
_MOST_COMPARED = 20


def originals(entries: Sequence[Entry], traits: Sequence[Traits]) -> list[int]:
    """For each entry, the position of the first one that it copies, or its own.

    Copies have one address, or say much the same around the name. On one site they must say
    exactly the same, since two profiles there may differ in little but a town.
    """
    original = list(range(len(entries)))
    first_at: dict[tuple[str, str], int] = {}
    for position, entry in enumerate(entries):
        first = first_at.setdefault((entry.page.key, entry.text if entry.listing else ""), position)
        if first != position and _may_be_one_page(
            entry, entries[first], traits[position], traits[first]
        ):
            original[position] = first
    shingles = [one.terms["shingles"] for one in traits]
    holders: dict[int, list[int]] = {}
    for later, rarest in enumerate(_rarest(shingles)):
        if original[later] != later:
            continue
        candidates = {earlier for shingle in rarest for earlier in holders.get(shingle, ())}
        for earlier in sorted(candidates):
            if _says_the_same(entries[later], entries[earlier], shingles[later], shingles[earlier]):
                original[later] = earlier
                break
        else:
            for shingle in rarest:
                if len(holders.setdefault(shingle, [])) < _MOST_COMPARED:
                    holders[shingle].append(later)
    return [original[position] for position in original]


def _rarest(shingles: Sequence[Terms]) -> Iterator[list[int]]:
    """Prefix filtering: two sets that overlap by 4/5 share one of the rarest fifth of each."""
    table = Table(shingles)
    for columns in table.split(table.columns):
        counts = table.column_counts[columns]
        prefix = np.lexsort((columns, counts))[: int(len(columns) * (1 - _LEAST_OVERLAP)) + 2]
        shared = columns[prefix[counts[prefix] > 1]]
        yield shared.tolist() if len(columns) >= _LEAST_SHINGLES else []


def _says_the_same(one: Entry, other: Entry, shingles: Terms, other_shingles: Terms) -> bool:
    sizes = len(shingles), len(other_shingles)
    alike = (one.identity, one.listing) == (other.identity, other.listing)
    if not alike or min(sizes) < _LEAST_OVERLAP * max(sizes):
        return False
    shared = _shared(shingles, other_shingles)
    least = (
        1
        if registered_domain(one.page.url) == registered_domain(other.page.url) != ""
        else _LEAST_OVERLAP
    )
    return shared >= max(_LEAST_SHINGLES, least * (sum(sizes) - shared))


def _may_be_one_page(one: Entry, other: Entry, traits: Traits, other_traits: Traits) -> bool:
    """A table may give two people the same URL, such as that of a site or a staff list."""
    terms, other_terms = traits.terms["near words"], other_traits.terms["near words"]
    alike = 3 * _shared(terms, other_terms) >= min(len(terms), len(other_terms))
    return alike and one.listing == other.listing and not conflict(one.identity, other.identity)


def _shared(one: Terms, other: Terms) -> int:
    return len(np.intersect1d(one["id"], other["id"], assume_unique=True))

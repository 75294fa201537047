"""Finds copies of one page, so that they count once however many sites mirror them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from namesakes.entries import Entry
from namesakes.language.words import telling_words, words
from namesakes.methods.evidence.clashes import clash
from namesakes.methods.evidence.reading import Reading
from namesakes.methods.evidence.sites import site
from namesakes.methods.vectors import term_matrix

_LEAST_PAIRS = 40
_LEAST_OVERLAP = 0.8


def originals(entries: Sequence[Entry], readings: Sequence[Reading]) -> list[int]:
    """For each entry, the position of the first one that it copies, or its own.

    Copies have one address, or say much the same around the name. On one site they must say
    exactly the same, since two profiles there may differ in little but a town.
    """
    pairs = [dict.fromkeys(pairwise(words(reading.near)), 1.0) for reading in readings]
    matrix, _ = term_matrix(pairs)
    sizes = np.diff(matrix.indptr)
    shared = (matrix @ matrix.T).tocoo()
    overlap = shared.data / (sizes[shared.row] + sizes[shared.col] - shared.data)
    alike = (overlap >= _LEAST_OVERLAP) & (shared.col < shared.row) & (shared.data >= _LEAST_PAIRS)
    original = list(range(len(entries)))
    first_at: dict[tuple[str, str], int] = {}
    for position, entry in enumerate(entries):
        first = first_at.setdefault((entry.page.key, entry.text if entry.listing else ""), position)
        if first != position and _may_be_one_page(
            entry, entries[first], readings[position], readings[first]
        ):
            original[position] = first
    candidates = zip(*(a[alike].tolist() for a in (shared.row, shared.col, overlap)), strict=True)
    for later, earlier, share in sorted(candidates):
        one, other = entries[later], entries[earlier]
        one_site = site(one.page.url) == site(other.page.url) != ""
        agree = (one.identity, one.listing) == (other.identity, other.listing)
        unclaimed = original[later] == later and original[earlier] == earlier
        if unclaimed and agree and (share == 1 or not one_site):
            original[later] = earlier
    return [original[position] for position in original]


def _may_be_one_page(one: Entry, other: Entry, reading: Reading, other_reading: Reading) -> bool:
    """A table may give two people the same URL, such as that of a site or a staff list."""
    terms, other_terms = (telling_words(r.near, r.ignored) for r in (reading, other_reading))
    alike = 3 * len(terms & other_terms) >= min(len(terms), len(other_terms))
    return alike and one.listing == other.listing and not clash(one.identity, other.identity)

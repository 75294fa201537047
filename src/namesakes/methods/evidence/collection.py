"""One name's entries as vectors. Only term weights, copies and templates depend on the others."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from namesakes.cache import NO_CACHE, Cache
from namesakes.clusters import groups_of
from namesakes.entries import Entry
from namesakes.language.embedding import Vectors
from namesakes.methods.evidence.duplicates import originals
from namesakes.methods.evidence.hashed import Table, Terms
from namesakes.methods.evidence.particulars import Particulars, particulars_of
from namesakes.methods.evidence.sites import without_templates
from namesakes.methods.evidence.terms import KINDS
from namesakes.methods.evidence.traits import traits_of
from namesakes.methods.scores import Floats

_UNSEEN_PAGES = 20
"""Added to the number of pages, so that IDF means something in a collection of two."""


@dataclass(frozen=True)
class Collection:
    """One row for each set of copies. `Traits` explains most fields."""

    entries: tuple[Entry, ...]
    copies: tuple[tuple[int, ...], ...]
    """The positions, in the method's input, of the entries that each row stands for."""
    page_ids: tuple[tuple[str, ...], ...]
    """The pages that those entries are from."""
    terms: dict[str, list[Terms]]
    """For each kind of term, weighted by rarity × IDF."""
    particulars: list[Particulars]
    embeddings: Vectors
    roles: Vectors
    mixture: Floats
    years: Floats
    gender: Floats
    names: list[dict[str, float]]
    languages: list[str]

    def rows(self, chosen: list[int]) -> "Collection":
        return Collection(
            tuple(self.entries[row] for row in chosen),
            tuple(self.copies[row] for row in chosen),
            tuple(self.page_ids[row] for row in chosen),
            {kind: [terms[row] for row in chosen] for kind, terms in self.terms.items()},
            [self.particulars[row] for row in chosen],
            self.embeddings[chosen],
            self.roles[chosen],
            self.mixture[chosen],
            self.years[chosen],
            self.gender[chosen],
            [self.names[row] for row in chosen],
            [self.languages[row] for row in chosen],
        )


def collect(entries: Sequence[Entry], cache: Cache = NO_CACHE) -> Collection:
    as_given = traits_of(entries, cache)
    copies = groups_of(originals(entries, as_given))
    # Of several captures of one address, the fullest speaks for all.
    chosen = [max(group, key=lambda n: entries[n].end - entries[n].start) for group in copies]
    cleaned = without_templates([entries[position] for position in chosen])
    traits = [as_given[position] for position in chosen]
    changed = [row for row, position in enumerate(chosen) if cleaned[row] is not entries[position]]
    for row, redone in zip(
        changed, traits_of([cleaned[row] for row in changed], cache), strict=True
    ):
        traits[row] = redone
    return Collection(
        entries=tuple(cleaned),
        copies=copies,
        page_ids=tuple(tuple(entries[position].page.id for position in group) for group in copies),
        terms={kind: _with_idf([one.terms[kind] for one in traits]) for kind in KINDS},
        particulars=particulars_of(cleaned),
        embeddings=np.array([one.embedding for one in traits]),
        roles=np.array([one.role for one in traits]),
        mixture=np.array([one.style.mixture for one in traits]),
        years=np.array([one.years for one in traits]),
        gender=np.array([one.gender for one in traits]),
        names=[one.names for one in traits],
        languages=[entry.page.language for entry in cleaned],
    )


def _with_idf(rows: Sequence[Terms]) -> list[Terms]:
    table, pages = Table(rows), len(rows) + _UNSEEN_PAGES
    table.terms["weight"] *= (np.log(pages / table.column_counts) / np.log(pages))[table.columns]
    return table.split(table.terms)

"""One name's entries as vectors. Only term weights, copies and templates depend on the others."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy.sparse import csr_array

from namesakes.clusters import groups_of
from namesakes.entries import Entry
from namesakes.language.encoder import Vectors
from namesakes.methods.evidence.duplicates import originals
from namesakes.methods.evidence.reading import Reading, read_entry
from namesakes.methods.evidence.sites import outside_links, personal_addresses, without_templates
from namesakes.methods.evidence.terms import Bag, bags, entity_bags
from namesakes.methods.vectors import Floats, document_frequency, scale_columns, term_matrix
from namesakes.progress import track

_UNSEEN_PAGES = 20
"""Added to the number of pages, so that IDF means something in a collection of two."""
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_MALE, _FEMALE = re.compile(r"(?i)\b(?:he|his|him|mr)\b"), re.compile(r"(?i)\b(?:she|her|mrs|ms)\b")


class PassageEncoder(Protocol):
    def encode(self, passages: Sequence[str]) -> Vectors: ...


@dataclass(frozen=True)
class Collection:
    """One row for each set of copies."""

    entries: tuple[Entry, ...]
    copies: tuple[tuple[int, ...], ...]
    """The positions, in the method's input, of the entries that each row stands for."""
    page_ids: tuple[tuple[str, ...], ...]
    """The pages that those entries are from."""
    weights: dict[str, csr_array]
    """For each kind of term: rarity × IDF."""
    terms: dict[str, list[str]]
    meanings: Vectors
    years: Floats
    """The earliest and latest year near the name, outliers aside; infinite where there is none."""
    gender: Floats
    """From −1 (only she and her stand by the name) to 1 (only he and his)."""

    def rows(self, chosen: list[int]) -> "Collection":
        return Collection(
            tuple(self.entries[row] for row in chosen),
            tuple(self.copies[row] for row in chosen),
            tuple(self.page_ids[row] for row in chosen),
            {kind: matrix[chosen] for kind, matrix in self.weights.items()},
            self.terms,
            self.meanings[chosen],
            self.years[chosen],
            self.gender[chosen],
        )

    def term_counts(self, kind: str) -> Floats:
        return np.diff(self.weights[kind].indptr).astype(np.float64)


def collect(entries: Sequence[Entry], encoder: PassageEncoder) -> Collection:
    as_given = [read_entry(entry) for entry in entries]
    copies = groups_of(originals(entries, as_given))
    # Of several captures of one address, the fullest speaks for all.
    chosen = [max(group, key=lambda position: len(entries[position].text)) for group in copies]
    distinct = [entries[position] for position in chosen]
    readings = [
        as_given[position] if cleaned is entries[position] else read_entry(cleaned)
        for position, cleaned in zip(chosen, without_templates(distinct), strict=True)
    ]
    parts = zip(distinct, readings, entity_bags(readings), strict=True)
    found = [
        bags(reading)
        | {"entities": named, "links": outside_links(entry), "address": personal_addresses(entry)}
        for entry, reading, named in track(parts, "Gathering evidence", len(distinct))
    ]
    weighed = {kind: _weighed([one[kind] for one in found]) for kind in found[0]}
    return Collection(
        entries=tuple(distinct),
        copies=copies,
        page_ids=tuple(tuple(entries[position].page.id for position in group) for group in copies),
        weights={kind: matrix for kind, (matrix, _) in weighed.items()},
        terms={kind: terms for kind, (_, terms) in weighed.items()},
        meanings=_meanings(readings, encoder),
        years=np.array([_years(reading.near) for reading in readings]),
        gender=np.array([_gender(reading.close) for reading in readings]),
    )


def _weighed(found: Sequence[Bag]) -> tuple[csr_array, list[str]]:
    matrix, terms = term_matrix(found)
    pages = len(found) + _UNSEEN_PAGES
    return scale_columns(matrix, np.log(pages / document_frequency(matrix)) / np.log(pages)), terms


def _meanings(readings: Sequence[Reading], encoder: PassageEncoder) -> Vectors:
    vectors = encoder.encode([passage for reading in readings for passage in reading.passages])
    summed = vectors[0::2] + vectors[1::2]
    unit: Vectors = summed / np.maximum(np.linalg.norm(summed, axis=1, keepdims=True), 1e-6)
    return unit


def _years(text: str) -> tuple[float, float]:
    years = sorted(map(float, _YEAR.findall(text)))
    outliers = len(years) // 5
    return (years[outliers], years[-1 - outliers]) if years else (-np.inf, np.inf)


def _gender(text: str) -> float:
    male, female = len(_MALE.findall(text)), len(_FEMALE.findall(text))
    return (male - female) / (male + female + 1)

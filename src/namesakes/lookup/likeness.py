"""How alike entries are, apart from the known fact. It is the same for every method."""

from collections.abc import Collection, Sequence

import numpy as np

from namesakes.entries import Entry
from namesakes.language.stock_words import STOCK_WORDS
from namesakes.language.urls import host
from namesakes.language.words import rarity, telling_words, words
from namesakes.lookup.vocabulary import INSTITUTIONS
from namesakes.methods.scores import Floats
from namesakes.methods.vectors import (
    document_frequency,
    scale_columns,
    term_matrix,
    unit_rows,
)

_CLOSE, _NEAR = 120, 500
_MOST_MENTIONS = 12
_OPENING = 2500


class Likeness:
    """Cosines of the words around the name, by rarity in English and in these pages."""

    def __init__(self, entries: Sequence[Entry], ignored: Collection[str] = ()) -> None:
        skipped = STOCK_WORDS.union(INSTITUTIONS, ignored, entries[0].name.words)
        counts, _ = term_matrix([_bag(entry, skipped) for entry in entries])
        weights = np.log1p(len(entries) / document_frequency(counts))
        self._rows = unit_rows(scale_columns(counts, weights))

    def to_group(self, entries: Sequence[int], group: Sequence[int]) -> Floats:
        """Each entry's cosine with the centroid of the group."""
        return self.of_all(group)[list(entries)]

    def of_all(self, group: Sequence[int]) -> Floats:
        return np.asarray(self._rows @ self._centroid(group))

    def between(self, one: Sequence[int], other: Sequence[int]) -> float:
        return float(self._centroid(one) @ self._centroid(other))

    def _centroid(self, group: Sequence[int]) -> Floats:
        # Slicing a sparse array costs far more than this, and most groups are a row or two.
        rows, total = self._rows, np.zeros(self._rows.shape[1])
        for row in group:
            own = slice(rows.indptr[row], rows.indptr[row + 1])
            total[rows.indices[own]] += rows.data[own]
        return np.asarray(total / (np.linalg.norm(total) or 1.0))


def _bag(entry: Entry, skipped: frozenset[str]) -> dict[str, float]:
    page = entry.page
    mentions = [m for m in entry.mentions if m.field == "text"][:_MOST_MENTIONS]
    skipped = skipped.union(*(words(m.written) for m in entry.mentions[:_MOST_MENTIONS]))

    def around(reach: int) -> str:
        spans = ((m.start - reach // 2, m.end + reach) for m in mentions)
        return " ".join(page.text[max(a, entry.start) : min(b, entry.end)] for a, b in spans)

    if entry.listing and entry.text:
        layers = {1.0: entry.text[:_OPENING]}
    else:
        layers = {0.25: page.text[:_OPENING], 0.5: around(_NEAR)}
        layers[1.0] = f"{page.title} {page.snippet} {around(_CLOSE)}"
    bag = {
        word: weight * rarity(word)
        for weight, text in layers.items()
        for word in sorted(telling_words(text, skipped))
        if not word.isdecimal()
    }
    return bag | ({f"//{site}": 1.0} if (site := host(page.url)) and not entry.listing else {})

"""Documents as vectors of key phrases, and their similarities."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from namesakes.methods.keyphrase.documents import Document
from namesakes.methods.scores import Floats
from namesakes.methods.vectors import document_frequency, term_matrix, unit_rows


@dataclass(frozen=True)
class PhraseSpace:
    vectors: csr_array
    """One row of length 1 for each page, or an empty one."""
    phrases: list[str]
    """One spelling for each column."""
    similarity: Floats
    """Cosines. They are 0 on the diagonal, and for pages that share too few phrases."""


def phrase_space(documents: Sequence[Document], min_shared: int) -> PhraseSpace:
    """Between two short texts, one chance word gives a high cosine. `min_shared` rules it out."""
    weights, phrases = phrase_weights(documents)
    vectors = unit_rows(weights)
    held = vectors.astype(bool).astype(np.float32)
    similarity: Floats = (vectors @ vectors.T).toarray()
    similarity[(held @ held.T).toarray() < min_shared] = 0
    np.fill_diagonal(similarity, 0)
    return PhraseSpace(vectors, phrases, similarity)


def phrase_weights(documents: Sequence[Document]) -> tuple[csr_array, list[str]]:
    """W(k) = log(TF(k) + 1) × (log IDF(k) + P_link(k)), with IDF = pages ÷ pages that hold k."""
    counts, keys = term_matrix([dict(zip(d.keys, d.counts, strict=True)) for d in documents])
    link = np.array([p for d in documents for p in d.link_probabilities])
    log_idf = np.log(len(documents) / document_frequency(counts))[counts.indices]
    weights = np.log1p(counts.data) * (log_idf + link)
    spelling = {key: text for d in documents for key, text in zip(d.keys, d.spellings, strict=True)}
    matrix = csr_array((weights, counts.indices, counts.indptr), shape=counts.shape)
    return matrix, [spelling[key] for key in keys]

"""The paper's equations 1 to 4, over matrices of counts whose columns are the entities."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from namesakes.methods.scores import Floats
from namesakes.methods.vectors import document_frequency, row_indices, scale_columns, unit_rows

_UNSEEN = 10


def entity_entity(sentences: csr_array) -> csr_array:
    """ω(e_i, e_j) = Σ_D freq(e_i, e_j) / max_{p≠q} Σ_D freq(e_p, e_q)   (equation 1)

    freq is the number of sentences that hold both.
    """
    holds = csr_array(sentences.sign())
    together = csr_array(holds.T @ holds)
    together.data[together.indices == row_indices(together)] = 0
    together.eliminate_zeros()
    together.data /= together.data.max(initial=1)
    return together


def page_entity(counts: csr_array, kinds: NDArray[np.intp]) -> csr_array:
    """ω(e_i, d_j) = freq(e_i, d_j) / max_{type(e_k) = type(e_i)} freq(e_k, d_j)   (equation 2)"""
    where = row_indices(counts), kinds[counts.indices]
    largest = np.zeros((counts.shape[0], kinds.max(initial=0) + 1))
    np.maximum.at(largest, where, counts.data)
    return csr_array((counts.data / largest[where], counts.indices, counts.indptr), counts.shape)


def page_seed(counts: csr_array, links: Floats) -> csr_array:
    """ω(s_i, d_j) = freq(s_i, d_j) / max_p freq(s_p, d_j) × 1 / (log2 h + 1)   (equation 3)

    h, in `links`, is the seed's number of distinct URLs, or 1 if it has only addresses.
    """
    shares = page_entity(counts, np.zeros(counts.shape[1], np.intp))
    return scale_columns(shares, 1 / (np.log2(np.maximum(links, 1)) + 1))


def tf_idf(counts: csr_array, damped: bool, importance: Floats | float = 1.0) -> csr_array:
    """Rows whose products are the cosines Σ Ω_li Ω_lj / (√Σ Ω_li² √Σ Ω_lj²)   (equation 4)

    Plain: Ω = tf × log(N / df). Damped: Ω = (1 + log tf) × log(1 + N / df), so that one repeated
    term cannot swamp a page; and 10 is added under each root, so that one shared word cannot make
    two snippets alike.
    """
    spread = counts.shape[0] / np.maximum(document_frequency(counts), 1)
    if not damped:
        return unit_rows(scale_columns(counts, importance * np.log(spread)))
    weights = counts.copy()
    weights.data = 1 + np.log(weights.data)
    weights = scale_columns(weights, importance * np.log(1 + spread))
    squares = np.bincount(row_indices(weights), weights.data**2, minlength=counts.shape[0])
    weights.data /= np.sqrt(squares + _UNSEEN)[row_indices(weights)]
    return weights

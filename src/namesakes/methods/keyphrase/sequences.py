"""A document as a sequence: the distinct key phrases of its best sentences, in reading order."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from namesakes.cache import Cache, CachedStep
from namesakes.language.sentences import sentence_spans
from namesakes.methods.keyphrase.documents import Document
from namesakes.methods.scores import Floats

_Ints = NDArray[np.int64]

MAX_LENGTH = 200
"""A page without punctuation is one sentence. Its most likely phrases are kept."""
# In the limit every sentence outside the largest component scores 0. Stopping short ranks them.
_ROUNDS = 20


def phrase_sequences(
    documents: Sequence[Document], sentences: int, cache: Cache
) -> list[list[int]]:
    step: CachedStep[Document, list[int]] = CachedStep(
        f"phrase sequences {sentences}",
        lambda new: [phrase_sequence(document, sentences) for document in new],
        lambda document: f"{document.keys}{document.text}",
    )
    return cache.run(step, documents)


def phrase_sequence(document: Document, sentences: int) -> list[int]:
    if not document.keys:
        return []
    offsets = np.array(document.starts)
    phrase = np.repeat(np.arange(len(document.keys)), document.counts)
    openings = [start for start, _ in sentence_spans(document.text)]
    sentence = np.searchsorted(openings, offsets, "right") - 1
    edges = np.unique(sentence * len(document.keys) + phrase)
    hubs = hub_scores(*np.divmod(edges, len(document.keys)))
    chosen = np.isin(sentence, np.argsort(-hubs, kind="stable")[:sentences])
    # Phrases are listed best first, and each one's occurrences in reading order.
    distinct, first = np.unique(phrase[chosen], return_index=True)
    order = np.argsort(offsets[chosen][first[:MAX_LENGTH]], kind="stable")
    return [document.keys[index] for index in distinct[order]]


def hub_scores(sentence: _Ints, phrase: _Ints) -> Floats:
    """HITS (Kleinberg) on the edges from sentence[e] to phrase[e].

    authority(k) = Σ hub(s) over the sentences that hold k
    hub(s) = Σ authority(k) over the phrases of s
    """
    hubs = np.ones(sentence.max() + 1)
    for _ in range(_ROUNDS):
        authorities = np.bincount(phrase, hubs[sentence])
        sums = np.bincount(sentence, authorities[phrase])
        hubs = sums / np.linalg.norm(sums)
    return hubs

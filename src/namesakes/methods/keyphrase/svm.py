"""Moves outliers with a one-versus-one SVM, trained on the clusters without their outliers."""

from collections.abc import Sequence

import numpy as np

from namesakes.cache import NO_CACHE, Cache
from namesakes.methods.keyphrase import Keyphrase
from namesakes.methods.keyphrase.documents import Document
from namesakes.methods.keyphrase.hierarchy import Labels
from namesakes.methods.keyphrase.kernel import normalised, subsequence_gram
from namesakes.methods.keyphrase.outliers import Outliers
from namesakes.methods.keyphrase.sequences import phrase_sequences
from namesakes.methods.keyphrase.smo import predict
from namesakes.methods.keyphrase.weights import PhraseSpace
from namesakes.methods.scores import Floats
from namesakes.progress import track


def reclassify(
    documents: Sequence[Document],
    space: PhraseSpace,
    labels: Labels,
    outliers: Outliers,
    method: Keyphrase,
    cache: Cache = NO_CACHE,
) -> Labels:
    """The vote is among an outlier's own cluster and the nearer ones.

    An SVM names a class even for a page that is like none, by its intercepts alone. That would
    put the page in a stranger's file, so it moves only where kernel and cosine both see a link.
    """
    final = labels.copy()
    if not outliers.nearer:
        return final
    rivals = {page: [labels[page], *nearer] for page, nearer in outliers.nearer.items()}
    concerned = np.flatnonzero(np.isin(labels, np.concatenate(list(rivals.values()))))
    gram = _gram(documents, space, concerned, method, cache)
    own = labels[concerned]
    settled = ~np.isin(concerned, list(rivals))
    for page in track(rivals, "Re-classifying outliers", len(rivals)):
        training = np.flatnonzero(settled & np.isin(own, rivals[page]))
        row = gram[np.searchsorted(concerned, page), training]
        linked = (row > 0) & (space.similarity[page, concerned[training]] > method.min_cosine)
        if open_to_it := set(own[training[linked]]) - {labels[page]}:
            among = gram[np.ix_(training, training)]
            choice = predict(among, own[training], row, method.svm_cost, method.balance)
            final[page] = choice if choice in open_to_it else labels[page]
    return final


def _gram(
    documents: Sequence[Document],
    space: PhraseSpace,
    pages: Labels,
    method: Keyphrase,
    cache: Cache,
) -> Floats:
    """The string kernel, or on the unit vectors x·y, (x·y + 1)³ or exp(−|x − y|²)."""
    if method.kernel == "string":
        sequences = phrase_sequences([documents[page] for page in pages], method.sentences, cache)
        return normalised(subsequence_gram(sequences, method.subsequence_length, method.decay))
    vectors = space.vectors[pages]
    products: Floats = (vectors @ vectors.T).toarray()
    if method.kernel == "polynomial":
        return (products + 1) ** 3
    if method.kernel == "rbf":
        squares = products.diagonal()
        return np.exp(2 * products - squares - squares[:, None])
    return products

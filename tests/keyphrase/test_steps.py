from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import cophenet
from scipy.sparse import csr_array
from scipy.spatial.distance import squareform

from namesakes.language.keyphrases import KeyPhrase
from namesakes.methods.keyphrase import Keyphrase
from namesakes.methods.keyphrase.documents import Document
from namesakes.methods.keyphrase.hierarchy import agglomerate, merge_level, split_loose
from namesakes.methods.keyphrase.outliers import find_outliers
from namesakes.methods.keyphrase.sequences import MAX_LENGTH, hub_scores, phrase_sequence
from namesakes.methods.keyphrase.svm import reclassify
from namesakes.methods.keyphrase.weights import phrase_space, phrase_weights
from namesakes.methods.vectors import unit_rows

SEEDS = st.integers(0, 10_000)


def document(text):
    """Each letter is a key phrase."""
    letters = sorted(filter(str.isalpha, set(text)))
    places = {letter: [i for i, char in enumerate(text) if char == letter] for letter in letters}
    return Document.of(text, [KeyPhrase(ord(x), x, 0.9, 0.25, places[x]) for x in letters])


def test_the_papers_weights():
    weights, phrases = phrase_weights([document("aab"), document("b"), document("c")])
    assert phrases == ["a", "b", "c"]
    expected = [log(3) * (log(3) + 0.25), log(2) * (log(3 / 2) + 0.25), 0]
    np.testing.assert_allclose(weights.toarray()[0], expected)


def test_one_shared_phrase_is_not_enough():
    documents = [document("ab"), document("ac"), document("abd")]
    assert (phrase_space(documents, min_shared=2).similarity[0] > 0).tolist() == [0, 0, 1]
    assert (phrase_space(documents, min_shared=1).similarity[0] > 0).tolist() == [0, 1, 1]


@pytest.mark.parametrize(("linkage", "clusters"), [("single", 1), ("average", 2), ("complete", 2)])
def test_only_single_link_follows_a_chain(linkage, clusters):
    similarity = squareform([0.9, 0.0, 0.5])
    assert len(set(agglomerate(similarity, linkage, 0.3)[1])) == clusters


def test_a_cluster_is_split_where_no_two_pages_are_close():
    similarity = squareform([0.5, 0.01, 0.5, 0.01, 0.5, 0.5])
    assert split_loose(similarity, np.array([0, 0, 0, 1]), 0.1).tolist() == [0, 0, 1, 2]


@given(SEEDS)
def test_merge_levels_are_cophenetic(seed):
    tree, _ = agglomerate(squareform(np.random.default_rng(seed).random(15)), "average", 0.5)
    levels = [merge_level(tree, a, b) for a in range(6) for b in range(a + 1, 6)]
    np.testing.assert_allclose(levels, 1 - cophenet(tree))


@given(SEEDS)
def test_outliers_equal_the_definition(seed):
    random = np.random.default_rng(seed)
    vectors = unit_rows(csr_array(random.random((9, 6)) * (random.random((9, 6)) < 0.5)))
    labels = np.append(np.arange(3), random.integers(0, 3, 6))
    dense = vectors.toarray()

    def nearness(page, cluster):
        centroid = dense[(labels == cluster) & (np.arange(9) != page)].sum(axis=0)
        return dense[page] @ centroid / (np.linalg.norm(centroid) or 1)

    outliers = find_outliers(vectors, labels, np.zeros(9, bool))
    assert labels[outliers.central].tolist() == [0, 1, 2]
    for page, own in enumerate(labels):
        nearer = [c for c in range(3) if nearness(page, c) > nearness(page, own) + 1e-9]
        assert outliers.nearer.get(page, []) == ([] if page in outliers.central else nearer)
        assert nearness(page, own) <= nearness(outliers.central[own], own) + 1e-8


def test_hub_scores_are_the_first_singular_vector():
    graph = np.array([[1, 1, 1, 0], [0, 1, 1, 0], [0, 0, 1, 1], [0, 0, 0, 1]])
    expected = abs(np.linalg.svd(graph)[0][:, 0])
    np.testing.assert_allclose(hub_scores(*graph.nonzero()), expected, atol=1e-6)


def test_a_sequence_is_the_best_sentences_distinct_phrases_in_reading_order():
    text = "x y\nc b a\nz\nd a c a"
    assert bytes(phrase_sequence(document(text), 2)) == b"cbad"
    assert bytes(phrase_sequence(document(text), 3)) == b"xycbad"
    assert phrase_sequence(document("..."), 3) == []


def test_one_endless_sentence_is_cut():
    text = " ".join(map(chr, range(0x4E00, 0x4E00 + 2 * MAX_LENGTH)))
    assert len(phrase_sequence(document(text), 1)) == MAX_LENGTH


def reclassified(texts, labels, **settings):
    documents, labels = [document(text) for text in texts], np.array(labels)
    space = phrase_space(documents, 2)
    outliers = find_outliers(space.vectors, labels, np.zeros(len(texts), bool))
    assert list(outliers.nearer) == [len(texts) - 1]
    return reclassify(documents, space, labels, outliers, Keyphrase(**settings)).tolist()


@pytest.mark.parametrize("kernel", ["string", "linear", "polynomial", "rbf"])
def test_a_misplaced_page_moves(kernel):
    texts = ["abcd", "abce", "wxyz", "wxyv", "awxy"]
    assert reclassified(texts, [0, 0, 1, 1, 0], kernel=kernel) == [0, 0, 1, 1, 1]


def test_a_page_with_no_subsequence_in_common_stays():
    texts = ["abcd", "abce", "wxyz", "wxyv", "wxyu", "yxw"]
    labels = [0, 0, 1, 1, 1, 0]
    assert reclassified(texts, labels, balance=False) == labels
    assert reclassified(texts, labels, subsequence_length=1)[-1] == 1

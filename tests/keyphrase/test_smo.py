import numpy as np
import pytest
from sklearn.svm import SVC

from namesakes.methods.keyphrase.smo import predict


@pytest.mark.filterwarnings("ignore:The number of unique classes")
@pytest.mark.parametrize("balance", [True, False])
@pytest.mark.parametrize("cost", [0.1, 1, 30])
def test_it_names_the_class_that_libsvm_does(cost, balance):
    chance, compared = np.random.default_rng(0), 0
    for _ in range(50):
        sizes = chance.choice([1, 1, 2, 3, 12], chance.integers(2, 8))
        classes = chance.permutation(np.repeat(3 * np.arange(len(sizes)), sizes))
        vectors = chance.random((len(classes) + 1, 12)) ** 6
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        gram, row = vectors[1:] @ vectors[1:].T, vectors[1:] @ vectors[0]
        svm = SVC(kernel="precomputed", C=cost, class_weight="balanced" if balance else None)
        expected = svm.fit(gram, classes).predict([row])[0]
        # LIBSVM takes its intercept from a coefficient that only rounding keeps off its bound.
        bounds = cost * np.repeat(svm.class_weight_, svm.n_support_)
        slack = np.minimum(bounds - abs(svm.dual_coef_), abs(svm.dual_coef_))
        if not ((slack > 0) & (slack < 1e-12)).any():
            assert predict(gram, classes, row, cost, balance) == expected
            compared += 1
    assert compared > 10


def test_copies_in_two_classes_and_an_empty_page_do_not_stop_it():
    vectors = np.array([[1, 0], [1, 0], [0, 0], [0, 1], [0, 1.0]])
    assert predict(vectors @ vectors.T, np.array([4, 7, 4, 7, 7]), vectors[:, 1], 1, True) == 7

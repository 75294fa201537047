from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.methods.keyphrase import kernel
from namesakes.methods.keyphrase.kernel import normalised, subsequence_gram

SEQUENCES = st.lists(st.lists(st.integers(0, 4), max_size=8), max_size=5)


def enumerated(first, second, length, decay):
    def features(sequence):
        weights = Counter()
        for places in combinations(range(len(sequence)), length):
            weights[tuple(sequence[p] for p in places)] += decay ** (places[-1] - places[0] + 1)
        return weights

    theirs = features(second)
    return sum(weight * theirs[common] for common, weight in features(first).items())


@given(SEQUENCES, st.integers(1, 4), st.floats(0.01, 1), st.sampled_from([1, 30, 1 << 18]))
def test_the_kernel_equals_enumeration_in_batches_of_any_size(sequences, length, decay, batch):
    expected = [enumerated(s, t, length, decay) for s in sequences for t in sequences]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kernel, "_BATCH", batch)
        gram = subsequence_gram(sequences, length, decay)
    np.testing.assert_allclose(gram.ravel(), expected, rtol=1e-10)


def test_lodhis_example():
    """K(car, cat) = λ⁴, and K(car, car) = 2λ⁴ + λ⁶."""
    gram = normalised(subsequence_gram([b"car", b"cat"], 2, 0.5))
    assert gram[0, 1] == pytest.approx(1 / (2 + 0.5**2))


@given(SEQUENCES.filter(len), st.integers(1, 3))
def test_the_normalised_kernel_is_positive_semidefinite(sequences, length):
    gram = normalised(subsequence_gram(sequences, length, 0.9))
    assert np.linalg.eigvalsh(gram).min() > -1e-9
    np.testing.assert_allclose(gram.diagonal(), [len(s) >= length for s in sequences])

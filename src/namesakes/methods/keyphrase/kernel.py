"""The subsequence kernel of Lodhi et al., with whole phrases as its symbols.

    K_n(s, t) = Σ_u Σ_{i: u = s[i]} Σ_{j: u = t[j]} λ^(l(i) + l(j))

where u has n symbols and l(i) is the stretch of s that the indices i cover. The usual dynamic
programme fills n tables of |s| × |t| cells. Two pages share few phrases, so this one runs over
the matches (i, j) with s[i] = t[j] alone. If D_k(i, j) sums the common subsequences of k symbols
that end at that match, then

    D_1(i, j) = λ²        D_k(i, j) = Σ_{i' < i, j' < j} λ^(i − i' + j − j') D_(k−1)(i', j')

and K_n(s, t) = Σ D_n(i, j).
"""

from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from namesakes.methods.scores import Floats

_Ints = NDArray[np.int64]

# Array elements in hand at a time, so that a heap of near-duplicates cannot exhaust memory.
_BATCH = 1 << 18


def subsequence_gram(sequences: Sequence[Sequence[int]], length: int, decay: float) -> Floats:
    """K_n for every two sequences, with n = `length` and λ = `decay`."""
    size = len(sequences)
    upper = np.zeros(size * size)
    # powers[0] is 0, for a step that does not move forward.
    powers = np.append(0, decay ** np.arange(1.0, max(map(len, sequences), default=0) + 1))
    for pair, here, there in _matches(sequences):
        for rows in _alike_in_number(pair, length):
            upper[pair[rows[:, 0]]] = _chains(here[rows], there[rows], length, powers)
    gram = decay**2 * upper.reshape(size, size)
    return gram + np.triu(gram, 1).T


def normalised(gram: Floats) -> Floats:
    """K(s, t) / √(K(s, s) K(t, t)). A sequence shorter than n is like no other."""
    norms = np.sqrt(gram.diagonal())
    norms[norms == 0] = 1
    return gram / norms / norms[:, None]


def _matches(sequences: Sequence[Sequence[int]]) -> Iterator[tuple[_Ints, _Ints, _Ints]]:
    """Batches of (pair, i, j), sorted by pair. Sequences a ≤ b are the pair a × size + b."""
    size = len(sequences)
    lengths = np.fromiter(map(len, sequences), np.int64, size)
    bounds = np.append(0, lengths.cumsum())
    owner = np.repeat(np.arange(size), lengths)
    place = np.arange(len(owner)) - bounds[owner]
    _, symbol = np.unique(np.fromiter(chain(*sequences), np.int64), return_inverse=True)
    # An inverted index: the partners of an item are one stretch of it.
    posting = symbol * size + owner
    index = np.argsort(posting)
    first = np.searchsorted(posting[index], posting)
    partners = np.bincount(symbol).cumsum()[symbol] - first
    before = np.append(0, partners.cumsum())
    batch = (before[bounds[:-1]] // _BATCH)[owner]
    for items in np.split(np.arange(len(owner)), np.flatnonzero(np.diff(batch)) + 1):
        left = np.repeat(items, partners[items])
        right = index[first[left] + np.arange(len(left)) + before[left[:1]] - before[left]]
        pair = owner[left] * size + owner[right]
        order = np.argsort(pair)
        yield pair[order], place[left[order]], place[right[order]]


def _alike_in_number(pair: _Ints, fewest: int) -> Iterator[_Ints]:
    """Tables of matches, one pair to a row, so that each is a regular array."""
    heads = np.flatnonzero(np.diff(pair, prepend=-1))
    counts = np.diff(heads, append=len(pair))
    for count in np.unique(counts[counts >= fewest]).tolist():
        chosen = heads[counts == count]
        step = max(1, _BATCH // count**2)
        for start in range(0, len(chosen), step):
            yield chosen[start : start + step, None] + np.arange(count)


def _chains(here: _Ints, there: _Ints, length: int, powers: Floats) -> Floats:
    """Σ D_n / λ² for each row of matches."""
    ending = np.ones((*here.shape, 1))
    if length > 1:
        steps = powers.take(here[:, :, None] - here[:, None, :], mode="clip")
        steps *= powers.take(there[:, :, None] - there[:, None, :], mode="clip")
        for _ in range(length - 1):
            ending = steps @ ending
    total: Floats = ending.sum(axis=(1, 2))
    return total

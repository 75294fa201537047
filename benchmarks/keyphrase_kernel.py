"""Races the subsequence kernel against `strkernels` (pip install strkernels) on real sequences.

python benchmarks/keyphrase_kernel.py WEPS_CORPUS

strkernels compares bytes. For the race, phrases are folded into 94 letters, which leaves its
tables the same size. For the check of values, each pair of sequences is spelt exactly.
"""

import sys
import timeit
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from strkernels import SubsequenceStringKernel

from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.language.keyphrases import load_extractor
from namesakes.methods.keyphrase import Keyphrase
from namesakes.methods.keyphrase.documents import document_of
from namesakes.methods.keyphrase.kernel import subsequence_gram
from namesakes.methods.keyphrase.sequences import phrase_sequence
from namesakes.pipeline import find_entries
from namesakes.sources.weps import Topic
from namesakes.values.name import parse_name

METHOD = Keyphrase()
LETTERS = [chr(code) for code in range(33, 127)]
FEWEST_PAGES = 90


def sequences_of(topic: Topic) -> list[list[int]]:
    entries = find_entries(parse_name(topic.name), topic_pages(topic))
    documents = (document_of(e, load_extractor(), METHOD.min_probability) for e in entries)
    found = (phrase_sequence(document, METHOD.sentences) for document in documents)
    return [sequence for sequence in found if sequence]


def rival(length: int) -> SubsequenceStringKernel:
    """It sums K_1 to K_length."""
    return SubsequenceStringKernel(normalizer=None, maxlen=length, ssk_lambda=METHOD.decay)


def check(sequences: Sequence[Sequence[int]], length: int) -> int:
    """Compares each sequence with the next. Gives the number of non-zero values compared."""
    gram = subsequence_gram(sequences, length, METHOD.decay)
    compared = 0
    for row in range(len(sequences) - 1):
        first, second = sequences[row : row + 2]
        shared = set(first) & set(second)
        if len(shared) <= len(LETTERS) - 2:
            letter = dict(zip(shared, LETTERS[2:], strict=False))
            spelt = [
                ["".join(letter.get(p, LETTERS[i]) for p in sequences[row + i])] for i in (0, 1)
            ]
            theirs = (rival(length)(*spelt) - rival(length - 1)(*spelt))[0, 0]
            np.testing.assert_allclose(gram[row, row + 1], theirs, rtol=1e-6, atol=1e-9)
            compared += bool(gram[row, row + 1])
    return compared


def main(corpus: Path) -> None:
    topics = [topic for topic in open_corpus(corpus) if len(topic.captures()) >= FEWEST_PAGES]
    names = [sequences_of(topic) for topic in topics]
    texts = [["".join(LETTERS[p % len(LETTERS)] for p in s) for s in name] for name in names]
    mean = np.mean([len(sequence) for name in names for sequence in name])
    print(f"{len(names)} names, {sum(map(len, names))} sequences of {mean:.0f} phrases on average")
    for length in (2, 3):
        ours = [partial(subsequence_gram, name, length, METHOD.decay) for name in names]
        theirs = [partial(rival(length), text, text) for text in texts]
        own, other = (
            np.array([min(timeit.repeat(call, number=1, repeat=3)) for call in calls])
            for calls in (ours, theirs)
        )
        print(
            f"n = {length}: {own.sum():.3f} s against {other.sum():.3f} s, "
            f"{other.sum() / own.sum():.1f} times as fast ({min(other / own):.1f} at worst); "
            f"{sum(check(name, length) for name in names)} non-zero values agree"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))

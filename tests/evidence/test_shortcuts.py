"""Each quick routine gives what its plain definition does."""

import gzip
import re

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from namesakes.language.embedding import PIECES, pieces_of
from namesakes.language.stems import tokens
from namesakes.language.words import WORD, words
from namesakes.methods.evidence.hashed import distinct

LISTED = gzip.decompress(PIECES.read_bytes()).decode().split("\n")
KNOWN = frozenset(LISTED)


@given(st.lists(st.integers(0, 9) | st.integers(0, 2**64 - 1), max_size=300))
def test_distinct_is_numpys_unique(values):
    ids = np.array(values, np.uint64)
    _, *expected = np.unique(ids, return_index=True, return_counts=True)
    assert [one.tolist() for one in distinct(ids)] == [one.tolist() for one in expected]


@given(st.text(st.sampled_from([*"aZ9_ -\n\r\t\x1cé’İя²कि\xa0\u0301\ud800"])))
def test_tokens_are_words_and_line_breaks(text):
    assert tokens(text, "en") == re.findall(rf"{WORD.pattern}|\n", text.lower())


@given(st.text(st.characters(codec="ascii")))
def test_words_in_ascii_are_those_of_the_pattern(text):
    assert words(text) == WORD.findall(text.lower())


def test_the_pieces_are_sorted():
    assert sorted(KNOWN) == LISTED


@given(st.lists(st.integers(-9, len(LISTED) - 1).map(LISTED.__getitem__) | st.text(max_size=2)))
def test_pieces_are_the_longest_of_the_whole_list(parts):
    text = "".join(parts)
    assert list(pieces_of(text)) == list(pieces_of(text, KNOWN))

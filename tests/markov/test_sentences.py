import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.language.sentences import sentence_spans, sentences


@pytest.mark.parametrize(
    "expected",
    [
        ["She left.", "He stayed!", "Why?", "Nobody knows"],
        ["Dr. J. R. Hale of St. Louis has a Ph.D. from Yale.", "He is 61."],
        ['He said "Stop."', '"Never," she said.'],
        ["It cost 3.50 at shop.example, approx. half the price."],
        ['"Why?" he asked.'],
        ["Call her on tel. 020 7946 0018, ext. 12.", "Mob. +44 7700 900123"],
        ["The book is Clark's.", "It sold well (see p. 4).", "2004 was better."],
    ],
)
def test_splits_at_the_ends_of_sentences_only(expected):
    assert sentences(" ".join(expected)) == expected


def test_a_line_break_always_ends_a_sentence():
    assert sentences(" Home \r\n\n about Dr.\nwho. \n it") == ["Home", "about Dr.", "who.", "it"]


def test_ideographic_stops_need_no_space():
    assert sentences("彼は医者だ。彼女は弁護士だ。") == ["彼は医者だ。", "彼女は弁護士だ。"]


@given(st.text(alphabet='aB .!?"\n\r\t。)é'))
def test_only_white_space_and_ellipses_are_lost(text):
    found = [text[start:end] for start, end in sentence_spans(text)]
    assert "".join("".join(found).split()) == "".join(re.sub(r"\.{3,}", "", text).split())
    assert all(s and s == s.strip() and "\n" not in s for s in found)

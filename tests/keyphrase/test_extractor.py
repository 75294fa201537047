import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.language.keyphrases import load_extractor
from namesakes.language.keyphrases.candidates import MAX_WORDS, candidates_in
from namesakes.language.keyphrases.counts import PhraseCounter
from namesakes.language.keyphrases.model_file import SHIPPED

BIOGRAPHY = (
    "Ann Lee studied at the University of Quillby, and later worked with Orrin Vasquell. "
    "She moved to New York City, where she often said that the work was hard."
)


def texts(text, *arguments, **options):
    return [phrase.text for phrase in load_extractor().extract(text, *arguments, **options)]


def test_names_are_key_phrases_even_if_unseen():
    found = texts(BIOGRAPHY)
    assert {"University of Quillby", "Orrin Vasquell", "New York City"} <= set(found)
    assert not {"later worked", "often said", "work", "Orrin"} & set(found)


def test_a_phrase_made_of_ignored_words_is_left_out():
    assert "Ann Lee" in texts(BIOGRAPHY)
    found = texts(BIOGRAPHY, 0, ignoring=["ann", "lee"])
    assert "Lee studied" in found
    assert not {"Ann Lee", "Ann", "Lee"} & set(found)


def test_the_best_phrases_stand_in_where_none_is_likely():
    assert texts("she often said that the work was hard") == []
    assert len(texts("she often said that the work was hard", at_least=2)) == 2


def test_spellings_of_a_phrase_are_one_phrase():
    text = "In Saint-Étienne, or SAINT ETIENNE."
    (phrase,) = (p for p in load_extractor().extract(text, 0) if p.text == "Saint-Étienne")
    assert phrase.starts == [3, text.index("SAINT")]


def test_a_full_stop_ends_a_phrase_unless_it_follows_an_initial():
    found = texts("He met John F. Kennedy in St. Louis. Paris came next.", 0)
    assert {"John F. Kennedy", "St. Louis"} <= set(found)
    assert not any("Louis. Paris" in phrase for phrase in found)


@given(st.text())
def test_any_text_gives_distinct_phrases_best_first(text):
    phrases = load_extractor().extract(text, 0)
    assert len({phrase.key for phrase in phrases}) == len(phrases)
    assert all(text.startswith(phrase.text, phrase.starts[0]) for phrase in phrases)
    assert all(0 <= phrase.link_probability <= 1 for phrase in phrases)
    probabilities = [phrase.probability for phrase in phrases]
    assert probabilities == sorted(probabilities, reverse=True)


@given(st.lists(st.sampled_from(["red", "fox", "Ohio", "of", "the", ","]), max_size=25))
def test_candidates_equal_plain_enumeration(pieces):
    expected = Counter(
        " ".join(run)
        for start in range(len(pieces))
        for end in range(start + 1, min(start + MAX_WORDS, len(pieces)) + 1)
        if "," not in (run := pieces[start:end]) and not {run[0], run[-1]} & {"of", "the"}
    )
    phrases = load_extractor().extract(" ".join(pieces), 0)
    assert {phrase.text: len(phrase.starts) for phrase in phrases} == expected


def test_an_anchor_is_matched_without_its_stop_words_and_with_its_ending():
    text = "Both The Kinks and boxers, of Paris, Texas, liked it."
    found = candidates_in(text)
    spans = [re.search(a, text).span() for a in ("The Kinks", "boxer", "Paris, Texas", "it")]
    keys = [found.key[row] if row >= 0 else None for row in found.at(spans)]
    assert keys == [*candidates_in("Kinks").key, *candidates_in("boxers").key, None, None]


def count(articles, capacity):
    counter = PhraseCounter(capacity)
    for article in articles:
        counter.add(np.array(list(article), np.uint64), np.array(list(article.values()), bool))
    return counter.table()


ARTICLES = st.lists(st.dictionaries(st.integers(0, 19), st.booleans(), min_size=1), min_size=1)


@given(ARTICLES)
def test_counts_are_exact_while_there_is_room(articles):
    occurs, linked = count(articles, 20).look_up(np.arange(20, dtype=np.uint64))
    assert occurs.tolist() == [sum(key in a for a in articles) for key in range(20)]
    assert linked.tolist() == [sum(a.get(key, 0) for a in articles) for key in range(20)]


@given(ARTICLES)
def test_leaving_an_article_out_equals_never_counting_it(articles):
    # These two make sure that the least used phrase of either table is equally rare.
    first, *others = [*articles, {20: False}, {20: False}]
    keys, links = np.array(list(first), np.uint64), np.array(list(first.values()))
    left_out = count([first, *others], 99).best(99).look_up_elsewhere(keys, links)
    np.testing.assert_array_equal(left_out, count(others, 99).best(99).look_up(keys))


def test_a_full_table_admits_a_phrase_that_is_common_only_late():
    early = [dict.fromkeys(range(10 * (n // 8), 10 * (n // 8) + 10), False) for n in range(200)]
    late = [dict.fromkeys([9999, *range(1000 + 9 * n, 1009 + 9 * n)], False) for n in range(200)]
    table = count(early + late, capacity=100)
    assert len(table.key) <= 100
    assert 180 <= table.look_up(np.array([9999], np.uint64))[0][0] <= 200


def test_the_shipped_model_is_small_and_has_its_notice():
    assert SHIPPED.stat().st_size < 5_000_000
    assert "Attribution-ShareAlike" in SHIPPED.with_name("NOTICE").read_text()


@pytest.mark.parametrize("text", ["", " \n", "of the", "...", "a"])
def test_text_without_candidates(text):
    assert texts(text, 0, at_least=5) == []

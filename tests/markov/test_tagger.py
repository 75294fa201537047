from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from namesakes.language.entities import KINDS, default_tagger, entities_in
from namesakes.language.entities.tokens import tagger_input

TEXT = """Dr. Ingrid Valtersen teaches at the University of Sheffield. She was born in Oslo.
In March she met Tom O'Reilly, an American, in New York."""


def written(text):
    return [(text[start:end], kind) for start, end, kind in entities_in([text])[0]]


def test_finds_people_places_and_organisations_and_no_other_capitals():
    assert written(TEXT) == [
        ("Ingrid Valtersen", "person"),
        ("University of Sheffield", "organisation"),
        ("Oslo", "place"),
        ("Tom O'Reilly", "person"),
        ("New York", "place"),
    ]


def test_each_text_gets_its_own_entities(listed_tagger):
    found = entities_in(["It rained. Bo left.", "", "Oslo"], listed_tagger)
    assert found == [[(11, 13, "person")], [], [(0, 4, "place")]]


def test_only_capitalised_runs_are_looked_at():
    tokens = tagger_input(["the Bank of the West is one of many", "of Rome and"])
    assert [tokens.words[n] for n in tokens.ids[tokens.candidates()]] == [
        *("Bank", "of", "the", "West", "Rome")
    ]


def test_a_sentence_with_no_end_is_tagged_to_its_last_word():
    clause = "then she flew to Paris with her dog, "
    assert written(clause * 3000) == [("Paris", "place")] * 3000


WORDS = [*TEXT.split(), "", "\n", "_", "É", "ǅ", "東京", "\ud800", "-", "&", "ＩＢＭ", "İ"]
sentence_lists = st.lists(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), max_size=6)


@given(sentence_lists | st.lists(st.text(), max_size=4))
def test_spans_are_in_order_and_independent_of_other_sentences(sentences):
    tagged = default_tagger().tag(sentences)
    assert tagged == [default_tagger().tag([sentence])[0] for sentence in sentences]
    for sentence, entities in zip(sentences, tagged, strict=True):
        assert all(0 <= a < b <= len(sentence) and kind in KINDS for a, b, kind in entities)
        assert all(one.end <= other.start for one, other in pairwise(entities))

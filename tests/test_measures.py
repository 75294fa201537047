import bcubed
import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.evaluate.measures import (
    all_in_one,
    bootstrap_interval,
    f_measure,
    one_in_one,
    score,
)

GOLD = [{"1", "2"}, {"3"}, {"4"}]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ([{"1", "2"}, {"2", "3"}, {"4"}], (0.75, 1, 6 / 7, 0.8, 1)),
        ([{"1", "2"}, {"3", "4"}], (0.75, 1, 6 / 7, 0.75, 1)),
        ([{"1", "2", "5"}, {"3"}, {"4"}], (1, 1, 1, 1, 1)),
        (all_in_one(GOLD), (0.375, 1, 6 / 11, 0.5, 1)),
        (one_in_one(GOLD), (1, 0.75, 6 / 7, 1, 0.75)),
    ],
)
def test_worked_examples(answer, expected):
    s = score(answer, GOLD)
    assert (s.precision, s.recall, s.f(), s.purity, s.inverse_purity) == pytest.approx(expected)


def test_pages_missing_from_an_answer_form_one_cluster():
    assert score([{"1", "2"}], GOLD) == score([{"1", "2"}, {"3", "4"}], GOLD)


def test_a_low_alpha_favours_recall():
    assert f_measure(0.5, 1, 0.2) == pytest.approx(1 / 1.2)


def test_a_file_holds_a_stranger_unless_one_person_is_on_all_its_pages():
    gold = [{"1", "2", "3"}, {"3", "4", "5"}, {"6"}, {"7"}, {"8"}]
    s = score([{"1", "2", "3"}, {"4", "5", "6"}, {"7", "8", "discarded"}], gold)
    assert (s.files, s.files_with_stranger) == (2, 1)


def test_the_interval_is_that_of_the_mean():
    low, high = bootstrap_interval([0.0, 1.0] * 50)
    assert (low, high) == pytest.approx((0.40, 0.60), abs=0.011)


LABELS = st.sets(st.integers(0, 4), min_size=1, max_size=3)


@given(st.lists(st.tuples(LABELS, LABELS), min_size=1, max_size=12))
def test_agrees_with_the_bcubed_package(pages):
    found, true = ({str(i): page[side] for i, page in enumerate(pages)} for side in (0, 1))
    answer, gold = (
        [{p for p in labels if k in labels[p]} for k in range(5)] for labels in (found, true)
    )
    ours = score(answer, gold)
    assert ours.precision == pytest.approx(bcubed.precision(found, true))
    assert ours.recall == pytest.approx(bcubed.recall(found, true))

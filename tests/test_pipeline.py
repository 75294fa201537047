import json
import pickle
import random

import pytest

import namesakes
from namesakes import demo
from namesakes.errors import InputError
from namesakes.methods import METHODS

ROWS = [json.loads(line) for line in demo.PAGES.read_text(encoding="utf-8").splitlines()]
BOXER = {"title": "Michael Clark", "snippet": "Michael Clark is a lightweight boxer from Columbus."}
DANCER = {"snippet": "Michael Clark founded a ballet company in Aberdeen, where he choreographs."}


@pytest.fixture(params=METHODS)
def method(request):
    return request.param


def test_order_makes_no_difference(method):
    rows = [*ROWS, ROWS[0] | {"id": "2"}, {"title": demo.NAME}, {"snippet": f"{demo.NAME} sings"}]
    expected = namesakes.disambiguate(demo.NAME, rows, method=method).to_dict()
    for seed in range(3):
        shuffled = random.Random(seed).sample(rows, len(rows))
        assert namesakes.disambiguate(demo.NAME, shuffled, method=method).to_dict() == expected


def test_every_page_is_under_a_person_or_set_aside(method):
    data = namesakes.disambiguate(demo.NAME, ROWS, method=method).to_dict()
    placed = {page for person in data["people"] for page in person["pages"]}
    aside = {entry["page"] for entry in data["set_aside"]}
    assert placed | aside == {row["id"] for row in ROWS} == {page["id"] for page in data["pages"]}
    assert aside == {"24"} and "24" not in placed


@pytest.mark.parametrize(
    ("rows", "sizes"),
    [([], []), ([BOXER], [1]), ([BOXER, DANCER], [1, 1]), ([{"title": "Michael Clark"}], [1])],
)
def test_few_pages(method, rows, sizes):
    result = namesakes.disambiguate("Michael Clark", rows, method=method)
    assert [len(person.pages) for person in result.people] == sizes
    assert all(person.label for person in result.people)


def test_identical_pages_are_one_person(method):
    result = namesakes.disambiguate("Michael Clark", [BOXER, BOXER, BOXER, DANCER], method=method)
    assert [len(person.pages) for person in result.people] == [3, 1]


def test_a_repeated_id_gets_a_suffix_that_no_other_page_has():
    rows = [BOXER | {"id": 7}, DANCER | {"id": "7"}, DANCER | {"id": "7-2"}]
    result = namesakes.disambiguate("Michael Clark", rows)
    assert [page.id for page in result.pages] == ["7", "7-2", "7-3"]


def test_a_result_still_explains_after_pickling(method):
    result = namesakes.disambiguate(demo.NAME, ROWS, method=method)
    assert pickle.loads(pickle.dumps(result)).explain("1", "4") == result.explain("1", "4")


def test_explaining_a_page_set_aside_or_unknown():
    result = namesakes.disambiguate(demo.NAME, ROWS)
    assert "set aside: no mention" in str(result.explain("1", "24"))
    with pytest.raises(InputError, match="no page has the id '99'"):
        result.explain("1", "99")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: namesakes.disambiguate(" ", []), "name is blank"),
        (lambda: namesakes.disambiguate("A B", "results/"), "namesakes.read"),
        (lambda: namesakes.disambiguate("A B", [BOXER, 3]), r"pages\[1\]"),
        (lambda: namesakes.disambiguate("A B", [], method="magic"), "method must be one of"),
        (lambda: namesakes.disambiguate("A B", [BOXER] * 20_001), "20,000"),
        (lambda: namesakes.disambiguate("Clark", [BOXER] * 5001, method="keyphrase"), "5,000"),
        (lambda: namesakes.Evidence(strictness=float("nan")), "from -5 to 5"),
    ],
)
def test_bad_arguments_name_their_cause(call, message):
    with pytest.raises(namesakes.NamesakesError, match=message):
        call()


def test_a_search_engines_markup_is_not_text():
    row = {"snippet": "<b>Sean</b> <b>O&#x27;Brien</b> &amp; sons"}
    (page,) = namesakes.disambiguate("Sean O'Brien", [row]).people[0].pages
    assert page.snippet == "Sean O'Brien & sons"


def test_adjacent_inline_elements_do_not_hide_the_name():
    row = {"html": "<span>Michael Clark</span><span>Partner</span>"}
    assert namesakes.disambiguate("Michael Clark", [row]).people

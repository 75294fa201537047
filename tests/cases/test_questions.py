from dataclasses import replace

import pytest

from namesakes import Case, demo
from namesakes.corrections import apply_corrections
from namesakes.corrections.active_learning.ranking import (
    best_questions,
    scored_questions,
    shipped_weights,
)
from namesakes.statements import SURE, Statement
from namesakes.values.date import Date

TWO_CAMPS = {"ab": 0.9, "bc": 0.8, "ac": 0.9, "de": 0.9, "ef": 0.8, "df": 0.9, "cd": 0.3}


def queue(case):
    return best_questions(case.state.corrected, 100)


def pairs(case):
    return {
        scored.question.first + scored.question.second
        for scored in scored_questions(case.state.corrected)
    }


def test_a_weak_seam_between_many_pages_comes_first(toy):
    first = queue(toy("abcdef", TWO_CAMPS))[0]
    assert {first.first, first.second} == {"a", "d"}
    assert (first.together, first.pages) == (True, 3)


def test_a_page_that_is_like_a_person_comes_before_one_that_is_not(toy):
    links = {"ab": 0.9, "bc": 0.9, "ac": 0.9, "ae": 0.6, "be": 0.5, "ad": 0.02}
    asked = [q.second for q in queue(toy("abc d e", links)) if not q.together]
    assert asked == ["e", "d"]


def test_a_person_is_doubted_more_once_a_stranger_has_been_found(toy):
    def worth(answer):
        case = toy("abcdef gh", TWO_CAMPS | {"gh": 0.9}).say(f"{answer} g h")
        candidate = next(d for d in scored_questions(case.state.corrected) if d.question.pages == 3)
        return candidate.worth(shipped_weights())

    assert worth("different") > worth("same")


@pytest.mark.parametrize("page", "bc")
@pytest.mark.parametrize("shared", ["host", "year"])
def test_two_people_who_share_a_host_or_a_year_of_birth_are_asked_about_first(toy, page, shared):
    case = toy("ax b c", {"ax": 0.9})

    def marked(entry):
        if entry.page.id not in ("a", page):
            return entry
        if shared == "year":
            born = Statement("date_of_birth", Date.parse("1961"), "1961", SURE)
            return replace(entry, statements=(born,))
        return replace(entry, page=replace(entry.page, url=f"https://lee.example/{entry.page.id}"))

    name, entries, clustering = case.analysis[1:4]
    corrected = apply_corrections(
        name, case.contents.pages, [*map(marked, entries)], clustering, []
    )
    assert next(q.second for q in best_questions(corrected, 9) if not q.together) == page


def test_two_people_whom_one_list_has_are_asked_about_after_two_whom_none_has(toy):
    links = {"ab": 0.9, "cd": 0.9, "ef": 0.9, "ac": 0.3, "ae": 0.3}
    for words, first in (("abxL cdL efM M", "e"), ("abxL cdM efL M", "c")):
        asked = [q.second for q in queue(toy(words, links)) if q.first == "a" and not q.together]
        assert next(page for page in asked if page in "ce") == first


def test_the_shipped_weights_are_those_of_the_signs(toy):
    found = {
        d.kind: {"bias", *d.features}
        for d in scored_questions(toy("abcde f", TWO_CAMPS).state.corrected)
    }
    assert found == {kind: set(shipped_weights()[kind]) for kind in ("within", "between")}


def test_a_list_is_asked_about_for_each_person_but_never_comes_first(toy):
    case = toy("abef cd L L", {"ab": 0.9, "ae": 0.9, "af": 0.9, "cd": 0.9, "cL": 0.5})
    assert {pair for pair in pairs(case) if "L" in pair} == {"aL", "cL"}
    assert {pair for pair in pairs(case.say("same c L")) if "L" in pair} == {"aL"}
    assert not any("L" in pair for pair in pairs(case.say("different a L")))


def test_only_the_list_is_at_stake_in_a_question_about_it(toy):
    case = toy("abc LM L M", {"ab": 0.9, "bc": 0.9, "LM": 0.9})
    assert {question.pages for question in queue(case) if question.second in "LM"} == {1}


@pytest.mark.parametrize("answer", ["same", "different", "unsure"])
def test_a_set_aside_page_is_asked_about_once_if_it_has_both_names(rows, answer):
    given, surname = demo.NAME.split()
    texts = {
        "both": f"Our thanks go to Ted {surname}, and to his cousin {given} for the cake.",
        "one": f"Our thanks go to Ted {surname} for the cake.",
    }
    case = Case.create("robin", demo.NAME, rows + [{"id": k, "text": t} for k, t in texts.items()])
    assert {aside.page.id for aside in case.result().set_aside} >= set(texts)
    (question,) = (q for q in case.questions(100) if q.second in texts)
    assert (question.second, question.together, question.pages) == ("both", False, 1)
    case.correct(answer, question.first, question.second)
    holders = [{page.id for page in person.pages} for person in case.result().people]
    assert [question.first in own for own in holders if "both" in own] == [True] * (
        answer == "same"
    )
    assert not any(q.second == "both" and q.first == question.first for q in case.questions(100))


def test_a_case_without_people_has_no_questions():
    assert Case.create("robin", demo.NAME, [{"text": "Nobody is named here."}]).questions() == []

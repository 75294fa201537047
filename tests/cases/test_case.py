import pickle
import random
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

import namesakes
from namesakes import Case, demo
from namesakes.cases import CaseExists, UnknownCase, cache
from namesakes.corrections import Contradiction, Correction, UnknownId
from namesakes.errors import InputError, SourceError
from namesakes.methods import METHODS, method_named
from namesakes.progress import reporting_to

BOXER = "Robin Quillfeather is a lightweight boxer from Columbus who won the Golden Gloves title."


def owners(result, page):
    return {person.id for person in result.people if page in {p.id for p in person.pages}}


def without_case(result):
    data = result.to_dict()
    for person in data["people"]:
        person.pop("former_ids", None)
    return {key: value for key, value in data.items() if key != "case"}


def steps_of(action):
    totals = {}
    with reporting_to(lambda step, done, total: totals.update({step: done})):
        action()
    return totals


@pytest.mark.parametrize("method", METHODS)
def test_a_reopened_case_is_a_plain_run(rows, method):
    plain = namesakes.disambiguate(demo.NAME, rows, method=method)
    Case.create("robin", demo.NAME, rows, method=method)
    kept = Case("robin").result()
    assert without_case(kept) == without_case(plain)
    assert (kept.pages, kept.entries) == (plain.pages, plain.entries)
    assert pickle.loads(pickle.dumps(kept)).explain("1", "4") == plain.explain("1", "4")


@pytest.mark.parametrize("method", METHODS)
def test_added_pages_are_grouped_as_in_one_run_and_old_ones_are_not_read(rows, method, people):
    Case.create("robin", demo.NAME, rows[:-1], method=method).result()
    case = Case("robin")
    steps = steps_of(lambda: (case.add(rows), case.result()))
    steps.pop("Re-classifying outliers", None)
    assert steps["Reading pages"] == steps["Reading what pages say"] == 1
    assert steps.get("Encoding passages", 0) <= 2 and steps.get("Finding key phrases", 0) <= 1
    plain = namesakes.disambiguate(demo.NAME, rows, method=method)
    assert case.result().clustering.affinities == plain.clustering.affinities
    assert sorted(map(sorted, people(case.result()).values())) == sorted(
        map(sorted, people(plain).values())
    )


@pytest.mark.parametrize("method", METHODS)
def test_corrections_hold_after_new_pages_and_at_any_strictness(rows, method):
    case = Case.create("robin", demo.NAME, rows[:15], method=method)
    case.correct("same", "2", "5")
    case.correct("different", "1", "4")
    case.correct("rename", "3", label="The engineer")
    case.add(rows[15:])
    counts = []
    for strictness in (-5, 0, 5):
        case.set_strictness(strictness)
        result = Case("robin").result()
        assert owners(result, "2") == owners(result, "5")
        assert owners(result, "1") != owners(result, "4")
        assert case.person(*owners(result, "3")).label == "The engineer"
        counts.append(len(result.people))
    assert counts[0] < counts[2] and case.strictness == 5
    assert "A human decided this" in result.explain("4", "1").verdict


def test_people_keep_their_ids_and_what_is_new_is_marked(case, people):
    before = people(case.result())
    assert case.result().case.new_pages == ()
    added = case.add({"id": "1", "text": f"{BOXER} Round {n}."} for n in range(12))
    result = Case("robin").result()
    assert len(added.new) == 12 and "1" not in added.new and "1-2" in added.new
    assert result.case.new_pages == added.new
    assert result.case.new_people == (f"p{len(before) + 1}",) == (result.people[0].id,)
    assert all(people(result)[id] >= pages - {"6"} for id, pages in before.items())
    case.mark_seen()
    assert case.result().case.new_people == ()


def test_other_methods_and_strictness_and_back_restore_every_id(case, people):
    chance, shown = random.Random(1), {("evidence", 0): people(case.result())}
    settings = [(method, strictness) for method in METHODS for strictness in (-5, 0, 5)]
    for method, strictness in [*chance.sample(settings, 9), *chance.sample(settings, 9)]:
        Case("robin").set_method(method_named(method, strictness=strictness))
        revision, now = case.revision, people(Case("robin").result())
        assert now == shown.setdefault((method, strictness), now)
        for id, pages in shown["evidence", 0].items():
            assert pages & {page.id for page in case.person(id).pages}
        assert case.revision == revision


def test_a_merged_id_leads_on_and_returns_after_undo(case, people):
    before = people(case.result())
    case.correct("same", "p1", "p2")
    assert Case("robin").person("p2").id == "p1"
    assert case.person("p1").former_ids == ("p2",)
    undone = Case("robin").undo()
    assert people(case.result()) == before
    assert case.history() == (undone,) and undone.undone >= undone.time > "2000"
    with pytest.raises(InputError, match="no correction to undo"):
        case.undo()


def test_another_capture_of_a_page_keeps_its_id_and_its_corrections(case, rows):
    page = {"id": "x", "url": "https://ring.example/q", "snippet": BOXER}
    case.add([page])
    case.correct("move", "x", "p2")
    assert case.add([page | {"id": "99"}]).known == ("x",)
    full = page | {"id": "7", "text": f"{BOXER} He trains at dawn."}
    assert case.add([full]).updated == ("x",)
    assert case.add([page, full]).known == ("x",)
    assert case.page("x")[0].text.endswith("at dawn.")
    assert owners(case.result(), "x") == {"p2"}
    colleague = page | {"snippet": "Robin Quillfeather keeps the club's accounts and membership."}
    assert case.add([colleague]).new == ("x-2",)


def test_a_new_version_keeps_the_snippet_that_gave_the_name(case):
    case.add([{"id": "x", "url": "https://ring.example/q", "snippet": BOXER}])
    saved = {"url": "https://ring.example/q", "text": BOXER.replace(demo.NAME, "The champion")}
    assert case.add([saved]).updated == ("x",)
    assert owners(case.result(), "x")


def test_a_page_with_no_address_is_known_by_its_id_too(case):
    assert case.add([{"id": "1", "text": BOXER}]).new == ("1-2",)
    (again,) = namesakes.disambiguate(demo.NAME, [{"id": "1", "text": BOXER}]).pages
    added = case.add([again, {"id": "copy", "text": BOXER}])
    assert (added.known, added.new) == (("1-2",), ("copy",))


def test_a_refusal_changes_nothing(case):
    case.correct("same", "1", "2")
    case.result()
    before = case.file.read_bytes()
    for error, call in [
        (Contradiction, lambda: case.correct("different", "2", "1")),
        (UnknownId, lambda: case.correct("same", "1", "99")),
        (UnknownId, lambda: case.undo(7)),
        (UnknownId, lambda: case.page("99")),
        (InputError, lambda: case.correct("rename", "p1", label="\x1b[2J")),
        (InputError, lambda: case.set_strictness(9)),
        *((InputError, partial(case.questions, limit)) for limit in (0, -1, "3", 2.5, None)),
        (SourceError, lambda: case.add([{"text": BOXER}, 3])),
        (InputError, lambda: case.check_name("Ann Lee")),
        (CaseExists, lambda: Case.create("ROBIN", "Ann Lee")),
        (UnknownCase, lambda: Case("nobody")),
    ]:
        with pytest.raises(error):
            call()
    assert case.file.read_bytes() == before
    case.check_name("robin  QUILLFEATHER")


def test_stored_work_is_void_when_the_code_changes(case, people, monkeypatch):
    case.correct("same", "1", "2")
    before = people(case.result())
    assert steps_of(Case("robin").result) == {}
    monkeypatch.setattr(cache, "install_fingerprint", lambda: "a later version")
    assert steps_of(Case("robin").result)["Reading what pages say"] == 25
    assert steps_of(Case("robin").result) == {}
    assert people(Case("robin").result()) == before


def test_a_page_may_have_a_persons_id(rows, people):
    case = Case.create("robin", demo.NAME, [row | {"id": f"p{row['id']}"} for row in rows])
    before = people(case.result())
    assert case.correct("not-a-person", "p5").page_ids == ("p5",)
    case.correct("same", "person:p1", "person:p4")
    assert people(case.result())["p1"] == before["p1"] | before["p4"]


def test_two_pages_with_one_address_are_corrected_one_by_one(people):
    texts = {"a": BOXER, "b": f"{BOXER} He has retired.", "c": "Robin Quillfeather plays jazz."}
    staff = [{"id": id, "url": "https://club.example/", "text": text} for id, text in texts.items()]
    case = Case.create("club", demo.NAME, staff)
    case.correct("different", "a", "b")
    case.correct("same", "b", "c")
    assert case.add(staff).known == ("a", "b", "c")
    assert sorted(map(sorted, people(case.result()).values())) == [["a"], ["b", "c"]]


def test_the_manuals_examples_run(capsys):
    manual = (Path(__file__).parents[2] / "docs" / "cases.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, {})
    printed = capsys.readouterr().out
    assert printed.startswith("The biologist\n") and "A human decided this" in printed


def test_an_empty_case_and_a_person_of_unnamed_pages():
    case = Case.create("empty", "Ann Lee")
    assert case.result().people == () and case.questions() == []
    case.add([{"id": "a", "text": "A photograph."}, {"id": "b", "text": "Another one."}])
    case.correct("same", "a", "b")
    (person,) = case.result().people
    assert person.label and len(person.pages) == 2


def test_corrections_without_a_case_follow_a_page_to_its_new_id():
    pages = namesakes.read(demo.PAGES)
    first = namesakes.disambiguate(demo.NAME, pages)
    page = {page.id: page for page in pages}
    corrections = [
        Correction.same(page["1"], page["2"]),
        Correction.rename(first.people[2], "The keeper"),
        Correction.not_a_person(page["22"]),
    ]
    renumbered = [replace(p, id=f"n{p.id}") for p in pages if p.id != "22"]
    result = namesakes.disambiguate(demo.NAME, renumbered, corrections=corrections)
    assert owners(result, "n1") == owners(result, "n2")
    assert "The keeper" in [person.label for person in result.people]
    with pytest.raises(Contradiction, match="Pages 1 and 2 are about the same person"):
        opposed = [*corrections, Correction.different("2", "1")]
        namesakes.disambiguate(demo.NAME, pages, corrections=opposed)
    with pytest.raises(UnknownId, match="'99'"):
        namesakes.disambiguate(demo.NAME, pages, corrections=[Correction.same("1", "99")])

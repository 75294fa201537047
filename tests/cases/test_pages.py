"""Adding, replacing and removing a case's pages. None is lost, and none is stored twice."""

import shutil

import pytest

from namesakes import Case
from namesakes.cases import intake
from namesakes.cases.versions import Relation
from namesakes.corrections import UnknownId
from namesakes.errors import InputError

NURSE = "Ann Lee is a nurse at Acme Hospital in Leeds. She was born in 1950."
MORE = "She trained in Bradford, leads the night team, and has written about wound care. " * 2
STAFF = {"id": "a", "url": "https://acme.example/staff/lee", "title": "Acme Hospital Leeds"}
pytestmark = pytest.mark.usefixtures("plain")


def texts(case):
    return {page.id: page.text or page.snippet for page in Case(case.case).result().pages}


@pytest.mark.parametrize(
    "worse", ["Page not found", "Seite nicht gefunden. " * 40, "404", "Ann Lee is a nurse at Acme"]
)
def test_an_error_page_or_a_teaser_never_replaces_a_text(worse):
    case = Case.create("lee", "Ann Lee", [STAFF | {"text": NURSE}])
    added = case.add([STAFF | {"text": worse}])
    assert texts(case) == {"a": NURSE}
    assert added.kept == added.known == ("a",) and "1 not replaced" in str(added)


def test_the_real_page_replaces_an_error_page():
    case = Case.create("lee", "Ann Lee", [STAFF | {"text": "Page not found"}])
    assert case.add([STAFF | {"text": NURSE}]).updated == ("a",)
    assert case.add([STAFF | {"text": "Page not found"}]).known == ("a",)
    assert texts(case) == {"a": NURSE}


@pytest.mark.parametrize("part", ["text", "snippet"])
def test_what_an_earlier_version_lost_returns_when_it_is_given_again(monkeypatch, part):
    case = Case.create("lee", "Ann Lee", [STAFF | {part: NURSE}])
    with monkeypatch.context() as patch:
        patch.setattr(intake, "relation", lambda *_: (Relation.VERSION, 1.0))
        patch.setattr(intake, "combined", lambda new, old: new)
        case.add([STAFF | {part: "Page not found"}])
    assert texts(case) == {"a": "Page not found"}
    assert case.add([STAFF | {part: NURSE}]).updated == ("a",)
    assert NURSE in texts(case)["a"]


def test_another_text_at_the_address_is_kept_beside_the_first():
    case = Case.create("lee", "Ann Lee", [STAFF | {"text": NURSE + MORE}])
    assert case.add([STAFF | {"text": "Ann Lee has retired to Whitby."}]).new == ("a-2",)


def test_two_snippets_of_one_page_are_both_kept():
    first, second = "Ann Lee is a nurse.", "Night team leader Ann Lee trained in Bradford."
    case = Case.create("lee", "Ann Lee", [STAFF | {"snippet": first}])
    assert case.add([STAFF | {"snippet": second}]).updated == ("a",)
    for again in (first, second, "Ann Lee trained"):
        assert case.add([STAFF | {"snippet": again}]).known == ("a",)
    assert texts(case) == {"a": f"{first} … {second}"}


def test_a_saved_file_is_known_wherever_it_lies(tmp_path):
    (saved := tmp_path / "one" / "saved").mkdir(parents=True)
    for name, content in {"a.txt": NURSE, "b.html": f"<p>{NURSE} {MORE}", "c.jpg": "x"}.items():
        (saved / name).write_text(content)
    case = Case.create("lee", "Ann Lee", saved.parent)
    shutil.copytree(saved, tmp_path / "two" / "copy")
    shutil.copy(saved / "a.txt", tmp_path / "a (1).txt")
    for source in (saved, tmp_path / "two", saved / "b.html", tmp_path / "a (1).txt"):
        assert case.add(source).new == ()
    (saved / "d.jpg").write_text("y")
    assert case.add(saved).new == ("d.jpg",)


def test_a_removed_page_leaves_and_comes_back_with_its_decisions(plain, people):
    pages = plain("a=t1a b=t1a x=t2a")
    case = Case.create("lee", "Ann Lee", pages)
    case.correct("move", "x", "p1")
    assert case.remove_pages("x").text == "Removed page x."
    result = Case("lee").result()
    assert (people(result), result.case.decisions) == ({"p1": {"a", "b"}}, ())
    assert Case.all()[0].pages == 2
    assert case.add([{"id": "x", "text": NURSE}]).new == ("x-2",)
    assert case.add(pages).new == ("x",)
    assert people(case.result())["p1"] == {"a", "b", "x"}
    with pytest.raises(UnknownId, match="'z'"):
        case.remove_pages("a", "z")


def test_a_decision_does_not_pass_to_another_page_at_the_same_address(people):
    rows = [STAFF | {"text": NURSE}, STAFF | {"id": "b", "text": "Ann Lee keeps the accounts."}]
    case = Case.create("lee", "Ann Lee", rows)
    case.correct("not-a-person", "a")
    case.remove_pages("a")
    assert list(people(case.result()).values()) == [{"b"}]


def test_undoing_an_addition_restores_the_earlier_versions():
    case = Case.create("lee", "Ann Lee", [STAFF | {"text": NURSE}])
    with pytest.raises(InputError, match="no addition or removal to undo"):
        case.undo_pages()
    added = case.add([STAFF | {"text": NURSE + MORE}, {"id": "b", "text": "Ann Lee sings."}])
    after = texts(case)
    assert case.undo_pages(added.number).text == "Added 1 new page, 1 updated."
    assert (texts(case), case.result().case.new_pages) == ({"a": NURSE}, ())
    assert not case.redo_pages().undone and texts(case) == after


def test_an_addition_tells_who_merged_and_which_pages_moved(plain):
    case = Case.create("lee", "Ann Lee", plain("a=t1a b=t1a c=t1a d=t2a e=t2a f=t2a x=t3a"))
    (moved,) = plain("c=t2a")
    case.add([*plain("g=t1a,t3a"), moved])
    notes = Case("lee").result().to_dict()["case"]
    assert notes["merges"] == [{"former_id": "p3", "person": "p1"}]
    assert notes["moves"] == [{"page": "c", "source": "p1", "person": "p2"}]
    case.mark_seen()
    assert case.result().case.merges == case.result().case.moves == ()


def test_the_list_of_cases_counts_things_apart():
    school = {"title": "Ann Lee Elementary School", "text": "Ann Lee Elementary School opens."}
    result = Case.create("lee", "Ann Lee", [{"text": NURSE}, school]).result()
    assert [person.kind == "person" for person in result.people] == [True, False]
    assert [(summary.people, summary.things) for summary in Case.all()] == [(1, 1)]


def test_a_misspelt_name_is_corrected_and_aliases_are_kept(plain, people):
    case = Case.create("lee", "Bo Ek", plain("a=t1a b=t1a"), aliases=["A. Marsh", " A. Marsh"])
    assert (case.result().people, Case("lee").aliases) == ((), ("A. Marsh",))
    case.set_name("Ann Lee")
    for opened in (case, Case("lee")):
        assert people(opened.result()) == {"p1": {"a", "b"}}
        assert (opened.result().name, opened.aliases) == ("Ann Lee", ("A. Marsh",))
    for name, aliases in [(" ", ()), ("Ann Lee", "Ann Marsh"), ("Ann Lee", [""])]:
        with pytest.raises(InputError):
            case.set_name(name, aliases)

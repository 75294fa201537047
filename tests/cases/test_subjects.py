"""A decision reaches what its author saw, and stays there through undo and redo."""

import pytest

from namesakes import Case
from namesakes.cases import StaleRevision
from namesakes.corrections import Contradiction, Dependency
from namesakes.errors import InputError

CAMPS = {"ab": 0.9, "ac": 0.9, "bc": 0.8, "ad": 0.7, "de": 0.9}


def chain_of(refusal):
    return [correction.number for correction in refusal.value.chain]


@pytest.mark.parametrize("page", "abcde")
@pytest.mark.parametrize("then", ["split {}", "reject {}", "not-a-person p1"])
def test_a_confirmed_page_cannot_be_taken_away(toy, page, then):
    case = toy("abcde x", CAMPS).say(f"confirm {page}")
    with pytest.raises(Contradiction) as refusal:
        case.say(then.format(page))
    assert chain_of(refusal) == [1]


@pytest.mark.parametrize("page", "abcde")
def test_what_was_said_of_a_person_stays_when_a_page_is_split_off(toy, page):
    kept = "c" if page != "c" else "b"
    case = toy("abcde x", CAMPS).say("rename p1 Boxer", f"confirm {kept}", f"split {page}")
    assert page not in case.people["p1"] and kept in case.people["p1"]
    assert case.labels == {case.people["p1"]: "Boxer"}


def test_a_split_takes_the_pages_that_are_like_it(toy):
    assert toy("abcde", CAMPS).say("split e").people == {"p1": "abc", "p2": "de"}


@pytest.mark.parametrize(
    ("later", "after"),
    [("not-a-person p1", "de x"), ("reject d", "abc d e x"), ("move a p2", "ax bc de")],
)
@pytest.mark.parametrize("first", ["split e", "different a e"])
def test_a_later_decision_does_not_deal_the_sides_of_a_split_anew(toy, first, later, after):
    assert str(toy("abcde x", CAMPS).say(first, later)) == after


def test_rejected_pages_do_not_find_each_other_again(toy):
    assert str(toy("abc x").say("reject b", "reject c", "move a p2")) == "ax b c"


def test_a_label_does_not_pass_to_a_page_that_has_become_someone_elses(toy):
    case = toy("ab xyz", {"ab": 1}).say("rename p2 Boxer").regroup("ax b yz")
    assert case.say("reject a").labels == {"x": "Boxer"}


@pytest.mark.parametrize("said", ["reject {}", "split {}", "move {} x"])
@pytest.mark.parametrize("pages", ["ab", "ba"])
def test_the_page_that_is_taken_leaves_whatever_was_undone_before(toy, said, pages):
    case = toy("ab x").say(f"reject {pages[0]}").undo().say(said.format(pages[1]))
    assert case.people["p1"] == pages[0]


def test_nobody_chose_the_pages_that_join_two_people(toy):
    for page in "abcde":
        case = toy("abc de", CAMPS).say("same p1 p2", f"reject {page}")
        assert case.people["p1"] == "abcde".replace(page, "")


@pytest.mark.parametrize("later", ["same p3 p2", "same d x", "rename p3 Stranger", "move x p3"])
def test_an_undo_never_turns_a_later_decision_on_someone_else(toy, later):
    case = toy("abcd xy").say("reject d", later, "rename p1 Boxer")
    with pytest.raises(Dependency) as refusal:
        case.undo(1)
    assert chain_of(refusal) == [2]
    case.undo(1, dependents=True)
    assert (case.people, case.labels) == ({"p1": "abcd", "p2": "xy"}, {"abcd": "Boxer"})
    with pytest.raises(Dependency, match="redone first") as refusal:
        case.redo(2)
    assert chain_of(refusal) == [1]
    assert str(case.redo().redo()) == str(toy("abcd xy").say("reject d", later))


def test_a_redo_never_takes_a_later_decision_along(toy):
    case = toy("abcd x").say("reject d").undo().say("move x p1", "same a d")
    with pytest.raises(Contradiction):
        case.redo()
    case = toy("ab x").say("move x p1").undo().say("rename p2 Baker")
    with pytest.raises(Dependency) as refusal:
        case.redo()
    assert chain_of(refusal) == [2]


def test_undoing_a_merge_leaves_a_later_label_with_the_larger_file(toy):
    case = toy("abcd x").say("confirm x", "same p1 p2", "rename p1 Boxer").undo(2)
    assert case.labels == {"abcd": "Boxer"}


@pytest.mark.parametrize(
    ("before", "said", "label"),
    [
        ("abcde x", ["rename p1 Large", "rename p2 Small"], "Large"),
        ("abcde x", ["rename p2 Small"], None),
        ("abc xy", ["rename p2 Small"], "Small"),
        ("abc xy", ["rename p1 Large", "rename p2 Small"], "Large"),
    ],
)
@pytest.mark.parametrize("merge", ["same p2 p1", "same a x"])
def test_a_small_files_label_does_not_take_over_a_large_one(toy, before, said, label, merge):
    case = toy(before).say(*said)
    labels = case.labels
    assert list(case.say(merge).labels.values()) == [label] * bool(label)
    assert ('"Small" goes' in case.contents.corrections[-1].text) == (label != "Small")
    assert case.undo().labels == labels


def test_where_the_method_merges_two_labelled_files_the_larger_keeps_its_label(toy):
    case = toy("abcde x").say("rename p1 Large", "rename p2 Small")
    assert case.regroup("abcdex").labels == {"abcdex": "Large"}


def test_a_person_who_is_named_keeps_their_only_page(toy):
    case = toy("abc de x").say("rename p3 Baker", "several x p3 p1")
    assert (case.people, case.labels) == ({"p1": "abcx", "p2": "de", "p3": "x"}, {"x": "Baker"})
    assert case.say("move e p3").people == {"p1": "abcx", "p2": "d", "p3": "ex"}
    assert str(toy("abL L de").say("several L p3 p2")) == "L Lde ab"


def test_a_former_id_means_the_pages_that_it_brought(toy):
    def merged():
        return toy("abcde x").switch(1, "abcdex")

    assert merged().say("not-a-person p2").people == {"p1": "abcde"}
    assert merged().say("rename p2 Baker").switch(0, "abcde x").labels == {"x": "Baker"}
    assert merged().say("rename p1 Boxer").switch(0, "abcde x").labels == {"abcde": "Boxer"}


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("confirm a", "Page a is confirmed for p1."),
        ("move a p2", "Page a is moved to p2."),
        ("same p1 p2", "Person p1 and person p2 are the same person."),
        ("different x p1", "Page x and person p1 are different people."),
        ("not-a-person p1", "The 3 pages of p1 are not about a person."),
        ("rename p2 Baker", 'Person p2 is called "Baker".'),
    ],
)
def test_a_decision_is_told_in_the_ids_that_were_chosen(toy, said, text):
    assert toy("abc x").say(said).contents.corrections[0].text == text


@pytest.fixture
def lee(plain):
    return Case.create("lee", "Ann Lee", plain("a=t1a b=t1a c=t1b d=t2a e=t2a x=t3a"))


@pytest.mark.parametrize(
    "said", ["not-a-person p3", "rename p3", "same p3 p2", "confirm x", "move a person:p3"]
)
def test_a_write_about_someone_who_has_changed_is_refused(lee, said):
    seen = lee.result().case.revision
    Case("lee").set_strictness(-1)
    kind, *ids = said.split()
    with pytest.raises(StaleRevision, match="changed since you saw it"):
        lee.correct(kind, *ids, label="Baker" * (kind == "rename"), revision=seen)
    assert lee.history() == ()


def test_work_on_someone_else_does_not_stand_in_the_way(lee, plain):
    seen = lee.revision
    lee.correct("reject", "a")
    lee.correct("rename", "p2", label="Diver")
    lee.add(plain("f=t1a"))
    assert lee.correct("rename", "p3", label="Baker", revision=seen).number == 3
    lee.set_strictness(1, revision=seen)
    for stale in (
        lambda: lee.correct("rename", "p2", label="Swimmer", revision=seen),
        lambda: lee.undo(revision=seen),
        lambda: lee.undo(1, dependents=True, revision=seen),
        lambda: lee.mark_seen(revision=seen),
        lambda: lee.remove_pages("b", revision=seen),
        lambda: lee.set_strictness(0, revision=seen),
        lambda: Case.remove("lee", revision=seen),
    ):
        with pytest.raises(StaleRevision):
            stale()
    assert lee.undo(2, revision=seen).undone


def test_a_revision_of_a_deleted_case_fits_no_later_one(lee, plain):
    seen = lee.revision
    lee.delete()
    other = Case.create("lee", "Ann Lee", plain("a=t1a x=t3a"))
    other.correct("confirm", "a")
    with pytest.raises(StaleRevision, match="replaced"):
        other.correct("not-a-person", "x", revision=seen)


def test_a_note_is_kept_shown_and_can_be_changed(lee):
    lee.correct("reject", "a", note="Born\nin 1950; phone +44 20 7946 0123")
    assert Case("lee").history()[0].note == "Born in 1950; phone +44 20 7946 0123"
    (shown,) = lee.result().to_dict()["case"]["decisions"]
    assert shown["note"].startswith("Born in 1950") and "7946" not in shown["note"]
    assert lee.undo().note and lee.redo().note
    assert lee.set_note(1, " ").note == Case("lee").history()[0].note == ""
    for note in ("\x1b[2J", "x" * 2001, None):
        with pytest.raises(InputError, match="a note"):
            lee.set_note(1, note)


@pytest.mark.parametrize("text", ["زیست\u200cشناس", "ශ්\u200dරී", "👩\u200d🔬 Lee"])
def test_joiners_are_part_of_a_label_and_of_a_cases_name(plain, text):
    case = Case.create(text, "Ann Lee", plain("a=t1a"))
    case.correct("rename", "p1", label=f"\u200f{text}")
    assert (Case(text).case, case.person("p1").label) == (text, text)
    with pytest.raises(InputError, match="blank"):
        case.correct("rename", "p1", label="\u200c")

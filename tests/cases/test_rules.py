from itertools import combinations

import pytest

from namesakes.corrections import Contradiction
from namesakes.errors import InputError

TWO_CAMPS = {"ab": 0.9, "bc": 0.8, "ac": 0.9, "de": 0.9, "ef": 0.8, "df": 0.9, "cd": 0.3}


@pytest.mark.parametrize(
    ("before", "said", "after"),
    [
        ("abc de f", ["same a d"], "abcde f"),
        ("abc de f", ["same p2 p3"], "abc def"),
        ("abc de f", ["move a p2"], "ade bc f"),
        ("abc de f", ["move a p2", "move a p3"], "af bc de"),
        ("abc de f", ["move a p2", "same a f"], "adef bc"),
        ("abc de f", ["move _ p2"], "_de abc f"),
        ("abc de f", ["reject b"], "ac b de f"),
        ("abc de f", ["reject b", "same b f"], "ac bf de"),
        ("abc de f", ["not-a-person p2 f"], "abc"),
        ("abc de f", ["several a"], "bc de f"),
        ("abc de f", ["several a p2 p3"], "ade af bc"),
        ("abc de f", ["several a p2"], "abc ade f"),
        ("abc de f", ["confirm a", "unsure a d", "different a d"], "abc de f"),
        ("abL cdL ef", ["same L e"], "Lab Lcd Lef"),
        ("abL cdL ef", ["same L a", "same L c"], "Lab Lcd ef"),
        ("abL cdL ef", ["different L a"], "L Lcd ab ef"),
        ("abL cdL ef", ["move L e"], "Lef ab cd"),
        ("abL cdL ef", ["not-a-person L"], "ab cd ef"),
        ("abcL deL", ["different L a", "move b p3"], "Lb Lde ac"),
        ("abL L ef", ["same p3 e"], "Lab Lef"),
    ],
)
def test_each_kind(toy, before, said, after):
    assert str(toy(before).say(*said)) == after


def test_different_splits_the_whole_person_by_likeness(toy):
    assert str(toy("abcdef", TWO_CAMPS).say("different b e")) == "abc def"
    assert str(toy("abcdef", TWO_CAMPS).say("same c d", "different b e")) in ("ab cdef", "abcd ef")


def test_a_lone_stranger_does_not_take_half_of_a_file_along(toy):
    links = dict.fromkeys(map("".join, combinations("abcdef", 2)), 0.8)
    links |= dict.fromkeys(["ab", "bc", "ac", "de", "ef", "df"], 0.9) | {"ax": 0.85}
    assert str(toy("abcdefx", links).say("different e x")) == "abcdef x"


def test_a_page_with_no_link_stays_with_the_larger_side(toy):
    assert str(toy("abcdx", {"ab": 0.9, "bc": 0.9}).say("different a d")) == "abcx d"


def test_corrections_outlast_the_methods_changes_of_mind(toy):
    case = toy("abcd ef gh", {"ab": 1, "ac": 1}).say("confirm c", "reject d", "move e g")
    assert str(case.regroup("a b cf d e g h")) == "ac b d eg f h"
    assert str(case.regroup("abcdefgh")) == "abcefgh d"


def test_a_rejected_page_takes_along_nothing_that_was_said_of_its_person(toy):
    case = toy("abc x", {"ab": 1, "ac": 1}).say("move x p1", "rename p1 Boxer", "reject a")
    assert case.people == {"p1": "bcx", "p3": "a"}
    assert case.result().people[0].label == "Boxer"


def test_copies_go_together_unless_they_are_told_apart(toy):
    def mirrored():
        return toy("abcd e", {"ab": 1, "ad": 0.1}, copies=["cd"])

    assert str(mirrored().say("reject c")) == "ab cd e"
    assert str(mirrored().say("move d e")) == "ab cde"
    assert str(mirrored().say("different a c")) == "ab cd e"
    assert "c" not in next(p for p in mirrored().say("different c d").people.values() if "d" in p)
    aside = mirrored().say("not-a-person d").result().set_aside
    assert {a.page.id: a.reason for a in aside}["c"] == "a copy of page d, which is set aside"


@pytest.mark.parametrize(
    ("said", "chain"),
    [
        (["same a d", "same e f", "same d g", "different a g"], [1, 3]),
        (["same a b", "different b d", "same d g", "same a g"], [1, 2, 3]),
        (["different b e", "same p1 p2"], [1]),
        (["different a e", "move a p2"], [1]),
        (["confirm a", "reject a"], [1]),
        (["confirm b", "move b p2"], [1]),
        (["confirm b", "confirm c", "different b c"], [1, 2]),
        (["reject b", "move b p1"], [1]),
        (["same b c", "reject b"], [1]),
        (["not-a-person a", "same a d"], [1]),
        (["confirm b", "not-a-person b"], [1]),
        (["several g a d", "same a d"], [1]),
        (["same L a", "different L a"], [1]),
        (["several g a d", "same L a", "different L g"], [1, 2]),
        (["same L a", "different L g", "same a g"], [1, 2]),
    ],
)
def test_a_contradiction_is_refused_with_its_chain(toy, said, chain):
    case = toy("abcL defL gh").say(*said[:-1])
    with pytest.raises(Contradiction) as refusal:
        case.say(said[-1])
    assert sorted(correction.number for correction in refusal.value.chain) == chain
    assert all(correction.text in str(refusal.value) for correction in refusal.value.chain)
    for _ in said[:-1]:
        case.undo()
    assert str(case) == "Labc Ldef gh"


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ("merge a b", "must be one of same"),
        ("same a", "same takes PAGE PAGE"),
        ("same a a", "twice"),
        ("same a z", "no page or person has the id 'z'"),
        ("reject z", "no page has the id 'z'"),
        ("reject e", "only page"),
        ("reject a p2", "not under p2"),
        ("confirm L", "under several people"),
        ("several e a b", "one person twice"),
        ("move a _", "set aside"),
    ],
)
def test_what_cannot_be_meant_is_refused(toy, said, message):
    with pytest.raises(InputError, match=message):
        toy("abL cdL e").say(said)


def test_ids_follow_their_pages(toy):
    case = toy("abcd efg h")
    assert case.regroup("abcdefg h").people == {"p1": "abcdefg", "p3": "h"}
    assert case.state.group_of["p2"] == case.state.group_of["p1"]
    assert case.regroup("abc d efg h").people == {"p1": "abc", "p4": "d", "p2": "efg", "p3": "h"}
    assert case.say("move h d").people == {"p1": "abc", "p4": "dh", "p2": "efg"}


def test_an_id_does_not_follow_a_borrowed_page_back_to_its_owner(toy):
    case = toy("abcd e").regroup("abc de").regroup("abcd e")
    assert case.people == {"p1": "abcd", "p2": "e"}


def test_an_id_stays_with_its_own_page_however_many_a_setting_lends_it(toy):
    case = toy("abcdefg x")
    assert case.switch(1, "abcd efgx").people == {"p1": "abcd", "p2": "efgx"}
    assert case.switch(2, "abcd efg x").people == {"p1": "abcd", "p3": "efg", "p2": "x"}
    assert case.switch(0, "abcdefg x").people == {"p1": "abcdefg", "p2": "x"}


def test_ids_come_back_though_the_people_were_corrected_meanwhile(toy):
    case = toy("abcde fgh x").switch(1, "abc de f gh x")
    assert case.say("move x g").people["p2"] == "ghx"
    assert case.switch(0, "abcde fgh x").people == {"p1": "abcde", "p2": "fghx"}


def test_a_rejected_page_leaves_the_id_behind_though_it_was_the_first(toy):
    case = toy("abcdefg x").switch(1, "abcd efgx").say("reject x")
    assert case.people == {"p1": "abcd", "p2": "efg", "p3": "x"}


def test_a_correction_that_is_undone_under_another_setting_gives_the_ids_back(toy):
    case = toy("abcd ef x").say("same e x").switch(1, "a bcdef x").undo()
    assert case.switch(0, "abcd ef x").people == {"p1": "abcd", "p2": "ef", "p3": "x"}


def test_a_moved_page_outlasts_its_persons_other_pages(toy):
    assert str(toy("ab c").say("move _ p2", "not-a-person c")) == "_ ab"


def test_every_pair_of_two_parted_people_is_explained_by_the_parting(toy):
    result = toy("ab cd e").say("different p1 p2").result()
    assert "A human told these two people apart" in result.explain("b", "d").verdict
    assert "human" not in result.explain("b", "e").verdict


def test_a_correction_that_would_put_two_parted_shared_pages_under_one_person_is_refused(toy):
    case = toy("aeiLM j dfhL bgM c", 980, ["ae"]).say("several _ p4 p1", "different M _")
    with pytest.raises(Contradiction, match="Pages M and _ are about different people") as refusal:
        case.say("several h p6 d")
    assert [correction.kind for correction in refusal.value.chain] == ["several", "several"]
    assert not any({"M", "_"} <= set(word) for word in case.people.values())

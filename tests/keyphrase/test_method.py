import json
import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import namesakes
from namesakes.errors import InputError
from namesakes.methods.keyphrase import Keyphrase

NAME = "Ann Lee"
TEXTS = {
    "b1": "Ann Lee won the Golden Gloves in Toledo, and boxes for the Maumee Athletic Club.",
    "b2": "At the Maumee Athletic Club, Ann Lee trains for the Golden Gloves.",
    "b3": "Toledo cheered Ann Lee of the Maumee Athletic Club.",
    "c1": "Ann Lee plays cello in the Lisbon Quartet, which recorded Bartók for Naxos.",
    "c2": "Naxos signed the Lisbon Quartet, says its cellist Ann Lee.",
    "v1": "Ann Lee, a vet from Tasmania, treats wombats.",
}
PEOPLE = [["b1", "b2", "b3"], ["c1", "c2"], ["v1"]]


def rows(texts):
    return [{"id": key, "text": text} for key, text in texts.items()]


def cluster(pages, **options):
    return namesakes.disambiguate(NAME, pages, method=Keyphrase(**options))


def people(result):
    return sorted(sorted(page.id for page in person.pages) for person in result.people)


def test_namesakes_are_told_apart():
    result = cluster(rows(TEXTS))
    assert people(result) == PEOPLE
    assert result.to_dict()["details"] == {"outliers": [], "moved": []}
    ids = [entry.page.id for entry in result.entries]
    assert all(a < b and ids[a][0] == ids[b][0] for a, b in result.clustering.affinities)
    assert len(result.clustering.affinities) == 4


def test_explanations_name_whole_phrases_and_survive_pickling():
    result = pickle.loads(pickle.dumps(cluster(rows(TEXTS))))
    explanation = result.explain("b1", "b2")
    assert "Their clusters merged at a cosine of 0." in explanation.verdict
    examples = {clue.examples for clue in explanation.clues}
    assert examples == {("Golden Gloves",), ("Maumee Athletic Club",)}
    ids = [entry.page.id for entry in result.entries]
    cosine = result.clustering.affinities[tuple(sorted(map(ids.index, ("b1", "b2"))))]
    total = sum(clue.weight for clue in explanation.clues)
    assert total * Keyphrase.threshold == pytest.approx(cosine)
    assert "share no key phrase. Their clusters would merge only" in str(result.explain("b1", "v1"))


def test_pages_that_are_not_alike_enough_say_so():
    assert "a merge needs 0.9" in str(cluster(rows(TEXTS), min_cosine=0.9).explain("b1", "b2"))
    (clue,) = cluster(rows(TEXTS), min_shared=50).explain("b1", "b2").clues
    assert (clue.kind, clue.weight) == ("too few shared key phrases to count", 0)


def test_unlike_pages_that_are_together_name_the_page_between_them():
    places = {"a": "Alba, Brix", "ab": "Alba, Brix, Corv, Dunn", "b": "Corv, Dunn"}
    result = cluster(rows({key: f"Ann Lee: {text}" for key, text in places.items()}))
    assert "Both resemble page ab." in result.explain("a", "b").verdict


def test_a_move_is_recorded_and_explained():
    """Complete link cannot put x with the chain a1, a2, a3, as x has nothing of a3."""
    places = {
        "a1": "Alba, Brix, Corv, Dunn, Elko, Fenn, Gault",
        "a2": "Alba, Brix, Corv, Dunn, Elko, Fenn, Holt",
        "a3": "Elko, Fenn, Gault, Holt",
        "x": "Alba, Brix, Corv, Dunn, Yarm, Zell",
        "b": "Yarm, Zell, Quay, Rook, Sarn, Tove, Usk, Vane",
    }
    pages = rows({key: f"Ann Lee: {text}" for key, text in places.items()})
    alone = cluster(pages, linkage="complete", reclassify=False, min_cosine=0.01)
    result = cluster(pages, linkage="complete", min_cosine=0.01)
    assert people(alone) == [["a1", "a2", "a3"], ["b", "x"]]
    assert people(result) == [["a1", "a2", "a3", "x"], ["b"]]
    (move,) = result.to_dict()["details"]["moved"]
    assert (move["page"], move["from"], move["to"][0]) == ("x", "b", "a")
    assert "Page x was an outlier, and the SVM moved it" in result.explain("x", "a1").verdict
    assert [[page.id for page in person.possible] for person in alone.people] == [["x"], []]
    assert not any(person.possible for person in result.people)


@pytest.mark.parametrize(
    ("texts", "sizes"),
    [
        ([TEXTS["b1"]], [1]),
        ([TEXTS["b1"], TEXTS["b2"]], [2]),
        ([TEXTS["v1"]] * 3, [3]),
        ([TEXTS["b1"], TEXTS["c1"], TEXTS["v1"]], [1, 1, 1]),
        (["Ann Lee", "It is Ann Lee.", "Lee, Ann"], [1, 1, 1]),
        (["Ann Lee", TEXTS["b1"], TEXTS["b2"]], [2, 1]),
    ],
    ids=["one page", "one cluster", "copies", "single pages", "no phrases", "one without"],
)
def test_degenerate_collections(texts, sizes):
    result = cluster(rows(dict(enumerate(texts))))
    assert [len(person.pages) for person in result.people] == sizes


def test_a_form_of_the_name_joins_nobody():
    pages = rows({1: "Mike Clark bakes.", 2: "Mike Clark sails."})
    assert len(namesakes.disambiguate("Michael Clark", pages, method="keyphrase").people) == 2


def test_a_shared_menu_joins_nobody():
    menu = "<nav>Golden Gloves, Lisbon Quartet, Maumee Athletic Club</nav>"
    pages = [{"id": key, "html": f"{menu}<p>{TEXTS[key]}"} for key in ("c1", "v1")]
    assert people(cluster(pages)) == [["c1"], ["v1"]]


def test_a_list_of_people_does_not_bridge_them():
    items = [
        "Ann Lee, boxer of the Maumee Athletic Club, born in Ohio, United States",
        "Ann Lee, cellist of the Lisbon Quartet, born in Ohio, United States",
    ]
    listing = {"id": "l", "html": "<p>Ann Lee may refer to:<li>" + "<li>".join(items)}
    found = people(cluster([*rows(TEXTS), listing]))
    assert found == [["b1", "b2", "b3", "l"], ["c1", "c2", "l"], ["v1"]]
    assert len(cluster([*rows(TEXTS), listing], split_lists=False).entries) == len(TEXTS) + 1


def test_listed_results_that_match_nothing_are_one_file():
    items = "<li>Ann Lee writes on alpine gardening<li>Ann Lee reviews marine engines"
    listing = {"id": "l", "title": "Search results for Ann Lee", "html": items}
    result = cluster([*rows(TEXTS), listing])
    assert len(result.entries) == len(TEXTS) + 2
    assert people(result) == sorted([*PEOPLE, ["l"]])


PLACES = "Alba Brix Corv Dunn Elko Fenn Gault Holt Yarm Zell".split()


@settings(max_examples=40)
@given(
    st.lists(st.lists(st.sampled_from(PLACES), max_size=5), min_size=1, max_size=12),
    st.sampled_from(["string", "linear", "polynomial", "rbf"]),
)
def test_reclassification_keeps_every_page_and_every_cluster(lists, kernel):
    pages = rows({f"p{n}": ", ".join([NAME, *places]) for n, places in enumerate(lists)})
    options = {"kernel": kernel, "linkage": "complete"}
    result, alone = cluster(pages, **options), cluster(pages, reclassify=False, **options)
    assert sorted(page for person in people(result) for page in person) == sorted(
        page["id"] for page in pages
    )
    assert len(result.people) == len(alone.people)
    random.Random(0).shuffle(pages)
    assert cluster(pages, **options).to_dict() == result.to_dict()


@pytest.mark.parametrize(
    "options", [{"kernel": "sigmoid"}, {"decay": 0}, {"sentences": 2.5}, {"threshold": 0}]
)
def test_bad_settings_are_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        Keyphrase(**options)


def test_the_command_gives_one_answer_under_any_hash_seed(run, tmp_path):
    table = tmp_path / "results.jsonl"
    table.write_text("\n".join(map(json.dumps, rows(TEXTS))))
    command = ("cluster", NAME, table, "--method", "keyphrase", "--format", "json")
    first, second = (run(*command, env={"PYTHONHASHSEED": seed}) for seed in "12")
    assert (first.stdout, first.stderr) == (second.stdout, "")
    assert [person["pages"] for person in json.loads(first.stdout)["people"]] == PEOPLE

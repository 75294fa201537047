import pytest


def label_of(result_of, *pages, **options):
    return result_of(*pages, **options).people[0].label


@pytest.mark.parametrize(
    ("text", "past", "present"),
    [
        ("Dana Whitlock worked as a waitress. She is a judge.", ["waitress"], ["judge"]),
        ("Dana Whitlock is a poet and former boxer.", ["boxer"], ["poet"]),
        ("Dana Whitlock was a nurse and later became a vet.", ["nurse"], ["vet"]),
        ("Dana Whitlock has worked as a pilot since 2001.", [], ["pilot"]),
        ("Dana Whitlock became mayor, serving from 1990 to 1994.", ["mayor"], []),
        ("Dana Whitlock was appointed treasurer in 2020.", [], ["treasurer"]),
        ("The prize was given by Judge Dana Whitlock.", [], ["Judge"]),
        ("Former goalkeeper Dana Whitlock spoke.", ["goalkeeper"], []),
        ("Dana Whitlock (1901–1980) was a poet.", [], ["poet"]),
    ],
)
def test_a_past_job_is_told_from_a_present_one(result_of, text, past, present):
    facts = result_of(text).people[0].profile["occupation"]
    expected = [(value, False) for value in present] + [(value, True) for value in past]
    assert [(fact.value, fact.past) for fact in facts] == expected


def test_the_present_job_labels_though_more_pages_give_the_past_one(result_of):
    past = [f"Dana Whitlock worked as a waitress at Kelp Diner Ltd. {n}" for n in "ab"]
    assert label_of(result_of, *past, "Dana Whitlock is a judge.") == "judge"


def test_a_job_is_past_only_if_every_page_says_so(result_of):
    pages = "Dana Whitlock is a retired vet.", "Dana Whitlock is a vet."
    assert label_of(result_of, *pages) == "vet"
    assert label_of(result_of, pages[0]) == "retired vet"
    assert result_of(pages[0]).to_dict()["people"][0]["profile"]["occupation"][0]["past"]


@pytest.mark.parametrize(
    ("page", "label"),
    [
        (
            {"title": "Whitlock Family Tree", "text": "Descendants of Eli: Dana Whitlock"},
            "pages: family trees",
        ),
        (
            {"title": "Salt (2004) - Full cast", "text": "Episode 2 with Dana Whitlock"},
            "pages: film and TV credits",
        ),
        (
            {"title": "Harbour 10K finishers", "text": "41 Dana Whitlock 52:10"},
            "pages: race results",
        ),
        (
            {"title": "Dana Whitlock on oysters and fog"},
            "title: “Dana Whitlock on oysters and fog”",
        ),
    ],
)
def test_without_a_role_a_label_says_what_the_pages_are(result_of, page, label):
    assert label_of(result_of, page) == label


def test_a_title_with_a_contact_in_it_is_no_label(result_of):
    page = {"title": "Dana Whitlock sells oysters: call 541-555-0123"}
    assert "555" in label_of(result_of, page)
    assert "555" not in label_of(result_of, page, contacts=False)


def test_a_party_has_one_spelling(result_of):
    parties = "Liberal Party", "Liberal Party", "Liberals", "Liberal", "British Liberal Party"
    pages = [f"Dana Whitlock\nParty: {party}\n{n}" for n, party in enumerate(parties)]
    (fact,) = result_of(*pages).people[0].profile["affiliation"]
    assert (fact.value, len(fact.sources)) == ("Liberal Party", 5)


def test_an_occupation_takes_in_its_rarer_kinds(facts_of):
    kinds = "novelist", "novelist", "comic novelist", "crime novelist"
    pages = [f"Dana Whitlock is a {kind}. {n}" for n, kind in enumerate(kinds)]
    assert facts_of(*pages)["occupation"] == ["novelist"]


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        (
            "Owen Lodge",
            "Welcome to Owen Lodge No. 93. The Lodge meets. Lodge news.",
            "organisation",
        ),
        ("Owen Temple", "King Owen Temple opens at nine.", "organisation"),
        ("Dana Whitlock", "Dana Whitlock Lodge #12 meets monthly.", "organisation"),
        ("Dana Whitlock", "Book a room at the Dana Whitlock Hotel.", "organisation"),
        ("Dana Whitlock", "Summer at Camp Dana Whitlock starts in June.", "place"),
        ("Dana Whitlock", "Dana Whitlock Hotel Manager", "person"),
        ("Dana Whitlock", "Dana Whitlock #12 scored twice.", "person"),
        ("Owen Lodge", "Owen Lodge wrote a novel. Lodge lives in Leeds.", "person"),
    ],
)
def test_lodges_hotels_and_camps_are_things(result_of, name, text, kind):
    assert result_of(text, name=name).people[0].kind == kind

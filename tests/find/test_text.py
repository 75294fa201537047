"""Known text on 20 snippets, with every method."""

import re
from dataclasses import replace

import pytest

import namesakes
from namesakes.clusters import Clustering
from namesakes.lookup import find_in
from namesakes.profiles.people import people_of


def who(finding):
    """For each candidate, the true people of their pages."""
    return [{page.id.rstrip("1234") for page in person.pages} for person in finding.people]


@pytest.mark.parametrize(
    ("known", "person"),
    [
        ("boxer from Ohio", "ohio"),
        ("BOXER FROM OHIO", "ohio"),
        ("ohio boxer", "ohio"),
        ("American boxer", "ohio"),
        ("boxer or wrestler", "ohio"),
        ("Michael Clark, the boxer", "ohio"),
        ("lecturer at Sheffield", "shef"),
        ("senior lecturer at sheffeild", "shef"),
        ("Sheffield University", "shef"),
        ("Prof. at Malta Univ.", "malta"),
        ("lecturer, not at Sheffield", "malta"),
        ("works at IBM", "ibm"),
        ("programmer at I.B.M.", "ibm"),
        ("dentist in TX", "dent"),
        ("British choreographer", "dance"),
    ],
)
def test_a_fact_as_people_type_it_is_matched_without_a_stranger(grouped, known, person):
    finding = find_in(grouped, known)
    assert (finding.status, who(finding)) == ("matched", [{person}])
    assert len(finding.people[0].pages) >= 2


def test_a_page_that_shares_only_the_trade_is_at_least_the_likeliest_possible(grouped):
    finding = find_in(grouped, "dancer, born 1962")
    assert (finding.status, who(finding)) == ("matched", [{"dance"}])
    assert {verdict.page for verdict in finding.ranked[:3]} == {"dance1", "dance2", "dance3"}


@pytest.mark.parametrize(
    ("known", "person"),
    [
        ("he boxes", "ohio"),
        ("teaches anthropology", "malta"),
        ("site14.example", "dance"),
        ("International Business Machines Corp.", "ibm"),
    ],
)
def test_loose_words_pick_out_one_of_the_default_methods_people(hits, known, person):
    finding = namesakes.find("Michael Clark", hits, known=known)
    assert (finding.status, who(finding)) == ("matched", [{person}])


@pytest.mark.parametrize(
    "known",
    [
        "astronaut",
        "astronaut from Ohio",
        "boxer from Texas",  # he only fought there
        "dancer born 1970",
        "software engineer at Google",
        "University of Texas",
        "pianist",  # someone else on the dancer's page
        "https://elsewhere.example/clark",
    ],
)
def test_what_no_one_fits_is_not_found(grouped, known):
    finding = find_in(grouped, known)
    assert (finding.status, finding.people, finding.context()) == ("not_found", (), "")
    assert not {"match", "candidate"} & {verdict.verdict for verdict in finding.verdicts}


def test_one_persons_trade_and_anothers_town_make_no_match(grouped):
    finding = find_in(grouped, "dentist from Ohio")
    assert finding.status != "matched" and not finding.hits


def test_a_contradiction_is_named(grouped):
    reason = find_in(grouped, "boxer from Texas").reason
    assert re.search("“Columbus, (Ohio|OH)” conflicts with “Texas”", reason)


def test_where_someone_lives_is_also_where_they_are_from():
    pages = [{"text": "Ann Lee is a novelist who was born in Boston. She lives in Camden, Maine."}]
    statuses = [
        namesakes.find("Ann Lee", pages, known=f"novelist {where}").status
        for where in ("from Maine", "from Massachusetts", "born in Maine")
    ]
    assert statuses == ["matched", "matched", "not_found"]


def test_a_shared_fact_is_ambiguous_and_what_parts_them_settles_it(hits):
    grouped = namesakes.disambiguate("Michael Clark", hits)
    finding = find_in(grouped, "lecturer")
    assert finding.status == "ambiguous"
    assert sorted(map(sorted, who(finding))) == [["malta"], ["shef"]]
    for candidate, people in zip(finding.people, who(finding), strict=True):
        fact = finding.parted_by[candidate.id]
        assert fact in finding.reason
        assert who(find_in(grouped, f"lecturer, {fact}")) == [people]


def test_a_body_joins_pages_that_have_nothing_else_in_common(grouped):
    finding = find_in(grouped, "works at IBM")
    assert [page.id for page in finding.people[0].pages] == ["ibm1", "ibm2", "ibm3"]
    assert finding.explain("ibm1", "ibm3").same_person
    assert not finding.explain("ibm1", "ohio1").same_person


@pytest.mark.parametrize(
    "snippets",
    [
        ("Ann B. Lee works at Kestrel Labs on radar.", "Ann K. Lee of Kestrel Labs won a prize."),
        (
            "Ann Lee is a lawyer at Kestrel Labs, handling patents.",
            "Ann Lee is a chemist at Kestrel Labs who studies polymers.",
        ),
    ],
)
@pytest.mark.parametrize("method", ["evidence", "markov", "keyphrase"])
def test_two_people_at_one_body_are_not_joined(snippets, method):
    pages = [{"snippet": snippet} for snippet in snippets]
    assert (
        namesakes.find("Ann Lee", pages, known="Kestrel Labs", method=method).status == "ambiguous"
    )


def test_one_misplaced_page_does_not_bring_in_a_strangers_file():
    senate = [f"Senator Ann Lee spoke on the budget bill in session {n}." for n in range(6)]
    songs = ["Ann Lee is a singer of Irish ballads.", "Irish ballads by Ann Lee, on sale."]
    result = namesakes.disambiguate("Ann Lee", [{"snippet": s} for s in senate + songs])
    last = next(n for n, entry in enumerate(result.entries) if entry.page.snippet == songs[1])
    wrong = Clustering((tuple(n for n in range(8) if n != last), (last,)))
    result = replace(
        result, people=people_of(result.entries, wrong, result.redact), clustering=wrong
    )
    (person,) = find_in(result, "singer").people
    assert {page.snippet for page in person.pages} <= set(songs)


def test_every_page_has_one_verdict_with_a_reason(grouped, hits):
    data = find_in(grouped, "boxer from Ohio").to_dict()
    verdicts = {verdict["page"]: verdict for verdict in data["verdicts"]}
    assert len(data["verdicts"]) == len(hits) and verdicts.keys() == {hit["id"] for hit in hits}
    assert all(verdict["reason"] for verdict in verdicts.values())
    matches = [page for page, verdict in verdicts.items() if verdict["verdict"] == "match"]
    assert [person["pages"] for person in data["people"]] == [matches]
    assert (verdicts["none1"]["verdict"], verdicts["shef1"]["verdict"]) == ("set_aside", "other")


def test_a_profile_draws_only_on_the_pages_that_were_kept(grouped):
    (person,) = find_in(grouped, "lecturer at Sheffield").people
    cited = {s.page for facts in person.profile.values() for fact in facts for s in fact.sources}
    assert cited and cited <= {page.id for page in person.pages}


def test_the_order_of_pages_makes_no_difference(hits):
    forth, back = (namesakes.find("Michael Clark", h, known="lecturer") for h in (hits, hits[::-1]))
    assert forth.to_dict() == back.to_dict()


@pytest.mark.parametrize("pages", [[], [{"title": "Nobody"}]])
def test_no_mention_at_all_is_not_found(pages):
    finding = namesakes.find("Ann Lee", pages, known="marine biologist from Ohio")
    assert (finding.status, len(finding.verdicts)) == ("not_found", len(pages))


@pytest.mark.parametrize("known", ["", " ?! ", "Ann Lee", "she is a", "not a boxer", "x " * 400, 7])
def test_text_without_a_usable_fact_is_refused(known):
    with pytest.raises(namesakes.NamesakesError, match="known"):
        namesakes.find("Ann Lee", [{"title": "Ann Lee"}], known=known)

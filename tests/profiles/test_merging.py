import pytest

import namesakes
from namesakes import demo


def born(*events):
    return [f"Dana Whitlock was born {event}." for event in events]


@pytest.mark.parametrize(
    ("key", "pages", "value"),
    [
        ("date_of_birth", born("in 1971", "on 4 March 1971", "on Mar. 4, 1971"), "4 March 1971"),
        ("date_of_birth", born("on 25/12/1971", "on December 25, 1971"), "December 25, 1971"),
        ("birthplace", born("in Akron", "in Akron, OH", "in Akron, Ohio"), "Akron, Ohio"),
        (
            "affiliation",
            [
                "Dana Whitlock is a lecturer at Sheffield University.",
                "Dana Whitlock works in the Dept. of Music at the University of Sheffield.",
                "Dana Whitlock joined the University of Sheffield.",
            ],
            "University of Sheffield",
        ),
        (
            "school",
            [
                "Dana Whitlock graduated from MIT.",
                "Dana Whitlock graduated from the Massachusetts Institute of Technology.",
            ],
            "Massachusetts Institute of Technology",
        ),
    ],
)
def test_spellings_merge_and_keep_their_text(result_of, key, pages, value):
    (fact,) = result_of(*pages).people[0].profile[key]
    assert (fact.value, fact.clash, len(fact.sources)) == (value, False, len(pages))
    for source in fact.sources:
        assert source.text in source.quote == pages[int(source.page) - 1]


def test_a_rank_is_not_a_spelling(facts_of):
    pages = "Dana Whitlock is a vice president.", "Dana Whitlock is the president."
    assert facts_of(*pages)["occupation"] == ["vice president", "president"]


@pytest.mark.parametrize(
    ("key", "pages", "clash"),
    [
        ("date_of_birth", born("in 1971", "in 1972"), True),
        ("date_of_birth", born("on 4 March 1971", "on 3 April 1971"), True),
        ("birthplace", born("in Dayton, Ohio", "in Canton, Ohio"), True),
        ("birthplace", born("in Dayton, Ohio", "in Ohio"), False),
        ("birthplace", born("in Leeds", "in England"), False),
        ("occupation", ["Dana Whitlock is a poet.", "Dana Whitlock is a vet."], False),
    ],
)
def test_clashes(result_of, key, pages, clash):
    assert [fact.clash for fact in result_of(*pages).people[0].profile[key]] == [clash, clash]


def test_facts_rank_by_independent_sites(facts_of):
    copied = "Dana Whitlock is a painter, as " + "everybody in town will gladly tell you, " * 2
    pages = [(f"{n}.one.co.uk", f"Dana Whitlock is a poet. {n}") for n in "abc"]
    pages += [(f"mirror-{n}.example", copied) for n in "abc"]
    pages += [(f"{n}.co.uk", f"Dana Whitlock is a vet. {n}") for n in "ab"]
    rows = [{"url": f"https://{site}/", "text": text} for site, text in pages]
    assert facts_of(*rows)["occupation"][0] == "vet"


@pytest.mark.parametrize(
    ("pages", "label"),
    [
        (
            ["Dana R. Whitlock (1901–1980) was a nurse at Mercy Hospital in Akron."],
            "Dana R. Whitlock, nurse, Mercy Hospital, Akron, 1901–1980",
        ),
        (
            ["Dana Whitlock is a poet. She was an analyst at Contoso Ltd and lives in Leeds."],
            "poet, Leeds",
        ),
        (["Dana Whitlock is a poet in Leeds.", *born("in 1971", "in 1972")], "poet, Leeds"),
        (
            [*born("in 1935", "on 5 May 1935"), "Dana Whitlock (1921–2003)."],
            "born 1935",
        ),
        (["The best sourdough loaf is by Dana Whitlock."], "topics: sourdough loaf"),
        ([{"url": "https://www.one.example/", "title": "Dana Whitlock"}], "one.example"),
        (["Dana Whitlock"], "Dana Whitlock"),
    ],
)
def test_labels(result_of, pages, label):
    assert result_of(*pages).people[0].label == label


@pytest.mark.parametrize("method", ["evidence", "markov", "keyphrase"])
def test_a_lists_item_gives_facts_only_to_its_holder(method):
    result = namesakes.disambiguate(demo.NAME, namesakes.read(demo.PAGES), method=method)
    cited = 0
    for person in result.people:
        items = [result.entries[n].text for n in person.group if result.entries[n].page.id == "6"]
        for source in (s for facts in person.profile.values() for f in facts for s in f.sources):
            assert source.page in {page.id for page in person.pages}
            cited += source.page == "6"
            assert source.page != "6" or any(source.quote in item for item in items)
    assert cited


def test_a_list_that_is_left_whole_gives_no_facts(facts_of):
    items = "Dana Whitlock (born 1950), a poet\nDana Whitlock (born 1980), a vet"
    assert facts_of(f"Dana Whitlock may refer to:\n{items}") == {}


def test_related_and_the_json_layout(result_of):
    text = "Dana Whitlock, a chef, opened a noodle bar in Lisbon with Tom Baxter of Acme Foods Ltd."
    (person,) = result_of({"url": "https://news.example/1", "text": text}).to_dict()["people"]
    source = {"page": "1", "text": "chef", "quote": text}
    assert person["profile"] == {
        "occupation": [{"value": "chef", "sources": [source], "clash": False}]
    }
    assert person["related"] == {
        "people": ["Tom Baxter"],
        "places": ["Lisbon"],
        "organisations": ["Acme Foods Ltd"],
        "phrases": ["noodle bar"],
        "sites": ["news.example"],
    }


def test_a_notebook_gets_an_escaped_table(result_of):
    hit = {"id": "<img src=x>", "text": "Dana Whitlock is an engineer at AT&T."}
    html = result_of(hit, {"id": "<b>", "text": "Nobody."})._repr_html_()
    assert "affiliation: AT&amp;T" in html and "&lt;img src=x&gt;" in html
    assert "<img" not in html and "<b>" not in html and html.count("<tr>") == 3


def test_a_case_moves_facts_and_explanations_with_its_pages(tmp_path, monkeypatch):
    monkeypatch.setenv("NAMESAKES_HOME", str(tmp_path))
    trades = {"1": "a poet in Leeds", "2": "a vet in Perth", "3": "a chef in Lisbon"}
    pages = [{"id": id, "text": f"Dana Whitlock is {trade}."} for id, trade in trades.items()]
    case = namesakes.Case.create("dana", "Dana Whitlock", pages)
    case.correct("same", "1", "2")
    case.correct("not-a-person", "3")
    result = case.result()
    assert result.explain("1", "2").same_person and not result.explain("1", "3").same_person
    data = result.to_dict()
    (person,) = (person for person in data["people"] if "1" in person["pages"])
    assert [fact["value"] for fact in person["profile"]["occupation"]] == ["poet", "vet"]
    assert len(person["former_ids"]) == 1
    assert [decision["pages"] for decision in data["case"]["decisions"]] == [["1", "2"], ["3"]]

import json

import pytest

from namesakes.annotate.entries import annotate
from namesakes.extract.page import parse
from namesakes.pages import TEXT, Capture
from namesakes.values.name import parse_name

NAME = parse_name("Thomas Baker")


def entries(text, **parts):
    return annotate([parse(Capture(body=text, media_type=TEXT, **parts))], NAME)[0]


def sure(entry):
    """What could rule out a merge."""
    return {what: str(value) for what, value in entry.identity}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thomas Baker plays chess.", {}),
        ("Thomas E. Baker. Thomas Edward Baker.", {"name": "Thomas Edward Baker"}),
        ("Thomas A. Baker and Thomas B. Baker", {}),
        ("Thomas Baker Jr. plays.", {"name": "Thomas Baker Jr"}),
        ("Roy Thomas Baker produced it.", {"name": "Roy Thomas Baker"}),
        ("Producer Thomas Baker made it.", {}),
        (
            "Thomas Baker McQuesten was a lawyer. Thomas Baker McQuesten won.",
            {"name": "Thomas Baker Mcquesten"},
        ),
        ("Thomas Baker Profile\nThomas Baker Profile", {}),
        ("Thomas Baker (1765–1831) farmed.", {"kind": "person", "born": "1765", "died": "1831"}),
        (
            "Thomas Baker (3 May 1901 - June 2, 1980)",
            {"kind": "person", "born": "1901-05-03", "died": "1980-06-02"},
        ),
        ("Thomas Baker was born in Kent on 3 May 1907.", {"kind": "person", "born": "1907-05-03"}),
        ("Thomas Baker (1998-2004), treasurer", {"kind": "person"}),
        ("The USS Thomas Baker sailed.", {"kind": "ship"}),
        ("Thomas Baker was a Liberty ship.", {"kind": "ship"}),
        ("Thomas Baker is a ship broker.", {}),
        ("Welcome to Thomas Baker High School", {"kind": "school"}),
        ("Thomas Baker School of Law", {}),
        ("Thomas Baker, Library Director", {}),
    ],
)
def test_identity(text, expected):
    assert list(map(sure, entries(text))) == [expected]


def test_a_biography_that_names_a_foundation_is_still_a_person():
    text = "Thomas Baker was born in 1950. Baker set up the Thomas Baker Foundation. Baker sings."
    assert entries(f"{text} Later Baker retired.")[0].kind == "person"


def test_a_disambiguation_page_has_one_entry_for_each_person():
    items = entries(
        "Thomas Baker may refer to:\nThomas Baker (1656–1740), antiquarian\nThomas Baker, aviator"
    )
    assert [(item.listing, item.text) for item in items] == [
        ("people", "Thomas Baker (1656–1740), antiquarian"),
        ("people", "Thomas Baker, aviator"),
    ]
    assert sure(items[0])["born"] == "1656"


def test_a_directorys_snippet_is_split_where_its_items_have_full_stops():
    lines = ("Thomas Baker. Owner, Elm Dental. Leeds", "Thomas Baker. Counsel at Vale. Sydney")
    items = entries("", title='10+ "Thomas Baker" profiles', snippet=" · ".join(lines))
    assert [(item.listing, item.text) for item in items] == [("people", line) for line in lines]


def test_the_name_twice_with_no_space_between_gives_no_middle_name():
    (entry,) = entries("Thomas Baker acts.\nStarring Thomas BakerThomas Baker and others.")
    assert not any(mention.middle for mention in entry.mentions)


def test_search_results_keep_the_title_above_the_author():
    text = "A history of Cambridge colleges\nBy Thomas Baker\n"
    text += "Constitutional law in a nutshell\nBy Thomas E. Baker"
    items = entries(text, url="https://books.example/search?q=thomas+baker")
    assert [item.text.split("\n")[0] for item in items] == [
        "A history of Cambridge colleges",
        "Constitutional law in a nutshell",
    ]


def test_a_list_of_one_persons_papers_stays_whole():
    text = "Thomas Baker. Metadata on the web.\nThomas Baker. Vocabularies in practice."
    assert [e.listing for e in entries(text, title="Research by Thomas Baker")] == [None]


@pytest.mark.parametrize(
    "text",
    [
        "Thomas Baker, born in Ohio, joined Acme in 2005.",
        "Thomas Baker, President 1985-2005",
        "Thomas Baker Fund Manager",
        "Thomas Baker High School Teacher",
        "Thomas Baker, Sr. Engineer",
        'Thomas "Hitman" Baker',
        "Thomas Joins Baker Construction",
        "Thomas Baker Obituary\nThomas Baker Obituary",
        "For the aviator, see Thomas Baker (born 1897).\nThomas Baker plays chess.",
    ],
)
def test_loose_matches_state_nothing(text):
    assert list(map(sure, entries(text))) in ([{}], [{"kind": "person"}])


@pytest.mark.parametrize(
    ("text", "years"),
    [
        (
            "Thomas Baker, 71, of Dayton, Ohio passed away on March 3, 2021.",
            ("1949–1950", "2021-03-03"),
        ),
        (
            "Thomas Baker died Monday, May 3, 2021. He was born in Ohio in 1950.",
            ("1950", "2021-05-03"),
        ),
        ("Thomas Baker died Monday. He was born in 1950.", ("1950", None)),
    ],
)
def test_death_notices(text, years):
    (entry,) = entries(text)
    assert (sure(entry).get("born"), sure(entry).get("died")) == years


def test_json_ld_dates_are_read_only_for_this_name():
    people = [("Ann Lee", "1901"), ("Thomas Baker", "1948-02-01")]
    data = json.dumps([{"name": name, "birthDate": born} for name, born in people])
    page = parse(Capture(body=f'<script type="application/ld+json">{data}</script>'))
    assert sure(annotate([page], NAME)[0][0])["born"] == "1948-02-01"


@pytest.mark.parametrize(
    ("title", "first_line"),
    [
        ("Thomas Baker", "For other people named Thomas Baker, see Thomas Baker (disambiguation)."),
        ("Search continues for missing hiker Thomas Baker", "Rescuers set out at dawn."),
    ],
)
def test_an_article_is_no_list(title, first_line):
    text = f"{first_line}\nThomas Baker climbs mountains.\nFriends call Thomas Baker careful."
    assert [entry.listing for entry in entries(text, title=title)] == [None]

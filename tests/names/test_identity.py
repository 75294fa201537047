import pytest

from namesakes.entries import Identity
from namesakes.extract.entries import entries_of
from namesakes.extract.names import parse_name
from namesakes.extract.page import parse
from namesakes.pages import TEXT, Capture

NAME = parse_name("Thomas Baker")


def entries(text, **parts):
    return entries_of(parse(Capture(body=text, media_type=TEXT, **parts)), NAME, split_lists=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thomas Baker plays chess.", Identity()),
        ("Thomas E. Baker. Thomas Edward Baker.", Identity(middle="edward")),
        ("Thomas A. Baker and Thomas B. Baker", Identity()),
        ("Thomas Baker Jr. plays.", Identity(suffix="jr")),
        ("Roy Thomas Baker produced it.", Identity(before="roy")),
        ("Producer Thomas Baker made it.", Identity()),
        ("Thomas Baker McQuesten ran. Thomas Baker McQuesten won.", Identity(after="mcquesten")),
        ("Thomas Baker Profile\nThomas Baker Profile", Identity()),
        ("Thomas Baker (1765–1831) farmed.", Identity("person", born=1765, died=1831)),
        ("Thomas Baker (3 May 1901 - June 2, 1980)", Identity("person", born=1901, died=1980)),
        ("Thomas Baker was born in Kent on 3 May 1907.", Identity("person", born=1907)),
        ("Thomas Baker (1998-2004), treasurer", Identity()),
        ("The USS Thomas Baker sailed.", Identity("ship")),
        ("Thomas Baker was a Liberty ship.", Identity("ship")),
        ("Thomas Baker is a ship broker.", Identity()),
        ("Welcome to Thomas Baker High School", Identity("school")),
        ("Thomas Baker School of Law", Identity()),
        ("Thomas Baker, Library Director", Identity()),
    ],
)
def test_identity(text, expected):
    assert [entry.identity for entry in entries(text)] == [expected]


def test_a_biography_that_names_a_foundation_is_still_a_person():
    text = "Thomas Baker was born in 1950. Baker set up the Thomas Baker Foundation. Baker sings."
    assert entries(f"{text} Later Baker retired.")[0].identity.kind == "person"


def test_a_disambiguation_page_has_one_entry_for_each_person():
    items = entries(
        "Thomas Baker may refer to:\nThomas Baker (1656–1740), antiquarian\nThomas Baker, aviator"
    )
    assert [(item.listing, item.text) for item in items] == [
        ("people", "Thomas Baker (1656–1740), antiquarian"),
        ("people", "Thomas Baker, aviator"),
    ]
    assert items[0].identity.born == 1656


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

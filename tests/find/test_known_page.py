import pickle

import pytest

import namesakes
from namesakes import demo
from namesakes.output import FORMATS

BIOLOGIST = {"1", "4", "6", "8", "12", "16", "21"}
NOTE = "Robin Quillfeather, marine biologist, surveys kelp forests and urchins in Eastmere Sound."


@pytest.fixture(scope="module")
def pages():
    return namesakes.read(demo.PAGES)


def found(pages, known, **options):
    finding = namesakes.find(demo.NAME, pages, known=known, **options)
    return finding.status, [{page.id for page in person.pages} for person in finding.people]


@pytest.mark.parametrize(
    "known",
    [
        "4",
        "page:4",
        "http://www.eastmere-courier.example/2024/kelp-returns/",
        {"url": "https://eastmere-courier.example/2024/kelp-returns"},
        {"id": "2", "text": NOTE},
        {"text": "I am a marine biologist at Tarnwick, and survey kelp forests and sea urchins."},
    ],
)
def test_a_page_by_id_url_or_content(pages, known):
    assert found(pages, known) == ("matched", [BIOLOGIST])


@pytest.mark.parametrize("method", ["markov", "keyphrase"])
def test_a_page_from_outside_with_the_other_methods(pages, method):
    status, (person,) = found(pages, {"text": NOTE}, method=method)
    assert status == "matched" and {"1", "4"} <= person <= BIOLOGIST


def test_a_page_from_outside_is_in_no_output(pages):
    finding = namesakes.find(demo.NAME, pages, known={"text": f"{NOTE} She was born in Zembla."})
    assert [v.page for v in finding.verdicts] == [page.id for page in pages]
    assert not any("Zembla" in write(finding) for write in FORMATS.values())
    explanation = pickle.loads(pickle.dumps(finding)).explain("2", "7")
    assert explanation.same_person and "Brandvold" in str(explanation).title()


def test_a_stranger_is_not_found(pages):
    stranger = {"text": "Robin Quillfeather repairs antique bicycles and sells spokes in Zembla."}
    assert found(pages, stranger) == ("not_found", [])


def test_a_list_is_ambiguous_and_a_page_without_the_name_finds_no_one(pages):
    status, people = found(pages, "6")
    assert (status, len(people)) == ("ambiguous", 4)
    assert found(pages, "24") == ("not_found", [])


def test_only_a_path_is_read_as_a_file(pages, tmp_path):
    file = tmp_path / "note.txt"
    file.write_text(NOTE)
    assert found(pages, file) == ("matched", [BIOLOGIST])
    assert found(pages, str(file)) == ("not_found", [])


def test_an_id_that_is_a_word_of_the_pages_is_a_fact_unless_marked():
    pages = [
        {"id": "boxer", "snippet": "Ann B. Lee is a florist who sells tulips."},
        {"id": "2", "snippet": "Ann K. Lee is a boxer with ten knockouts."},
    ]
    for known, page in (("boxer", "2"), ("page:boxer", "boxer")):
        assert namesakes.find("Ann Lee", pages, known=known).people[0].pages[0].id == page
    with pytest.raises(namesakes.NamesakesError, match="no page has the id or URL '9'"):
        namesakes.find("Ann Lee", pages, known="page:9")

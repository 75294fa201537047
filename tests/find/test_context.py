import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes
from namesakes import demo
from namesakes.lookup import find_in


@pytest.fixture(scope="module")
def result():
    return namesakes.disambiguate(demo.NAME, namesakes.read(demo.PAGES))


@pytest.fixture(scope="module")
def finding(result):
    return find_in(result, "marine biologist")


@given(st.integers(0, 3000))
def test_it_fits_and_quotes_the_pages_that_it_cites(finding, max_chars):
    context = finding.context(max_chars)
    assert len(context) <= max_chars and (context or max_chars < 120)
    pages = {page.id: page for page in finding.people[0].pages}
    for paragraph in filter(None, context.split("\n\n")):
        head, *lines = paragraph.split("\n")
        page = pages[re.fullmatch(r"\[(\w+)\] \S+", head)[1]]
        said = " ".join(f"{page.title} {page.snippet} {page.text}".split())
        assert lines and all(line.removeprefix("- ").strip("… ") in said for line in lines)


@pytest.mark.parametrize("method", ["evidence", "markov"])
def test_a_list_gives_nothing_about_the_others(method):
    finding = namesakes.find(demo.NAME, namesakes.read(demo.PAGES), known="kelp", method=method)
    context = finding.context(50_000)
    assert "Kelp Forest Laboratory" in context
    assert not re.search("saxophon|goalkeeper|lighthouse", context)


def test_repeats_other_people_and_contacts_are_left_out():
    story = "Ann Lee is a glaciologist at Kestrel Labs who drills ice cores in Greenland."
    pages = [
        {"text": f"{story} Tom Marsh breeds alpacas."},
        {"text": f"{story.replace('who', 'and')} Reach Ann Lee on 555-867-5309 about ice cores."},
        {"text": f"{story} Ann Lee thanked Peter Brown. He was jailed for fraud last year."},
    ]
    context = namesakes.find("Ann Lee", pages, known="glaciologist").context()
    assert context.count("Greenland") == 1
    assert not re.search("alpacas|fraud|5309", context)
    assert "5309" in namesakes.find("Ann Lee", pages, known="glaciologist", contacts=True).context()


def test_an_ambiguous_finding_gives_context_only_for_a_named_candidate(result):
    finding = find_in(result, "page:6")
    assert finding.context() == ""
    assert "kelp" in finding.context(person="p1")
    with pytest.raises(namesakes.NamesakesError, match="no candidate"):
        finding.context(person="p99")


def test_a_pronoun_for_someone_without_a_name_is_not_followed():
    text = "Ann Lee is a potter in Leeds. Ann Lee's lawyer spoke on Monday. He breeds alpacas."
    context = namesakes.find("Ann Lee", [{"text": text}], known="potter", method="markov").context()
    assert "potter" in context and "alpacas" not in context

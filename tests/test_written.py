"""Model-written result lists about invented people, where only their particulars part them."""

from pathlib import Path

import pytest

import namesakes
from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.lookup import find_in

TOPICS = {topic.stem: topic for topic in open_corpus(Path(__file__).with_name("written"))}


def groups(result):
    return sorted(sorted(page.id for page in person.pages) for person in result.people)


@pytest.fixture(scope="module", params=TOPICS)
def grouped(request):
    topic = TOPICS[request.param]
    return topic, namesakes.disambiguate(topic.name, topic_pages(topic))


def test_pages_are_grouped_as_the_gold_has_them(grouped):
    topic, result = grouped
    assert groups(result) == sorted(map(sorted, topic.gold()))


def test_no_strangers_page_is_a_match(grouped):
    topic, result = grouped
    for query in topic.labels["queries"]:
        verdicts = {v.page: v.verdict for v in find_in(result, query["known"]).verdicts}
        matches = {page for page, verdict in verdicts.items() if verdict == "match"}
        assert matches <= set(query["pages"]) and bool(matches) == bool(query["pages"])
        assert not {verdicts[page] for page in query["pages"]} & {"other", "set_aside"}


def test_two_lecturers_are_two_people_in_cluster_and_in_find():
    snippets = [
        "Paul Clough is a lecturer in Information Studies at the University of Sheffield.",
        "Dr Paul Clough, lecturer in Information Studies, University of Sheffield, gave a talk.",
        "Paul Clough is a lecturer in Information Studies at the University of Malta.",
        "Dr Paul Clough, lecturer in Information Studies, University of Malta, wrote the report.",
    ]
    pages = [{"id": number, "snippet": snippet} for number, snippet in enumerate(snippets)]
    expected = [["0", "1"], ["2", "3"]]
    assert groups(namesakes.disambiguate("Paul Clough", pages)) == expected
    finding = namesakes.find("Paul Clough", pages, known="lecturer")
    assert (finding.status, groups(finding)) == ("ambiguous", expected)

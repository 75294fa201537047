"""The report's content, read without a browser."""

import math
import re
from dataclasses import replace
from html import unescape
from itertools import combinations

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

import namesakes
from namesakes import demo
from namesakes.clusters import Clustering
from namesakes.facts import Fact, Source
from namesakes.output.html import as_html
from namesakes.output.html.passages import marked
from namesakes.output.html.picture import _GAP, _packed
from namesakes.output.html.report import Report
from namesakes.people import CaseNotes, Decision

METHODS = ["evidence", "markov", "keyphrase"]


def parsed(result):
    return BeautifulSoup(as_html(result), "html.parser")


def text_of(element):
    return " ".join(element.get_text().split())


class Given:
    """A method whose groups and links are given, by page id."""

    name, split_lists, settings = "given", False, {}

    def __init__(self, groups, links, possible=()):
        self.groups, self.links, self.possible = groups, links, possible

    def cluster(self, entries):
        at = {entry.page.id: position for position, entry in enumerate(entries)}
        return Clustering(
            groups=tuple(tuple(map(at.get, group)) for group in self.groups),
            affinities={tuple(sorted(map(at.get, pair))): w for pair, w in self.links.items()},
            possible=tuple(tuple(map(at.get, near)) for near in self.possible),
        )


@pytest.fixture(scope="module")
def linked():
    """Pages d and e resemble each other, but hardly a, b and c. Page x nearly joins them."""
    links = {"ab": 0.9, "ac": 0.9, "bc": 0.9, "af": 0.9, "bf": 0.9, "cf": 0.9}
    links |= {"de": 1.0, "ad": 0.2, "xc": 0.4, "ya": 0.1}
    pages = [{"id": id, "text": f"Ann Lee wrote part {id}."} for id in "abcdefxy"]
    method = Given(["abcdef", "x", "y"], links, possible=["x", "", ""])
    return namesakes.disambiguate("Ann Lee", pages, method=method)


@pytest.mark.parametrize("method", METHODS)
def test_every_person_and_page_is_there_and_every_link_lands(demo_rows, method):
    result = namesakes.disambiguate(demo.NAME, demo_rows, method=method)
    report = parsed(result)
    for person in result.people:
        shown = report.select(f"#{person.id} .members .page-title .where bdi")
        assert sorted(id.text for id in shown) == sorted(page.id for page in person.pages)
    anchors = [element["id"] for element in report.select("[id]")]
    assert len(anchors) == len(set(anchors))
    assert {f"page-{number}" for number in range(1, 26)} <= set(anchors)
    assert {link["href"][1:] for link in report.select("a[href^='#']")} <= set(anchors)
    assert "Closest to page" in text_of(report.select_one("#p1 .members"))
    assert "no mention of the name" in text_of(report.select_one("#set-aside")).lower()
    assert as_html(result) == as_html(
        namesakes.disambiguate(demo.NAME, demo_rows[::-1], method=method)
    )


def test_lists_and_things_are_not_among_the_people(demo_rows):
    report = parsed(namesakes.disambiguate(demo.NAME, demo_rows))
    assert [id.text for id in report.select("#lists > ul .where bdi")] == ["6"]
    assert "ship" in text_of(report.select_one("#things h3"))
    assert not report.select("#people h3 .tag")


def test_strangers_who_resemble_each_other_come_first(linked):
    members = Report(linked).dossiers[0].members
    assert [member.card.id for member in members[:2]] == ["e", "d"]
    assert [member.card.id for member in members if member.weak] == ["e"]
    assert Report(linked).dossiers[0].best.card.id in "abcf"


def test_a_copy_is_as_well_supported_as_its_original(linked):
    at = {entry.page.id: position for position, entry in enumerate(linked.entries)}
    report = Report(
        replace(linked, clustering=replace(linked.clustering, copies=((at["d"], at["e"]),)))
    )
    weakest = report.dossiers[0].members[:2]
    assert [(m.card.id, m.copy_of, m.weak) for m in weakest] == [("d", "", True), ("e", "d", True)]
    assert {member.shared.other for member in weakest} == {"a"}


def test_a_near_miss_is_a_look_alike_and_a_faint_link_is_not(linked):
    report = Report(linked)
    [alike] = report.look_alikes["p1"]
    assert (alike.page, alike.shared.other) == ("c", "x")
    assert [member.card.id for member in report.dossiers[0].possible] == ["x"]


def test_each_fact_has_its_quotation_and_a_clash_is_in_view(linked):
    def fact(value, clash=False, page="a"):
        return Fact(value, (Source(page, value, f"It says {value}."),), clash)

    profile = {
        "occupation": (fact("diver"), fact("cook")),
        "date_of_birth": (fact("1970", clash=True), fact("1971", clash=True, page="d")),
    }
    report = parsed(replace(linked, people=(replace(linked.people[0], profile=profile),)))
    in_view = [quote.text for quote in report.select(".facts dd > ul q")]
    assert in_view == ["It says diver.", "It says 1970.", "It says 1971."]
    assert [quote.text for quote in report.select(".facts details q")] == ["It says cook."]
    assert len(report.select(".facts .tag.warn")) == 2
    assert "it gives the date of birth as 1971." in text_of(report.select_one("#page-4"))


@pytest.mark.parametrize("method", METHODS)
def test_text_from_pages_stays_text_and_contacts_are_hidden(awkward_rows, method):
    result = namesakes.disambiguate("Ann Lee", awkward_rows, method=method)
    html, report = as_html(result), parsed(result)
    assert len(report.select("script")) == 1
    assert not report.select("img, [src], [style], link, iframe")
    assert all(re.match("#|https://", link["href"]) for link in report.select("a"))
    assert "<script>" in text_of(report.select_one(".page-title"))
    assert not re.search("ann\\.lee@|7946|\u202e|\x1b", html)


def test_contacts_are_shown_on_request():
    pages = [{"text": "Ann Lee is a diver. E-mail: ann.lee@tarnwick.example"}]
    assert "ann.lee@" in as_html(namesakes.disambiguate("Ann Lee", pages, contacts=True))


@pytest.mark.parametrize("pages", [[], [{"text": "Nobody."}]])
def test_a_result_without_people_says_so(pages):
    assert "No page mentions this name" in as_html(namesakes.disambiguate("Ann Lee", pages))


@pytest.mark.parametrize(
    ("known", "status"), [("goalkeeper", "Matched."), ("astronaut", "Not found.")]
)
def test_a_finding_gives_its_status_and_a_verdict_for_every_page(rows, known, status):
    finding = namesakes.find("Ann Lee", rows, known=known)
    report = parsed(finding)
    assert report.select_one(".notice b").text == status
    for number, page in enumerate(finding.pages, 1):
        [verdict] = (verdict for verdict in finding.verdicts if verdict.page == page.id)
        assert verdict.reason in text_of(report.select_one(f"#page-{number}"))


def test_a_case_marks_decisions_and_what_is_new(rows):
    case = namesakes.Case.create("lee", "Ann Lee", rows[:5])
    correction = case.correct("confirm", "k2")
    case.add(rows[5:6])
    report = parsed(case.result())
    assert correction.text in text_of(report.select_one("#decisions"))
    assert "decided by hand" in text_of(report.select("#p1 .members .page")[-1])
    assert [new.parent.a.text for new in report.select(".members .new")] == ["Story b1"]
    assert report.select("#p3 h3 .new") and not report.select("#p1 :is(h3, .members) .new")


def test_the_command_writes_it_by_the_ending(run, tmp_path):
    assert run("demo", "-o", tmp_path / "people.html").returncode == 0
    assert (tmp_path / "people.html").read_text(encoding="utf-8").startswith("<!doctype html>")


def test_marks_take_whole_words_and_the_longest_form():
    html = marked(
        "Ann Lee of Leeds: Lee likes Kélp forests", ["Ann Lee", "Lee"], {"kelp", "forests"}
    )
    assert re.findall(r"<mark.*?>(.*?)</mark>", html) == ["Ann Lee", "Lee", "Kélp forests"]


@given(st.text("Ale <>&\"'é\n", max_size=40), st.lists(st.text("Ale <", min_size=1, max_size=3)))
def test_marking_adds_nothing_but_marks(text, forms):
    bare = re.sub(r'</?mark(?: class="name")?>', "", str(marked(text, forms, {"e", "le"})))
    assert not set(bare) & set("<>\"'")
    assert unescape(bare) == text


@hypothesis_settings(max_examples=25)
@given(st.lists(st.floats(7, 300), min_size=1, max_size=20))
def test_discs_never_overlap(radii):
    centres = _packed(radii, {number: number // 2 for number in range(1, len(radii), 3)})
    for one, other in combinations(range(len(radii)), 2):
        assert math.dist(centres[one], centres[other]) > radii[one] + radii[other] + _GAP - 1


def test_people_who_were_told_apart_by_hand_are_no_look_alikes(linked):
    [alike] = Report(linked).look_alikes["p1"]
    pages = (alike.page, linked.entries[alike.other_entry].page.id)
    case = CaseNotes("c", decisions=(Decision("different", pages, "", "2026-01-01T00:00:00Z"),))
    assert Report(replace(linked, case=case)).look_alikes["p1"] == []


def test_a_large_report_says_what_firmly_linked_pages_both_name(rows, monkeypatch):
    monkeypatch.setattr("namesakes.output.html.report._MOST_IN_FULL", 3)
    report = parsed(namesakes.disambiguate("Ann Lee", rows))
    assert re.search(r"both name \([^)]*University of Tarnwick", text_of(report.select_one("#p1")))
    assert "only weak links" in text_of(report.select_one(".masthead"))

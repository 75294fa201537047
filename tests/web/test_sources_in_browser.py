"""A fact's link leads to its quotation under the right person, and the app's filter is kept."""

import json
from dataclasses import replace

from bs4 import BeautifulSoup

import namesakes
from namesakes.facts import Fact, Source
from namesakes.output.html import as_html

from .browsing import expect


def test_a_shared_page_is_cited_under_each_of_its_people(rows):
    result = namesakes.disambiguate("Ann Lee", rows)
    first, second, *others = result.people
    page = result.entries[first.group[0]].page
    fact = Fact("goalkeeper", (Source(page.id, "goalkeeper", "She is a goalkeeper."),))
    second = replace(second, pages=(*second.pages, page), group=(*second.group, first.group[0]))
    people = (first, replace(second, profile={"occupation": (fact,)}), *others)
    report = BeautifulSoup(as_html(replace(result, people=people)), "html.parser")
    for person in people:
        for fact in report.select(f"#{person.id} .facts li"):
            for link in fact.select("a"):
                marks = report.select(f"#{person.id} {link['href']} mark")
                assert fact.b.text.lower() in " ".join(mark.text.lower() for mark in marks)
    assert report.select_one("#p2 .facts a")["href"].startswith("#p2-page-")


def test_the_filter_holds_nothing_private():
    text = "Ann Lee, a vet (kelpfan at gmail.com, phone 9123 4567), thanked her daughter Quilla."
    report = BeautifulSoup(as_html(namesakes.disambiguate("Ann Lee", [text])), "html.parser")
    [(*_, tokens)] = json.loads(report.select_one("#filter")["data-index"])["pages"]
    assert "vet" in tokens and not {"kelpfan", "9123", "4567", "quilla"} & set(tokens.split())


def test_the_app_marks_the_quotation_in_the_page(tab, visit, case):
    visit("/cases/lee/people/p1")
    tab.locator(".facts li", has_text="biologist").first.locator("a").last.click()
    expect(tab.locator(".text #quotation")).to_be_in_viewport()
    expect(tab.locator("#quotation mark").first).to_have_text("marine biologist")
    expect(tab.locator("aside .quotations")).to_contain_text("Occupation")


def test_the_apps_filter_survives_back(tab, visit, case):
    visit("/cases/lee")
    tab.fill("#filter", "biology")
    expect(tab.locator(".lines li:visible")).to_have_count(1)
    tab.click("[data-line=p1] a")
    tab.wait_for_url("**/p1")
    tab.go_back()
    expect(tab.locator("#filter")).to_have_value("biology")
    expect(tab.locator(".lines li:visible .badge")).to_have_text("p1")
    tab.fill("#filter", "astronaut")
    expect(tab.locator("#no-match")).to_contain_text("Nothing matches")

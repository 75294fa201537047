import csv
import io
import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import namesakes
from namesakes import demo
from namesakes.lookup import find_in
from namesakes.output import FORMATS
from namesakes.people import CaseNotes, Decision

HOSTILE = '=cmd|"x" [red]<b>&\x1b[31m\x00\ud800\u202e'
ROWS = [
    {
        "id": HOSTILE,
        "title": f"{HOSTILE} Michael Clark",
        "snippet": "write to secretword@a.example",
    },
    {"id": "2", "title": "Nobody"},
    {"id": "3", "title": "Nobody else"},
]


@pytest.fixture(scope="module")
def result():
    return namesakes.disambiguate("Michael Clark", ROWS)


@pytest.mark.parametrize("format", FORMATS)
def test_no_control_codes_or_addresses_reach_any_format(result, format):
    text = FORMATS[format](result)
    assert text.replace("\n", "").isprintable()
    assert "secretword" not in text


def test_the_table_shows_markup_as_text(result):
    assert "[red]<b>" in FORMATS["table"](result)


def test_csv_has_every_page_and_no_formula(result):
    rows = list(csv.DictReader(io.StringIO(FORMATS["csv"](result))))
    assert [row["person"] for row in rows] == ["p1", "", ""]
    assert rows[0]["page"].startswith("'=cmd") and rows[0]["title"].startswith("'=cmd")
    assert rows[1]["set_aside"].startswith("no mention")


def test_weps_xml_gives_each_page_set_aside_its_own_cluster(result):
    root = ElementTree.fromstring(FORMATS["weps"](result).encode())
    ranks = [[doc.get("rank") for doc in entity] for entity in root]
    assert ranks == [[result.people[0].pages[0].id], ["2"], ["3"]]


def test_json_has_the_documented_keys(result):
    data = json.loads(FORMATS["json"](result))
    assert data.keys() >= {"name", "method", "settings", "people", "set_aside", "pages"}
    assert data["people"][0].keys() >= {"id", "label", "kind", "pages", "possible", "profile"}
    assert [page["name_forms"] for page in data["pages"]] == [[], [], ["Michael Clark"]]


@pytest.fixture(scope="module")
def raw():
    """Built by hand, since reading would have cleaned it."""
    title, text = HOSTILE.replace("\ud800", ""), "Michael Clark is a boxer."
    page = namesakes.Page(id=f" {HOSTILE}\u200f\uffff", key="k", title=title, snippet=text)
    finding = namesakes.find("Michael Clark", [page], known="boxer \x1b[2J[bold]or wrestler")
    return replace(finding, name=HOSTILE)


@pytest.mark.parametrize("format", ["table", "csv", "weps"])
def test_text_that_was_never_cleaned_is_safe_too(raw, format):
    assert FORMATS[format](raw).replace("\n", "").isprintable()


def test_xml_is_valid_and_csv_has_no_formula_whatever_an_id_holds(raw):
    assert len(ElementTree.fromstring(FORMATS["weps"](raw).encode())) == 1
    cells = [cell for row in csv.reader(io.StringIO(FORMATS["csv"](raw))) for cell in row]
    assert not any(cell.lstrip().startswith("=") for cell in cells)


@pytest.fixture(scope="module")
def demo_result():
    return namesakes.disambiguate(demo.NAME, namesakes.read(demo.PAGES))


def rows_of(result):
    return list(csv.DictReader(io.StringIO(FORMATS["csv"](result))))


def test_a_finding_gives_its_status_and_every_page(demo_result):
    finding = find_in(demo_result, "solicitor")
    table = FORMATS["table"](finding)
    assert table.startswith("Robin Quillfeather: matched\nOne person fits “solicitor”")
    assert re.search(r"match p\d+ +14, 20 +says “solicitor”", table, re.IGNORECASE)
    rows = rows_of(finding)
    assert [row["page"] for row in rows if row["verdict"] == "match"] == ["14", "20"]
    assert len(rows) == 25 and all(row["reason"] for row in rows)
    clusters = ElementTree.fromstring(FORMATS["weps"](finding).encode())
    assert [len(entity) for entity in clusters] == [2] + [1] * 23


def test_facts_fill_csv_columns_and_a_clash_shows_in_the_table(result):
    births = tuple(namesakes.Fact(year, (), clash=True) for year in ("1950", "1962"))
    profile = {"occupation": (namesakes.Fact("boxer", ()),), "date_of_birth": births}
    described = replace(result, people=(replace(result.people[0], profile=profile),))
    row = rows_of(described)[0]
    assert (row["occupation"], row["date_of_birth"]) == ("boxer", "1950 (clash); 1962 (clash)")
    assert "email" not in row
    assert "date of birth: 1950; 1962 (pages disagree)" in FORMATS["table"](described)


def test_a_case_marks_what_is_new_and_what_was_decided(demo_result):
    decision = Decision("same", ("1", "4"), "Pages 1 and 4 are one person.", "2026-01-01")
    marked = replace(demo_result, case=CaseNotes("c", ("4", "8"), ("p1",), (decision,)))
    table = FORMATS["table"](marked)
    assert "p1 new" in table and "1!, 4*!, 6, 8*" in table and decision.text in table
    rows = {row["page"]: row for row in rows_of(marked) if row["person"] == "p1"}
    assert [rows["4"][key] for key in ("new_person", "new_page")] == ["yes", "yes"]
    assert (rows["1"]["new_page"], rows["1"]["decisions"]) == ("", decision.text)

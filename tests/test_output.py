import csv
import io
import json
from xml.etree import ElementTree

import pytest

import namesakes
from namesakes.output import FORMATS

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

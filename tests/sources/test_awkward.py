import json
from pathlib import Path

import pytest

import namesakes
from namesakes.annotate.mentions import mentions_in
from namesakes.values.name import parse_name

FOLDER = Path(__file__).parents[1] / "awkward"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


def collapsed(text):
    return " ".join(text.split())


def test_every_file_has_an_expectation():
    assert {path.name for path in FOLDER.iterdir()} == {*EXPECTED, "expected.json"}


@pytest.mark.parametrize("file_name", EXPECTED)
def test_awkward_file(file_name):
    expected = EXPECTED[file_name]
    pages = namesakes.read(FOLDER / file_name)
    page = pages[0]
    text = collapsed(f"{page.snippet} {page.text}")
    assert not page.problem
    assert bool(mentions_in(page, parse_name(expected["name"]))) == expected["mentions_name"]
    assert [part for part in expected.get("text_contains", []) if part not in text] == []
    assert [part for part in expected.get("text_lacks", []) if part in text] == []
    assert set(expected.get("links_contain", [])) <= set(page.links)
    assert page.url == expected.get("url", "")
    if "emails" in expected:
        assert set(page.emails) == set(expected["emails"])
    assert len(pages) == len(expected.get("rows", [page]))
    for page, row in zip(pages, expected.get("rows", []), strict=False):
        assert {key: getattr(page, key) for key in row} == {k: collapsed(v) for k, v in row.items()}

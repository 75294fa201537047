"""Small inputs that once failed. Each stands for a kind of fault, which `why` names."""

import json
from pathlib import Path

import pytest

import namesakes

FOLDER = Path(__file__).with_name("reported")
EXPECTED = {case["file"]: case for case in json.loads((FOLDER / "expected.json").read_bytes())}
MENDED = [
    "authors-with-different-orcids.jsonl",
    "degree-as-surname.jsonl",
    "footnote-marks.html",
    "known-company-with-comma.jsonl",
    "maiden-name-inside.txt",
    "markdown-marks.md",
    "name-part-written-as-two-words.jsonl",
    "old-style-date.txt",
    "page-echoes-the-query.jsonl",
    "particle-as-given-name.jsonl",
    "pdf-detached-accents.pdf",
    "phone-glued-to-a-word.jsonl",
    "redirect-links.json",
    "reply-with-highlights.json",
    "results-nested-per-query.json",
    "second-surname-dropped.jsonl",
    "suffix-in-inverted-name.jsonl",
    "url-and-title-in-metadata.json",
    "web-archive.wacz",
    "wrapped-lines.txt",
]


def values(result, key):
    return [fact.value for person in result.people for fact in person.profile.get(key, ())]


@pytest.mark.parametrize("file_name", MENDED)
def test_reported_input(file_name):
    case, pages = EXPECTED[file_name], namesakes.read(FOLDER / file_name)
    result = namesakes.disambiguate(case["name"], pages)
    groups = [{page.id for page in person.pages} for person in result.people]
    placed = set().union(*groups)
    assert len(result.pages) == case.get("pages", len(pages))
    assert placed and placed >= set(case.get("mentions", ()))
    assert placed.isdisjoint(case.get("no_mention", ()))
    for pair in case.get("together", ()):
        assert any(group >= set(pair) for group in groups), pair
    for pair in case.get("apart", ()):
        assert not any(group >= set(pair) for group in groups), pair
    for key, value in case.get("facts", {}).items():
        assert any(value.lower() in found.lower() for found in values(result, key)), key
    for key, value in case.get("not_facts", {}).items():
        assert not any(value.lower() in found.lower() for found in values(result, key)), key
    for hidden in case.get("hidden", ()):
        assert hidden not in json.dumps(result.to_dict())
    if "known" in case:
        finding = namesakes.find(case["name"], pages, known=case["known"])
        matched = {verdict.page for verdict in finding.verdicts if verdict.verdict == "match"}
        assert matched >= set(case["match"]) and matched.isdisjoint(case["not_match"])

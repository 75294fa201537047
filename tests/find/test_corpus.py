from importlib import import_module
from pathlib import Path

import namesakes
from namesakes.lookup import find_in


def test_find_beats_keyword_search_on_weps1(data, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    scores = import_module("benchmarks.find_scores").measure(
        data / "weps1", lambda _: "evidence", kinds=["affiliation"]
    )
    row = scores["affiliation"]
    assert row["queries"] >= 20
    assert row["f"] >= max(0.80, row["keyword_f"] + 0.10)


def test_paul_clough_is_two_lecturers(data):
    result = namesakes.disambiguate(
        "Paul Clough", namesakes.read(data / "weps1", name="Paul Clough")
    )
    both = find_in(result, "lecturer")
    assert both.status == "ambiguous" and "Sheffield" in both.reason and "Malta" in both.reason
    finding = find_in(result, "lecturer at Sheffield")
    pages = {page.id for page in finding.people[0].pages}
    assert finding.status == "matched" and "0" in pages and pages.isdisjoint({"1", "5", "60"})

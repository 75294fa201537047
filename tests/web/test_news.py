"""What the screen of people says after an addition."""

from dataclasses import replace

from bs4 import BeautifulSoup

import namesakes
from namesakes.clusters import Clustering
from namesakes.people import CaseNotes, Merge, Move
from namesakes.web.rendering import CaseReport, screen


class EachAlone:
    name, split_lists, settings = "alone", False, {}

    def cluster(self, entries):
        return Clustering(tuple((position,) for position in range(len(entries))))


def test_merges_moves_and_new_people_are_all_in_view():
    pages = [{"id": n, "title": f"Story {n}", "text": f"Ann Lee has {n} cats."} for n in range(30)]
    result = namesakes.disambiguate("Ann Lee", pages, method=EachAlone())
    merges, moves = (Merge("p31", "p1"),), (Move("1", "p5", "p2"),)
    notes = CaseNotes("lee", ("29",), ("p30",), merges=merges, moves=moves)
    report = CaseReport(replace(result, case=notes), [])
    shown = BeautifulSoup(
        screen("people.html", report=report, strictness=0, aliases=()).body, "html.parser"
    )
    merged, moved, new = (" ".join(line.text.split()) for line in shown.select(".news li"))
    assert merged.startswith("merged p31 is now part of p1") and new.startswith("new p30")
    assert moved.startswith("moved Story 1 went from p5 to p2")
    assert shown.select("details[open] [data-line=p30]")

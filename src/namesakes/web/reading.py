"""A page's text for reading: the parts near the name in view, and the rest folded away."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from namesakes.output.html.cards import Card, Grounds, grounds_of
from namesakes.output.html.dossiers import Dossier, Member
from namesakes.output.html.passages import marked, name_forms
from namesakes.output.html.report import Report

_SHORT_PAGE = 1_500
_LINES_BEFORE, _LINES_AFTER = 1, 3
_LEAST_FOLDED = 3
_MOST_SHOWN = 150_000
"""Characters near the name, and as many again in folds. The plain text has everything."""
_LINE = re.compile(r"\S(?:.{0,1200}$|.{600,1200}[.!?](?= )|.{0,1200}(?= )|.{1200})", re.MULTILINE)


@dataclass(frozen=True)
class Stretch:
    near_name: bool
    length: int
    lines: list[Markup]
    """Empty if there was no room for it."""


@dataclass(frozen=True)
class Reading:
    card: Card
    places: list[tuple[Dossier, Member]]
    set_aside: str
    snippet: Markup
    stretches: list[Stretch]


@dataclass(frozen=True)
class Comparison:
    sides: tuple[Reading, Reading]
    together: bool
    verdict: str
    grounds: Grounds


def reading(report: Report, page_id: str, evidence: Collection[str] | None = None) -> Reading:
    """Unless other evidence is given, what ties the page to its person is marked."""
    page = report.result.pages[report.cards[page_id].number - 1]
    places = [(dossier, dossier.member(page.id)) for dossier in report.owners[page.id]]
    if evidence is None:
        evidence = {word for _, m in places if m.grounds for word in m.grounds.words}
    forms = name_forms(report.result.entries[entry] for entry in report.entries_on[page.id])
    reason = next((a.reason for a in report.result.set_aside if a.page.id == page.id), "")
    snippet = marked(report.redact(page.snippet), forms, evidence)
    stretches = _stretches(report.redact(page.text), forms, evidence)
    return Reading(report.cards[page.id], places, report.redact(reason), snippet, stretches)


def comparison(report: Report, first: str, second: str) -> Comparison:
    explanation = report.result.explain(first, second)
    grounds = grounds_of(second, explanation.clues)
    sides = reading(report, first, grounds.words), reading(report, second, grounds.words)
    return Comparison(sides, explanation.same_person, report.redact(explanation.verdict), grounds)


def _stretches(text: str, forms: list[str], evidence: Collection[str]) -> list[Stretch]:
    lines: list[str] = _LINE.findall(text)
    named = [number for number, line in enumerate(lines) if any(form in line for form in forms)]
    near = {
        n
        for number in named or [0]
        for n in range(number - _LINES_BEFORE, number + _LINES_AFTER + 1)
    }
    room, stretches = {True: _MOST_SHOWN, False: _MOST_SHOWN}, []
    for is_near, run in groupby(range(len(lines)), lambda n: n in near or len(text) < _SHORT_PAGE):
        own = [lines[number] for number in run]
        shown = []
        for line in own:
            room[is_near] -= len(line)
            if room[is_near] >= 0:
                shown.append(marked(line, forms, evidence))
        stretches.append(Stretch(is_near or len(own) < _LEAST_FOLDED, len(own), shown))
        if room[True] < 0:
            stretches.append(Stretch(False, len(lines) - sum(s.length for s in stretches), []))
            break
    return stretches

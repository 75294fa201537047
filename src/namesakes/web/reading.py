"""A page's text for reading: the parts near the name in view, and the rest folded away."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby

from markupsafe import Markup

from namesakes.language.words import words
from namesakes.output.html.cards import Card, SharedEvidence, shown_evidence
from namesakes.output.html.citations import Citation
from namesakes.output.html.dossiers import Dossier, Member
from namesakes.output.html.passages import excerpt, marked, name_forms
from namesakes.output.html.report import Report
from namesakes.pages import BOILERPLATE, Page
from namesakes.people import is_item

_SHORT_PAGE = 1_500
_LINES_BEFORE, _LINES_AFTER = 1, 3
_OPENING_LINES = 12
_LEAST_FOLDED = 3
_SHORT_PART = 2
_QUOTED = Markup('<span id="quotation">')
_QUOTED_SHARE = 0.8
_HEAD = ("title", "description")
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
class Item:
    owner: Dossier | None
    text: Markup
    shared: bool
    """Whether it is under the person of the other page."""


@dataclass(frozen=True)
class Reading:
    card: Card
    places: list[tuple[Dossier, Member]]
    set_aside: str
    snippet: Markup
    stretches: list[Stretch]
    items: list[Item]
    """In a comparison, the lines of a list that give the name."""
    cited: Citation | None = None

    @property
    def shows_citation(self) -> bool:
        """False where the quotation is from the title, the snippet or structured data."""
        return any(_QUOTED in line for stretch in self.stretches for line in stretch.lines)


@dataclass(frozen=True)
class SideBySide:
    sides: tuple[Reading, Reading]
    together: bool
    verdict: str
    shared: SharedEvidence


def reading(
    report: Report,
    page_id: str,
    evidence: Collection[str] | None = None,
    person: str = "",
    quotation: int = 0,
) -> Reading:
    """Unless other evidence is given, what links the page to its person is marked.

    Of several people, `person` comes first. `quotation` is the number of one of theirs to mark.
    """
    page = report.result.pages[report.cards[page_id].number - 1]
    places = [(dossier, dossier.member(page.id)) for dossier in report.owners[page.id]]
    places.sort(key=lambda place: place[0] is not report.dossier_of.get(person))
    citations = (one for d, _ in places[:1] for one in d.citations.get(page.id, {}).values())
    cited = next((one for one in citations if one.number == quotation), None)
    if cited:
        evidence = ()
    elif evidence is None:
        evidence = {word for _, m in places if m.shared for word in m.shared.words}
    forms = name_forms(report.result.entries[entry] for entry in report.entries_on[page.id])
    forms = forms or _parts_of(report.result.name)
    reason = next((a.reason for a in report.result.set_aside if a.page.id == page.id), "")
    snippet = marked(report.redact(page.snippet, page), forms, evidence)
    stretches = _stretches(page, report.redact(page.text, page), forms, evidence, cited)
    card = report.cards[page.id]
    return Reading(card, places, report.redact(reason), snippet, stretches, [], cited)


def comparison(report: Report, first: str, second: str) -> SideBySide:
    explanation = report.result.explain(first, second)
    shared = shown_evidence(second, explanation.clues)
    one, other = (
        replace(reading(report, own, shared.words), items=_items(report, own, far, shared.words))
        for own, far in ((first, second), (second, first))
    )
    verdict = report.reworded(report.redact(explanation.verdict))
    return SideBySide((one, other), explanation.same_person, verdict, shared)


def _items(report: Report, page_id: str, other: str, evidence: Collection[str]) -> list[Item]:
    """Those under the other page's person come first, and then those that are most like them."""
    result, theirs = report.result, report.owners[other]
    own = [entry for entry in report.entries_on[page_id] if is_item(result.entries[entry])]
    if len(own) < 2:
        return []
    owner = {entry: d for d in report.owners[page_id] for entry in d.person.group}
    far = {entry for d in theirs for entry in d.person.group}

    def closeness(entry: int) -> tuple[bool, float]:
        links = (result.clustering.affinities.get((min(entry, n), max(entry, n)), 0.0) for n in far)
        return entry in far, max(links, default=0.0)

    return [
        Item(owner.get(n), excerpt(result.entries[n], result.redact, evidence), n in far)
        for n in sorted(own, key=closeness, reverse=True)
    ]


def _parts_of(name: str) -> list[str]:
    """What is marked on a page that never gives the whole name."""
    parts = [part for part in name.split() if len(part) > _SHORT_PART]
    return [form for part in parts for form in (part, part.upper(), part.lower())]


def _near_name(page: Page, lines: list[str], forms: list[str]) -> set[int]:
    """Menus are no context, and nor is whatever follows the title."""
    menus = {page.text[b.start : b.end] for b in page.blocks if b.role in BOILERPLATE}
    heads = {page.text[b.start : b.end] for b in page.blocks[:2] if b.tag in _HEAD}
    named = [number for number, line in enumerate(lines) if any(form in line for form in forms)]
    prose = [number for number, line in enumerate(lines) if line not in menus]
    in_body = [number for number in named if lines[number] not in heads]
    around = {n for own in in_body for n in range(own - _LINES_BEFORE, own + _LINES_AFTER + 1)}
    return {*named, *(around.intersection(prose) or prose[:_OPENING_LINES])}


def _quoted_line(lines: list[str], cited: Citation) -> int | None:
    """Of the lines with a cited value, the one that with its neighbours has the quotation."""
    quoted = set(words(cited.quote))

    def share(first: int, last: int) -> float:
        found = quoted.intersection(words(" ".join(lines[max(0, first) : last + 1])))
        return len(found) / max(1, len(quoted))

    stating = (n for n, line in enumerate(lines) if any(text in line for text in cited.texts))
    fitting = (n for n in stating if share(n - _LINES_AFTER, n + _LINES_AFTER) >= _QUOTED_SHARE)
    return max(fitting, key=lambda n: (share(n, n), -len(lines[n])), default=None)


def _stretches(
    page: Page, text: str, forms: list[str], evidence: Collection[str], cited: Citation | None
) -> list[Stretch]:
    lines: list[str] = _LINE.findall(text)
    near = _near_name(page, lines, forms)
    if (quoted := _quoted_line(lines, cited) if cited else None) is not None:
        near |= {quoted - 1, quoted, quoted + 1}
    room, stretches = {True: _MOST_SHOWN, False: _MOST_SHOWN}, []
    for is_near, run in groupby(range(len(lines)), lambda n: n in near or len(text) < _SHORT_PAGE):
        own, shown = list(run), []
        for number in own:
            room[is_near] -= len(lines[number])
            if cited and number == quoted:
                shown.append(_QUOTED + marked(lines[number], cited.texts) + Markup("</span>"))
            elif room[is_near] >= 0:
                shown.append(marked(lines[number], forms, evidence))
        stretches.append(Stretch(is_near or len(own) < _LEAST_FOLDED, len(own), shown))
        if room[True] < 0:
            stretches.append(Stretch(False, len(lines) - sum(s.length for s in stretches), []))
            break
    return stretches

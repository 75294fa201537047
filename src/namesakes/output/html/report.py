"""A result, arranged for reading. The report and the review app both render this."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from markupsafe import Markup

from namesakes.facts import Source
from namesakes.findings import FieldCheck, Finding, Verdict
from namesakes.output.html.cards import Card, card_of
from namesakes.output.html.citations import Citation
from namesakes.output.html.dossiers import Dossier, Member
from namesakes.output.html.filter_index import filter_index
from namesakes.output.html.links import PageLinks
from namesakes.output.html.look_alikes import LookAlike, look_alikes
from namesakes.output.html.passages import marked, reshown, shown
from namesakes.pages import Page
from namesakes.people import CaseNotes, Decision, Person, Result, is_item

_COLOURS = 8
_MOST_IN_FULL = 300
_NOT_PLACEMENTS = ("rename", "not-a-person", "unsure")


class Report:
    shows_pages = False
    """Whether a page's title leads to its stored text, and not to the web."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self.finding = result if isinstance(result, Finding) else None
        self.cards = {p.id: card_of(p, n, result.redact) for n, p in enumerate(result.pages, 1)}
        self.entries_on: dict[str, list[int]] = defaultdict(list)
        for position, entry in enumerate(result.entries):
            self.entries_on[entry.page.id].append(position)

        self.notes = notes = result.case or CaseNotes("")
        self.new_pages, self.new_people = set(notes.new_pages), set(notes.new_people)
        self.decisions_on: dict[str, list[Decision]] = defaultdict(list)
        for decision in notes.decisions:
            for page_id in decision.pages if decision.kind not in _NOT_PLACEMENTS else ():
                self.decisions_on[page_id].append(decision)

        links, checked = PageLinks(result), frozenset(self.decisions_on)
        # The app works out only what one screen shows.
        self.in_full = self.shows_pages or len(result.pages) <= _MOST_IN_FULL
        shared = links, self.cards, self.entries_on, checked, self.in_full
        self.dossiers = [Dossier(result, one, _colour(one), *shared) for one in result.people]
        self.owners: dict[str, list[Dossier]] = defaultdict(list)
        for dossier in self.dossiers:
            for page in dossier.person.pages:
                self.owners[page.id].append(dossier)

    def redact(self, text: str, page: Page | None = None) -> str:
        return shown(text, self.result.redact.on(page) if page else self.result.redact)

    def stated(self, text: str) -> str:
        return reshown(text, self.result.redact)

    def reworded(self, message: str) -> str:
        """A message of the library, for this reader."""
        return message

    def quotation(self, source: Source | FieldCheck | Citation) -> Markup:
        texts = source.texts if isinstance(source, Citation) else filter(None, [source.text])
        return marked(self.stated(source.quote), sorted(texts, key=len, reverse=True))

    def person_link(self, person_id: str) -> str:
        return f"#{person_id}"

    def page_link(self, page_id: str, dossier: Dossier | None = None) -> str:
        """A page may be under several people. This leads to it under the given one, if it is."""
        return f"#{self.row_id(page_id, dossier)}"

    def source_link(self, source: Source, dossier: Dossier) -> str:
        citation = dossier.citations[source.page][source.quote]
        return f"#{self.row_id(source.page, dossier)}-quotation-{citation.number}"

    def row_id(self, page_id: str, dossier: Dossier | None = None) -> str:
        further = dossier in self.owners[page_id][1:]
        return f"{f'{dossier.id}-' if dossier and further else ''}page-{self.cards[page_id].number}"

    @cached_property
    def dossier_of(self) -> dict[str, Dossier]:
        """By id, also the former ones."""
        return {id: d for d in self.dossiers for id in (d.id, *d.person.former_ids)}

    @cached_property
    def people(self) -> list[Dossier]:
        """Those who have a page of their own. Every candidate of a finding counts."""
        if self.finding:
            return self.dossiers
        return [d for d in self.dossiers if d.person.kind == "person" and not d.only_listed]

    @cached_property
    def listed(self) -> list[Dossier]:
        """The people who are known only from lines of lists."""
        shown = {dossier.id for dossier in self.people}
        return [d for d in self.dossiers if d.person.kind == "person" and d.id not in shown]

    @cached_property
    def things(self) -> list[Dossier]:
        return [] if self.finding else [d for d in self.dossiers if d.person.kind != "person"]

    @cached_property
    def lists(self) -> list[Card]:
        """The pages that are about several bearers of the name."""
        listings = {entry.page.id for entry in self.result.entries if is_item(entry)}
        return [
            card
            for card in self.cards.values()
            if self.owners[card.id] and (card.id in listings or len(self.owners[card.id]) > 1)
        ]

    @cached_property
    def look_alikes(self) -> dict[str, list[LookAlike]]:
        return look_alikes(self.dossiers, self.owners)

    @cached_property
    def filter_index(self) -> dict[str, Any]:
        return filter_index(self.result, self.dossiers, self.cards)

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        return {verdict.page: verdict for verdict in self.finding.verdicts} if self.finding else {}

    @cached_property
    def to_check(self) -> list[Card]:
        """In a finding, the possible pages that are no candidate's, the likeliest first."""
        possible = self.finding.possible if self.finding else ()
        return [self.cards[verdict.page] for verdict in possible if not self.owners[verdict.page]]

    @cached_property
    def others(self) -> list[Card]:
        """In a finding, the pages that are neither a candidate's, nor possible, nor set aside."""
        shown = {aside.page.id for aside in self.result.set_aside} | {c.id for c in self.to_check}
        return [c for c in self.cards.values() if not self.owners[c.id] and c.id not in shown]

    def alone(self, page_id: str) -> Member | None:
        """The page without regard to any person, if it mentions the name."""
        entries = self.entries_on[page_id]
        return Member(self.result, self.cards[page_id], entries[0], None) if entries else None

    def new_among(self, dossier: Dossier) -> int:
        return sum(page.id in self.new_pages for page in dossier.person.pages)

    def has_news(self, dossiers: list[Dossier]) -> bool:
        return any(map(self.new_among, dossiers))


def _colour(person: Person) -> int:
    """It follows the id, so that it lasts as a case grows. 0 is grey."""
    number = "".join(filter(str.isdecimal, person.id))
    return (int(number or 1) - 1) % _COLOURS + 1 if len(person.pages) > 1 else 0

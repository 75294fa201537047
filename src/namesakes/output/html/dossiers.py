"""Everything that is shown about one person. The costly parts are worked out when first read."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from namesakes.entries import Entry
from namesakes.facts import Fact, Source
from namesakes.language.urls import host
from namesakes.output.html.cards import Card, SharedEvidence, evidence_between
from namesakes.output.html.citations import Citation, citations_of
from namesakes.output.html.links import PageLinks
from namesakes.output.html.passages import excerpt, reshown
from namesakes.people import Person, Result, is_item

_PAGE_OF_TEXT = 400
_LEADING = 12
"""Room for a title such as "Professor" before the name."""


@dataclass(eq=False)
class Member:
    """One page, as it bears on one person."""

    result: Result
    card: Card
    entry: int
    partner: int | None
    """The person's entry that it is most like."""
    weak: bool = False
    copy_of: str = ""
    in_full: bool = True

    @property
    def is_listed(self) -> bool:
        return is_item(self.result.entries[self.entry])

    @cached_property
    def shared(self) -> SharedEvidence | None:
        return (
            None
            if self.partner is None
            else evidence_between(self.result, self.entry, self.partner, self.in_full)
        )

    @cached_property
    def excerpt(self) -> Markup:
        evidence = self.shared.words if self.shared else ()
        return excerpt(self.result.entries[self.entry], self.result.redact, evidence)


@dataclass(eq=False)
class Dossier:
    result: Result
    person: Person
    colour: int
    links: PageLinks
    cards: Mapping[str, Card]
    entries_on: Mapping[str, list[int]]
    checked: frozenset[str]
    """The pages that someone has placed by hand."""
    in_full: bool
    """Whether the method's evidence is given for every link, and not for the weak ones alone."""

    @property
    def id(self) -> str:
        return self.person.id

    @cached_property
    def label(self) -> str:
        return reshown(self.person.label, self.result.redact)

    @cached_property
    def sites(self) -> int:
        return len({self.cards[page.id].site for page in self.person.pages} - {""})

    @cached_property
    def citations(self) -> dict[str, dict[str, Citation]]:
        return citations_of(self.person)

    def cited(self, fact: Fact) -> list[Source]:
        """One source for each page, the best page's first."""
        first: dict[str, Source] = {}
        for source in fact.sources:
            first.setdefault(source.page, source)
        return sorted(first.values(), key=lambda source: source.page != self.best.card.id)

    @property
    def only_listed(self) -> bool:
        return all(is_item(self.result.entries[entry]) for entry in self.person.group)

    @cached_property
    def dissent(self) -> dict[str, dict[str, str]]:
        """For each page, what it says under each key against the best supported fact."""
        found: dict[str, dict[str, str]] = {}
        for key, facts in self.person.profile.items():
            agreeing = {source.page for fact in facts[:1] for source in fact.sources}
            for fact in (fact for fact in facts[1:] if fact.clash):
                for page in {source.page for source in fact.sources} - agreeing:
                    found.setdefault(page, {}).setdefault(key, fact.value)
        return found

    @cached_property
    def _own_entries(self) -> dict[str, int]:
        """For each page, the entry that has most to say."""
        entries = self.result.entries
        ordered = sorted(self.person.group, key=lambda e: (entries[e].end - entries[e].start, -e))
        return {entries[entry].page.id: entry for entry in ordered}

    @cached_property
    def best(self) -> Member:
        """The page to read first: one that is about this person, and says most of them."""
        stated: dict[str, set[str]] = {}
        for key, facts in self.person.profile.items():
            for source in (source for fact in facts for source in fact.sources):
                stated.setdefault(source.page, set()).add(key)

        def merit(page: str) -> tuple[bool, bool, int, float]:
            entry = self.result.entries[self._own_entries[page]]
            score = _aboutness(entry) + len(stated.get(page, ()))
            return not entry.listing, not self._is_weak(page), score, self._support(page)

        page = max((page.id for page in self.person.pages), key=merit)
        return Member(self.result, self.cards[page], self._own_entries[page], None)

    @cached_property
    def members(self) -> list[Member]:
        """The weakest first, and those that someone has checked last."""
        pages = [page.id for page in self.person.pages]
        pages.sort(key=lambda page: (page in self.checked, self._support(page)))
        return [self.member(page) for page in pages]

    def member(self, page: str) -> Member:
        return self._member(page, self._own_entries[page], self._is_weak(page))

    @cached_property
    def possible(self) -> list[Member]:
        pages = [page.id for page in self.person.possible]
        pages.sort(key=lambda page: -self._support(page))
        return [self._member(page, self.entries_on[page][0], weak=False) for page in pages]

    def _support(self, page: str) -> float:
        return self.links.support(self.person, page)

    def _is_weak(self, page: str) -> bool:
        return page not in self.checked and self.links.is_weak(self.person, page)

    def _member(self, page: str, entry: int, weak: bool) -> Member:
        partner: int | None
        if links := self.links.between(page, self.person):
            entry, partner = links[0].entry, links[0].other
        elif page != self.best.card.id:
            partner = self.best.entry
        else:
            partner = next((e for p, e in self._own_entries.items() if p != page), None)
        original = self.result.entries[self.links.original(entry)].page.id
        copy_of = "" if original == page else original
        card, in_full = self.cards[page], self.in_full or weak
        return Member(self.result, card, entry, partner, weak, copy_of, in_full)


def _aboutness(entry: Entry) -> int:
    """A home page or a biography leads with the name, where a shop or a paper ends with it."""
    full = [mention for mention in entry.mentions if not mention.weak]
    title = max((1 + 3 * (m.start < _LEADING) for m in full if m.field == "title"), default=0)
    own_site = entry.name.surname[-1] in host(entry.page.url) if entry.name.surname else False
    in_url = any(mention.field == "url" for mention in full)
    in_text = sum(mention.field == "text" for mention in entry.mentions)
    substantial = entry.end - entry.start >= _PAGE_OF_TEXT
    return title + own_site + in_url + 2 * substantial + min(in_text, 6) // 3

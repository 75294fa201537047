"""Turns groups of entries into people."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import zip_longest

from namesakes.clusters import Clustering
from namesakes.entries import Entry
from namesakes.facts import KEYS, PRIVATE_KEYS, Source
from namesakes.pages import Page, id_order
from namesakes.people import Person
from namesakes.privacy.redactor import Redactor
from namesakes.profiles.kinds import kind_of
from namesakes.profiles.labels import Labelled, labels_of
from namesakes.profiles.merging import SourcedStatement, profile_of
from namesakes.profiles.related import HEADINGS, related_of
from namesakes.redaction import Redaction
from namesakes.statements import STATED


def people_of(
    entries: Sequence[Entry], clustering: Clustering, redact: Redaction
) -> tuple[Person, ...]:
    """People before things, and those with most pages first."""
    order = {entry.page.id: id_order(entry.page) for entry in entries}

    def pages_of(positions: Iterable[int]) -> tuple[Page, ...]:
        pages = {entries[position].page.id: entries[position].page for position in positions}
        return tuple(sorted(pages.values(), key=lambda page: order[page.id]))

    people = []
    for group, near in zip_longest(clustering.groups, clustering.possible):
        own = pages_of(group)
        ids = {page.id for page in own}
        possible = tuple(page for page in pages_of(near or ()) if page.id not in ids)
        people.append(Person("", "", own, kind_of([entries[n] for n in group]), possible, group))
    people.sort(key=lambda p: (p.kind != "person", -len(p.pages), order[p.pages[0].id]))

    def precedence(position: int) -> tuple[bool, tuple[list[str], str], int]:
        return bool(entries[position].listing), order[entries[position].page.id], position

    groups = [[entries[n] for n in sorted(p.group, key=precedence)] for p in people]
    return tuple(_described(people, groups, redact if isinstance(redact, Redactor) else None))


def _described(
    people: Sequence[Person], groups: Sequence[Sequence[Entry]], redactor: Redactor | None
) -> Iterator[Person]:
    pages = {entry.page.id: entry.page for group in groups for entry in group}

    @cache
    def known(page_id: str, text: str) -> str:
        return redactor.on(pages[page_id]).known(text) if redactor else text

    @cache
    def shows(heading: str, topic: str) -> bool:
        if not redactor or heading == "sites":
            return True
        if heading in ("words", "phrases"):
            return redactor.shows(topic)
        return (
            redactor.shows_person(topic) if heading == "people" else redactor.known(topic) == topic
        )

    def stated(group: Sequence[Entry]) -> Iterator[SourcedStatement]:
        for entry in group:
            for one in entry.stated(*KEYS):
                if one.confidence < STATED or (redactor and one.prop in PRIVATE_KEYS):
                    continue
                quote = (
                    known(entry.page.id, one.redacted_quote or one.quote) if redactor else one.quote
                )
                # A value that is redacted in its own quotation is a relative's name or the like.
                if not redactor or one.text in quote:
                    yield SourcedStatement(one, entry.page, Source(entry.page.id, one.text, quote))

    def title(entry: Entry) -> str:
        return redactor.on(entry.page)(entry.page.title) if redactor else entry.page.title

    profiles = [
        profile_of(stated(group)) if person.kind == "person" else {}
        for person, group in zip(people, groups, strict=True)
    ]
    related = related_of(groups, shows)
    labels = labels_of(list(map(Labelled, people, groups, profiles, related)), title)
    for number, person in enumerate(people):
        yield replace(
            person,
            id=f"p{number + 1}",
            label=labels[number],
            profile=profiles[number],
            related={heading: related[number][heading] for heading in HEADINGS},
        )

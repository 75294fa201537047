"""Turns groups of entries into people."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import zip_longest

from namesakes.clusters import Clustering
from namesakes.entries import Entry
from namesakes.facts import PRIVATE_KEYS, Source
from namesakes.pages import Page, id_order
from namesakes.people import Person
from namesakes.profiles.kinds import kind_of
from namesakes.profiles.labels import labels_of
from namesakes.profiles.merging import profile_of
from namesakes.profiles.notes import Notes, notes_of
from namesakes.profiles.privacy.hiding import Hiding
from namesakes.profiles.related import HEADINGS, related_of
from namesakes.redaction import Redaction

_Read = Sequence[tuple[Entry, Notes]]


def people_of(
    entries: Sequence[Entry], clustering: Clustering, contacts: bool, notes: Sequence[Notes] = ()
) -> tuple[tuple[Person, ...], Redaction]:
    """People before things, and those with most pages first. `notes` are read if not given."""
    if not entries:
        return (), Redaction() if contacts else Hiding()
    notes = notes or notes_of(entries)
    hiding = None if contacts else _hiding(entries, notes)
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

    read = [[(entries[n], notes[n]) for n in sorted(p.group, key=precedence)] for p in people]
    return tuple(_described(people, read, hiding)), hiding or Redaction()


def _hiding(entries: Sequence[Entry], notes: Sequence[Notes]) -> Hiding:
    relatives = frozenset(name for own in notes for name in own.relatives)
    contacts = frozenset(contact for own in notes for contact in own.contacts)
    return Hiding(entries[0].name, relatives, contacts)


def _described(
    people: Sequence[Person], read: Sequence[_Read], hiding: Hiding | None
) -> Iterator[Person]:
    known = cache(hiding.known) if hiding else str

    def shows(heading: str, topic: str) -> bool:
        if not hiding or heading == "sites":
            return True
        return hiding.shows(topic) if heading in ("words", "phrases") else known(topic) == topic

    def stated(group: _Read) -> Iterator[tuple[str, Page, Source]]:
        for entry, notes in group:
            for key, text, quote, discreet in notes.statements:
                if hiding:
                    quote = known(discreet or quote)
                # A value that is hidden in its own quotation is a relative's name or the like.
                if not hiding or (key not in PRIVATE_KEYS and text in quote):
                    yield key, entry.page, Source(entry.page.id, text, quote)

    profiles = [
        profile_of(stated(group)) if person.kind == "person" else {}
        for person, group in zip(people, read, strict=True)
    ]
    related = related_of(read, shows)
    sizes = [len(person.pages) for person in people]
    labels = (
        labels_of(read[0][0][0].name, list(zip(profiles, related, sizes, strict=True)))
        if read
        else []
    )
    for number, person in enumerate(people):
        yield replace(
            person,
            id=f"p{number + 1}",
            label=labels[number],
            profile=profiles[number],
            related={heading: related[number][heading] for heading in HEADINGS},
        )

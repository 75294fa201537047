"""Turns groups of entries into people."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from namesakes.clusters import Clustering
from namesakes.entries import Entry
from namesakes.pages import Page, id_order
from namesakes.people import Person
from namesakes.profiles.kinds import kind_of
from namesakes.profiles.labels import label_groups
from namesakes.redaction import Redaction


def people_of(
    entries: Sequence[Entry], clustering: Clustering, contacts: bool
) -> tuple[tuple[Person, ...], Redaction]:
    """People before things, and those with most pages first."""

    def pages_of(positions: Iterable[int]) -> tuple[Page, ...]:
        pages = {entries[position].page.id: entries[position].page for position in positions}
        return tuple(sorted(pages.values(), key=id_order))

    groups = [[entries[position] for position in group] for group in clustering.groups]
    people = []
    for label, group, near in zip_longest(
        label_groups(groups), clustering.groups, clustering.possible
    ):
        own = pages_of(group)
        possible = tuple(page for page in pages_of(near or ()) if all(page is not p for p in own))
        kind = kind_of([entries[position] for position in group])
        people.append(Person("", label, own, kind, possible, group))
    people.sort(key=lambda p: (p.kind != "person", -len(p.pages), id_order(p.pages[0])))
    numbered = (replace(person, id=f"p{number}") for number, person in enumerate(people, 1))
    return tuple(numbered), Redaction()

"""List pages. Taken whole, one would bridge all the people on it, so its items are clustered."""

from collections.abc import Sequence

import numpy as np

from namesakes.entries import Entry
from namesakes.methods.scores import Floats

Groups = tuple[tuple[int, ...], ...]


def unlink_listed_people(similarity: Floats, entries: Sequence[Entry]) -> None:
    """The items of one list of people are different people, however alike they read."""
    lists: dict[str, list[int]] = {}
    for position, entry in enumerate(entries):
        if entry.listing == "people":
            lists.setdefault(entry.page.id, []).append(position)
    for items in lists.values():
        similarity[np.ix_(items, items)] = 0


def without_stray_results(groups: Groups, entries: Sequence[Entry]) -> Groups:
    """Listed search results that joined no other page are not people. Every page still stays."""

    def stray(group: tuple[int, ...]) -> bool:
        one_page = len({entries[position].page.id for position in group}) == 1
        return one_page and entries[group[0]].listing == "results"

    kept = [group for group in groups if not stray(group)]
    placed = {entries[position].page.id for group in kept for position in group}
    for group in sorted(filter(stray, groups), key=len, reverse=True):
        if (page := entries[group[0]].page.id) not in placed:
            placed.add(page)
            kept.append(group)
    return tuple(kept)

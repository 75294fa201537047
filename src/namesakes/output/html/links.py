"""How firmly each page is linked to its person, and to other people, by any method's affinities.

Methods differ in scale, so a weight is only ever compared with others of the same result.
"""

from collections import defaultdict
from statistics import median
from typing import NamedTuple

from namesakes.people import Person, Result

_LINKS_COUNTED = 3
"""A page's best link alone would hide two strangers who resemble each other."""
_WEAK_SHARE, _WEAK_RATIO = 0.1, 0.9
_ALIKE_RATIO = 0.85


class PageLink(NamedTuple):
    weight: float
    entry: int
    other: int


class PageLinks:
    def __init__(self, result: Result) -> None:
        self._entries = result.entries
        self._owner = {entry: person.id for person in result.people for entry in person.group}
        self._links: dict[tuple[str, str], list[PageLink]] = defaultdict(list)
        self._across: dict[str, dict[str, PageLink]] = defaultdict(dict)
        # Copies say nothing for each other, and each is as well linked as their original.
        copies = {same[0]: same[1:] for same in result.clustering.copies}
        self._original = {copy: first for first, others in copies.items() for copy in others}
        self._originals = {
            person.id: len({self._entries[self.original(e)].page.id for e in person.group})
            for person in result.people
        }
        ranked = sorted(result.clustering.affinities.items(), key=lambda item: (-item[1], item[0]))
        for pair, weight in ranked:
            if self.original(pair[0]) != self.original(pair[1]):
                for own, other in (pair, pair[::-1]):
                    for entry in (own, *copies.get(own, ())):
                        self._add(PageLink(weight, entry, other))
        supports = sorted(
            self.support(person, page.id)
            for person in result.people
            if self._originals[person.id] > 1
            for page in person.pages
        )
        self._usual = median(supports) if supports else 0.0
        lowest = supports[int(_WEAK_SHARE * len(supports))] if supports else 0.0
        self._weak_up_to = min(lowest, _WEAK_RATIO * self._usual)

    def _add(self, link: PageLink) -> None:
        entry, other = self._entries[link.entry], self._entries[link.other]
        owner, other_owner = self._owner.get(link.entry), self._owner.get(link.other)
        if other_owner is None or entry.page.id == other.page.id:
            return
        self._links[entry.page.id, other_owner].append(link)
        if owner not in (None, other_owner) and not entry.listing and not other.listing:
            self._across[owner].setdefault(other_owner, link)

    def original(self, entry: int) -> int:
        """The entry that this one is a copy of, or else itself."""
        return self._original.get(entry, entry)

    def between(self, page_id: str, person: Person) -> list[PageLink]:
        """The page's links to the person's other pages: one for each, and the strongest first."""
        links = self._links.get((page_id, person.id), [])
        own = [link for link in links if self._owner.get(link.entry) == person.id]
        by_page: dict[str, PageLink] = {}
        for link in own or links:
            by_page.setdefault(self._entries[link.other].page.id, link)
        return list(by_page.values())

    def support(self, person: Person, page_id: str) -> float:
        """The mean of the page's strongest links to its person."""
        counted = max(1, min(_LINKS_COUNTED, self._originals[person.id] - 1))
        return sum(link.weight for link in self.between(page_id, person)[:counted]) / counted

    def is_weak(self, person: Person, page_id: str) -> bool:
        """Whether it is in the result's weakest tenth, and clearly below the usual support."""
        return self._originals[person.id] > 1 and self.support(person, page_id) <= self._weak_up_to

    def rivals(self, person: Person) -> dict[str, PageLink]:
        """The strongest link to each other person, strongest first. Lines of lists do not count."""
        return self._across.get(person.id, {})

    def is_close(self, link: PageLink) -> bool:
        """Whether it comes near the links that hold people together in this result."""
        return 0 < _ALIKE_RATIO * self._usual <= link.weight

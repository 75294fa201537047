"""Finds what corrections speak of among one run's entries."""

import hashlib
from collections import Counter
from collections.abc import Sequence, Set

from namesakes.clusters import Clustering
from namesakes.corrections.correction import WHOLE, Ref, UnknownId
from namesakes.entries import Entry
from namesakes.pages import Page
from namesakes.values.name import Name

Target = int | str
"""An entry's position; or the id of a page about several people, which never joins them."""


class Layout:
    def __init__(
        self,
        name: Name,
        pages: Sequence[Page],
        entries: Sequence[Entry],
        clustering: Clustering,
        removed: Set[str] = frozenset(),
    ) -> None:
        self.name, self.clustering = name, clustering
        self.entries = list(entries)
        """The method's entries, and then the stand-ins."""
        self._found = len(entries)
        self.removed = removed
        """The ids of pages that have left a case. None at the same address stands in for them."""
        self.pages = {page.id: page for page in pages}
        self.home = {n: number for number, group in enumerate(clustering.groups) for n in group}
        """The group in which the method put each entry."""
        self.of_page: dict[str, list[int]] = {}
        for position, entry in enumerate(entries):
            self.of_page.setdefault(entry.page.id, []).append(position)
        self._items: dict[str, dict[int, str]] = {}
        self._with_key: dict[str, list[str]] = {}
        for page in pages:
            self._with_key.setdefault(page.key, []).append(page.id)

    def afresh(self) -> "Layout":
        """Without the stand-ins that corrections have added."""
        pages, entries = list(self.pages.values()), self.entries[: self._found]
        return Layout(self.name, pages, entries, self.clustering, self.removed)

    def page_id(self, ref: Ref) -> str | None:
        """None for a page that is not in this run."""
        if ref.id in self.removed:
            return None
        if not ref.key and ref.id not in self.pages:
            raise UnknownId(f"no page has the id {ref.id!r}")
        ids = self._with_key.get(ref.key, []) if ref.key else [ref.id]
        return ref.id if ref.id in ids else next(iter(ids), None)

    def admit(self, page_id: str) -> None:
        """A human may place even a page that never names anyone."""
        if page_id not in self.of_page:
            self.of_page[page_id] = [self.stand_in(page_id)]

    def place(self, page_id: str, item: str) -> Target:
        own = self.of_page.get(page_id, [])
        if item in ("", WHOLE):
            return own[0] if len(own) == 1 else page_id
        return next((n for n, digest in self._items_of(page_id).items() if digest == item), page_id)

    def stand_in(self, page_id: str) -> int:
        """A new entry that puts the page under a person. It is empty, so it gives them no facts."""
        self.entries.append(Entry(self.pages[page_id], self.name, (), 0, 0, listing="people"))
        return len(self.entries) - 1

    def ref(self, position: int) -> Ref:
        page = self.entries[position].page
        return Ref(page.id, page.key, self._items_of(page.id).get(position, ""))

    def _items_of(self, page_id: str) -> dict[int, str]:
        """A digest of each item of a list: of its text, which outlasts changes to other items."""
        if len(own := self.of_page.get(page_id, [])) < 2:
            return {}
        if page_id not in self._items:
            digests, seen = {}, Counter[str]()
            for position in own:
                text = self.entries[position].text
                marked = f"{seen[text]} {text}".encode(errors="replace")
                digests[position] = hashlib.blake2b(marked, digest_size=6).hexdigest()
                seen[text] += 1
            self._items[page_id] = digests
        return self._items[page_id]

    def is_item(self, position: int) -> bool:
        """Whether the entry is one of several from a list page."""
        return len(self.of_page[self.page_of(position)]) > 1

    def page_of(self, place: Target) -> str:
        return place if isinstance(place, str) else self.entries[place].page.id

    def copies(self) -> list[list[int]]:
        """Entries of one group with one address or one text, and what the method calls copies."""
        marks: dict[object, list[int]] = {}
        for position, group in self.home.items():
            entry = self.entries[position]
            if not entry.listing:
                page = entry.page
                for mark in (page.key, page.text or (page.title, page.snippet, bool(page.url))):
                    marks.setdefault((group, mark), []).append(position)
        found = [*map(list, self.clustering.copies), *marks.values()]
        return [same for same in found if len(same) > 1]

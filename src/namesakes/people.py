"""The result of a run. Every input page is under some person or set aside."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from namesakes.clusters import Clue, Clustering
from namesakes.entries import Entry
from namesakes.errors import InputError
from namesakes.pages import Page


@dataclass(frozen=True)
class Person:
    id: str
    label: str
    pages: tuple[Page, ...]
    possible: tuple[Page, ...] = ()
    """Other people's pages that fell just short of joining this person."""


@dataclass(frozen=True)
class SetAside:
    page: Page
    reason: str


@dataclass(frozen=True)
class Explanation:
    """What joins or parts two pages. Print it to read it."""

    same_person: bool
    verdict: str
    clues: tuple[Clue, ...] = ()

    def __str__(self) -> str:
        lines = [self.verdict]
        for clue in self.clues:
            examples = f": {', '.join(clue.examples)}" if clue.examples else ""
            lines.append(f"  {clue.weight:+.2f}  {clue.kind}{examples}")
        return "\n".join(lines)


@dataclass(frozen=True)
class Result:
    name: str
    method: str
    settings: Mapping[str, Any]
    people: tuple[Person, ...]
    set_aside: tuple[SetAside, ...]
    pages: tuple[Page, ...] = field(repr=False)
    entries: tuple[Entry, ...] = field(repr=False)
    clustering: Clustering = field(repr=False, compare=False)

    def explain(self, first: str, second: str) -> Explanation:
        """What joins or parts the two pages with these ids."""
        first, second = str(first), str(second)
        for page_id in (first, second):
            if all(page.id != page_id for page in self.pages):
                raise InputError(f"no page has the id {page_id!r}")
        for aside in self.set_aside:
            if aside.page.id in (first, second):
                return Explanation(False, f"Page {aside.page.id} is set aside: {aside.reason}.")
        position = {entry.page.id: index for index, entry in enumerate(self.entries)}
        owner = {page.id: person.id for person in self.people for page in person.pages}
        same = owner[first] == owner[second]
        where = f"together, in {owner[first]}" if same else f"in {owner[first]} and {owner[second]}"
        clues = self.clustering.clues(position[first], position[second])
        return Explanation(same, f"Pages {first} and {second} are {where}.", clues)

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON values, in the layout of `--format json`."""
        mentions: dict[str, dict[str, None]] = {page.id: {} for page in self.pages}
        for entry in self.entries:
            mentions[entry.page.id].update({m.written: None for m in entry.mentions})
        return {
            "name": self.name,
            "method": self.method,
            "settings": dict(self.settings),
            "people": [_person_dict(person) for person in self.people],
            "set_aside": [{"page": a.page.id, "reason": a.reason} for a in self.set_aside],
            "pages": [_page_dict(page, list(mentions[page.id])) for page in self.pages],
            "details": dict(self.clustering.details),
            "warnings": list(self.clustering.warnings),
        }


def _person_dict(person: Person) -> dict[str, Any]:
    return {
        "id": person.id,
        "label": person.label,
        "pages": [page.id for page in person.pages],
        "possible": [page.id for page in person.possible],
        "profile": {},
    }


def _page_dict(page: Page, name_forms: list[str]) -> dict[str, Any]:
    problem = {"problem": page.problem} if page.problem else {}
    return {"id": page.id, "url": page.url, "title": page.title, "name_forms": name_forms} | problem

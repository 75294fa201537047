"""The result of a run. Every input page is under some person or set aside."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from namesakes.clusters import Clue, Clustering
from namesakes.entries import Entry, Kind
from namesakes.errors import InputError
from namesakes.facts import Fact
from namesakes.pages import Page
from namesakes.redaction import Redaction


@dataclass(frozen=True)
class Person:
    id: str
    label: str
    pages: tuple[Page, ...]
    kind: Kind = "person"
    """Anything else is a thing that carries the name."""
    possible: tuple[Page, ...] = ()
    """Other people's pages that fell just short of joining this person."""
    group: tuple[int, ...] = field(default=(), repr=False)
    """The positions of this person's entries in `Result.entries`."""
    profile: Mapping[str, tuple[Fact, ...]] = field(default_factory=dict, repr=False, hash=False)
    """Under each key, the best supported fact comes first."""
    related: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False, hash=False)
    """The main people, places, organisations, phrases and sites of these pages."""
    former_ids: tuple[str, ...] = ()
    """In a case, the ids of those who merged into this person."""


@dataclass(frozen=True)
class Decision:
    """A correction that is in force, as a reader sees it."""

    kind: str
    pages: tuple[str, ...]
    text: str
    time: str


@dataclass(frozen=True)
class CaseNotes:
    """What a case adds to a result."""

    name: str
    new_pages: tuple[str, ...] = ()
    new_people: tuple[str, ...] = ()
    decisions: tuple[Decision, ...] = ()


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
        total = sum(abs(clue.weight) for clue in self.clues) or 1
        for clue in self.clues:
            side, weight = "against" if clue.weight < 0 else "for", abs(clue.weight)
            examples = f": {', '.join(clue.examples)}" if clue.examples else ""
            lines.append(f"  {side:>7} {weight:4.2f} {weight / total:4.0%}  {clue.kind}{examples}")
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
    redact: Redaction = field(repr=False, compare=False)
    case: CaseNotes | None = None

    def explain(self, first: str, second: str) -> Explanation:
        """What joins or parts the two pages with these ids."""
        first, second = str(first), str(second)
        for page_id in (first, second):
            if all(page.id != page_id for page in self.pages):
                raise InputError(f"no page has the id {page_id!r}")
        for aside in self.set_aside:
            if aside.page.id in (first, second):
                return Explanation(False, f"Page {aside.page.id} is set aside: {aside.reason}.")
        if first == second:
            return Explanation(True, f"Both ids are page {first}.")
        one, other = self._closest_entries(first, second)
        owners = [
            {p.id for p in self.people if any(x.id == i for x in p.pages)} for i in (first, second)
        ]
        if shared := owners[0] & owners[1]:
            where = f"together, in {_listed(shared)}"
        else:
            where = f"apart, in {_listed(owners[0])} and {_listed(owners[1])}"
        verdict = f"Pages {first} and {second} are {where}. {self.clustering.reason(one, other)}"
        return Explanation(bool(shared), verdict.strip(), self.clustering.clues(one, other))

    def _closest_entries(self, first: str, second: str) -> tuple[int, int]:
        """A list page has several entries; those in one group explain most."""
        group_of = {i: number for number, group in enumerate(self.clustering.groups) for i in group}
        sides = (
            [i for i in group_of if self.entries[i].page.id == page] for page in (first, second)
        )

        def closeness(pair: tuple[int, ...]) -> tuple[bool, float]:
            affinity = self.clustering.affinities.get((min(pair), max(pair)), 0.0)
            return group_of[pair[0]] == group_of[pair[1]], affinity

        one, other = max(product(*sides), key=closeness)
        return one, other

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


def _listed(ids: set[str]) -> str:
    return "/".join(sorted(ids, key=lambda person_id: (len(person_id), person_id)))


def _person_dict(person: Person) -> dict[str, Any]:
    return {
        "id": person.id,
        "label": person.label,
        "kind": person.kind,
        "pages": [page.id for page in person.pages],
        "possible": [page.id for page in person.possible],
        "profile": {},
    }


def _page_dict(page: Page, name_forms: list[str]) -> dict[str, Any]:
    problem = {"problem": page.problem} if page.problem else {}
    return {"id": page.id, "url": page.url, "title": page.title, "name_forms": name_forms} | problem

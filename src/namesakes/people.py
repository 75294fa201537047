"""The result of a run. Every input page is under some person or set aside."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from html import escape
from itertools import product
from typing import Any, NamedTuple

from namesakes.clues import in_a_sentence
from namesakes.clusters import Clue, Clustering
from namesakes.entries import BearerKind, Entry
from namesakes.errors import InputError
from namesakes.facts import Fact
from namesakes.pages import Page, as_given
from namesakes.redaction import Redaction


@dataclass(frozen=True)
class Person:
    id: str
    label: str
    pages: tuple[Page, ...]
    kind: BearerKind = "person"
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

    @property
    def hits(self) -> list[Any]:
        """The objects that the caller gave for this person's pages, in the caller's order."""
        return [one.hit for one in as_given(self.pages)] or list(self.pages)

    @property
    def positions(self) -> list[int]:
        """Where those objects stood in what the caller gave, as for a data frame's `iloc`."""
        return [one.position for one in as_given(self.pages)]

    def __repr__(self) -> str:
        """Pages go by their ids, since a title or URL may hold contact details."""
        pages = [page.id for page in self.pages]
        return f"Person(id={self.id!r}, label={self.label!r}, kind={self.kind!r}, pages={pages})"


@dataclass(frozen=True)
class Decision:
    """A correction that is in force, as a reader sees it."""

    kind: str
    pages: tuple[str, ...]
    text: str
    time: str
    note: str = ""


class Merge(NamedTuple):
    former_id: str
    person: str


class Move(NamedTuple):
    page: str
    source: str
    person: str


@dataclass(frozen=True)
class CaseNotes:
    """What a case adds to a result."""

    name: str
    new_pages: tuple[str, ...] = ()
    new_people: tuple[str, ...] = ()
    decisions: tuple[Decision, ...] = ()
    revision: int = 0
    merges: tuple[Merge, ...] = ()
    moves: tuple[Move, ...] = ()
    """Like `merges`, what the last addition did to the people who were there before."""


@dataclass(frozen=True)
class SetAside:
    page: Page
    reason: str

    def __repr__(self) -> str:
        return f"SetAside(page={self.page.id!r}, reason={self.reason!r})"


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
        reason = self.redact(self.clustering.reason(one, other))
        clues = self.clues(one, other)
        said = f"Pages {first} and {second} are {where}.", in_a_sentence(clues), reason
        return Explanation(bool(shared), " ".join(filter(None, said)), clues)

    def clues(self, first: int, second: int) -> tuple[Clue, ...]:
        """The method's evidence about the entries at these positions, fit to be shown."""
        pages = self.entries[first].page, self.entries[second].page
        return tuple(
            replace(clue, examples=self.redact.terms(clue.examples, pages))
            for clue in self.clustering.clues(first, second)
        )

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
            "people": [self._person_dict(person) for person in self.people],
            "set_aside": [
                {"page": aside.page.id, "reason": self.redact(aside.reason)}
                for aside in self.set_aside
            ],
            "pages": [self._page_dict(page, list(mentions[page.id])) for page in self.pages],
            "details": dict(self.clustering.details),
            "warnings": list(self.clustering.warnings),
        } | ({"case": self._case_dict(self.case)} if self.case else {})

    def _person_dict(self, person: Person) -> dict[str, Any]:
        former = {"former_ids": list(person.former_ids)} if self.case else {}
        return {
            "id": person.id,
            **former,
            "label": person.label,
            "kind": person.kind,
            "pages": [page.id for page in person.pages],
            "possible": [page.id for page in person.possible],
            "profile": {key: list(map(_fact_dict, own)) for key, own in person.profile.items()},
            "related": {heading: list(topics) for heading, topics in person.related.items()},
        }

    def _page_dict(self, page: Page, name_forms: list[str]) -> dict[str, Any]:
        redact = self.redact.on(page)
        shown = {"id": page.id, "url": redact(page.url), "title": redact(page.title)}
        problem = {"problem": self.redact(page.problem)} if page.problem else {}
        shown |= {"language": page.language, "date": page.date}
        return {**shown, "name_forms": name_forms, **problem}

    def _case_dict(self, case: CaseNotes) -> dict[str, Any]:
        return {
            "name": case.name,
            "new_pages": list(case.new_pages),
            "revision": case.revision,
            "new_people": list(case.new_people),
            "merges": [merge._asdict() for merge in case.merges],
            "moves": [move._asdict() for move in case.moves],
            "decisions": [
                asdict(one)
                | {"pages": list(one.pages), "text": self.redact(one.text)}
                | {"note": self.redact(one.note)}
                for one in case.decisions
            ],
        }

    def _repr_html_(self) -> str:
        """The table that a notebook shows."""
        rows = [
            (
                person.id,
                person.label if person.kind == "person" else f"({person.kind}) {person.label}",
                _main_facts(person),
                ", ".join(page.id for page in person.pages),
            )
            for person in self.people
        ]
        if self.set_aside:
            rows.append(("", "Set aside", "", ", ".join(a.page.id for a in self.set_aside)))
        body = "".join(_html_row("td", row) for row in rows)
        head = _html_row("th", ("Person", "Label", "Facts", "Pages"))
        # Without these classes, a notebook typesets whatever stands between two dollar signs.
        return (
            '<table class="tex2jax_ignore mathjax_ignore">'
            f"<caption>{escape(self.name)}</caption>"
            f"<thead>{head}</thead><tbody>{body}</tbody></table>"
        )


def is_item(entry: Entry) -> bool:
    """Whether it is a line of a list. An entry that only puts a page under a person is none."""
    return entry.listing is not None and bool(entry.mentions)


def _listed(ids: set[str]) -> str:
    return "/".join(sorted(ids, key=lambda person_id: (len(person_id), person_id)))


def _fact_dict(fact: Fact) -> dict[str, Any]:
    sources = [{"page": s.page, "text": s.text, "quote": s.quote} for s in fact.sources]
    past = {"past": True} if fact.past else {}
    return {"value": fact.value, "sources": sources, "clash": fact.clash, **past}


def _main_facts(person: Person) -> str:
    """A line for each key: its best fact, with any that clash with it."""
    lines = []
    for key, (best, *others) in person.profile.items():
        rivals = [fact.value for fact in others if fact.clash and best.clash]
        clash = f" (clashes with {'; '.join(rivals)})" if rivals else ""
        lines.append(f"{key.replace('_', ' ')}: {best.value}{clash}")
    return "\n".join(lines)


def _html_row(tag: str, cells: tuple[str, ...]) -> str:
    style = "text-align:left;vertical-align:top;white-space:pre-line"
    return "<tr>" + "".join(f'<{tag} style="{style}">{escape(c)}</{tag}>' for c in cells) + "</tr>"

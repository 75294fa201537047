"""A case at one moment: its contents, and the people that follow from them."""

from dataclasses import dataclass, field, replace

from namesakes.cache import NO_CACHE, Cache
from namesakes.cases.analysis import Analysis
from namesakes.cases.assignment import Assignment, assign
from namesakes.cases.contents import Contents
from namesakes.cases.register import Member
from namesakes.corrections import Corrected, apply_corrections
from namesakes.pages import id_order
from namesakes.people import CaseNotes, Decision, Person, Result
from namesakes.pipeline import corrected_result
from namesakes.profiles.kinds import kind_of


@dataclass
class State:
    contents: Contents
    analysis: Analysis
    corrected: Corrected
    ids: tuple[str, ...]
    """For each of the corrected groups."""
    group_of: dict[str, int]
    """Where each id leads, also those of people who have merged into others."""
    results: dict[bool, Result] = field(default_factory=dict)

    def result(self, contacts: bool, cache: Cache = NO_CACHE) -> Result:
        if contacts not in self.results:
            result = corrected_result(self.corrected, self.contents.method, contacts, cache)
            people = tuple(map(self._identified, result.people))
            self.results[contacts] = replace(result, people=people, case=self._notes(people))
        return self.results[contacts]

    def _identified(self, person: Person) -> Person:
        group = self.corrected.group_of[person.group[0]]
        own = self.ids[group]
        former = (id for id, leads_to in self.group_of.items() if leads_to == group and id != own)
        return replace(person, id=own, former_ids=tuple(former))

    def _notes(self, people: tuple[Person, ...]) -> CaseNotes:
        about = self.contents.about
        new = set(about.new_pages)
        return CaseNotes(
            about.case,
            tuple(about.new_pages),
            tuple(person.id for person in people if all(page.id in new for page in person.pages)),
            tuple(
                Decision(c.kind, c.page_ids or (c.people[0][0].id,), c.text, c.time)
                for c in self.corrected.rules.in_force
                if c.kind != "unsure"
            ),
        )


def settle(contents: Contents, analysis: Analysis) -> State:
    """Applies the corrections and brings the ids up to date."""
    _, name, entries, clustering = analysis
    corrected = apply_corrections(name, contents.pages, entries, clustering, contents.corrections)
    order = _by_size(corrected)
    register, ids, leads = _assigned(contents, corrected, order)
    id_of = dict(zip(order, ids, strict=True))
    return State(
        replace(contents, register=register),
        analysis,
        corrected,
        tuple(id_of[group] for group in range(len(order))),
        {id: order[rank] for id, rank in leads.items()},
    )


def _by_size(corrected: Corrected) -> list[int]:
    """The order in which a result lists people, so a new case numbers them as a plain run does."""
    entries = corrected.entries

    def rank(group: int) -> tuple[object, ...]:
        own = [entries[position] for position in corrected.groups[group]]
        pages = {entry.page.id: entry.page for entry in own}.values()
        return kind_of(own) != "person", -len(pages), min(map(id_order, pages))

    return sorted(range(len(corrected.groups)), key=rank)


def _assigned(contents: Contents, corrected: Corrected, order: list[int]) -> Assignment:
    rules = corrected.rules
    member: dict[int, Member] = {
        position: (ref.id, ref.item)
        for position in corrected.group_of
        for ref in [rules.layout.ref(position)]
    }
    groups = [frozenset(member[position] for position in corrected.groups[g]) for g in order]
    anchors = {member[position] for position in rules.anchors & member.keys()}
    moved = {(page, "") for page in rules.placed}
    return assign(contents.register, groups, anchors, moved, contents.about.setting)

"""A case at one moment: its contents, and the people that follow from them."""

from dataclasses import dataclass, field, replace
from itertools import chain, zip_longest

from namesakes.cases.about import Headcount
from namesakes.cases.analysis import Analysis
from namesakes.cases.assignment import Assignment, assign
from namesakes.cases.contents import Contents
from namesakes.cases.register import Member
from namesakes.corrections import Corrected, Correction, apply_corrections
from namesakes.corrections.roster import Roster
from namesakes.pages import id_order
from namesakes.people import CaseNotes, Decision, Person, Result, is_item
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

    @property
    def roster(self) -> Roster:
        return Roster(self.corrected, self.ids, self.group_of, self._own_pages)

    def _own_pages(self, person_id: str) -> set[str]:
        holder = self.contents.register[int(person_id[1:]) - 1]
        return {page for page, _ in (holder.core if holder.live else holder.members)}

    def result(self, contacts: bool) -> Result:
        if contacts not in self.results:
            result = corrected_result(self.corrected, self.contents.method, contacts)
            people = tuple(map(self._identified, result.people))
            self.results[contacts] = replace(result, people=people, case=self._notes(people))
        return self.results[contacts]

    def _identified(self, person: Person) -> Person:
        group = self.corrected.group_of[person.group[0]]
        own = self.ids[group]
        former = (id for id, leads_to in self.group_of.items() if leads_to == group and id != own)
        if group in self.corrected.renames:
            person = replace(person, label=self.corrected.label(group, own))
        return replace(person, id=own, former_ids=tuple(former))

    def _notes(self, people: tuple[Person, ...]) -> CaseNotes:
        about = self.contents.about
        new, removed = set(about.new_pages), self.contents.removed
        return CaseNotes(
            about.case,
            about.new_pages,
            tuple(person.id for person in people if all(page.id in new for page in person.pages)),
            tuple(
                Decision(c.kind, c.page_ids or (c.people[0][0].id,), c.text, c.time, c.note)
                for c in self.corrected.rules.in_force
                if c.kind != "unsure" and not _is_resting(c, removed)
            ),
            about.revision,
            about.merges,
            about.moves,
        )


def _is_resting(correction: Correction, removed: set[str]) -> bool:
    """Whether a page or person that it needs has been removed."""
    if correction.kind == "not-a-person":
        return removed.issuperset(correction.page_ids)
    sides = zip_longest(correction.pages, correction.stand_ins)
    needed = [person or (page,) for page, person in sides]
    if correction.kind != "several":
        needed += correction.people
    return any(all(ref.id in removed for ref in refs) for refs in needed)


def settle(contents: Contents, analysis: Analysis) -> State:
    """Applies the corrections and brings the ids up to date."""
    _, name, entries, clustering = analysis
    corrected = apply_corrections(
        name, contents.pages, entries, clustering, contents.corrections, contents.removed
    )
    order = _by_size(corrected)
    register, ids, leads = _assigned(contents, corrected, order)
    id_of = dict(zip(order, ids, strict=True))
    return State(
        replace(contents.with_about(headcount=_headcount(corrected)), register=register),
        analysis,
        corrected,
        tuple(id_of[group] for group in range(len(order))),
        {id: order[rank] for id, rank in leads.items()},
    )


def _headcount(corrected: Corrected) -> Headcount:
    entries = corrected.entries
    groups = [[entries[position] for position in group] for group in corrected.groups]
    people = [group for group in groups if kind_of(group) == "person"]
    listed = sum(all(map(is_item, group)) for group in people)
    return Headcount(len(people), listed, len(groups) - len(people))


def _by_size(corrected: Corrected) -> list[int]:
    """The order in which a result lists people, so a new case numbers them as a plain run does."""
    entries = corrected.entries

    def rank(group: int) -> tuple[object, ...]:
        own = [entries[position] for position in corrected.groups[group]]
        pages = {entry.page.id: entry.page for entry in own}.values()
        return kind_of(own) != "person", -len(pages), min(map(id_order, pages))

    return sorted(range(len(corrected.groups)), key=rank)


def _assigned(contents: Contents, corrected: Corrected, order: list[int]) -> Assignment:
    rules, page_of, member = corrected.rules, corrected.rules.layout.page_of, _members(corrected)
    groups = [frozenset(member[position] for position in corrected.groups[g]) for g in order]
    anchors = {member[position] for position in rules.anchors & member.keys()}
    copies = (n for n, leader in corrected.leader.items() if page_of(leader) in rules.placed)
    placed = {*rules.placed, *map(page_of, copies)}.difference(map(page_of, rules.kept))
    rejected = [
        (member[own], member[other])
        for _, own, other, correction in chain.from_iterable(rules.claims.values())
        if correction.kind in ("reject", "split")
        if isinstance(own, int) and isinstance(other, int) and own in member and other in member
    ]
    moved = {(page, "") for page in placed}
    return assign(contents.register, groups, anchors, moved, rejected, contents.about.setting)


def _members(corrected: Corrected) -> dict[int, Member]:
    """The id of someone who has only a shared page must not follow it to those who share it."""
    layout, kept = corrected.rules.layout, corrected.rules.kept
    shared = set(map(layout.page_of, kept))
    return {
        position: (ref.id, "shared" if ref.id in shared and position not in kept else ref.item)
        for position in corrected.group_of
        for ref in [layout.ref(position)]
    }

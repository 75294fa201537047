"""Seeded runs of corrections, undo, redo, additions and stale writes, against a model of a case."""

import random
from typing import NamedTuple

import pytest

from namesakes import Case
from namesakes.cases import StaleRevision
from namesakes.errors import InputError


class View(NamedTuple):
    people: dict
    labels: dict
    aside: frozenset


def view_of(case):
    result = case.result()
    return View(
        {person.id: frozenset(page.id for page in person.pages) for person in result.people},
        {person.id: person.label for person in result.people if person.label.startswith("Label")},
        frozenset(aside.page.id for aside in result.set_aside),
    )


class Machine:
    """Each `step_` makes one random change and checks what it promises."""

    def __init__(self, seed, pages):
        self.chance, self.pages, self.given = random.Random(seed), pages, {}
        self.case = Case.create(f"run {seed}", "Ann Lee", self.fresh_pages(9))
        self.present, self.screens = set(self.given), []

    def fresh_pages(self, count):
        def code():
            return f"t{self.chance.choice('111223456')}{self.chance.choice('ab')}"

        ids = [f"n{len(self.given) + n}" for n in range(count)]
        words = (f"{id}={code()}{f',{code()}' * (self.chance.random() < 0.15)}" for id in ids)
        self.given |= zip(ids, pages := self.pages(" ".join(words)), strict=True)
        return pages

    def run(self, steps):
        names = ["correct"] * 8 + "stale stale undo undo redo add add_again remove switch".split()
        for name in self.chance.choices(names, k=steps):
            before, revision = view_of(self.case), self.case.revision
            self.screens.append((revision, before))
            try:
                getattr(self, f"step_{name}")(before)
            except (InputError, StaleRevision):
                assert (view_of(self.case), self.case.revision) == (before, revision)
            now = view_of(self.case)
            assert now.aside.union(*now.people.values()) == self.present
        assert view_of(Case(self.case.case)) == view_of(self.case)

    def decision(self, view):
        if len(view.people) < 2:
            raise InputError("too few people are left")
        person, other = self.chance.sample(sorted(view.people), 2)
        page = self.chance.choice(sorted(view.people[person]))
        ids = {
            "same": (person, other),
            "different": (person, other),
            "confirm": (page, person),
            "reject": (page, person),
            "split": (page, person),
            "move": (page, other),
            "several": (page, person, other),
            "not-a-person": (self.chance.choice([page, person]),),
            "rename": (person,),
        }
        kind = self.chance.choice([*ids, "reject", "rename"])
        return kind, ids[kind], f"Label {len(self.screens)}" * (kind == "rename")

    def step_correct(self, before):
        kind, ids, label = self.decision(before)
        self.case.correct(kind, *ids, label=label, revision=self.case.revision)
        check_effect(kind, ids, label, before, view_of(self.case))
        self.check_round_trip(before, self.case.undo, self.case.redo)

    def check_round_trip(self, before, undo, redo):
        after = view_of(self.case)
        try:
            undo()
            assert view_of(self.case) == before
            redo()
        except InputError as refusal:
            raise AssertionError("the last change can always be undone and redone") from refusal
        assert view_of(self.case) == after

    def step_stale(self, now):
        revision, seen = self.chance.choice(self.screens[-4:])
        kind, ids, label = self.decision(seen)
        self.case.correct(kind, *ids, label=label, revision=revision)
        for person, pages in seen.people.items():
            if person in ids or not pages.isdisjoint(ids):
                assert now.people.get(person) == pages

    def step_undo(self, before):
        live = [c.number for c in self.case.history() if not c.undone]
        self.case.undo(self.chance.choice(live or [1]), dependents=self.chance.random() < 0.3)

    def step_redo(self, before):
        self.case.redo(
            self.chance.choice([c.number for c in self.case.history() if c.undone] or [1])
        )

    def step_add(self, before):
        pages = self.fresh_pages(self.chance.randint(1, 3))
        assert set(self.case.add(pages).new) == {page["id"] for page in pages}
        self.present |= {page["id"] for page in pages}
        notes, after = self.case.result().case, view_of(self.case)
        assert {merge.former_id for merge in notes.merges} == before.people.keys() - after.people
        self.check_round_trip(before, self.case.undo_pages, self.case.redo_pages)

    def step_add_again(self, before):
        id = self.chance.choice(sorted(self.given))
        worse = {"text": "Page not found"} if id in self.present else {}
        added = self.case.add([self.given[id] | {"id": "other"} | worse])
        assert (added.known if id in self.present else added.new) == (id,)
        assert self.case.page(id)[0].text == self.given[id]["text"]
        self.present.add(id)

    def step_remove(self, before):
        id = self.chance.choice(sorted(self.present))
        self.case.remove_pages(id)
        self.present.remove(id)
        self.check_round_trip(before, self.case.undo_pages, self.case.redo_pages)

    def step_switch(self, before):
        self.case.set_strictness(self.chance.choice([-1, 0, 0, 1]))


def check_effect(kind, ids, label, before, after):
    """The decision reaches those whom it names, and nobody else."""
    subject, had, has = ids[0], before.people, after.people
    named = {id for id, pages in had.items() if id in ids or subject in pages}
    assert {id: has.get(id) for id in had.keys() - named} == {
        id: had[id] for id in had.keys() - named
    }
    if kind in ("confirm", "different", "rename"):
        assert has == had and (not label or after.labels[subject] == label)
    elif kind == "same":
        assert had[subject] | had[ids[1]] in has.values()
    elif kind == "reject":
        assert has[ids[1]] == had[ids[1]] - {subject}
        assert after.labels.get(ids[1]) == before.labels.get(ids[1])
    elif kind == "split":
        assert has[ids[1]] <= had[ids[1]] - {subject}
        assert after.labels.get(ids[1]) == before.labels.get(ids[1])
    elif kind in ("move", "several"):
        assert all(has[person] == had[person] | {subject} for person in ids[1:])
    else:
        assert before.aside < after.aside <= before.aside | had.get(subject, {subject})


@pytest.mark.parametrize("seed", range(24))
def test_every_change_does_what_it_says_and_can_be_taken_back(plain, seed):
    machine = Machine(seed, plain)
    machine.run(40)
    assert machine.case.history() or machine.case.page_history()

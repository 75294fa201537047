"""Making corrections, as changes to a case's contents."""

from collections.abc import Sequence
from dataclasses import replace

from namesakes.cases import revisions
from namesakes.cases.contents import Contents
from namesakes.cases.errors import StaleRevision
from namesakes.cases.state import State
from namesakes.corrections import Correction, UnknownId
from namesakes.corrections.drafting import Drafter


def correct(
    state: State, kind: str, ids: Sequence[str], label: str = "", note: str = ""
) -> tuple[Contents, Correction]:
    made = state.contents.corrections
    draft = Drafter(state.roster).draft(kind, ids, label).with_note(note)
    correction = replace(draft, number=len(made) + 1)
    return replace(state.contents, corrections=(*made, correction)), correction


def annotate(contents: Contents, number: int, note: str) -> tuple[Contents, Correction]:
    if (chosen := next((c for c in contents.corrections if c.number == number), None)) is None:
        raise UnknownId(f"no correction has the number {number}")
    noted = chosen.with_note(note)
    return contents.with_correction(noted), noted


def check_subjects(state: State, revision: int | None, ids: Sequence[str]) -> None:
    """Refuses pages and people that are no longer as they were at the revision."""
    about, roster = state.contents.about, state.roster
    revisions.check(about, revision)
    if revision is None or revision == about.revision:
        return
    for id in ids:
        person, group = roster.person_id(id), state.group_of.get(roster.person_id(id))
        if not id.startswith("person:") and revisions.pages_changed(about, revision, [id]):
            raise StaleRevision(f"page {id} or its person has changed since you saw it")
        if group is not None:
            pages = state.corrected.pages_with(state.corrected.groups[group][0])
            if revisions.pages_changed(about, revision, pages):
                part = "" if state.ids[group] == person else f"is part of {state.ids[group]}, who "
                size = f"{len(pages):,} page{'s' * (len(pages) > 1)}"
                raise StaleRevision(f"{person} has changed since you saw it, and {part}has {size}")
        elif not roster.is_page(id):
            raise StaleRevision(f"{person} is no longer in the case")


def accepted(before: State, after: State) -> State:
    """Accepts a new or redone correction, and notes how it changed the ids."""
    contents = consistent(before, after).contents
    (correction,) = set(contents.corrections).difference(before.contents.corrections)
    return replace(after, contents=contents.with_reversal(correction.number, before.contents))


def consistent(before: State, after: State) -> State:
    known = {found.correction.number for found in before.corrected.rules.contradictions}
    for found in after.corrected.rules.contradictions:
        if found.correction.number not in known:
            raise found
    return after

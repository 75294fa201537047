"""Making and undoing corrections, as changes to a case's contents."""

from collections.abc import Sequence
from dataclasses import replace

from namesakes.cases.contents import Contents
from namesakes.cases.register import reversal
from namesakes.cases.state import State
from namesakes.corrections import Correction, UnknownId
from namesakes.corrections.correction import now
from namesakes.corrections.drafting import Drafter
from namesakes.errors import InputError


def correct(state: State, kind: str, ids: Sequence[str], label: str) -> tuple[Contents, Correction]:
    made = state.contents.corrections
    draft = Drafter(state.corrected, state.group_of.get).draft(kind, ids, label)
    correction = replace(draft, number=len(made) + 1)
    return replace(state.contents, corrections=(*made, correction)), correction


def corrected(before: State, after: State) -> State:
    """Accepts a new correction, and notes how it changed the ids."""
    contents = consistent(before, after).contents
    back = {len(contents.corrections): reversal(before.contents.register, contents.register)}
    return replace(after, contents=replace(contents, reversals={**contents.reversals, **back}))


def consistent(before: State, after: State) -> State:
    known = {found.correction for found in before.corrected.rules.contradictions}
    for found in after.corrected.rules.contradictions:
        if found.correction not in known:
            raise found
    return after


def undo(state: State, number: int | None) -> tuple[Contents, Correction]:
    contents = state.contents
    live = {c.number: c for c in contents.corrections if not c.undone}
    if number is None and not live:
        raise InputError("there is no correction to undo")
    if (chosen := live.get(max(live) if number is None else number)) is None:
        raise UnknownId(f"no correction in force has the number {number}")
    undone = replace(chosen, undone=now())
    corrections = tuple(undone if c is chosen else c for c in contents.corrections)
    # Later corrections have built on the ids that an earlier one left, so those only follow pages.
    former = contents.reversals.get(chosen.number, {}) if chosen.number == max(live) else {}
    register = tuple(former.get(n, holder) for n, holder in enumerate(contents.register))
    return replace(contents, corrections=corrections, register=register), undone

"""Undoing and redoing corrections. Neither may turn another correction on someone else."""

from dataclasses import replace

from namesakes.cases.contents import Contents
from namesakes.cases.state import State
from namesakes.corrections import Contradiction, Correction, Dependency, UnknownId
from namesakes.corrections.correction import now
from namesakes.corrections.dependencies import Replay
from namesakes.errors import InputError


def undo(state: State, number: int | None, dependents: bool = False) -> tuple[Contents, Correction]:
    contents = state.contents
    live = {c.number: c for c in contents.corrections if not c.undone}
    if number is None and not live:
        raise InputError("there is no correction to undo")
    if (chosen := live.get(max(live) if number is None else number)) is None:
        raise UnknownId(f"no correction in force has the number {number}")
    others = [correction for correction in live.values() if correction is not chosen]
    resting = Replay(state.corrected).dependents(list(live.values()), others)
    if resting and not dependents:
        raise Dependency(f"without #{chosen.number}, these would apply to someone else", resting)
    for correction in (*reversed(resting), chosen):
        contents = _without(contents, correction)
    return contents, contents.corrections[chosen.number - 1]


def _without(contents: Contents, correction: Correction) -> Contents:
    # Later corrections have built on the ids that an earlier one left, so those only follow pages.
    if all(later.undone for later in contents.corrections[correction.number :]):
        contents = contents.with_ids_before(correction.number)
    order = (*undone_in_order(contents), correction.number)
    return contents.with_correction(replace(correction, undone=now())).with_about(undone=order)


def undone_in_order(contents: Contents) -> list[int]:
    """A case of the first format has only the times."""
    noted = contents.about.undone
    unnoted = [c for c in contents.corrections if c.undone and c.number not in noted]
    return [*(c.number for c in sorted(unnoted, key=lambda c: (c.undone, -c.number))), *noted]


def redo(state: State, number: int | None) -> tuple[Contents, Correction]:
    contents, order = state.contents, undone_in_order(state.contents)
    if number is None and not order:
        raise InputError("there is no correction to redo")
    if (number := order[-1] if number is None else number) not in order:
        raise UnknownId(f"no undone correction has the number {number}")
    chosen = replace(contents.corrections[number - 1], undone="")
    undone_since = [contents.corrections[n - 1] for n in order[order.index(number) + 1 :]]
    _check_redo(state, chosen, [c for c in undone_since if c.number < number])
    order.remove(number)
    return contents.with_correction(chosen).with_about(undone=tuple(order)), chosen


def _check_redo(state: State, chosen: Correction, missing: list[Correction]) -> None:
    """`missing` are the earlier corrections that were in force with it, and are not now."""
    replay, dismissed = Replay(state.corrected), state.corrected.rules.dismissed
    live = [correction for correction in state.contents.corrections if not correction.undone]
    earlier = [correction for correction in live if correction.number < chosen.number]
    if replay.strays(chosen, _in_order(*earlier, *missing), earlier):
        cause = f"#{chosen.number} would apply to someone else, unless these are redone first"
        raise Dependency(cause, sorted(missing, key=lambda c: c.number))
    if resting := replay.dependents(live, _in_order(*live, chosen)):
        raise Dependency(f"with #{chosen.number}, these would apply to someone else", resting)
    aside = [dismissed[page] for page in chosen.page_ids if page in dismissed]
    if aside and chosen.kind in ("same", "confirm", "move"):
        raise Contradiction(chosen, aside)


def _in_order(*corrections: Correction) -> list[Correction]:
    return sorted((replace(c, undone="") for c in corrections), key=lambda c: c.number)

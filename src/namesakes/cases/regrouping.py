"""What an addition did to the people who were there before."""

from dataclasses import replace

from namesakes.cases.contents import Contents
from namesakes.cases.page_history import with_reversal
from namesakes.cases.register import Register
from namesakes.cases.state import State
from namesakes.people import Merge, Move


def with_regrouping(before: Contents, after: State) -> State:
    had, has = _pages_by_id(before.register), _pages_by_id(after.contents.register)
    heirs = {id: after.ids[group] for id, group in after.group_of.items()}
    merges = tuple(Merge(id, heirs[id]) for id in had if id not in has and id in heirs)
    owners: dict[str, list[str]] = {}
    for id, pages in has.items():
        for page in pages:
            owners.setdefault(page, []).append(id)
    moves = tuple(
        Move(page, id, owners[page][0])
        for id, pages in had.items()
        for page in sorted(pages)
        # A list page is under several people, so it has no one place to have moved to.
        if len(owners.get(page, ())) == 1 and owners[page][0] != heirs.get(id)
    )
    noted = after.contents.with_about(merges=merges, moves=moves)
    return with_reversal(before, replace(after, contents=noted))


def _pages_by_id(register: Register) -> dict[str, set[str]]:
    return {
        f"p{number}": {page for page, _ in holder.members}
        for number, holder in enumerate(register, 1)
        if holder.live
    }

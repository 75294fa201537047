"""Removing pages, and undoing a removal or an addition. The file keeps every version of a page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from namesakes.cases.about import PageChange
from namesakes.cases.contents import Contents
from namesakes.cases.state import State
from namesakes.corrections import UnknownId
from namesakes.corrections.correction import now
from namesakes.errors import InputError
from namesakes.language.sentences import listed
from namesakes.limits import check_page_count
from namesakes.pages import id_order

_MOST_LISTED = 5


def recorded(
    contents: Contents, kind: Literal["add", "remove"], rows: Iterable[int], text: str
) -> Contents:
    earlier, rows = contents.about.page_changes, tuple(rows)
    pages = sorted((contents.rows[row].page for row in rows), key=id_order)
    page_ids = tuple(dict.fromkeys(page.id for page in pages))
    change = PageChange(
        len(earlier) + 1, kind, page_ids, text, now(), rows, len(contents.corrections)
    )
    return contents.with_about(page_changes=(*earlier, change))


def remove(contents: Contents, page_ids: Sequence[str]) -> tuple[Contents, PageChange]:
    chosen, present = dict.fromkeys(page_ids), {page.id for _, page in contents.stored}
    if not chosen:
        raise InputError("give the pages to remove")
    for page_id in chosen:
        if page_id not in present:
            raise UnknownId(f"no page has the id {page_id!r}")
    rows = [row for row, (_, page) in enumerate(contents.rows) if page.id in chosen]
    which = f"page{'s' * (len(chosen) > 1)} {listed(list(chosen))}"
    text = f"Removed {which if len(chosen) <= _MOST_LISTED else f'{len(chosen):,} pages'}."
    contents = _without_marks_on_missing(recorded(contents, "remove", rows, text))
    return contents, contents.about.page_changes[-1]


def toggle(contents: Contents, number: int | None, undo: bool) -> tuple[Contents, PageChange]:
    """Undoes or redoes the change with this number, or else the latest that can be."""
    made, verb = contents.about.page_changes, "undo" if undo else "redo"
    possible = {change.number: change for change in made if bool(change.undone) != undo}
    if number is None and not possible:
        raise InputError(f"there is no addition or removal to {verb}")
    if (chosen := possible.get(max(possible) if number is None else number)) is None:
        raise UnknownId(f"there is no addition or removal {number} to {verb}")
    is_latest = all(change.undone for change in made[chosen.number :])
    if undo and is_latest and all(c.undone for c in contents.corrections[chosen.after :]):
        contents = contents.with_ids_before(-chosen.number)
    toggled = chosen._replace(undone=now() if undo else "")
    contents = contents.with_about(page_changes=tuple(toggled if c is chosen else c for c in made))
    check_page_count(len(contents.pages))
    return _without_marks_on_missing(contents), toggled


def with_reversal(before: Contents, after: State) -> State:
    """Notes how a new or redone change of pages has changed the ids."""
    contents = after.contents
    for change in set(contents.about.page_changes).difference(before.about.page_changes):
        contents = contents.with_reversal(-change.number, before)
    return replace(after, contents=contents)


def _without_marks_on_missing(contents: Contents) -> Contents:
    """The merges and moves of an addition are of no use once its pages are gone."""
    removed = contents.removed
    if new := tuple(page for page in contents.about.new_pages if page not in removed):
        return contents.with_about(new_pages=new)
    return seen(contents)


def seen(contents: Contents) -> Contents:
    return contents.with_about(new_pages=(), merges=(), moves=())

"""Refuses a write whose subject has changed since the revision that its author saw.

Each save notes what it changed, so a write about one person does not fail for work on another.
"""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from namesakes.cases.about import About
from namesakes.cases.errors import StaleRevision
from namesakes.cases.register import changes
from namesakes.errors import InputError

if TYPE_CHECKING:
    from namesakes.cases.contents import Contents

NAME, SETTING, PAGES, HISTORY, ANYTHING = "name", "setting", "pages", "history", "anything"
_CAUSES = {
    NAME: "the name was corrected",
    SETTING: "the method or strictness was changed",
    PAGES: "pages were added or removed",
    HISTORY: "a decision was made or undone",
    ANYTHING: "the case was changed",
}


def changed_subjects(before: "Contents", after: "Contents") -> set[str]:
    old, new = before.about, after.about
    differs = {
        NAME: (old.name, old.aliases) != (new.name, new.aliases),
        SETTING: old.setting != new.setting,
        PAGES: old.page_changes != new.page_changes,
        HISTORY: before.corrections != after.corrections,
        ANYTHING: True,
    }
    pages = map(_subject, _changed_pages(before, after) if old.is_saved else ())
    return {subject for subject, has_changed in differs.items() if has_changed}.union(pages)


def _changed_pages(before: "Contents", after: "Contents") -> Iterator[str]:
    """Those with another text, and those whose person has other pages, id or label."""
    for number, holder in changes(after.register, before.register).items():
        old, new = (
            next((h.members for h in side if h.live), frozenset())
            for side in (before.register[number : number + 1], [holder])
        )
        if old != new:
            yield from (page for page, _ in old | new)
    for change in set(after.about.page_changes).difference(before.about.page_changes):
        yield from change.page_ids
    for correction in set(after.corrections).difference(before.corrections):
        if correction.kind == "rename":
            yield from (ref.id for ref in correction.people[0])


def check(about: About, revision: int | None, subject: str | None = None) -> None:
    """Without a subject, only the case itself must be the one that was seen."""
    if revision is None:
        return
    if isinstance(revision, bool) or not isinstance(revision, int):
        raise InputError(f"revision must be a whole number, not {revision!r}")
    if not about.first_revision <= revision <= about.revision:
        raise StaleRevision(f"case {about.case!r} was replaced since you saw it")
    if subject and about.changed_at.get(subject, 0) > revision:
        raise StaleRevision(f"{_CAUSES[subject]} since you saw it")


def pages_changed(about: About, revision: int, page_ids: Iterable[str]) -> bool:
    return any(about.changed_at.get(_subject(page), 0) > revision for page in page_ids)


def _subject(page_id: str) -> str:
    return f"page {page_id}"

"""What a case keeps beside its pages, corrections and ids. Any key with a default may be absent."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from namesakes.cases.register import stored_digest
from namesakes.corrections.correction import now
from namesakes.methods import DEFAULT_METHOD
from namesakes.people import Merge, Move


class PageChange(NamedTuple):
    """An addition or a removal of pages. These are numbered apart from corrections."""

    number: int
    kind: Literal["add", "remove"]
    page_ids: tuple[str, ...]
    text: str
    time: str
    rows: tuple[int, ...]
    """The positions of the stored versions that it added or removed."""
    after: int
    """How many corrections had been made by then."""
    undone: str = ""
    """When it was undone, if it was."""


class Headcount(NamedTuple):
    people: int
    listed: int
    """Those of the people who are known only from lines of lists."""
    things: int


def new_token() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class About:
    case: str
    name: str
    method: str
    settings: Mapping[str, Any]
    created: str
    token: str
    """Work is reused only under one token, so a new case or a corrected name gets another."""
    aliases: tuple[str, ...] = ()
    """Other names of the same people."""
    record: Mapping[str, str] = field(default_factory=dict)
    """The filled fields of the record of the one person who is sought."""
    updated: str = ""
    revision: int = 0
    first_revision: int = 0
    changed_at: Mapping[str, int] = field(default_factory=dict)
    """The revision at which each subject of a write last changed, if it has."""
    headcount: Headcount | None = None
    undone: tuple[int, ...] = ()
    """The corrections that are undone, in the order in which they were."""
    page_changes: tuple[PageChange, ...] = ()
    new_pages: tuple[str, ...] = ()
    merges: tuple[Merge, ...] = ()
    moves: tuple[Move, ...] = ()
    """Like `new_pages` and `merges`, what the last addition brought about."""

    @classmethod
    def new(cls, case: str, name: str, aliases: tuple[str, ...]) -> Self:
        """Revisions start from the clock, so none is also that of a deleted case of this name."""
        start = time.time_ns() // 1_000_000
        return cls(
            case,
            name,
            "",
            {},
            now(),
            new_token(),
            aliases,
            updated=now(),
            revision=start,
            first_revision=start,
        )

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        values = {key: _frozen(value) for key, value in record.items()}
        for key, row in (("page_changes", PageChange), ("merges", Merge), ("moves", Move)):
            values[key] = tuple(map(row._make, values.get(key, ())))
        if values.get("headcount"):
            values["headcount"] = Headcount(*values["headcount"])
        return cls(**values)

    @property
    def is_saved(self) -> bool:
        return self.revision > self.first_revision

    @property
    def gone_rows(self) -> set[int]:
        """The stored versions of pages that were removed, or whose addition was undone."""
        changes = (c for c in self.page_changes if (c.kind == "add") == bool(c.undone))
        return {row for change in changes for row in change.rows}

    @property
    def setting(self) -> str:
        """How the register knows this method with these settings."""
        chosen = self.method, self.settings
        return "" if chosen == (DEFAULT_METHOD, {}) else stored_digest(chosen)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if type(value) is list else value

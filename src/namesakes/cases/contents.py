"""The durable part of a case: what the user gave, what they decided, and the ids they have seen.

Pages and corrections are only ever appended. Removing or undoing one is a mark on it.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from namesakes.cases import records
from namesakes.cases.about import About, Headcount
from namesakes.cases.database import Database
from namesakes.cases.errors import CaseError
from namesakes.cases.register import Changes, Holder, Register, changes, reversal
from namesakes.cases.revisions import changed_subjects
from namesakes.clusters import Method
from namesakes.corrections.correction import Correction
from namesakes.methods import method_named
from namesakes.pages import Block, Page, id_order


class Stored(NamedTuple):
    digest: str
    """Of what the page was made from, so that it is known again without parsing."""
    page: Page


@dataclass(frozen=True)
class Contents:
    about: About
    rows: tuple[Stored, ...] = ()
    """Every version of every page. A later one has the same id, and supersedes the earlier."""
    corrections: tuple[Correction, ...] = ()
    register: Register = ()
    reversals: Mapping[int, Changes] = field(default_factory=dict)
    """What gives the people their earlier ids again when a correction is undone, by its number.

    A change of pages has its number negated.
    """

    @property
    def stored(self) -> tuple[Stored, ...]:
        """The rows that count."""
        gone = self.about.gone_rows
        return tuple(stored for row, stored in enumerate(self.rows) if row not in gone)

    @property
    def removed(self) -> set[str]:
        """The ids of the pages that the case had, and no longer has."""
        return {page.id for _, page in self.rows} - {page.id for _, page in self.stored}

    @property
    def pages(self) -> list[Page]:
        return sorted({page.id: page for _, page in self.stored}.values(), key=id_order)

    @property
    def method(self) -> Method:
        return method_named(self.about.method, **self.about.settings)

    def with_method(self, method: Method | str) -> "Contents":
        method = method_named(method) if isinstance(method, str) else method
        settings = records.chosen_settings(method)
        return self.with_about(method=method.name, settings=settings)

    def with_about(self, **values: Any) -> "Contents":
        return replace(self, about=replace(self.about, **values))

    def with_reversal(self, number: int, before: "Contents") -> "Contents":
        back = reversal(before.register, self.register)
        return replace(self, reversals={**self.reversals, number: back})

    def with_ids_before(self, number: int) -> "Contents":
        former = self.reversals.get(number, {})
        return replace(self, register=tuple(former.get(n, h) for n, h in enumerate(self.register)))

    def with_correction(self, changed: Correction) -> "Contents":
        made = (changed if c.number == changed.number else c for c in self.corrections)
        return replace(self, corrections=tuple(made))


@dataclass(frozen=True)
class Summary:
    case: str
    name: str = ""
    method: str = ""
    pages: int = 0
    people: int = 0
    corrections: int = 0
    updated: str = ""
    problem: str = ""
    """Why the case cannot be opened, if it cannot."""
    listed: int = 0
    """Those of the people who are known only from lines of lists."""
    things: int = 0
    revision: int = 0


@contextmanager
def _decoding(database: Database) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError) as error:
        raise database.damaged(f"a record cannot be read: {error}") from error


def read_about(database: Database, connection: sqlite3.Connection) -> About:
    with _decoding(database):
        rows = connection.execute("SELECT * FROM about")
        return About.from_record({key: json.loads(value) for key, value in rows})


def summarise(database: Database) -> Summary:
    counts = (
        "SELECT count(*) FROM people WHERE json_extract(holder, '$.live')",
        "SELECT count(*) FROM corrections WHERE undone IS NULL",
    )
    try:
        with database.reading() as connection:
            about = read_about(database, connection)
            groups, made = (connection.execute(count).fetchone()[0] for count in counts)
            ids = connection.execute("SELECT number - 1, json_extract(page, '$.id') FROM pages")
            gone = about.gone_rows
            pages = len({page_id for row, page_id in ids if row not in gone})
    except CaseError as error:
        return Summary(database.case, problem=str(error))
    # A case of the first format has no headcount until it is opened.
    people, listed, things = about.headcount or Headcount(groups, 0, 0)
    main = about.case, about.name, about.method, pages, people, made, about.updated
    return Summary(*main, listed=listed, things=things, revision=about.revision)


def load(database: Database, connection: sqlite3.Connection, known: Contents | None) -> Contents:
    """`known` is an earlier state, whose pages need not be read again."""
    about = read_about(database, connection)
    if known is None or known.about.token != about.token:
        known = Contents(about)
    with _decoding(database):
        if (fault := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise database.damaged(fault)
        stored = (*known.rows, *_pages_after(len(known.rows), database, connection))
        rows = connection.execute("SELECT * FROM corrections ORDER BY number")
        corrections = tuple(records.correction_from(*row) for row in rows)
        rows = connection.execute("SELECT holder FROM people ORDER BY number")
        setting = about.setting
        register = tuple(Holder.from_record(json.loads(holder), setting) for (holder,) in rows)
        reversals = {
            number: {position: Holder.from_record(h) for position, h in json.loads(holders)}
            for number, holders in connection.execute("SELECT * FROM former_people")
        }
        method_named(about.method, **about.settings)
    return Contents(about, stored, corrections, register, reversals)


def _pages_after(
    number: int, database: Database, connection: sqlite3.Connection
) -> Iterator[Stored]:
    query = "SELECT digest, page, json_valid(page) FROM pages WHERE number > ? ORDER BY number"
    for made_from, record, valid in connection.execute(query, [number]):
        if not valid:
            json.loads(record)  # names the damage, or passes a NaN in a page's JSON-LD
        yield Stored(made_from, records.page_from(record, partial(_blocks, database)))


def _blocks(database: Database, columns: str) -> tuple[Block, ...]:
    with _decoding(database):
        return records.blocks_from(columns)


def save(connection: sqlite3.Connection, before: Contents, after: Contents) -> Contents:
    """Writes what differs, and returns `after` as the next revision."""
    revision = before.about.revision + 1
    changed_at = {
        **before.about.changed_at,
        **dict.fromkeys(changed_subjects(before, after), revision),
    }
    about = replace(after.about, revision=revision, changed_at=changed_at)
    values = ((key, records.as_json(value)) for key, value in vars(about).items())
    connection.executemany("REPLACE INTO about VALUES (?, ?)", values)
    pages = ((d, records.page_record(page)) for d, page in after.rows[len(before.rows) :])
    connection.executemany("INSERT INTO pages (digest, page) VALUES (?, ?)", pages)
    corrections = (
        (correction.number, records.correction_record(correction), correction.undone or None)
        for correction in set(after.corrections).difference(before.corrections)
    )
    connection.executemany("REPLACE INTO corrections VALUES (?, ?, ?)", corrections)
    for position, holder in changes(after.register, before.register).items():
        row = (position + 1, records.as_json(holder.record()))
        connection.execute("REPLACE INTO people VALUES (?, ?)", row)
    for number, back in after.reversals.items():
        if back != before.reversals.get(number):
            row = (number, records.as_json([(n, h.record()) for n, h in back.items()]))
            connection.execute("REPLACE INTO former_people VALUES (?, ?)", row)
    return replace(after, about=about)

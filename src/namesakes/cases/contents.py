"""The durable part of a case: what the user gave, what they decided, and the ids they have seen.

Pages and corrections are only ever appended.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from namesakes.cases import records
from namesakes.cases.database import Database
from namesakes.cases.errors import CaseError
from namesakes.cases.register import Changes, Holder, Register, changes, stored_digest
from namesakes.clusters import Method
from namesakes.corrections.correction import Correction, now
from namesakes.methods import DEFAULT_METHOD, method_named
from namesakes.pages import Block, Page, id_order


class Stored(NamedTuple):
    digest: str
    """Of what the page was made from, so that it is known again without parsing."""
    page: Page


@dataclass(frozen=True)
class About:
    case: str
    name: str
    method: str
    settings: Mapping[str, Any]
    created: str
    token: str
    """Tells this case from an earlier one of the same name."""
    updated: str = ""
    revision: int = 0
    new_pages: list[str] = field(default_factory=list)

    @property
    def setting(self) -> str:
        """How the register knows this method with these settings."""
        chosen = self.method, self.settings
        return "" if chosen == (DEFAULT_METHOD, {}) else stored_digest(chosen)


@dataclass(frozen=True)
class Contents:
    about: About
    stored: tuple[Stored, ...] = ()
    """A later capture of a page has the same id, and supersedes the earlier."""
    corrections: tuple[Correction, ...] = ()
    register: Register = ()
    reversals: Mapping[int, Changes] = field(default_factory=dict)
    """For each correction, what gives the people their earlier ids again when it is undone."""

    @property
    def pages(self) -> list[Page]:
        return sorted({page.id: page for _, page in self.stored}.values(), key=id_order)

    @property
    def method(self) -> Method:
        return method_named(self.about.method, **self.about.settings)

    def with_method(self, method: Method | str) -> "Contents":
        method = method_named(method) if isinstance(method, str) else method
        settings = records.chosen_settings(method)
        return replace(self, about=replace(self.about, method=method.name, settings=settings))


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


@contextmanager
def _decoding(database: Database) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError) as error:
        raise database.damaged(f"a record cannot be read: {error}") from error


def read_about(database: Database, connection: sqlite3.Connection) -> About:
    with _decoding(database):
        return About(**{k: json.loads(v) for k, v in connection.execute("SELECT * FROM about")})


def summarise(database: Database) -> Summary:
    counts = (
        "SELECT count(DISTINCT json_extract(page, '$.id')) FROM pages",
        "SELECT count(*) FROM people WHERE json_extract(holder, '$.live')",
        "SELECT count(*) FROM corrections WHERE undone IS NULL",
    )
    try:
        with database.reading() as connection:
            about = read_about(database, connection)
            pages, people, made = (connection.execute(count).fetchone()[0] for count in counts)
    except CaseError as error:
        return Summary(database.case, problem=str(error))
    return Summary(about.case, about.name, about.method, pages, people, made, about.updated)


def load(database: Database, connection: sqlite3.Connection, known: Contents | None) -> Contents:
    """`known` is an earlier state, whose pages need not be read again."""
    about = read_about(database, connection)
    if known is None or known.about.token != about.token:
        known = Contents(about)
    with _decoding(database):
        if (fault := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise database.damaged(fault)
        stored = (*known.stored, *_pages_after(len(known.stored), database, connection))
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
    about = replace(after.about, revision=before.about.revision + 1, updated=now())
    values = ((key, records.as_json(value)) for key, value in vars(about).items())
    connection.executemany("REPLACE INTO about VALUES (?, ?)", values)
    pages = ((d, records.page_record(page)) for d, page in after.stored[len(before.stored) :])
    connection.executemany("INSERT INTO pages (digest, page) VALUES (?, ?)", pages)
    corrections = (
        (correction.number, records.correction_record(correction), correction.undone or None)
        for correction in set(after.corrections).difference(before.corrections)
    )
    connection.executemany("REPLACE INTO corrections VALUES (?, ?, ?)", corrections)
    for position, holder in changes(after.register, before.register).items():
        row = (position + 1, records.as_json(holder.record()))
        connection.execute("REPLACE INTO people VALUES (?, ?)", row)
    for number in after.reversals.keys() - before.reversals.keys():
        holders = [(n, h.record()) for n, h in after.reversals[number].items()]
        row = (number, records.as_json(holders))
        connection.execute("INSERT INTO former_people VALUES (?, ?)", row)
    return replace(after, about=about)

"""Brings a case's file of an earlier format up to date, inside the caller's transaction."""

import sqlite3
from collections.abc import Callable

from namesakes.cases import records


def _to_format_2(connection: sqlite3.Connection) -> None:
    """Pages have a language and a date. Their markup is not kept, so only their words can tell.

    The default method has no `encoder` setting.
    """
    from namesakes.extract.page import with_language_and_date

    for (number,) in connection.execute("SELECT number FROM pages").fetchall():
        (old,) = connection.execute("SELECT page FROM pages WHERE number = ?", [number]).fetchone()
        page = with_language_and_date(records.page_from(old, records.blocks_from))
        row = (records.page_record(page), number)
        connection.execute("UPDATE pages SET page = ? WHERE number = ?", row)
    connection.execute(
        "UPDATE about SET value = json_remove(value, '$.encoder') WHERE key = 'settings'"
    )


_STEPS: tuple[Callable[[sqlite3.Connection], None], ...] = (_to_format_2,)
FORMAT = 1 + len(_STEPS)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    for step in _STEPS[version - 1 :]:
        step(connection)
    connection.execute(f"PRAGMA user_version = {FORMAT}")

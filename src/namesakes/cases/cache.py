"""A case's cache. It only saves time, and is void once the code or a model changes."""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from namesakes.cache import StoredCache, digest
from namesakes.cases.database import Database
from namesakes.cases.errors import UnknownCase
from namesakes.clusters import Method
from namesakes.fingerprints import install_fingerprint, models_fingerprint

_FINGERPRINT = "fingerprint"


class CaseCache(StoredCache):
    """For one operation. What is new waits here, to be written with the change."""

    def __init__(self, database: Database | None, method: Method) -> None:
        self._database = database
        self.fingerprint = digest([install_fingerprint(), models_fingerprint(method)]).encode()
        self.unsaved: dict[str, bytes] = {}

    def load(self, keys: Sequence[str]) -> Mapping[str, bytes]:
        found = {key: self.unsaved[key] for key in keys if key in self.unsaved}
        if self._database and len(found) < len(keys):
            # A result that someone still holds can be explained after its case is deleted.
            with suppress(UnknownCase), self._database.reading() as connection:
                if self._is_valid(connection):
                    return dict(_intact(connection, keys)) | found
        return found

    def save(self, values: Mapping[str, bytes]) -> None:
        self.unsaved |= values

    def write(self, connection: sqlite3.Connection) -> None:
        if not self.unsaved:
            return
        if not self._is_valid(connection):
            connection.execute("DELETE FROM work")
        values = {_FINGERPRINT: self.fingerprint} | self.unsaved
        rows = ((key.encode(), zlib.crc32(value), value) for key, value in values.items())
        connection.executemany("REPLACE INTO work VALUES (?, ?, ?)", rows)

    def _is_valid(self, connection: sqlite3.Connection) -> bool:
        return dict(_intact(connection, [_FINGERPRINT])).get(_FINGERPRINT) == self.fingerprint


def _intact(connection: sqlite3.Connection, keys: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    query = "SELECT checksum, CAST(value AS BLOB) FROM work WHERE key = ?"
    for key in keys:
        for checksum, value in connection.execute(query, [key.encode()]):
            if zlib.crc32(value) == checksum:
                yield key, value

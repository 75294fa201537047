"""A case's file. Each transaction has a connection of its own, so threads share nothing.

It uses a rollback journal and not a write-ahead log, so at rest a case is one file.
"""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePath

from namesakes.cases.errors import CaseError, CaseExists, UnknownCase
from namesakes.cases.migrations import FORMAT, migrate

_APPLICATION = int.from_bytes(b"nmsk")
_PATIENCE = 60
"""Seconds to wait for another writer."""
_SCHEMA = (
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE pages (number INTEGER PRIMARY KEY, digest TEXT NOT NULL, page TEXT NOT NULL)",
    "CREATE TABLE corrections (number INTEGER PRIMARY KEY, correction TEXT NOT NULL, undone TEXT)",
    "CREATE TABLE people (number INTEGER PRIMARY KEY, holder TEXT NOT NULL)",
    "CREATE TABLE former_people (correction INTEGER PRIMARY KEY, holders TEXT NOT NULL)",
    "CREATE TABLE work (key BLOB PRIMARY KEY, checksum INTEGER NOT NULL, value BLOB NOT NULL)",
)
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk failed, or is full",
    sqlite3.SQLITE_BUSY: f"another program has held it for {_PATIENCE} s",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened; check its permissions and the free space",
}


@dataclass(frozen=True)
class Database:
    case: str
    file: Path

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A file of an earlier format is migrated in memory, so that reading never writes."""
        with self._transaction(self.file, "read") as connection:
            if (version := self._format(connection)) == FORMAT:
                yield connection
                return
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                connection.backup(copy)
                self._migrate(copy, version)
                yield copy

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Other writers wait. When the block ends, its changes are on the disk, all or none."""
        with self._transaction(self.file, "write") as connection:
            if (version := self._format(connection)) < FORMAT:
                self._migrate(connection, version)
            yield connection

    @contextmanager
    def creating(self) -> Iterator[sqlite3.Connection]:
        """The file gets its name only when it is whole."""
        draft = self.file.with_name(f".{self.file.name}.{os.urandom(4).hex()}")
        try:
            for folder in (self.file.parent.parent, self.file.parent):
                folder.mkdir(0o700, parents=True, exist_ok=True)
            draft.touch(0o600, exist_ok=False)
            with self._transaction(draft, "write") as connection:
                for statement in _SCHEMA:
                    connection.execute(statement)
                yield connection
            self._publish(draft)
        except OSError as error:
            cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror
            raise CaseError(f"cannot keep a case in {self.file.parent}: {cause}") from error
        finally:
            with suppress(OSError):
                draft.unlink()

    def _publish(self, draft: Path) -> None:
        try:
            _link(draft, self.file)
        except FileExistsError:
            raise self.taken() from None
        if os.name == "posix":
            folder = os.open(self.file.parent, os.O_RDONLY)
            os.fsync(folder)
            os.close(folder)

    def delete(self) -> None:
        """Also its journals, and any draft that a crash left."""
        name = self.file.name
        files = [*self.file.parent.glob(f"{name}-*"), *self.file.parent.glob(f".{name}.*")]
        if not (files or self.exists()):
            raise self._unknown()
        try:
            for file in (self.file, *files):
                file.unlink(missing_ok=True)
        except OSError as error:
            raise CaseError(f"cannot delete {error.filename}: {error.strerror}") from error

    def exists(self) -> bool:
        try:
            return self.file.exists()
        except OSError as error:
            raise CaseError(f"cannot read {self.file.parent}: {error.strerror}") from error

    def damaged(self, detail: object) -> CaseError:
        detail = " ".join(str(detail).split())[:80]
        return CaseError(
            f"case {self.case!r} is damaged ({detail}); restore {self.file}, or delete the case"
        )

    def taken(self) -> CaseExists:
        return CaseExists(f"there is a case {self.case!r} already")

    def _unknown(self) -> UnknownCase:
        return UnknownCase(f"there is no case {self.case!r}; `namesakes case list` shows them all")

    @contextmanager
    def _transaction(self, file: Path, action: str) -> Iterator[sqlite3.Connection]:
        try:
            address = f"{sqlite_uri(file)}?mode=rw"
            with closing(sqlite3.connect(address, _PATIENCE, isolation_level=None, uri=True)) as db:
                for pragma in ("synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON"):
                    db.execute(f"PRAGMA {pragma}")
                db.execute("BEGIN IMMEDIATE" if action == "write" else "BEGIN")
                yield db
                db.execute("COMMIT")
        except sqlite3.DatabaseError as error:
            if file == self.file and not self.exists():
                raise self._unknown() from None
            if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                message = f"cannot {action} case {self.case!r} in {file.parent}: {cause}"
                raise CaseError(f"{message}; nothing has changed") from error
            raise self.damaged(error) from error

    def _migrate(self, connection: sqlite3.Connection, version: int) -> None:
        try:
            migrate(connection, version)
        except (ValueError, TypeError, KeyError) as error:
            raise self.damaged(f"a record cannot be read: {error}") from error

    def _format(self, connection: sqlite3.Connection) -> int:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if connection.execute("PRAGMA application_id").fetchone() != (_APPLICATION,) or version < 1:
            raise self.damaged("it is not a case file")
        if version > FORMAT:
            raise CaseError(
                f"case {self.case!r} has format {version}, which is newer than this version of "
                f"namesakes reads ({FORMAT}); upgrade namesakes"
            )
        return int(version)


def sqlite_uri(file: PurePath) -> str:
    """SQLite refuses a URI that has a host, so the server of a network path joins the path."""
    path = file.as_uri().removeprefix("file://")
    return f"file://{'' if path.startswith('/') else '//'}{path}"


def _link(draft: Path, file: Path) -> None:
    """Unlike a rename, it never replaces another's file."""
    try:
        os.link(draft, file)
    except OSError:  # exFAT and some network drives have no links
        file.touch(0o600, exist_ok=False)
        draft.replace(file)

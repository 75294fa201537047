"""The folder of results. Every JSON file that it has made is current, or is renamed as outdated.

A ledger notes what each result was made from, and the digest of its bytes. The note is written
first and counts only while the file agrees with it, so a run may be killed at any point.
"""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from namesakes.atomic import PARTIAL_FILES, replacing
from namesakes.cache import digest
from namesakes.errors import InputError

OUTDATED = ".outdated"
_WORK = ".batch"
# In exclusive mode, a write-ahead log needs no shared memory, and the lock keeps out a second run.
_SETUP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS results (file TEXT PRIMARY KEY, run, sources, digest, pages, people);
    CREATE TABLE IF NOT EXISTS notes (run TEXT PRIMARY KEY, note);
    COMMIT;
"""


class Made(NamedTuple):
    json: bytes
    pages: int
    people: int
    warnings: Sequence[str] = ()


class Counts(NamedTuple):
    pages: int
    people: int


class Store:
    def __init__(self, folder: Path, ledger: sqlite3.Connection, run: str) -> None:
        """`run` is the fingerprint of the settings and the shared corpus."""
        self.folder, self.work = folder, folder / _WORK
        self._ledger, self._run = ledger, run

    def keep_current(self, sources: Mapping[str, str]) -> dict[str, Counts]:
        """The results that still hold, given the fingerprint of each file's own sources."""
        current = {}
        for file, run, own, written, *counts in self._ledger.execute("SELECT * FROM results"):
            if run == self._run and file not in sources:
                continue  # from another table of names
            if (run, own) == (self._run, sources.get(file)) and self._restore(file, written):
                current[file] = Counts(*counts)
            else:
                self._retire(file)
        for path in list(self.folder.glob("*.json")):
            if path.name in sources and path.name not in current:
                self._retire(path.name)
        return current

    def _restore(self, file: str, written: str) -> bool:
        for path in (self.folder / file, self.folder / f"{file}{OUTDATED}"):
            if path.is_file() and digest([path.read_bytes()]) == written:
                if path.name != file:
                    path.replace(self.folder / file)
                return True
        return False

    def _retire(self, file: str) -> None:
        path = self.folder / Path(file).name
        if path.is_file():
            path.replace(f"{path}{OUTDATED}")

    def save(self, file: str, sources: str, made: Made) -> None:
        row = (file, self._run, sources, digest([made.json]), made.pages, made.people)
        self._ledger.execute("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?)", row)
        with replacing(self.folder / file, durable=False) as result:
            result.write(made.json)
        (self.folder / f"{file}{OUTDATED}").unlink(missing_ok=True)

    @property
    def note(self) -> str | None:
        """What this run, or an earlier one like it, had to say about the corpus."""
        found = self._ledger.execute("SELECT note FROM notes WHERE run = ?", (self._run,))
        return next((note for (note,) in found), None)

    @note.setter
    def note(self, note: str) -> None:
        self._ledger.execute("REPLACE INTO notes VALUES (?, ?)", (self._run, note))


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror or error}") from error


def work_folder(folder: Path, private: bool) -> Path:
    """The working files hold whole pages, with the contacts that the results leave out."""
    work = folder / _WORK
    work.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(OSError):  # some disks keep no permissions
        work.chmod(0o700)
        if private:
            folder.chmod(0o700)
    return work


@contextmanager
def opened(folder: Path, run: str, private: bool = False) -> Iterator[Store]:
    with writing_to(folder), _ledger(work_folder(folder, private)) as ledger:
        for partial in list(folder.glob(PARTIAL_FILES)):
            partial.unlink()
        yield Store(folder, ledger, run)


@contextmanager
def _ledger(work: Path) -> Iterator[sqlite3.Connection]:
    path = work / "ledger.sqlite"
    try:
        if not path.exists():  # closing it would drop a lock that another thread holds
            path.touch(0o600)
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as ledger:
            ledger.executescript(_SETUP)
            yield ledger
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise InputError(f"another batch is writing to {work.parent}") from error
        remedy = "" if isinstance(error, sqlite3.OperationalError) else "; delete it to start again"
        raise InputError(f"cannot use {path}: {error}{remedy}") from error

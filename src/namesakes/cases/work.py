"""The disposable part of a case: work that saves time, void once the code or a model changes."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from sys import version

from namesakes.cases.database import Database
from namesakes.cases.errors import UnknownCase
from namesakes.cases.records import path_settings
from namesakes.clusters import Method
from namesakes.language.encoder_files import FOLDER_VARIABLE

_STAMP = b"stamp"
_LIBRARIES = ("anyascii", "numpy", "onnxruntime", "scipy", "sklearn", "tokenizers", "wordfreq")


class Work:
    """A `Memory` for one operation. What is new waits here, to be written with the change."""

    def __init__(self, database: Database | None, method: Method) -> None:
        self._database, self.stamp = database, _stamp(method)
        self.unsaved: dict[bytes, bytes] = {}

    def load(self, keys: Sequence[bytes]) -> Mapping[bytes, bytes]:
        found = {key: self.unsaved[key] for key in keys if key in self.unsaved}
        if self._database and len(found) < len(keys):
            # A result that someone still holds can be explained after its case is deleted.
            with suppress(UnknownCase), self._database.reading() as connection:
                if self._is_valid(connection):
                    return dict(_intact(connection, keys)) | found
        return found

    def save(self, values: Mapping[bytes, bytes]) -> None:
        self.unsaved |= values

    def write(self, connection: sqlite3.Connection) -> None:
        if not self.unsaved:
            return
        if not self._is_valid(connection):
            connection.execute("DELETE FROM work")
        values = {_STAMP: self.stamp} | self.unsaved
        rows = ((key, zlib.crc32(value), value) for key, value in values.items())
        connection.executemany("REPLACE INTO work VALUES (?, ?, ?)", rows)

    def _is_valid(self, connection: sqlite3.Connection) -> bool:
        return dict(_intact(connection, [_STAMP])).get(_STAMP) == self.stamp


def _intact(connection: sqlite3.Connection, keys: Sequence[bytes]) -> Iterator[tuple[bytes, bytes]]:
    query = "SELECT checksum, CAST(value AS BLOB) FROM work WHERE key = ?"
    for key in keys:
        for checksum, value in connection.execute(query, [key]):
            if zlib.crc32(value) == checksum:
                yield key, value


def _stamp(method: Method) -> bytes:
    """Changes with the package, its libraries, and any model that the user has named."""
    models = [*path_settings(method).values()]
    if folder := os.environ.get(FOLDER_VARIABLE):
        models.append(Path(folder).expanduser())
    files = (f for m in models for f in (m, *m.glob("tokenizer.json"), *m.glob("**/*.onnx")))
    return ascii([_code_stamp(), *map(_file_stamp, files)]).encode()


@cache
def _code_stamp() -> str:
    """By sizes and times, as Python judges its own bytecode."""
    files = []
    for folder, folders, names in os.walk(Path(__file__).parents[1]):
        folders[:] = sorted(set(folders) - {"__pycache__", "cli", "output", "web"})
        files += [f"{folder}/{name}" for name in sorted(names)]
    # Asking for their versions would take longer than a correction does.
    files += [spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin]
    return f"{zlib.crc32(ascii(list(map(_file_stamp, files))).encode())} {version}"


def _file_stamp(file: Path | str) -> tuple[int, int] | None:
    try:
        status = os.stat(file)  # noqa: PTH116 (making a Path takes longer)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns

"""Reads files, gzipped or not. A failure is fatal for a whole source, but not for one page."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BufferedIOBase
from pathlib import Path

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.pages import Capture

_GZIP_SIGNATURE = b"\x1f\x8b"


class FileError(SourceError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class Unpacked:
    """A file's decompressed bytes, up to a limit. Every failure is a `FileError`."""

    def __init__(self, path: Path, stream: BufferedIOBase, limit: int) -> None:
        self._path, self._stream, self._limit = path, stream, limit
        self.position = 0

    def read(self, size: int) -> bytes:
        try:
            data = self._stream.read(size)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise FileError(self._path, "the compressed file is cut short or damaged") from error
        self.position += len(data)
        if self.position > self._limit:
            raise FileError(self._path, f"unpacked, the file is {limits.over(self._limit)}")
        return data


@contextmanager
def unpacked(path: Path, limit: int) -> Iterator[Unpacked]:
    try:
        if path.stat().st_size > limit:
            raise FileError(path, f"the file is {limits.over(limit)}")
        with path.open("rb") as file:
            packed = file.peek(2).startswith(_GZIP_SIGNATURE)
            yield Unpacked(path, gzip.GzipFile(fileobj=file) if packed else file, limit)
    except OSError as error:
        raise FileError(path, f"the file cannot be read: {error.strerror}") from error


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    with unpacked(path, limit or limits.MAX_FILE_BYTES) as stream:
        return b"".join(iter(lambda: stream.read(limits.MB), b""))


def page_file(path: Path, capture: Capture, limit: int | None = None) -> Capture:
    """The capture, with the file as its body or with the reason why that failed."""
    if not path.is_file():
        return replace(capture, problem="the file is missing or is not a regular file")
    try:
        return replace(capture, body=read_bytes(path, limit or limits.MAX_PAGE_BYTES))
    except FileError as error:
        return replace(capture, problem=error.cause)

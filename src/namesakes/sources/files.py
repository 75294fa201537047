"""Reads files, gzipped or not. A failure is fatal for a whole source, but not for one page."""

import gzip
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BufferedIOBase, BufferedReader, BytesIO, RawIOBase
from pathlib import Path
from typing import Any

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.pages import Capture

_GZIP_SIGNATURE = b"\x1f\x8b"
UNLIMITED = sys.maxsize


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
        return self._checked(self._stream.read, size)

    def pieces(self) -> Iterator[bytes]:
        return iter(lambda: self.read(limits.MB), b"")

    def readline(self, size: int) -> bytes:
        return self._checked(self._stream.readline, size)

    def _checked(self, read: Callable[[int], bytes], size: int) -> bytes:
        try:
            data = read(size)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise FileError(self._path, "the compressed file is cut short or damaged") from error
        self.position += len(data)
        if self.position > self._limit:
            raise FileError(self._path, f"unpacked, the file is {limits.over(self._limit)}")
        return data


class _Span(RawIOBase):
    def __init__(self, file: BufferedIOBase, start: int, end: int) -> None:
        self._file, self._left = file, end - file.seek(start)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._file.readinto(memoryview(buffer)[: self._left])
        self._left -= count
        return count


@contextmanager
def unpacked(path: Path, limit: int, start: int = 0, end: int = UNLIMITED) -> Iterator[Unpacked]:
    """In a gzipped file, the offsets `start` and `end` must fall between its members."""
    try:
        if path.stat().st_size > limit:
            raise FileError(path, f"the file is {limits.over(limit)}")
        with path.open("rb") as file:
            packed = file.peek(2).startswith(_GZIP_SIGNATURE)
            raw = BufferedReader(_Span(file, start, end)) if start or end < UNLIMITED else file
            yield Unpacked(path, gzip.GzipFile(fileobj=raw) if packed else raw, limit)
    except OSError as error:
        raise FileError(path, f"the file cannot be read: {error.strerror}") from error


def unpacking(path: Path, file: BufferedReader, limit: int) -> Unpacked:
    """For a stream that is no file of its own. `path` names it in errors."""
    packed = file.peek(2).startswith(_GZIP_SIGNATURE)
    return Unpacked(path, gzip.GzipFile(fileobj=file) if packed else file, limit)


def is_packed(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == _GZIP_SIGNATURE


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    with unpacked(path, limit or limits.MAX_FILE_BYTES) as stream:
        return joined(stream.pieces())


def joined(pieces: Iterable[bytes]) -> bytes:
    """`bytes.join` would hold everything twice."""
    whole = BytesIO()
    whole.writelines(pieces)
    return whole.getvalue()


def page_file(path: Path, capture: Capture, limit: int | None = None) -> Capture:
    """The capture, with the file as its body or with the reason why that failed."""
    if not path.is_file():
        return replace(capture, problem="the file is missing or is not a regular file")
    try:
        return replace(capture, body=read_bytes(path, limit or limits.MAX_PAGE_BYTES))
    except FileError as error:
        return replace(capture, problem=error.cause)

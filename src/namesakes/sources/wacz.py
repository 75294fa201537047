"""WACZ, as Webrecorder and Browsertrix write it: a zip file with WARC files under archive/."""

import zipfile
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path
from typing import IO, Any, cast

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.pages import Capture
from namesakes.sources.files import FileError, Unpacked, unpacking
from namesakes.sources.warc import read_warcs


def read_wacz(path: Path, file: IO[bytes] | None = None) -> list[Capture]:
    """Given an open `file`, `path` only names it in errors."""
    try:
        with zipfile.ZipFile(file or path) as package:
            return read_warcs(path, _archives(package, path))
    except OSError as error:
        raise FileError(path, f"the file cannot be read: {error.strerror or error}") from error
    except (zipfile.BadZipFile, RuntimeError) as error:  # the second, if it is encrypted
        raise SourceError(f"{path}: not a WACZ file, or a damaged one") from error


def _archives(package: zipfile.ZipFile, path: Path) -> Iterator[Unpacked]:
    held = (name for name in package.namelist() if name.startswith("archive/"))
    if not (names := sorted(name for name in held if name.endswith((".warc", ".warc.gz")))):
        raise SourceError(f"{path}: holds no WARC file under archive/")
    read = 0
    for name in names:
        with package.open(name) as member:
            stream = unpacking(path, BufferedReader(cast(Any, member)), limits.MAX_ARCHIVE_BYTES)
            yield stream
        if (read := read + stream.position) > limits.MAX_ARCHIVE_BYTES:
            raise FileError(path, f"unpacked, the file is {limits.over(limits.MAX_ARCHIVE_BYTES)}")

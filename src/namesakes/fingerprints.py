"""Digests of all that a stored result depends on. While they stay the same, it is still valid."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from namesakes.cache import digest
from namesakes.clusters import Method

_PACKAGE = Path(__file__).parent
_LIBRARIES = ("anyascii", "numpy", "scipy")


def files_fingerprint(files: Iterable[str | Path]) -> str:
    """By their sizes and times, as Python judges its own bytecode."""
    return digest(map(_status, files))


def _status(file: str | Path) -> tuple[object, ...]:
    try:
        status = os.stat(file)  # noqa: PTH116 (making a Path takes longer)
    except OSError as error:
        return str(file), error.errno
    # Copying can keep the time of the last write, but not that of the last change.
    return str(file), status.st_size, status.st_mtime_ns, status.st_ctime_ns


@cache
def code_fingerprint() -> str:
    """Of the package's code and models, by content, so it is the same on every machine."""
    return digest(Path(file).read_bytes() for file in _files_at(_PACKAGE))


@cache
def install_fingerprint() -> str:
    """Of this install and its libraries. It reads no file, so a short command can afford it."""
    libraries = [spec.origin for spec in map(find_spec, _LIBRARIES) if spec and spec.origin]
    return digest([files_fingerprint([*_files_at(_PACKAGE), *libraries]), sys.version])


def models_fingerprint(method: Method) -> str:
    """Of the models that a setting names, which may be trained again."""
    named = method.settings.values()
    paths = [os.path.expanduser(v) for v in named if v and isinstance(v, str)]  # noqa: PTH111
    return files_fingerprint(file for path in paths for file in _files_at(Path(path)))


def settings_fingerprint(method: Method, contacts: bool) -> str:
    settings = sorted(method.settings.items())
    return digest([code_fingerprint(), method.name, settings, contacts, models_fingerprint(method)])


def _files_at(path: Path) -> Iterator[str]:
    if path.is_file():
        yield str(path)
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        yield from (f"{folder}/{name}" for name in sorted(names) if not name.startswith("."))

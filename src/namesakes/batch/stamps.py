"""Digests of all that a result depends on. Equal stamps mean that it need not be made again."""

import hashlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from namesakes.clusters import Method
from namesakes.language.encoder_files import FOLDER_VARIABLE

_PACKAGE = Path(__file__).parents[1]


def stamp(values: Iterable[object]) -> str:
    digest = hashlib.blake2b(digest_size=16)
    for value in values:
        digest.update(value if isinstance(value, bytes) else ascii(value).encode())
    return digest.hexdigest()


def files_stamp(files: Iterable[Path]) -> str:
    return stamp(map(_state, files))


def _state(file: Path) -> tuple[object, ...]:
    try:
        status = file.stat()
    except OSError as error:
        return str(file), error.errno
    # Copying can keep the time of the last write, but not that of the last change.
    return str(file), status.st_size, status.st_mtime_ns, status.st_ctime_ns


@cache
def program_stamp() -> str:
    """By its code and models, as two installs from git may share a version number."""
    files = sorted(file for file in _files_at(_PACKAGE) if "__pycache__" not in file.parts)
    return stamp(file.read_bytes() for file in files if not file.name.startswith("."))


def settings_stamp(method: Method, contacts: bool) -> str:
    """A setting may name a model, which may have been trained again."""
    named = [*method.settings.values(), os.environ.get(FOLDER_VARIABLE)]
    paths = [os.path.expanduser(v) for v in named if v and isinstance(v, str)]  # noqa: PTH111
    models = files_stamp(file for path in paths for file in sorted(_files_at(Path(path))))
    return stamp([program_stamp(), method.name, sorted(method.settings.items()), contacts, models])


def _files_at(path: Path) -> list[Path]:
    return [file for file in (path, *path.rglob("*")) if file.is_file()]

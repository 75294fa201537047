"""Uploaded files are read as a folder would be, from a private one that is removed afterwards."""

import os
import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import UploadFile

from namesakes import limits
from namesakes.errors import InputError, SourceError
from namesakes.pages import Page
from namesakes.sources import weps

MAX_UPLOAD_BYTES = limits.MAX_FILE_BYTES
MAX_UPLOAD_FILES = 2 * limits.MAX_PAGES
"""Above the limit on pages, since saved pages bring their images."""
_DEEPEST = 20
_UNSAFE = re.compile(r'[\x00-\x1f<>:"|?*]')


class Upload:
    def __init__(self, files: Sequence[UploadFile]) -> None:
        try:
            self._folder = TemporaryDirectory(prefix="namesakes-")
        except OSError as error:
            raise InputError(f"cannot keep the upload: {error.strerror}") from error
        self._root = Path(self._folder.name)
        try:
            self._stored = [self._store(file) for file in files]
        except BaseException:
            self._folder.cleanup()
            raise

    def pages(self, read: Callable[[Path], list[Page]]) -> list[Page]:
        """It can be called once."""
        with self._folder:
            # A corpus's result lists name further files, and no request may choose what is read.
            if weps.topics(self._root):
                raise InputError(
                    "a WePS corpus cannot be uploaded; give one name's folder of pages"
                )
            # A lone file that cannot be read is an error, where one among many is set aside.
            source = self._stored[0] if len(self._stored) == 1 else self._root
            try:
                return read(source)
            except SourceError as error:
                raise SourceError(self.without_folder(str(error))) from error

    def without_folder(self, message: str) -> str:
        return message.replace(f"{self._root}{os.sep}", "").replace(str(self._root), "the upload")

    def _store(self, file: UploadFile) -> Path:
        path = _unused(self._root.joinpath(*_safe_parts(file.filename or "")))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as stored:
                shutil.copyfileobj(file.file, stored)
        except OSError as error:
            raise InputError(f"cannot keep {file.filename!r}: {error.strerror}") from error
        return path


def _safe_parts(filename: str) -> list[str]:
    """Folders are kept, as they tell a saved page from its images, but none leads out."""
    parts = (_UNSAFE.sub("_", part).rstrip(". ") for part in re.split(r"[/\\]", filename))
    return [part for part in parts if part][-_DEEPEST:] or ["page"]


def _unused(path: Path) -> Path:
    """Two files of one name are both kept."""
    free, number = path, 1
    while os.path.lexists(free):
        number += 1
        free = path.with_name(f"{number}-{path.name}")
    return free

"""Chooses the reader for a path: a WePS corpus, a folder, a table or one page."""

import os
from collections.abc import Iterator
from pathlib import Path

from namesakes.errors import SourceError
from namesakes.pages import HTML, TEXT, Capture
from namesakes.sources import weps
from namesakes.sources.files import page_file, read_bytes
from namesakes.sources.table import read_jsonl

_TABLES = {".jsonl": read_jsonl, ".ndjson": read_jsonl}
_PAGE_TYPES = {
    **dict.fromkeys((".html", ".htm", ".xhtml", ".shtml", ".php", ".asp", ".aspx", ""), HTML),
    **dict.fromkeys((".txt", ".text", ".md"), TEXT),
}
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}
_READABLE = "a folder, an HTML or text file, or a JSONL table"


def read_source(path: Path, name: str | None = None) -> list[Capture]:
    """`name` picks one name out of a whole WePS corpus."""
    if not path.exists():
        raise SourceError(f"{path}: no such file or folder")
    if topic := weps.topic_at(path, name):
        captures = topic.captures()
    elif path.is_dir():
        captures = [c for file in _files(path) for c in _read_file(file, file.relative_to(path))]
    elif path.suffix.lower() in _TABLES or path.suffix.lower() in _PAGE_TYPES:
        captures = _read_file(path, Path(path.name))
    else:
        raise SourceError(f"{path}: cannot read {path.suffix} files; give {_READABLE}")
    if not captures:
        raise SourceError(f"{path}: holds no pages")
    return captures


def _files(folder: Path) -> Iterator[Path]:
    """The files at any depth, but not those that the operating system hides."""

    def refuse(error: OSError) -> None:
        raise SourceError(f"{error.filename}: {error.strerror}") from error

    for parent, folders, files in os.walk(folder, onerror=refuse):
        # A linked folder may loop, so it is reported like a file that cannot be read.
        links = [name for name in folders if Path(parent, name).is_symlink()]
        folders[:] = sorted(filter(_visible, folders))
        yield from (Path(parent, name) for name in sorted(filter(_visible, files + links)))


def _visible(name: str) -> bool:
    return not name.startswith(".") and name.lower() not in _SYSTEM_FILES


def _read_file(path: Path, relative: Path) -> list[Capture]:
    suffix, page_id = path.suffix.lower(), relative.as_posix()
    if suffix in _TABLES:
        return list(_TABLES[suffix](read_bytes(path), path))
    if suffix not in _PAGE_TYPES:
        return [Capture(id=page_id, problem=f"{suffix} files cannot be read")]
    return [page_file(path, Capture(id=page_id, media_type=_PAGE_TYPES[suffix]))]

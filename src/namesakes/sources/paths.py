"""A path gives captures: it is a WePS corpus, a folder or one file."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from namesakes import limits
from namesakes.errors import SourceError, TooLarge
from namesakes.pages import Capture
from namesakes.sources import weps
from namesakes.sources.chunks import chunks_joined
from namesakes.sources.encoding import GUESSING, Decoding, UnknownEncoding
from namesakes.sources.formats import JSON, READABLE, ending, is_readable, read_file
from namesakes.sources.table import NotATable

STANDARD_INPUT = Path("-")
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}
# What browsers add, in their user's language, to name the folder of a page's images and frames.
_ASSET_FOLDER = re.compile(
    r"(.+)[_.-](?:files?|Dateien|fichiers|archivos|arquivos|ficheiros|bestanden|filer|pliki"
    r"|soubory|tiedostot|elemei|dosyalar|fitxers|datoteke)"
)


def read_sources(paths: Sequence[Path], name: str | None, decoding: Decoding) -> list[Capture]:
    """A table that is too large does not cost the other sources their pages."""
    captures = []
    for path in paths:
        try:
            captures += read_source(path, name, decoding)
        except TooLarge as refusal:
            if len(paths) == 1:
                raise
            captures.append(_set_aside(path, path.name, refusal))
    return captures


def read_source(
    path: Path, name: str | None = None, decoding: Decoding = GUESSING
) -> list[Capture]:
    """`name` picks one name out of a WePS corpus, and applies the limit on pages for one name."""
    if path != STANDARD_INPUT and not _is_source(path):
        return []
    most = None if name is None else limits.MAX_PAGES + 1
    captures = list(islice(_captures(path, name, decoding), most))
    if name is not None:
        limits.check_page_count(len(captures))
    # A search that found nothing is no fault.
    if not captures and path != STANDARD_INPUT and ending(path) not in JSON:
        raise SourceError(f"{path}: holds no pages")
    return chunks_joined(captures)


def source_files(path: Path, name: str | None = None) -> Iterable[Path]:
    """Every file that `read_source` would look at."""
    if not _is_source(path):
        return []
    if topic := weps.topic_at(path, name):
        pages = topic.listing.parents[1] / "web_pages" / topic.stem
        return [topic.listing, *(_files(pages) if pages.is_dir() else ())]
    return _files(path) if path.is_dir() else [_readable(path)]


def _is_source(path: Path) -> bool:
    if not path.exists():
        raise SourceError(f"{path}: no such file or folder")
    return not _holds_assets(path)  # a shell's * passes such a folder along with its page


def _captures(path: Path, name: str | None, decoding: Decoding) -> Iterable[Capture]:
    if path == STANDARD_INPUT:
        from namesakes.sources.standard_input import read_standard_input

        return read_standard_input(decoding)
    if topic := weps.topic_at(path, name):
        return topic.captures()
    if path.is_dir():
        return (capture for file in _files(path) for capture in _in_folder(file, path, decoding))
    return read_file(_readable(path), path.name, decoding)


def _readable(path: Path) -> Path:
    if not is_readable(path):
        raise SourceError(f"{path}: cannot read {ending(path)} files; give {READABLE}")
    return path


def _in_folder(file: Path, folder: Path, decoding: Decoding) -> Iterator[Capture]:
    """A folder may hold anything, so a file that has no pages is set aside."""
    page_id = file.relative_to(folder).as_posix()
    if problem := file_problem(file):
        yield Capture(id=page_id, problem=problem)
        return
    try:
        yield from read_file(file, page_id, decoding)
    except (NotATable, TooLarge, UnknownEncoding) as refusal:
        yield _set_aside(file, page_id, refusal)


def _set_aside(file: Path, page_id: str, refusal: SourceError) -> Capture:
    return Capture(id=page_id, problem=str(refusal).replace(str(file), page_id, 1))


def file_problem(file: Path) -> str:
    """Why a file is not worth opening, if it is not."""
    if not file.is_file():
        return "the file is missing or is not a regular file"
    return "" if is_readable(file) else f"{ending(file)} files cannot be read"


def _files(folder: Path) -> Iterator[Path]:
    """The files at any depth, but not hidden ones, nor those that belong to a saved page."""

    def refuse(error: OSError) -> None:
        raise SourceError(f"{error.filename}: {error.strerror}") from error

    for parent, folders, files in os.walk(folder, onerror=refuse):
        # A linked folder may loop, so it is reported like a file that cannot be read.
        links = [name for name in folders if Path(parent, name).is_symlink()]
        folders[:] = sorted(
            f for f in folders if _visible(f) and not _holds_assets(Path(parent, f))
        )
        yield from (Path(parent, name) for name in sorted(filter(_visible, files + links)))


def _visible(name: str) -> bool:
    # Office marks an open workbook with a file named ~$NAME.
    return not name.startswith((".", "~$")) and name.lower() not in _SYSTEM_FILES


def _holds_assets(folder: Path) -> bool:
    """Only beside its page: "case_files" on its own is the user's folder."""
    named = _ASSET_FOLDER.fullmatch(folder.name)
    if not named or not folder.is_dir():
        return False
    return any(folder.with_name(named[1] + end).is_file() for end in (".html", ".htm", ".xhtml"))

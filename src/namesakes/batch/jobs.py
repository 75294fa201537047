"""What a batch is asked to do: one job for each distinct name, or record."""

import hashlib
import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from namesakes.batch.names_table import Listed, read_names
from namesakes.batch.records_table import record_columns
from namesakes.errors import InputError, SourceError
from namesakes.language.words import clean, fold
from namesakes.record import Record
from namesakes.sources.encoding import Decoding

StrPath = str | os.PathLike[str]
Names = StrPath | Iterable[str] | Mapping[str, StrPath | Iterable[StrPath]]

_LONGEST_STEM = 60


@dataclass(frozen=True, slots=True)
class Job:
    name: str
    sources: tuple[Path, ...]
    """None of its own means the shared corpus."""
    file: str
    place: str
    aliases: tuple[str, ...] = ()
    record: Record | None = None
    """With one, the job is to find its person. Without, it is to group the pages."""
    problem: str = ""
    """Why its row could not be read."""


def file_name(name: str) -> str:
    """Safe on any system. The digest parts names that differ in case, accents or punctuation."""
    stem = "-".join(re.findall("[a-z0-9]+", fold(name)))[:_LONGEST_STEM].rstrip("-")
    return f"{stem or 'name'}-{hashlib.blake2b(name.encode(), digest_size=5).hexdigest()}.json"


def jobs_for(
    names: Names, warn: Callable[[str], None] = warnings.warn, encoding: str | None = None
) -> list[Job]:
    """A name that is listed twice is one job, with the sources of both rows."""
    table = Path(names) if isinstance(names, str | os.PathLike) else None
    jobs: dict[str, Job] = {}
    decoding = Decoding(encoding, warn)
    rows = list(read_names(table, decoding) if table else _given(names))
    for row in rows:
        if row.problem:
            raise SourceError(f"{row.place}: {row.problem}")
        if row.is_blank:
            continue
        name = clean(row.name)
        sources = tuple(located(source, table) for source in row.sources)
        first = jobs.get(name) or Job(name, (), file_name(name), row.place)
        jobs[name] = Job(
            name, tuple(dict.fromkeys(first.sources + sources)), first.file, first.place
        )
    if not jobs:
        raise InputError(f"{table}: holds no names" if table else "give at least one name")
    if columns := record_columns(rows):
        warn(
            f"{table}: batch groups by name alone, and ignores {', '.join(map(repr, columns))}; "
            "to find each row's person by them, use `namesakes screen`"
        )
    return list(jobs.values())


def _given(names: Names) -> Iterator[Listed]:
    if not isinstance(names, Iterable):
        raise InputError(
            "names must be a table's path, a list of names, or a dict of their sources"
        )
    for name in names:
        if not isinstance(name, str):
            raise InputError(f"a name must be text, not {type(name).__name__}")
        sources = (names[name] or ()) if isinstance(names, Mapping) else ()
        paths = [sources] if isinstance(sources, str | os.PathLike) else sources
        yield Listed(name, tuple(os.fspath(path) for path in paths))


def located(source: str, table: Path | None) -> Path:
    """Beside the table, or else from the working folder. A table may come from Windows."""
    folders = [table.parent, Path()] if table else [Path()]
    spellings = dict.fromkeys([source, source.replace("\\", "/")])
    # The functions of os.path give an answer for any text, where those of Path raise.
    places = [folder / os.path.expanduser(s) for folder in folders for s in spellings]  # noqa: PTH111
    return next(filter(os.path.exists, places), places[0]).absolute()

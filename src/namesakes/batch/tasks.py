"""The work that is done on workers. Any task may run twice, as a dead worker's is run again."""

import json
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from namesakes.annotate.mentions import belongs
from namesakes.annotate.mentions.index import NameIndex
from namesakes.atomic import replacing
from namesakes.batch.spill import SpillStore, Visited
from namesakes.batch.store import Made
from namesakes.batch.tally import Tally
from namesakes.clusters import Method
from namesakes.errors import ModelError, NamesakesError, SourceError, WorkerError
from namesakes.extract.ids import content_order
from namesakes.extract.page import parse
from namesakes.limits import check_page_count
from namesakes.lookup import find
from namesakes.output import as_json
from namesakes.output.verdict_rows import verdict_rows
from namesakes.pages import Capture, Page
from namesakes.pipeline import disambiguate, read
from namesakes.record import Record
from namesakes.sources.encoding import Decoding
from namesakes.sources.pieces import Piece, read_piece
from namesakes.values.name import parse_name


class Partition(NamedTuple):
    number: int
    pieces: tuple[Piece, ...]
    encoding: str | None = None


class Subject(NamedTuple):
    """A name, and where its pages are: in its own sources, or under numbers in a spill store."""

    name: str
    sources: tuple[Path, ...] = ()
    spill: SpillStore | None = None
    numbers: tuple[int, ...] = ()
    aliases: tuple[str, ...] = ()
    record: Record | None = None
    file: str = ""
    """Its job's."""


def tally_file(spill: SpillStore, part: Partition) -> Path:
    """It is written last, so it marks the part as scanned."""
    return spill.folder / f"{part.number}.tally"


def scan_part(spill: SpillStore, part: Partition) -> None:
    index, tally = _index_for(spill), Tally()
    with spill.writing(part.number) as writer:
        for page, standing in _pages_in(part.pieces, tally, part.encoding):
            if names := index.candidates(page):
                writer.add((page, standing), names)
    with replacing(tally_file(spill, part), private=True) as file:
        file.write(tally.as_json().encode())


@lru_cache(maxsize=1)
def _index_for(spill: SpillStore) -> NameIndex:
    return NameIndex(map(parse_name, spill.names()))


def _pages_in(pieces: Sequence[Piece], tally: Tally, encoding: str | None) -> Iterator[Visited]:
    decoding = Decoding(encoding, tally.note_guess)
    for piece in pieces:
        if piece.size and not piece.path.exists():
            raise WorkerError(f"{piece.path} is gone, or a worker cannot see it")
        try:
            for visit in read_piece(piece, decoding):
                page = _parsed(visit.capture)
                inner = "" if page.id == piece.page_id else f", {page.url or page.id}"
                tally.count(page.problem, f"{piece.path}{inner}")
                yield page, visit.standing
        except SourceError as error:
            tally.damaged.append(str(error))
        except Exception as error:
            tally.damaged.append(f"{piece.path}: {_unforeseen(error)}")


def _parsed(capture: Capture) -> Page:
    try:
        return parse(capture)
    except Exception as error:  # one page in millions must not end the scan
        return parse(replace(capture, problem=_unforeseen(error)))


def make_result(
    method: Method, contacts: bool, encoding: str | None, subject: Subject
) -> Made | str:
    """The result, or why there is none."""
    guesses: list[str] = []
    try:
        pages = pages_of(subject, encoding, guesses.append)
        name, aliases = subject.name, subject.aliases
        if record := subject.record:
            found = find(
                name, pages, known=record, aliases=aliases, method=method, contacts=contacts
            )
            rows = json.dumps(verdict_rows(found, record))
            return Made(rows.encode(), len(found.pages), len(found.people), guesses)
        result = disambiguate(name, pages, aliases=aliases, method=method, contacts=contacts)
        people = sum(person.kind == "person" for person in result.people)
        return Made(as_json(result).encode(), len(result.pages), people, guesses)
    except ModelError:
        raise  # it would fail every name
    except NamesakesError as error:
        return str(error)
    except Exception as error:
        return _unforeseen(error)


def pages_of(
    subject: Subject, encoding: str | None = None, warn: Callable[[str], None] | None = None
) -> list[Page]:
    if subject.spill is None:
        return read(*subject.sources, name=subject.name, encoding=encoding, warn=warn)
    names = [parse_name(name) for name in (subject.name, *subject.aliases)]
    listed: list[Page] = []
    crawled: dict[str, Visited] = {}
    for page, standing in subject.spill.found_for(*subject.numbers):
        if not any(belongs(page, name) for name in names):
            continue
        if standing:
            found = page, standing
            crawled[page.url] = max(crawled.get(page.url, found), found, key=_rank)
        else:
            listed.append(page)
        check_page_count(len(listed) + len(crawled))
    return listed + [page for page, _ in crawled.values()]


def _rank(found: Visited) -> tuple[object, ...]:
    page, standing = found
    return not page.problem, standing, content_order(page)


def _unforeseen(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "the worker ran out of memory"
    if isinstance(error, OSError):
        return str(error)
    where = traceback.extract_tb(error.__traceback__)[-1]
    cause = f"{type(error).__name__} at {Path(where.filename).name}:{where.lineno}"
    return f"a fault in namesakes ({cause}); please report it"

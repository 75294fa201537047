"""A corpus as pieces that can be read apart: whole files, and spans of large ones."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from namesakes.errors import SourceError
from namesakes.pages import Capture
from namesakes.sources import weps
from namesakes.sources.encoding import GUESSING, Decoding
from namesakes.sources.files import UNLIMITED, is_packed
from namesakes.sources.formats import JSON, ending, read_file
from namesakes.sources.paths import file_problem, source_files
from namesakes.sources.tables.json_lines import is_json_lines, stream_lines
from namesakes.sources.warc import Visit, record_starts, stream_warc


class Piece(NamedTuple):
    path: Path
    page_id: str
    """The id of a file that is one page. Empty for a name of a WePS corpus."""
    size: int
    start: int = 0
    end: int = UNLIMITED


def corpus_files(source: Path) -> Iterator[Path]:
    for path in [topic.listing for topic in weps.topics(source)] or [source]:
        yield from source_files(path)


def corpus_pieces(source: Path) -> Iterator[Piece]:
    """One for each file, or for each name of a WePS corpus."""
    if topics := weps.topics(source) or list(filter(None, [weps.topic_at(source, None)])):
        for topic in topics:
            yield Piece(topic.listing, "", sum(map(_size, source_files(topic.listing))))
        return
    folder = source if source.is_dir() else source.parent
    for file in source_files(source):
        yield Piece(file, file.relative_to(folder).as_posix(), _size(file))


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except OSError:  # reading it will say why
        return 0


def split(piece: Piece, size: int) -> list[Piece]:
    """Pieces of about `size` bytes, where the format allows."""
    cuts = [0]
    with suppress(SourceError, OSError):  # reading it will say why
        for offset in _possible_cuts(piece, size):
            if offset - cuts[-1] >= size:
                cuts.append(offset)
    return [
        piece._replace(size=min(end, piece.size) - start, start=start, end=end)
        for start, end in pairwise([*cuts, UNLIMITED])
    ]


def _possible_cuts(piece: Piece, size: int) -> Iterable[int]:
    if ending(piece.path) == ".warc":
        return record_starts(piece.path)
    if ending(piece.path) in JSON and not is_packed(piece.path) and is_json_lines(piece.path):
        return range(0, piece.size, size)
    return ()


def read_piece(piece: Piece, decoding: Decoding = GUESSING) -> Iterator[Visit]:
    """A file that is damaged raises a `SourceError`, after the pages before the damage."""
    path = piece.path
    if not piece.page_id:
        yield from map(Visit, weps.Topic(path).captures())
    elif problem := file_problem(path):
        yield Visit(Capture(id=piece.page_id, problem=problem))
    elif ending(path) == ".warc":
        yield from stream_warc(path, piece.start, piece.end)
    elif ending(path) in JSON and is_json_lines(path):
        yield from map(Visit, stream_lines(path, piece.start, piece.end, decoding))
    else:
        yield from map(Visit, read_file(path, piece.page_id, decoding))

"""Scans a shared corpus once for all the names, in parts that a stopped run keeps."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from namesakes.batch.spill import NAMES_IN_A_GROUP, SpillStore
from namesakes.batch.tally import Tally
from namesakes.batch.tasks import Partition, Subject, scan_part, tally_file
from namesakes.batch.workers import Died, Item, Pool, Value, run_each
from namesakes.cache import digest
from namesakes.errors import SourceError, WorkerError
from namesakes.fingerprints import code_fingerprint, files_fingerprint
from namesakes.limits import MB
from namesakes.progress import track
from namesakes.sources.pieces import Piece, corpus_files, corpus_pieces, split

# The parts depend on the corpus alone, so that a run can resume on other workers.
_USUAL_PARTS = 256
_SMALLEST_PART, _LARGEST_PART = MB, 1000 * MB
_OPENING_A_FILE = 2_000
"""What it costs, in bytes."""


class Corpus:
    def __init__(
        self,
        sources: tuple[Path, ...],
        names_table: Path | None = None,
        encoding: str | None = None,
        piped: Path | None = None,
    ) -> None:
        """The table may lie in the corpus, and is no page about everyone.

        `piped` is the source that holds standard input. It is new in each run, so its bytes count.
        """
        self.sources, self.names_table, self._piped = sources, names_table, piped
        self.encoding = encoding

    @cached_property
    def fingerprint(self) -> str:
        lasting = [source for source in self.sources if source != self._piped]
        files = (file for source in lasting for file in corpus_files(source))
        places = tuple(_bytes_digest(s) if s == self._piped else s for s in self.sources)
        counted = files_fingerprint(file for file in files if self._counts(file))
        return digest([places, self.encoding, counted])

    def pieces(self) -> list[Piece]:
        """A file that two sources hold is read once."""
        distinct: dict[Path, Piece] = {}
        for source in self.sources:
            for piece in corpus_pieces(source):
                distinct.setdefault(piece.path, piece)
        return [piece for piece in distinct.values() if self._counts(piece.path)]

    def _counts(self, file: Path) -> bool:
        table = self.names_table
        return not (table and file.name == table.name and file.resolve() == table.resolve())


def _bytes_digest(path: Path) -> str:
    with path.open("rb") as file:
        return digest(iter(partial(file.read, MB), b""))


class Scan(NamedTuple):
    subjects: list[Subject]
    """Those with most pages come first, so that no long task starts last."""
    tally: Tally


def scan(corpus: Corpus, names: Sequence[str], work: Path, pool: Pool) -> Scan:
    spill = _spill_for(digest([code_fingerprint(), corpus.fingerprint]), names, work)
    parts = [part._replace(encoding=corpus.encoding) for part in _parts(corpus.pieces(), pool)]
    unscanned = [part for part in parts if not tally_file(spill, part).exists()]
    _run(pool, partial(scan_part, spill), unscanned, "Scanning the corpus", _files_of)
    tally = Tally()
    for part in parts:
        tally.add(Tally.from_json(tally_file(spill, part).read_text()))
    if not tally.pages:
        raise SourceError(tally.damaged[0] if tally.damaged else "the corpus holds no pages")
    numbers = {name: number for number, name in enumerate(spill.names())}
    groups = sorted({numbers[name] // NAMES_IN_A_GROUP for name in names})
    regroup = partial(spill.regroup, parts=len(parts))
    counts = _run(pool, regroup, groups, "Grouping by name", "group {} of the names".format)

    def hits(name: str) -> int:
        group, place = divmod(numbers[name], NAMES_IN_A_GROUP)
        return counts[group][place]

    ordered = sorted(names, key=hits, reverse=True)
    return Scan([Subject(n, (), spill if hits(n) else None, (numbers[n],)) for n in ordered], tally)


def discard_scans(work: Path, but: Path | None = None) -> None:
    for folder in set(work.glob("scan-*")) - {but}:
        shutil.rmtree(folder, ignore_errors=True)  # a stopped run's worker may still write there


def _spill_for(corpus: str, names: Sequence[str], work: Path) -> SpillStore:
    """That of a stopped run will do, if it was looking for all these names."""
    earlier = (SpillStore(file.parent) for file in work.glob(f"scan-{corpus}-*/names"))
    spill = next((spill for spill in earlier if set(spill.names()).issuperset(names)), None)
    discard_scans(work, but=spill.folder if spill else None)
    if spill is None:
        spill = SpillStore(work / f"scan-{corpus}-{digest(names)}")
        spill.folder.mkdir(0o700, exist_ok=True)
        spill.save_names(names)
    return spill


def _parts(files: list[Piece], pool: Pool) -> list[Partition]:
    size = min(max(sum(map(_cost, files)) // _USUAL_PARTS, _SMALLEST_PART), _LARGEST_PART)
    large = [file for file in files if file.size > 2 * size]
    spans = _run(pool, partial(split, size=size), large, "Splitting files", lambda f: str(f.path))
    pieces = (piece for file in files for piece in spans.get(file, [file]))
    return [Partition(number, packed) for number, packed in enumerate(_packed(pieces, size))]


def _packed(pieces: Iterable[Piece], size: int) -> Iterator[tuple[Piece, ...]]:
    part: list[Piece] = []
    filled = 0
    for piece in pieces:
        part.append(piece)
        filled += _cost(piece)
        if filled >= size:
            yield tuple(part)
            part, filled = [], 0
    if part:
        yield tuple(part)


def _cost(piece: Piece) -> int:
    return piece.size + _OPENING_A_FILE


def _files_of(part: Partition) -> str:
    return " to ".join(dict.fromkeys(str(part.pieces[end].path) for end in (0, -1)))


def _run(
    pool: Pool,
    task: Callable[[Item], Value],
    items: Sequence[Item],
    step: str,
    describe: Callable[[Item], str],
) -> dict[Item, Value]:
    """Every name needs every one of these tasks, so one that cannot be done stops the run."""
    values = {}
    for item, value in track(run_each(pool, task, items), step, len(items)):
        if isinstance(value, Died):
            raise WorkerError(f"{describe(item)}: {value}; the rest of the scan is kept")
        values[item] = value
    return values

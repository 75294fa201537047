"""Where a scan leaves its pages, so that they never pass through memory all at once.

Each part of the corpus gives a file of pages, and a table of hits sorted by name. The tables are
then regrouped by name, so that a name finds all its pages in one of them.
"""

import io
import pickle
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from namesakes import pages
from namesakes.atomic import replacing
from namesakes.pages import Page

NAMES_IN_A_GROUP = 4096

Hits = NDArray[np.int64]
"""Four rows: each hit's name, part, offset and length."""
Visited = tuple[Page, str]
"""A page, and the standing of the visit that crawled it."""


class PartitionWriter:
    def __init__(self, part: int, file: BinaryIO) -> None:
        self._part, self._file = part, file
        self.hits = array("q")

    def add(self, found: Visited, names: Iterable[int]) -> None:
        offset, length = self._file.tell(), self._file.write(pickle.dumps(found))
        for name in names:
            self.hits.extend((name, self._part, offset, length))


class _PageUnpickler(pickle.Unpickler):
    """Builds nothing but pages, so a folder from elsewhere cannot run code."""

    def find_class(self, module: str, name: str) -> Any:
        kind = vars(pages).get(name)
        if not isinstance(kind, type) or kind.__module__ != pages.__name__:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a page")
        return kind


@dataclass(frozen=True)
class SpillStore:
    folder: Path

    def names(self) -> list[str]:
        return (self.folder / "names").read_text(encoding="utf-8").split("\n")

    def save_names(self, names: Iterable[str]) -> None:
        with replacing(self.folder / "names", private=True) as file:
            file.write("\n".join(names).encode())

    @contextmanager
    def writing(self, part: int) -> Iterator[PartitionWriter]:
        with replacing(self.folder / f"{part}.pages", private=True) as file:
            yield (writer := PartitionWriter(part, file))
        self._save(f"{part}.hits", np.array(writer.hits, np.int64).reshape(-1, 4).T)

    def regroup(self, group: int, parts: int) -> list[int]:
        """The number of hits for each name of the group."""
        first, last = group * NAMES_IN_A_GROUP, (group + 1) * NAMES_IN_A_GROUP
        hits = np.hstack([self._load(f"{part}.hits", first, last) for part in range(parts)])
        self._save(f"{group}.group", hits)
        return np.bincount(hits[0] - first, minlength=NAMES_IN_A_GROUP).tolist()  # type: ignore[no-any-return]

    def found_for(self, *names: int) -> Iterator[Visited]:
        """A page that several of the names have comes once."""
        tables = (self._load(f"{n // NAMES_IN_A_GROUP}.group", n, n + 1) for n in names)
        hits = sorted({tuple(hit) for table in tables for hit in table[1:].T.tolist()})
        for part, places in groupby(hits, lambda hit: hit[0]):
            with (self.folder / f"{part}.pages").open("rb") as file:
                for _, offset, length in places:
                    file.seek(offset)
                    yield _PageUnpickler(io.BytesIO(file.read(length))).load()

    def _save(self, table: str, hits: Hits) -> None:
        with replacing(self.folder / table, private=True) as file:
            np.save(file, np.ascontiguousarray(hits[:, np.argsort(hits[0], kind="stable")]))

    def _load(self, table: str, first: int, last: int) -> Hits:
        hits = np.load(self.folder / table, mmap_mode="r")
        return np.array(hits[:, slice(*np.searchsorted(hits[0], (first, last)))])

"""The method's clustering of a case's pages. It is stored, so a correction need not rerun it."""

import json
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Any, NamedTuple

from namesakes.cases.cache import CaseCache
from namesakes.cases.contents import Contents
from namesakes.cases.database import Database
from namesakes.cases.records import as_json
from namesakes.clusters import Clue, Clustering, Method
from namesakes.entries import Entry
from namesakes.entry_records import entry_from, entry_row
from namesakes.pipeline import cluster_pages
from namesakes.values.name import Name, parse_name

_KEY = "clustering"
_SETS = ("groups", "possible", "copies")


class Analysis(NamedTuple):
    basis: str
    """All that it was made from."""
    name: Name
    entries: tuple[Entry, ...]
    clustering: Clustering


def analyse(
    contents: Contents, database: Database, cache: CaseCache, known: Iterable[Analysis]
) -> Analysis:
    about = contents.about
    made_from = [about.token, about.method, about.settings, [d for d, _ in contents.stored]]
    basis = json.dumps(made_from, sort_keys=True)
    for analysis in known:
        if analysis.basis == basis:
            return analysis
    stored = json.loads(cache.load([_KEY]).get(_KEY, b"{}"))
    if stored.get("basis") == basis:
        return _restored(stored, contents, database)
    name = parse_name(about.name, about.aliases)
    analysis = Analysis(basis, name, *cluster_pages(name, contents.pages, contents.method, cache))
    cache.save({_KEY: as_json(_record(analysis)).encode()})
    return analysis


@dataclass
class _Rerun:
    """The evidence about every two entries is too much to store, so it is found when asked for."""

    database: Database
    method: Method
    entries: tuple[Entry, ...]

    @cached_property
    def _clustering(self) -> Clustering:
        return self.method.cluster(self.entries, CaseCache(self.database, self.method))

    def clues(self, first: int, second: int) -> tuple[Clue, ...]:
        return self._clustering.clues(first, second)

    def reason(self, first: int, second: int) -> str:
        return self._clustering.reason(first, second)


def _record(analysis: Analysis) -> dict[str, Any]:
    clustering = analysis.clustering
    return {
        "basis": analysis.basis,
        "name": astuple(analysis.name),
        "entries": [(entry.page.id, entry_row(entry)) for entry in analysis.entries],
        **{key: getattr(clustering, key) for key in _SETS},
        "affinities": [(*pair, weight) for pair, weight in clustering.affinities.items()],
        "details": dict(clustering.details),
        "warnings": clustering.warnings,
    }


def _name_from(row: list[Any]) -> Name:
    written, given, middle, particles, surname, suffix, aliases = row
    others = tuple(map(_name_from, aliases))
    return Name(written, given, tuple(middle), tuple(particles), tuple(surname), suffix, others)


def _restored(record: dict[str, Any], contents: Contents, database: Database) -> Analysis:
    name, pages = _name_from(record["name"]), {page.id: page for page in contents.pages}
    entries = tuple(entry_from(row, pages[page_id], name) for page_id, row in record["entries"])
    rerun = _Rerun(database, contents.method, entries)
    sets: dict[str, Any] = {key: tuple(map(tuple, record[key])) for key in _SETS}
    clustering = Clustering(
        **sets,
        affinities={(first, second): weight for first, second, weight in record["affinities"]},
        clues=rerun.clues,
        reason=rerun.reason,
        details=record["details"],
        warnings=tuple(record["warnings"]),
    )
    return Analysis(record["basis"], name, entries, clustering)

"""Scores a method at every point of a grid of settings. Each name's pages are read only once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from namesakes.cache import MemoryCache
from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.evaluate.corpus import Scores, Topic, answer_of, title_of, topic_pages
from namesakes.evaluate.grid import Grid, variants
from namesakes.evaluate.measures import Score, score
from namesakes.pipeline import cluster_pages
from namesakes.progress import track
from namesakes.values.name import parse_name


@dataclass(frozen=True)
class Trial:
    """One point of the grid. Its tables are by name."""

    settings: Mapping[str, Any]
    by_name: dict[str, Score] = field(default_factory=dict)
    clusters: dict[str, int] = field(default_factory=dict)
    """How many people the method found, among all pages that mention the name."""
    warnings: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def scores(self) -> Scores:
        return Scores(self.by_name)


@dataclass(frozen=True)
class Sweep:
    grid: Grid
    trials: tuple[Trial, ...]

    @property
    def names(self) -> list[str]:
        return list(self.trials[0].by_name)

    def best(self, without: str | None = None) -> Trial:
        """The trial with the best mean B-cubed F over the names. Of equals, the first."""
        names = [name for name in self.names if name != without]
        return max(self.trials, key=lambda trial: sum(trial.by_name[name].f() for name in names))

    def cross_validated(self) -> Scores | None:
        """Each name's score under the settings that are best for all the other names."""
        if len(self.names) < 2:
            return None
        return Scores({name: self.best(without=name).by_name[name] for name in self.names})


def sweep(
    corpus: Sequence[Topic], method: Method, grid: Grid, snippets_only: bool = False
) -> Sweep:
    """Settings that the grid does not name keep the values that `method` has."""
    points = [(Trial(settings), variant) for settings, variant in variants(method, grid)]
    golds = [(topic, gold) for topic in corpus if (gold := topic.gold())]
    if not golds:
        raise InputError("there is nothing to score: the gold files hold no people")
    for topic, gold in track(golds, "Scoring names", len(golds)):
        pages = topic_pages(topic, snippets_only)
        title = title_of(topic, corpus)
        page_ids = [page.id for page in pages]
        name, cache = parse_name(topic.name), MemoryCache()
        for trial, variant in track(points, "Trying settings", len(points)):
            entries, clustering = cluster_pages(name, pages, variant, cache)
            trial.by_name[title] = score(answer_of(entries, clustering, page_ids), gold)
            trial.clusters[title] = len(clustering.groups)
            if clustering.warnings:
                trial.warnings[title] = clustering.warnings
    return Sweep(grid, tuple(trial for trial, _ in points))

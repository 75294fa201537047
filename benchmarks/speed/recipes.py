"""Against what a user would write instead: the scripts in ../recipes, in a Python of their own."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import median

from benchmarks.speed.inputs import NAME, WRITERS, Row, modern_pages, topic_rows
from benchmarks.speed.timing import NAMESAKES, in_turns, output_of
from namesakes import disambiguate, read
from namesakes.evaluate.corpus import Scores, open_corpus
from namesakes.evaluate.measures import Clusters, score
from namesakes.output.weps import answer_clusters

_SCRIPTS = Path(__file__).parents[1] / "recipes"
_CUTS = {
    "tfidf": (0.9, 0.93, 0.95, 0.96, 0.97, 0.98),
    "embedding": (0.6, 0.7, 0.75, 0.8, 0.85, 0.9),
}
_LEAST_PAGES, _MODERN_PAGES = 90, 100


def _table(file: Path, rows: Iterable[Row]) -> Path:
    WRITERS["pages.jsonl"](file, list(rows))
    return file


def speed(data: Path, python: Path, scratch: Path) -> Iterator[list[str]]:
    """Whole processes on one table of raw pages: each WePS name that has 90, and modern pages."""

    def times(name: str, table: Path) -> list[float]:
        commands = [[NAMESAKES, "cluster", name, table, "--format", "json"]]
        commands += [[python, _SCRIPTS / f"{r}.py", cuts[2], table] for r, cuts in _CUTS.items()]
        seconds = [cost.seconds for cost in in_turns(commands, rounds=1)]
        print(name, *(f"{own:.2f}" for own in seconds), file=sys.stderr)
        return seconds

    def row(title: str, found: list[list[float]], pick: Callable[..., float]) -> list[str]:
        ratios = (pick(own[recipe] / own[0] for own in found) for recipe in (1, 2))
        return [title, f"{median(own[0] for own in found):.2f} s", *(f"{r:.1f}x" for r in ratios)]

    large = [t for t in open_corpus(data / "weps1") if len(t.captures()) >= _LEAST_PAGES]
    found = [times(t.name, _table(scratch / f"{t.stem}.jsonl", topic_rows(t))) for t in large]
    modern = _table(scratch / "modern.jsonl", modern_pages(data, _MODERN_PAGES))
    yield ["Pages", "namesakes", "Against TF-IDF", "Against embedding"]
    yield row(f"Median of {len(large)} `weps1` names", found, median)
    worst = min(found, key=lambda own: own[1] / own[0])
    yield [*row("The worst of them", [worst], min)[:3], row("", found, min)[3]]
    yield row(f"{_MODERN_PAGES} modern articles", [times(NAME, modern)], median)


def accuracy(data: Path, python: Path, scratch: Path) -> Iterator[list[str]]:
    """On the same tables, for all of weps1. Each recipe gets the best of its cuts."""
    corpus = open_corpus(data / "weps1")
    tables = [_table(scratch / f"{topic.stem}.jsonl", topic_rows(topic)) for topic in corpus]

    def scores(answers: list[Clusters]) -> Scores:
        return Scores({t.name: score(a, t.gold()) for t, a in zip(corpus, answers, strict=True)})

    def row(title: str, found: Scores) -> list[str]:
        figures = found.mean(), found.mean("precision"), found.stranger_share
        return [title, *(f"{figure:.3f}" for figure in figures)]

    yield ["weps1", "F", "P", "Stranger share"]
    results = (disambiguate(t.name, read(f)) for t, f in zip(corpus, tables, strict=True))
    yield row("namesakes", scores([answer_clusters(result) for result in results]))
    for recipe, cuts in _CUTS.items():
        lines = output_of(python, _SCRIPTS / f"{recipe}.py", ",".join(map(str, cuts)), *tables)
        answers = [_clusters(json.loads(line)) for line in lines.splitlines()]
        by_cut = {cut: scores(answers[turn :: len(cuts)]) for turn, cut in enumerate(cuts)}
        best = max(by_cut, key=lambda cut: by_cut[cut].mean())
        yield row(f"{recipe}, cut at {best}", by_cut[best])


def _clusters(labels: dict[str, int]) -> Clusters:
    return [{page for page in labels if labels[page] == label} for label in set(labels.values())]

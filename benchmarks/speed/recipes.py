"""Against what a user would write instead: the scripts in ../recipes, in a Python of their own."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed.inputs import NAME, save_modern_pages, save_topic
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
_PAGES = 100


def speed(data: Path, python: Path, scratch: Path) -> Iterator[list[str]]:
    """Whole processes on one folder of raw pages: every third WePS name that has 100."""
    folders = {"modern articles": (NAME, scratch / "modern")}
    save_modern_pages(data, scratch / "modern", _PAGES)
    full = [topic for topic in open_corpus(data / "weps1") if len(topic.captures()) == _PAGES]
    for topic in full[::3]:
        folders[topic.name] = topic.name, scratch / topic.stem
        save_topic(topic, scratch / topic.stem)
    yield ["100 pages", "namesakes", "TF-IDF", "Ratio", "Embedding", "Ratio"]
    for title, (name, folder) in folders.items():
        commands = [[NAMESAKES, "cluster", name, folder, "--format", "json"]]
        commands += [[python, _SCRIPTS / f"{r}.py", cuts[2], folder] for r, cuts in _CUTS.items()]
        ours, *theirs = (cost.seconds for cost in in_turns(commands, rounds=3))
        cells = (cell for own in theirs for cell in (f"{own:.2f} s", f"{own / ours:.1f}x"))
        yield [title, f"{ours:.2f} s", *cells]


def accuracy(data: Path, python: Path, scratch: Path) -> Iterator[list[str]]:
    """On the same raw pages of weps1. Each recipe gets the best of its cuts."""
    corpus = open_corpus(data / "weps1")
    folders = [scratch / "all" / topic.stem for topic in corpus]
    for topic, folder in zip(corpus, folders, strict=True):
        save_topic(topic, folder)

    def scores(answers: list[Clusters]) -> Scores:
        ids = ([{page.removesuffix(".html") for page in own} for own in a] for a in answers)
        return Scores({t.name: score(a, t.gold()) for t, a in zip(corpus, ids, strict=True)})

    def row(title: str, found: Scores) -> list[str]:
        figures = found.mean(), found.mean("precision"), found.stranger_share
        return [title, *(f"{figure:.3f}" for figure in figures)]

    yield ["weps1, raw pages alone", "F", "P", "Stranger share"]
    results = (disambiguate(t.name, read(f)) for t, f in zip(corpus, folders, strict=True))
    yield row("namesakes", scores([answer_clusters(result) for result in results]))
    for recipe, cuts in _CUTS.items():
        lines = output_of(python, _SCRIPTS / f"{recipe}.py", ",".join(map(str, cuts)), *folders)
        answers = [_clusters(json.loads(line)) for line in lines.splitlines()]
        by_cut = {cut: scores(answers[turn :: len(cuts)]) for turn, cut in enumerate(cuts)}
        best = max(by_cut, key=lambda cut: by_cut[cut].mean())
        yield row(f"{recipe}, cut at {best}", by_cut[best])


def _clusters(labels: dict[str, int]) -> Clusters:
    return [{page for page in labels if labels[page] == label} for label in set(labels.values())]

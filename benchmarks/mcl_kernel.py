"""Races our MCL kernel against Debian's `mcl` and PyPI's `markov_clustering`, on real graphs.

Needs: apt-get install mcl; pip install markov_clustering
Run: python benchmarks/mcl_kernel.py CORPUS [--paper]
"""

import multiprocessing
import subprocess
import tempfile
import timeit
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import TypeVar

import markov_clustering
import typer
from scipy.sparse import csr_matrix, diags_array

from namesakes.clusters import groups_of
from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.evaluate.measures import score
from namesakes.methods.markov import PAPER, Markov
from namesakes.methods.markov.clustering import run_mcl
from namesakes.methods.markov.export import edges_of
from namesakes.methods.markov.graph import Graph
from namesakes.pipeline import find_entries
from namesakes.sources.weps import Topic
from namesakes.values.name import parse_name

T = TypeVar("T")
Groups = Sequence[Sequence[int]]

NAMES = 10
PATIENCE = 10
"""A rival is stopped when it has taken this many times as long as ours, and counts as that."""


@dataclass(frozen=True)
class Race:
    ours: float
    mcl: float
    mcl_own_pruning: float
    pypi_finished: bool
    scores: tuple[float, float, float] | None
    """B-cubed F of ours against mcl's, and of each against gold. None if mcl was stopped."""


def timed(job: Callable[[], T], repeats: int) -> tuple[float, T]:
    results: list[T] = []
    return min(timeit.repeat(lambda: results.append(job()), number=1, repeat=repeats)), results[0]


def debian_mcl(
    graph: Graph, method: Markov, aligned: bool, repeats: int, limit: float
) -> tuple[float, Groups | None]:
    """It is timed on its own binary format, so that it does not pay for parsing."""
    pruning = f"-p {method.prune} -S {len(graph.nodes)} -R 0" if aligned else ""
    load = "mcxload -123 edges --stream-mirror --write-binary -o graph"
    cluster = f"mcl graph -I {method.inflation} {pruning} --discard-loops=n -overlap keep -te 2"
    with tempfile.TemporaryDirectory() as folder:

        def call(command: str, timeout: float | None = None) -> str:
            return subprocess.check_output(
                command.split(), cwd=folder, stderr=subprocess.DEVNULL, text=True, timeout=timeout
            )

        Path(folder, "edges").write_text("".join(f"{a} {b} {w}\n" for a, b, w in edges_of(graph)))
        call(load)
        try:
            seconds, _ = timed(lambda: call(f"{cluster} -V all -o clusters", limit), repeats)
        except subprocess.TimeoutExpired:
            return limit, None
        lines = call("mcxdump -icl clusters").splitlines()
    return seconds, page_components((map(int, line.split()) for line in lines), graph.pages)


def page_components(clusters: Iterable[Iterable[int]], pages: int) -> Groups:
    """Clusters that share a page are one component, as in ours."""
    labels = list(range(pages))
    for cluster in clusters:
        joined = {labels[node] for node in cluster if node < pages}
        labels = [min(joined) if label in joined else label for label in labels]
    return groups_of(labels)


def pypi_finishes(graph: Graph, method: Markov, seconds: float) -> bool:
    matrix = csr_matrix(graph.edges + diags_array(graph.loops))
    settings = {"inflation": method.inflation, "pruning_threshold": method.prune, "loop_value": 0}
    context = multiprocessing.get_context("fork")
    started = context.Event()

    def run() -> None:
        started.set()
        markov_clustering.run_mcl(matrix, **settings)

    process = context.Process(target=run)
    process.start()
    started.wait()
    process.join(seconds)
    code = process.exitcode
    process.kill()
    process.join()
    if code:
        raise RuntimeError("markov_clustering failed")
    return code == 0


def race(topic: Topic, method: Markov, repeats: int) -> Race:
    pages = topic_pages(topic)
    entries = find_entries(parse_name(topic.name), pages, method.split_lists)
    graph = method.graph(entries)
    ours, our_groups = timed(lambda: groups_of(run_mcl(graph, method).components()), repeats)
    theirs, their_groups = debian_mcl(graph, method, True, repeats, PATIENCE * ours)

    def numbers(groups: Groups) -> list[set[str]]:
        return [set(map(str, group)) for group in groups]

    def against_gold(groups: Groups) -> float:
        found = [{entries[number].page.id for number in group} for group in groups]
        aside = {page.id for page in pages}.difference(*found)
        return score(found + [{page} for page in aside], topic.gold()).f()

    result = Race(
        ours,
        theirs,
        debian_mcl(graph, method, False, repeats, PATIENCE * ours)[0],
        pypi_finishes(graph, method, PATIENCE * ours),
        None
        if their_groups is None
        else (
            score(numbers(our_groups), numbers(their_groups)).f(),
            against_gold(our_groups),
            against_gold(their_groups),
        ),
    )
    print(f"{topic.name:18} {len(graph.nodes):6} nodes  {summary([result])}", flush=True)
    return result


def summary(races: Sequence[Race]) -> str:
    ours, mcl = sum(r.ours for r in races), sum(r.mcl for r in races)
    scored = [race.scores for race in races if race.scores]
    means = [f"{fmean(column):.3f}" for column in zip(*scored, strict=True)]
    return (
        f"ours {ours:.3f} s, mcl {mcl:.3f} s ({mcl / ours:.1f}x), "
        f"with its own pruning {sum(r.mcl_own_pruning for r in races) / ours:.1f}x, "
        f"PyPI over {PATIENCE}x on {sum(not r.pypi_finished for r in races)}/{len(races)}, "
        f"mcl finished {len(scored)}; agreement, our F, mcl's F: {', '.join(means) or 'none'}"
    )


def main(corpus: Path, paper: bool = False, repeats: int = 3) -> None:
    """Takes the first ten names that have 90 to 130 pages. --paper takes the paper's graphs."""
    method = replace(Markov(**PAPER), inflation=Markov.inflation) if paper else Markov()
    topics = [topic for topic in open_corpus(corpus) if 90 <= len(topic.captures()) <= 130]
    races = [race(topic, method, repeats) for topic in topics[:NAMES]]
    print(f"{'All':32} {summary(races)}")


if __name__ == "__main__":
    typer.run(main)

"""How much of each method's error ten answers remove, with gold answering the queue.

    python benchmarks/questions.py weps1 [--cache FOLDER]

The queue sees every page and never the gold. A question about a page that the gold discards is
answered `unsure`. The queue's weights are fitted without the name that they are scored on.
"""

import argparse
import math
import pickle
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from sklearn.linear_model import LogisticRegression

from namesakes.clusters import Clustering
from namesakes.corrections import Corrected, Correction, apply_corrections
from namesakes.corrections.questions import ODDS, Odds, best_questions, doubts
from namesakes.corrections.seams import Askable
from namesakes.entries import Entry, Name
from namesakes.evaluate.corpus import answer_of, open_corpus, topic_pages
from namesakes.evaluate.measures import Clusters, score
from namesakes.extract.names import parse_name
from namesakes.methods import METHODS, method_named
from namesakes.pages import Page
from namesakes.pipeline import cluster_pages

ANSWERS = 10
MOST_ASKED = 200
SEEDS = range(5)
MANY_PAGES = 50

Asker = Callable[[Corrected], Sequence[str] | None]


class Example(NamedTuple):
    name: Name
    together: bool
    features: tuple[float, ...]
    wrong: bool
    weight: float


@dataclass(frozen=True)
class Run:
    name: Name
    pages: list[Page]
    entries: Sequence[Entry]
    clustering: Clustering
    gold: Clusters

    def corrected(self, corrections: Sequence[Correction] = ()) -> Corrected:
        return apply_corrections(self.name, self.pages, self.entries, self.clustering, corrections)

    def error(self, corrected: Corrected) -> float:
        ids = [page.id for page in self.pages]
        return 1 - score(answer_of(corrected.entries, corrected.clustering, ids), self.gold).f()

    def answer(self, first: str, second: str) -> Correction:
        one, other = ({n for n, own in enumerate(self.gold) if p in own} for p in (first, second))
        if not (one and other):
            return Correction.unsure(first, second)
        return (Correction.same if one & other else Correction.different)(first, second)


def clustered(corpus: Path, method: str, cache: Path | None) -> list[Run]:
    if cache and (cache / method).exists():
        return list(pickle.loads((cache / method).read_bytes()))
    runs = []
    for topic in open_corpus(corpus):
        name, pages = parse_name(topic.name), topic_pages(topic)
        entries, found = cluster_pages(name, pages, method_named(method))
        bare = Clustering(found.groups, found.affinities, copies=found.copies)
        runs.append(Run(name, pages, entries, bare, topic.gold()))
    if cache:
        cache.mkdir(exist_ok=True)
        (cache / method).write_bytes(pickle.dumps(runs))
    return runs


def examples_of(run: Run) -> Iterator[Example]:
    """The doubts at every fourth step of a session with the shipped queue."""
    for corrected in session(run, partial(from_queue, ODDS))[:13:4]:
        for question, features, stake in doubts(corrected):
            if (kind := run.answer(question.first, question.second).kind) != "unsure":
                wrong = (kind == "same") != question.together
                weight = math.sqrt(stake / len(run.pages))
                yield Example(run.name, question.together, features, wrong, weight)


def fit(examples: Sequence[Example], without: Name | None = None) -> Odds:
    odds = {}
    for together in (True, False):
        rows = [row for row in examples if row.name != without and row.together == together]
        model = LogisticRegression(C=10, solver="newton-cholesky").fit(
            [row.features for row in rows], [row.wrong for row in rows], [r.weight for r in rows]
        )
        odds[together] = tuple(round(float(w), 1) for w in (*model.intercept_, *model.coef_[0]))
    return odds


def from_queue(odds: Odds, corrected: Corrected) -> Sequence[str] | None:
    return next(((q.first, q.second) for q in best_questions(corrected, 1, odds)), None)


def any_open_pair(chance: random.Random, corrected: Corrected) -> Sequence[str] | None:
    """Like the queue, it never asks twice, or what follows from earlier answers."""
    rules, is_settled = corrected.rules, Askable(corrected).is_settled
    asked = {frozenset(correction.page_ids) for correction in rules.in_force}
    pages = sorted(set(map(rules.layout.page_of, corrected.group_of)))
    for _ in range(MOST_ASKED if pages[1:] else 0):
        pair = chance.sample(pages, 2)
        one, other = (rules.layout.place(page, "") for page in pair)
        if isinstance(one, int) and isinstance(other, int) and is_settled(one, other):
            continue
        if frozenset(pair) not in asked:
            return pair
    return None


def session(run: Run, ask: Asker) -> list[Corrected]:
    """The grouping at the start and after each question, until ten have been answered."""
    given: list[Correction] = []
    steps = [run.corrected()]
    while sum(c.kind != "unsure" for c in given) < ANSWERS and len(given) < MOST_ASKED:
        if (pair := ask(steps[-1])) is None:
            break
        given.append(run.answer(*pair))
        steps.append(run.corrected(given))
    return steps


def summary(sessions: Sequence[tuple[Run, Asker]]) -> str:
    rows = []
    for run, ask in sessions:
        steps = session(run, ask)
        errors = map(run.error, (steps[0], steps[: ANSWERS + 1][-1], steps[-1]))
        rows.append((*errors, len(steps) - 1))
    large = [row for row, (r, _) in zip(rows, sessions, strict=True) if len(r.pages) >= MANY_PAGES]
    cells = []
    for own in (rows, large):
        before, early, after, _ = map(fmean, zip(*own, strict=True))
        cells += [f"{1 - after / before:.0%}", f"{1 - early / before:.0%}"]
    before, _, after, asked = map(fmean, zip(*rows, strict=True))
    return f"{1 - before:.3f} | {1 - after:.3f} | {' | '.join(cells)} | {asked:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--cache", type=Path, help="keep the clusterings in this folder")
    arguments = parser.parse_args()
    runs = {method: clustered(arguments.corpus, method, arguments.cache) for method in METHODS}
    examples = [row for own in runs.values() for run in own for row in examples_of(run)]
    print(f"Weights on all names: {fit(examples)}\n")
    held_out = {name: fit(examples, without=name) for name in {row.name for row in examples}}
    removed = "Ten answers | Ten asked | Large: ten answers | Large: ten asked"
    print(f"| Method | Questions | F before | F after | {removed} | Asked |")
    for method, own in runs.items():
        queue = [(r, partial(from_queue, held_out.get(r.name) or fit(examples))) for r in own]
        chances = map(random.Random, SEEDS)
        pairs = [(run, partial(any_open_pair, chance)) for chance in chances for run in own]
        print(f"| {method} | queue | {summary(queue)} |")
        print(f"| {method} | random | {summary(pairs)} |", flush=True)


if __name__ == "__main__":
    main()

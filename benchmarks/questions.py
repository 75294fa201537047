"""How much of each method's error the queue removes, with gold answering, against random pairs.

    python -m benchmarks.questions DATA [--method M] [--cache FILE] [--corpus NAME]

The queue sees every page and never the gold. On weps1, its weights and the default method's model
are fitted without the name that is scored. --corpus scores what is shipped on another one,
such as weps2-text or modern/speakers-en-pseudo.
"""

import argparse
import random
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from namesakes.corrections import Corrected
from namesakes.corrections.active_learning.ranking import QueueWeights, shipped_weights
from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.methods import METHODS, method_named
from namesakes.values.name import Name, parse_name
from training.questions.fit import examples_of, fit
from training.questions.runs import training_runs
from training.questions.sessions import ANSWERS, MOST_ASKED, Asker, Run, from_queue

SEEDS = range(40)
MANY_PAGES = 50

Removed = NDArray[np.float64]
"""[name, 0] is the error that ten questions remove, and [name, 1] that which ten answers do."""


def any_open_pair(chance: random.Random, corrected: Corrected) -> Sequence[str] | None:
    """Like the queue, it never asks twice, or what follows from earlier answers."""
    layout, constraints = corrected.rules.layout, corrected.rules.constraints
    asked = {frozenset(correction.page_ids) for correction in corrected.rules.in_force}
    pages = sorted(layout.pages)
    for _ in range(MOST_ASKED if pages[1:] else 0):
        pair = chance.sample(pages, 2)
        one, other = (layout.place(page, "") for page in pair)
        settled = (
            isinstance(one, int)
            and isinstance(other, int)
            and (constraints.must_link(one, other) or constraints.cannot_link(one, other))
        )
        if not settled and frozenset(pair) not in asked:
            return pair
    return None


def best_by_gold(run: Run, corrected: Corrected) -> Sequence[str] | None:
    """The pair whose answer removes most error. Of pages that stand alike, one is tried."""
    holders: dict[str, frozenset[int]] = dict.fromkeys(corrected.rules.layout.pages, frozenset())
    for position, group in corrected.group_of.items():
        holders[corrected.rules.layout.page_of(position)] |= {group}
    alike = {(own, true): page for page, own in holders.items() if (true := run.people_of(page))}
    errors = {
        (one, other): run.error(run.corrected([*corrected.rules.in_force, run.answer(one, other)]))
        for ((own, true), one), ((its, its_true), other) in combinations(alike.items(), 2)
        if own.isdisjoint(its) != true.isdisjoint(its_true)
    }
    best = min(errors, key=errors.__getitem__, default=None)
    return best if best and errors[best] < run.error(corrected) else None


def removed(runs: Sequence[Run], askers: Sequence[Asker]) -> Removed:
    rows = []
    for run, ask in zip(runs, askers, strict=True):
        steps = run.session(ask)
        before, *after = map(run.error, (steps[0], steps[: ANSWERS + 1][-1], steps[-1]))
        rows.append(before - np.array(after))
    return np.array(rows)


def held_out_odds(runs: Sequence[Run]) -> dict[Name, QueueWeights]:
    examples = list(examples_of(runs))
    names = {run.name for run in runs}
    return {name: fit([example for example in examples if example.name != name]) for name in names}


def report(runs: Sequence[Run], odds: Sequence[QueueWeights]) -> None:
    errors = np.array([run.error(run.corrected()) for run in runs])
    queue = removed(runs, [partial(from_queue, own) for own in odds])
    chances = (partial(any_open_pair, random.Random(seed)) for seed in SEEDS)
    chance = np.mean([removed(runs, [ask] * len(runs)) for ask in chances], axis=0)
    best = removed(runs, [partial(best_by_gold, run) for run in runs])
    large = np.array([len(run.pages) >= MANY_PAGES for run in runs])
    print(f"\n{runs[0].method}: F {1 - errors.mean():.3f}, ", end="")
    print(f"and {1 - (errors - queue[:, 1]).mean():.3f} after ten answers")
    print("| Names | Ten | Queue | Random | Ratio (95% interval) | Chosen by the gold |")
    for title, names in (("All", large | True), (f"{MANY_PAGES}+ pages", large))[: 1 + large.any()]:
        for column, counted in enumerate(("questions", "answers")):
            own, other, ideal = (
                x[names, column] / errors[names].sum() for x in (queue, chance, best)
            )
            draws = np.random.default_rng(0).integers(len(own), size=(10_000, len(own)))
            ratios = own[draws].sum(axis=1) / other[draws].sum(axis=1).clip(1e-9)
            low, high = np.quantile(ratios, [0.025, 0.975])
            ratio = f"{own.sum() / other.sum():.2f} ({low:.1f}–{high:.1f})"
            shares = f"{own.sum():.1%} | {other.sum():.1%} | {ratio} | {ideal.sum():.1%}"
            print(f"| {title} | {counted} | {shares} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--method", choices=METHODS, action="append", help="default: all")
    parser.add_argument("--cache", type=Path, help="keep the groupings of weps1 in this file")
    parser.add_argument("--corpus", help="a corpus in DATA that nothing was fitted on")
    arguments = parser.parse_args()
    methods = arguments.method or METHODS
    if arguments.corpus:
        topics = open_corpus(arguments.data / arguments.corpus)
        names = [(parse_name(topic.name), topic_pages(topic), topic.gold()) for topic in topics]
        for method in methods:
            whole = [Run.of(name, method_named(method), pages, gold) for name, pages, gold in names]
            report(whole, [shipped_weights()] * len(whole))
        return
    runs = training_runs(arguments.data, arguments.cache)
    odds = held_out_odds(runs.whole + runs.samples)
    for method in methods:
        whole = [run for run in runs.whole if run.method == method]
        report(whole, [odds[run.name] for run in whole])


if __name__ == "__main__":
    main()

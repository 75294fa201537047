"""The key-phrase paper's two tables and its comparison of kernels.

python benchmarks/keyphrase_tables.py WEPS_CORPUS
"""

import sys
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from namesakes.evaluate.corpus import MEASURES, Scores, open_corpus, topic_pages
from namesakes.evaluate.measures import Clusters, Score, score
from namesakes.methods import method_named
from namesakes.output.columns import text_table
from namesakes.output.weps import answer_clusters
from namesakes.people import Result
from namesakes.pipeline import disambiguate

ALONE = "Clustering alone"
RUNS = {ALONE: method_named("keyphrase", reclassify=False)} | {
    f"With the {kernel} kernel": method_named("keyphrase", kernel=kernel)
    for kernel in ("string", "linear", "polynomial", "rbf")
}
TABLES = {
    "B-cubed": {"F.5": "f", "F.2": "f_0.2", "Precision": "precision", "Recall": "recall"},
    "Purity": {
        "F.5": "purity_f",
        "F.2": "purity_f_0.2",
        "Purity": "purity",
        "Inverse": "inverse_purity",
    },
}
MOVES = ("Moved", "Mended", "Spoilt", "Still right", "Still wrong", "Unscored")
_OUTCOMES = dict(
    zip([(False, True), (True, False), (True, True), (False, False)], MOVES[1:5], strict=True)
)


def belongs(page: str, cluster: Collection[str], gold: Clusters) -> bool | None:
    """Whether most other scored pages of the cluster share a person with the page."""
    scored: set[str] = set().union(*gold)
    own: set[str] = set().union(*(person for person in gold if page in person))
    others = scored.intersection(cluster) - {page}
    return 2 * len(others & own) > len(others) if own and others else None


def cluster_of(page: str, result: Result) -> Collection[str]:
    return next(cluster for cluster in answer_clusters(result) if page in cluster)


def outcome(move: dict[str, str], alone: Result, gold: Clusters) -> str:
    before, after = (
        belongs(move["page"], cluster_of(move[end], alone), gold) for end in ("from", "to")
    )
    return "Unscored" if before is None or after is None else _OUTCOMES[before, after]


def show(header: list[str], rows: list[list[str]]) -> None:
    print(text_table(header, rows, right=range(1, len(header)), width=120))


def main(corpus: Path) -> None:
    scores: dict[str, dict[str, Score]] = {run: {} for run in RUNS}
    moves: dict[str, Counter[str]] = {run: Counter() for run in RUNS}
    outliers: Counter[bool | None] = Counter()
    for topic in open_corpus(corpus):
        pages, gold = topic_pages(topic), topic.gold()
        results = {run: disambiguate(topic.name, pages, method=m) for run, m in RUNS.items()}
        alone = results[ALONE]
        for page in alone.clustering.details.get("outliers", ()):
            outliers[belongs(page, cluster_of(page, alone), gold)] += 1
        for run, result in results.items():
            scores[run][topic.name] = score(answer_clusters(result), gold)
            for move in result.clustering.details.get("moved", ()):
                moves[run].update(["Moved", outcome(move, alone, gold)])
    means = {run: {m: Scores(s).mean(m) for m in MEASURES} for run, s in scores.items()}
    for title, columns in TABLES.items():
        rows = [[run, *(f"{means[run][m]:.3f}" for m in columns.values())] for run in RUNS]
        show([title, *columns], rows)
    show(
        ["Moves", *MOVES, "Stranger"],
        [
            [run, *(str(moves[run][m]) for m in MOVES), f"{Scores(scores[run]).stranger_share:.3f}"]
            for run in RUNS
        ],
    )
    print(
        f"Outliers: {outliers.total()}. Of the {outliers[False] + outliers[True]} that the gold "
        f"can judge, {outliers[False]} were indeed in a wrong cluster."
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))

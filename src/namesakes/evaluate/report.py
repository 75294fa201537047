"""Scores as JSON values and as a table, beside the two trivial baselines."""

from collections.abc import Mapping
from typing import Any

from namesakes.evaluate.attributes import attribute_report, attribute_table
from namesakes.evaluate.corpus import MEASURES, Scores, Topic, score_corpus
from namesakes.evaluate.measures import all_in_one, bootstrap_interval, one_in_one
from namesakes.output.columns import text_table

_HEADER = ("Name", "P", "R", "F.5", "F.2", "Purity", "Inverse", "F.5", "F.2", "Stranger")
_LEGEND = """\
P, R, F.5, F.2: extended B-cubed, with F at α 0.5 and 0.2. The later F columns are purity's.
Stranger: of the people found with three pages or more, the share who hold a stranger's page.
"""


def report(corpus: list[Topic], scores: Scores) -> dict[str, Any]:
    return {
        "names": {name: means(Scores({name: one})) for name, one in scores.by_name.items()},
        "mean": means(scores),
        "interval": {measure: bootstrap_interval(scores.values(measure)) for measure in MEASURES},
        "baselines": {
            "all_in_one": means(score_corpus(corpus, lambda topic: all_in_one(topic.gold()))),
            "one_in_one": means(score_corpus(corpus, lambda topic: one_in_one(topic.gold()))),
        },
    } | ({"attributes": attribute_report(scores.attributes)} if scores.attributes else {})


def means(scores: Scores) -> dict[str, float]:
    return {m: scores.mean(m) for m in MEASURES} | {"stranger_share": scores.stranger_share}


def report_table(data: Mapping[str, Any]) -> str:
    lows, highs = zip(*data["interval"].values(), strict=True)
    rows = [(name, row.values()) for name, row in data["names"].items()]
    rows += [("", ()), ("Mean", data["mean"].values()), ("  95% from", lows), ("  95% to", highs)]
    rows += [
        (n.replace("_", "-").capitalize(), row.values()) for n, row in data["baselines"].items()
    ]
    cells = [(name, *(f"{value:.3f}" for value in values)) for name, values in rows]
    table = f"{text_table(_HEADER, cells, right=range(1, len(_HEADER)), width=120)}\n{_LEGEND}"
    return f"{table}\n{attribute_table(data['attributes'])}" if "attributes" in data else table

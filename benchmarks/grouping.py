"""Scores each method on labelled sets, beside the multilingual embedding recipe at its best cut.

python -m benchmarks.grouping DATA SET... [--method M] [--snippets-only] [--recipes PYTHON]

A set is a folder in DATA, such as weps2-text or modern/snippets-zh-pseudo.
"""

import argparse
import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from namesakes.clusters import groups_of
from namesakes.evaluate.corpus import Scores, Topic, open_corpus, score_method, topic_pages
from namesakes.evaluate.measures import score
from namesakes.methods import METHODS, method_named

_RECIPE = Path(__file__).with_name("recipes") / "multilingual.py"
_CUTS = [step / 20 for step in range(4, 19)]


def recipe_at_best(corpus: Sequence[Topic], python: Path) -> Scores:
    """One cut for the whole set, chosen with its gold."""
    pages = [topic_pages(topic) for topic in corpus]
    hits = (
        [{"title": p.title, "snippet": p.snippet, "text": p.text} for p in own] for own in pages
    )
    command, lines = [python, _RECIPE, *map(str, _CUTS)], "\n".join(map(json.dumps, hits))
    printed = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    by_cut: list[dict] = [{} for _ in _CUTS]
    for topic, own, line in zip(corpus, pages, printed.stdout.splitlines(), strict=True):
        for scores, labels in zip(by_cut, json.loads(line)["labels"], strict=True):
            answer = [{own[page].id for page in group} for group in groups_of(labels)]
            scores[topic.stem] = score(answer, topic.gold())
    return max(map(Scores, by_cut), key=Scores.mean)


def cell(scores: Scores) -> str:
    return f"{scores.mean():.3f} ({scores.mean('precision'):.2f}, {scores.stranger_share:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--method", choices=METHODS, action="append", help="default: all")
    parser.add_argument("--snippets-only", action="store_true")
    parser.add_argument("--recipes", type=Path, help="a Python with the recipes' libraries")
    given = parser.parse_args()
    methods = given.method or list(METHODS)
    print("| F (precision, stranger share) |", *(f"`{m}` |" for m in methods), end="")
    print(" Recipe |" * bool(given.recipes))
    for name in given.sets:
        corpus = open_corpus(given.data / name)
        found = [score_method(corpus, method_named(m), given.snippets_only) for m in methods]
        found += [recipe_at_best(corpus, given.recipes)] if given.recipes else []
        print(f"| `{name}` | {' | '.join(map(cell, found))} |", flush=True)


if __name__ == "__main__":
    main()

"""Rebuilds the default model and prints its cross-validated scores.

python -m training.evidence DATA [--ablations]

DATA holds weps1, modern/papers-en-pseudo and wikipedia.xml.bz2.
"""

import argparse
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from namesakes.evaluate.corpus import Scores
from namesakes.evaluate.measures import bootstrap_interval
from namesakes.methods.evidence.model import MODEL_FILE
from namesakes.output.columns import text_table
from training.evidence.ablations import ablation_table
from training.evidence.examples import FOLDS
from training.evidence.fit import fit
from training.evidence.lessons import (
    lessons_of,
    prose_examples,
    training_lessons,
)
from training.evidence.pseudo_names import read_wikipedia
from training.evidence.validate import fold_models, scores_by_view


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the default model.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--ablations", action="store_true", help="also refit without each part")
    arguments = parser.parse_args()
    wikipedia = read_wikipedia(arguments.data / "wikipedia.xml.bz2")
    lessons = training_lessons(arguments.data, wikipedia)
    model = fit(lessons)
    MODEL_FILE.write_text(model.to_json(), encoding="utf-8")

    models = fold_models(lessons)
    # Pseudo-names in different folds share articles, so only unseen ones give a fair score.
    unseen = prose_examples([article for article in wikipedia if article.held_out])
    weps = [lesson for lesson in lessons if all(lesson.example.view != e.view for e in unseen)]
    halves = [
        replace(example, view=example.view + (", one profession" if seed % 2 else ", mixed"))
        for seed, example in enumerate(unseen)
        if example.view in ("biographies", "one-liners")
    ]
    prose = scores_by_view(lessons_of(unseen + halves), [model] * FOLDS)
    print(_table(scores_by_view(weps, models) | prose))
    pages = [lesson for lesson in weps if lesson.example.view == "pages"]
    levels = (-1, -0.5, 0, 0.5, 1, 2, 3)
    print(_table({f"strictness {s}": scores_by_view(pages, models, s)["pages"] for s in levels}))
    if arguments.ablations:
        print(ablation_table(lessons))


def _table(rows: Mapping[str, Scores]) -> str:
    cells = [
        (
            title,
            *(f"{scores.mean(measure):.3f}" for measure in ("precision", "recall", "f")),
            "{:.3f}–{:.3f}".format(*bootstrap_interval(scores.values("f"))),
            f"{scores.stranger_share:.2f}",
        )
        for title, scores in rows.items()
    ]
    return text_table(("", "P", "R", "F", "95% of F", "Stranger"), cells)


if __name__ == "__main__":
    main()

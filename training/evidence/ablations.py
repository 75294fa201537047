"""What each part of the model earns: cross-validated scores when it is left out."""

from collections.abc import Sequence
from dataclasses import replace

from namesakes.output.columns import text_table
from training.evidence.fit import Lesson
from training.evidence.validate import fold_models, scores_by_view

_STATEMENTS = (
    *("organisations", "people", "places", "occupations", "dates", "shared particulars"),
    *("other employers", "other company", "other places", "other occupations", "other births"),
)
_WITHOUT = {
    "nothing": (),
    "subject": ("subject", "exclusive subject"),
    "statements": (*_STATEMENTS, "distinct"),
    "exclusivity": ("exclusive votes", "exclusive odds", "exclusive subject", "mutual"),
    "words near the name": ("close words", "close pairs", "near names", "near words"),
    "the rest of the page": ("page words", "page pairs", "page phrases", "page names"),
}
_VIEWS = ("pages", "snippets", "one trade pages", "papers", "talks", "result lists")


def ablation_table(lessons: Sequence[Lesson]) -> str:
    rows = [_row(title, lessons, without) for title, without in _WITHOUT.items()]
    rows.append(_row("styles", [_in_one_style(lesson) for lesson in lessons], ()))
    return text_table(
        ("Without", *(f"F {view}" for view in _VIEWS), "P pages", "Stranger"), rows, width=200
    )


def _row(title: str, lessons: Sequence[Lesson], without: Sequence[str]) -> list[str]:
    scored = [lesson for lesson in lessons if lesson.example.view in _VIEWS]
    views = scores_by_view(scored, fold_models(lessons, without))
    figures = [*(views[view].mean() for view in _VIEWS), views["pages"].mean("precision")]
    return [title, *(f"{figure:.3f}" for figure in figures), f"{views['pages'].stranger_share:.2f}"]


def _in_one_style(lesson: Lesson) -> Lesson:
    mixture = lesson.collection.mixture * 0
    return replace(lesson, collection=replace(lesson.collection, mixture=mixture))

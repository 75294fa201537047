"""What each part of the model earns: cross-validated scores when it is left out."""

from collections.abc import Sequence
from dataclasses import replace

from namesakes.entries import Identity
from namesakes.output.table import text_table
from training.evidence.fit import Lesson
from training.evidence.validate import fold_models, scores_by_view

_WITHOUT = {
    "nothing": (),
    "meaning": ("meaning",),
    "the discount for genres": ("genres",),
    "words near the name": ("close words", "close pairs", "near names", "near words"),
    "title, snippet and URL": ("listing words",),
    "the rest of the page": ("page pairs", "page phrases", "page names"),
    "links and sites": ("links", "site"),
    "years and pronouns": ("era", "gender"),
    "other names and introductions": ("other names", "introductions"),
    "group size": ("larger size",),
    "contrast": ("contrast",),
}
_VIEWS = ("pages", "snippets", "crowded pages", "biographies", "passing mentions", "one-liners")


def ablation_table(lessons: Sequence[Lesson]) -> str:
    rows = [_row(title, lessons, without) for title, without in _WITHOUT.items()]
    rows.append(_row("identities and clashes", [_anonymous(lesson) for lesson in lessons], ()))
    rows.append(_row("styles", [_in_one_style(lesson) for lesson in lessons], ()))
    return text_table(
        ("Without", *(f"F {view}" for view in _VIEWS), "P pages", "Stranger"), rows, width=200
    )


def _row(title: str, lessons: Sequence[Lesson], without: Sequence[str]) -> list[str]:
    scored = [lesson for lesson in lessons if lesson.example.view in _VIEWS]
    views = scores_by_view(scored, fold_models(lessons, without))
    figures = [*(views[view].mean() for view in _VIEWS), views["pages"].mean("precision")]
    return [title, *(f"{figure:.3f}" for figure in figures), f"{views['pages'].stranger_share:.2f}"]


def _anonymous(lesson: Lesson) -> Lesson:
    entries = tuple(replace(entry, identity=Identity()) for entry in lesson.collection.entries)
    return replace(lesson, collection=replace(lesson.collection, entries=entries))


def _in_one_style(lesson: Lesson) -> Lesson:
    doubts = lesson.collection.doubts * 0
    return replace(lesson, collection=replace(lesson.collection, doubts=doubts))

"""Scores models on lessons that they were not fitted on."""

from collections.abc import Collection, Sequence

from namesakes.evaluate.corpus import Scores, answer_of
from namesakes.evaluate.measures import score
from namesakes.methods.evidence.decision import decide
from namesakes.methods.evidence.model import Model
from training.evidence.examples import FOLDS
from training.evidence.fit import Lesson, fit


def fold_models(lessons: Sequence[Lesson], without: Collection[str] = ()) -> list[Model]:
    """For each fold, a model that has seen none of its names, in any view."""
    return [fit([x for x in lessons if x.example.fold != fold], without) for fold in range(FOLDS)]


def scores_by_view(
    lessons: Sequence[Lesson], models: Sequence[Model], strictness: float = 0.0
) -> dict[str, Scores]:
    """`models` has one model for each fold."""
    views: dict[str, dict] = {}
    for lesson in lessons:
        example = lesson.example
        clustering = decide(lesson.collection, models[example.fold], strictness)
        found = answer_of(example.entries, clustering, sorted(set().union(*example.gold)))
        views.setdefault(example.view, {})[example.name] = score(found, example.gold)
    return {view: Scores(by_name) for view, by_name in views.items()}

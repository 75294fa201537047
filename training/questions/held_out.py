"""The default method as it does on names that it was not fitted on: its errors there are real."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from namesakes.cache import NO_CACHE, Cache
from namesakes.clusters import Clustering
from namesakes.entries import Entry
from namesakes.methods.evidence import Evidence
from namesakes.methods.evidence.collection import collect
from namesakes.methods.evidence.decision import decide
from namesakes.methods.evidence.model import Model
from training.evidence.lessons import training_lessons
from training.evidence.pseudo_names import read_wikipedia
from training.evidence.validate import fold_models


@dataclass(frozen=True, kw_only=True)
class _WithModel(Evidence):
    model: Model

    def cluster(self, entries: Sequence[Entry], cache: Cache = NO_CACHE) -> Clustering:
        return decide(collect(entries, cache), self.model)


def held_out_methods(data: Path) -> dict[str, Evidence]:
    """For each name of weps1, the method with the model of its fold."""
    lessons = training_lessons(data, read_wikipedia(data / "wikipedia.xml.bz2"))
    models = fold_models(lessons)
    return {
        e.name: _WithModel(model=models[e.fold])
        for e in (lesson.example for lesson in lessons)
        if e.view == "pages"
    }

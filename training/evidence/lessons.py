"""Gathers the examples and turns them into collections."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from namesakes.evaluate.corpus import open_corpus
from namesakes.language.embedding import Vectors
from namesakes.methods.evidence.collection import collect
from training.evidence.examples import (
    FOLDS,
    Example,
    crowded,
    generated_example,
    handful,
    labelled_example,
    one_trade,
    pooled,
    weps_examples,
)
from training.evidence.fit import VIEW_WEIGHTS, Lesson
from training.evidence.news import news
from training.evidence.papers import talks
from training.evidence.pseudo_names import (
    Article,
    archives,
    biographies,
    one_liners,
    passing_mentions,
)
from training.evidence.result_lists import result_list
from training.evidence.translation import translated

_RESULT_LISTS = 60
_PSEUDO_NAMES = 30
_DRAWS = {
    "biographies": biographies,
    "passing mentions": passing_mentions,
    "archives": archives,
    "news": news,
    "one-liners": one_liners,
}


def training_examples(data: Path, wikipedia: Sequence[Article]) -> list[Example]:
    weps = weps_examples(open_corpus(data / "weps1"))
    subjects = _subjects(lessons_of([e for e in weps if e.view == "pages"]))
    topics = open_corpus(data / "modern" / "papers-en-pseudo")
    papers = [labelled_example("papers", topic, n % FOLDS) for n, topic in enumerate(topics)]
    papers += [generated_example("talks", talks(topic, n), n) for n, topic in enumerate(topics)]
    examples = [
        *weps,
        *_drawn(weps, crowded, 3),
        *_drawn(weps, lambda own, seed: one_trade(own, subjects, seed), 4),
        *papers,
        *_drawn(papers, pooled, 3),
        *(generated_example("result lists", result_list(n), n) for n in range(_RESULT_LISTS)),
        *prose_examples([article for article in wikipedia if not article.held_out]),
    ]
    return examples + handfuls(examples)


def handfuls(examples: Sequence[Example]) -> list[Example]:
    chosen = [example for example in examples if f"handful of {example.view}" in VIEW_WEIGHTS]
    return [handful(example, seed) for seed, example in enumerate(chosen * 2)]


def _drawn(
    examples: Sequence[Example], draw: Callable[[Sequence[Example], int], Example], count: int
) -> list[Example]:
    """So many from each view and fold."""
    return [
        draw([e for e in examples if (e.view, e.fold) == (view, fold)], 10 * fold + number)
        for view in dict.fromkeys(example.view for example in examples)
        for fold in range(FOLDS)
        for number in range(count)
    ]


def _subjects(lessons: Sequence[Lesson]) -> dict[tuple[str, int], Vectors]:
    """The mean embedding of each gold person, by their name and number."""
    return {
        (lesson.example.name, person): summed / np.linalg.norm(summed)
        for lesson in lessons
        for person, summed in enumerate(lesson.owners.T @ lesson.collection.embeddings)
        if summed.any()
    }


def translated_lessons(lessons: Sequence[Lesson]) -> list[Lesson]:
    """Every third lesson of some views, as if in several languages."""
    chosen = [one for one in lessons if f"translated {one.example.view}" in VIEW_WEIGHTS][::3]
    return [
        Lesson(
            replace(one.example, view=f"translated {one.example.view}"),
            translated(one.collection, seed),
        )
        for seed, one in enumerate(chosen)
    ]


def training_lessons(data: Path, wikipedia: Sequence[Article]) -> list[Lesson]:
    lessons = lessons_of(training_examples(data, wikipedia))
    return lessons + translated_lessons(lessons)


def prose_examples(wikipedia: Sequence[Article]) -> list[Example]:
    return [
        generated_example(view, draw(wikipedia, seed), seed)
        for view, draw in _DRAWS.items()
        for seed in range(_PSEUDO_NAMES)
    ]


def lessons_of(examples: Sequence[Example]) -> list[Lesson]:
    return [Lesson(e, collect(e.entries)) for e in examples if e.entries]

"""A logistic regression for each kind of question, on those that the gold can settle.

One set of weights serves all methods: a set for each did worse on names that it had not seen.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, get_args

import numpy as np
from sklearn.linear_model import LogisticRegression

from namesakes.corrections.active_learning.ranking import (
    QuestionKind,
    QueueWeights,
    ScoredQuestion,
    scored_questions,
)
from namesakes.values.name import Name
from training.questions.sessions import Run, from_queue

# The sessions ask by rank alone, so that what is fitted does not depend on what was shipped.
_BY_RANK: QueueWeights = {
    "within": {"bias": -2, "rank": -5},
    "between": {"bias": -1, "rank": 5},
    "set aside": {"bias": -2},
}


class Example(NamedTuple):
    name: Name
    scored: ScoredQuestion
    wrong: bool
    weight: float


def examples_of(runs: Iterable[Run]) -> Iterator[Example]:
    """The scored_questions at every third step of a session. Those that matter more weigh more."""
    for run in runs:
        for corrected in run.session(partial(from_queue, _BY_RANK))[:13:3]:
            for scored in scored_questions(corrected):
                question = scored.question
                if (kind := run.answer(question.first, question.second).kind) != "unsure":
                    wrong = (kind == "same") != question.together
                    weight = math.sqrt(scored.stake / len(run.pages))
                    yield Example(run.name, scored, wrong, weight)


def fit(examples: Sequence[Example]) -> QueueWeights:
    return {
        kind: _weights([e for e in examples if e.scored.kind == kind])
        for kind in get_args(QuestionKind)
    }


def _weights(examples: Sequence[Example]) -> dict[str, float]:
    values = np.array([list(example.scored.features.values()) for example in examples])
    weights = np.array([example.weight for example in examples])
    # One usual candidate that is wrong and one that is right, as set-aside pages give few examples.
    usual = values.mean(axis=0)
    model = LogisticRegression(solver="newton-cholesky").fit(
        np.vstack([values, usual, usual]),
        [*(example.wrong for example in examples), True, False],
        [*(weights / weights.mean()), 1, 1],
    )
    fitted = np.round([*model.intercept_, *model.coef_[0]], 2).tolist()
    return dict(zip(("bias", *examples[0].scored.features), fitted, strict=True))

"""The learned parts, kept as JSON: two sums of rising curves, and a metric for embeddings."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from namesakes.methods.evidence.collection import Collection
from namesakes.methods.scores import Floats

MODEL_FILE = Path(__file__).with_name("model.json")


@dataclass(frozen=True)
class Curve:
    """For each style, a line that is straight between its knots and level beyond them."""

    knots: Floats
    rises: Floats
    """[style, segment]. None is negative, so the line never falls."""

    def __call__(self, values: Floats) -> Floats:
        """[style, value]"""
        return self.rises @ ramps(values, self.knots)


def ramps(values: Floats, knots: Floats) -> Floats:
    """[segment, value]: how much of the segment between two knots lies below the value."""
    found = values - knots[:-1, None]
    found /= (knots[1:] - knots[:-1])[:, None]
    return found.clip(0.0, 1.0, out=found)


@dataclass(frozen=True)
class Additive:
    """Log-odds of one person: for each style, a bias plus one curve for each feature."""

    biases: Floats
    curves: dict[str, Curve]

    def score(self, values_of: Callable[[str], Floats], style_shares: Floats) -> Floats:
        by_style = sum(curve(values_of(name)) for name, curve in self.curves.items())
        return np.asarray(((by_style + self.biases[:, None]) * style_shares).sum(axis=0))


@dataclass(frozen=True)
class Metric:
    """Shrinks the directions of embedding that say little of who a page is about.

    They are those in which one person's pages differ, and those of genres, in which strangers'
    pages agree: family trees, shops, papers.
    """

    matrix: Floats

    def applied(self, collection: Collection) -> Collection:
        embeddings = collection.embeddings @ self.matrix
        return replace(collection, embeddings=embeddings.astype(np.float32))


@dataclass(frozen=True)
class Model:
    metric: Metric
    pairs: Additive
    groups: Additive
    """Two groups merge if their score reaches the strictness."""

    def to_json(self) -> str:
        """One line for each curve and each row of the metric."""

        def additive(part: Additive) -> str:
            curves = (
                f"   {json.dumps(name)}: {json.dumps(vars(curve), default=np.ndarray.tolist)}"
                for name, curve in part.curves.items()
            )
            return f'{{"biases": {part.biases.tolist()}, "curves": {{\n' + ",\n".join(curves) + "}}"

        rows = ",\n".join(f"   {json.dumps(row)}" for row in self.metric.matrix.tolist())
        return (
            f'{{"pairs": {additive(self.pairs)},\n'
            f' "groups": {additive(self.groups)},\n'
            f' "metric": [\n{rows}]}}\n'
        )

    @classmethod
    def from_json(cls, text: str) -> "Model":
        def additive(part: dict[str, Any]) -> Additive:
            curves = {name: Curve(**_arrays(curve)) for name, curve in part["curves"].items()}
            return Additive(np.array(part["biases"]), curves)

        data = json.loads(text)
        metric = Metric(np.array(data["metric"]))
        return cls(metric, additive(data["pairs"]), additive(data["groups"]))


def _arrays(lists: dict[str, Any]) -> dict[str, Floats]:
    return {key: np.array(value) for key, value in lists.items()}


@cache
def shipped_model() -> Model:
    return Model.from_json(MODEL_FILE.read_text(encoding="utf-8"))

"""The learned parts, kept as JSON: two sums of rising curves, and the commonest genres."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from namesakes.methods.evidence.collection import Collection
from namesakes.methods.vectors import Floats

MODEL_FILE = Path(__file__).with_name("model.json")


@dataclass(frozen=True)
class Curve:
    """Straight between its points and level beyond them. It never falls."""

    x: list[float]
    y: list[float]

    def __call__(self, values: Floats | float) -> Floats:
        return np.asarray(np.interp(values, self.x, self.y))


@dataclass(frozen=True)
class Additive:
    """Log-odds of one person: the bias plus one curve for each feature."""

    bias: float
    curves: dict[str, Curve]

    def score(self, features: Iterable[tuple[str, Floats]]) -> Floats:
        return np.asarray(sum((self.curves[name](x) for name, x in features), start=self.bias))


@dataclass(frozen=True)
class Genres:
    """Directions of meaning along which strangers' pages agree: family trees, shops, papers."""

    directions: Floats
    shrinkage: Floats

    def discounted(self, collection: Collection) -> Collection:
        along = collection.meanings @ self.directions.T * self.shrinkage
        meanings = collection.meanings - along @ self.directions
        return replace(collection, meanings=meanings.astype(np.float32))


@dataclass(frozen=True)
class Model:
    genres: Genres
    pairs: Additive
    groups: Additive
    cut: float
    """Two groups merge if their score reaches this."""

    def to_json(self) -> str:
        """One line for each curve and each direction."""

        def additive(part: Additive) -> str:
            curves = (f"   {json.dumps(n)}: {json.dumps(vars(c))}" for n, c in part.curves.items())
            return f'{{"bias": {part.bias}, "curves": {{\n' + ",\n".join(curves) + "}}"

        directions = ",\n".join(f"   {json.dumps(row)}" for row in self.genres.directions.tolist())
        return (
            f'{{"cut": {self.cut},\n "pairs": {additive(self.pairs)},\n'
            f' "groups": {additive(self.groups)},\n'
            f' "genres": {{"shrinkage": {self.genres.shrinkage.tolist()}, "directions": [\n'
            f"{directions}]}}}}\n"
        )

    @classmethod
    def from_json(cls, text: str) -> "Model":
        def additive(part: dict[str, Any]) -> Additive:
            return Additive(part["bias"], {n: Curve(**c) for n, c in part["curves"].items()})

        data = json.loads(text)
        genres = Genres(**{key: np.array(value) for key, value in data["genres"].items()})
        return cls(genres, additive(data["pairs"]), additive(data["groups"]), data["cut"])


@cache
def shipped_model() -> Model:
    return Model.from_json(MODEL_FILE.read_text(encoding="utf-8"))

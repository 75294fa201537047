"""Each method must keep the score recorded for it in floors/METHOD.toml."""

import tomllib
from pathlib import Path

import pytest

from namesakes.evaluate.corpus import open_corpus, score_method
from namesakes.methods import METHODS, method_named

FLOORS = Path(__file__).with_name("floors")


@pytest.mark.parametrize("corpus", ["weps1", "weps2-text"])
@pytest.mark.parametrize("method", METHODS)
def test_score_is_not_below_its_floor(data, method, corpus):
    floors = tomllib.loads((FLOORS / f"{method}.toml").read_text())[corpus]
    scores = score_method(open_corpus(data / corpus), method_named(method))
    for measure, floor in floors.items():
        assert scores.mean(measure) >= floor, measure

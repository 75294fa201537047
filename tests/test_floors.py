"""Each method must keep the scores recorded for it in floors/METHOD.toml."""

import tomllib
from pathlib import Path

import pytest

from namesakes.evaluate.corpus import open_corpus, score_method
from namesakes.methods import METHODS, method_named

FOLDER = Path(__file__).with_name("floors")
FLOORS = {method: tomllib.loads((FOLDER / f"{method}.toml").read_text()) for method in METHODS}


@pytest.mark.parametrize(("method", "corpus"), [(m, c) for m in METHODS for c in FLOORS[m]])
def test_score_is_not_below_its_floor(data, method, corpus):
    floors = dict(FLOORS[method][corpus])
    scores = score_method(open_corpus(data / corpus), method_named(method))
    assert scores.stranger_share <= floors.pop("most_strangers", 1)
    for measure, floor in floors.items():
        assert scores.mean(measure) >= floor, measure

"""Refits the weights with which the queue ranks its questions, for each method.

python -m training.questions weps1 [--cache FILE]
"""

import argparse
import json
from pathlib import Path

from namesakes.corrections.questions import ODDS_FILE
from namesakes.methods import METHODS
from training.questions.fit import examples_of, fit
from training.questions.runs import runs_of


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the queue's weights.")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--cache", type=Path, help="keep the groupings in this file")
    arguments = parser.parse_args()
    whole, samples = runs_of(arguments.corpus, arguments.cache)
    odds = {
        method: fit(list(examples_of(run for run in whole + samples if run.method == method)))
        for method in METHODS
    }
    ODDS_FILE.write_text(json.dumps(odds, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

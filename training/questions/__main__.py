"""Refits the weights with which the queue ranks its questions.

python -m training.questions DATA [--cache FILE]

DATA holds weps1, modern/papers-en-pseudo and wikipedia.xml.bz2.
"""

import argparse
import json
from pathlib import Path

from namesakes.corrections.active_learning.ranking import WEIGHTS_FILE
from training.questions.fit import examples_of, fit
from training.questions.runs import training_runs


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the queue's weights.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--cache", type=Path, help="keep the groupings in this file")
    arguments = parser.parse_args()
    whole, samples = training_runs(arguments.data, arguments.cache)
    odds = fit(list(examples_of(whole + samples)))
    WEIGHTS_FILE.write_text(json.dumps(odds, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

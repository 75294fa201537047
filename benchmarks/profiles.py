"""What profiles add to a run's time: whole processes, with and without them, taking turns.

python benchmarks/profiles.py DATA/weps1 [METHOD]

The run without them reads no facts and hides nothing, so it has no labels either.
"""

import subprocess
import sys
import time
from statistics import median

NAMES = ("Abby Watkins", "David Lodge", "John Kennedy", "Paul Clough")
ROUNDS = 3

_WITH = "from namesakes.cli.app import main; main()"
_WITHOUT = f"""
from namesakes import pipeline
pipeline.notes_of = lambda entries: [pipeline.Notes([], {{}}, [], []) for _ in entries]
{_WITH}
"""


def seconds(code: str, *arguments: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-c", code, "cluster", *arguments, "--format", "json"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main(corpus: str, method: str = "evidence") -> None:
    totals = [0.0, 0.0]
    for name in NAMES:
        arguments = (name, corpus, "--method", method)
        rounds = [
            (seconds(_WITHOUT, *arguments, "--contacts"), seconds(_WITH, *arguments))
            for _ in range(ROUNDS)
        ]
        without, full = map(median, zip(*rounds, strict=True))
        totals = [totals[0] + without, totals[1] + full]
        print(f"{name:14} {without:5.2f} s without, {full:5.2f} s with: {full / without - 1:+.0%}")
    print(f"{'All':14} {totals[1] / totals[0] - 1:+.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Whole runs of `namesakes cluster` with the key-phrase method and with the default one.

python benchmarks/keyphrase_speed.py WEPS_CORPUS
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from namesakes.evaluate.corpus import open_corpus
from namesakes.methods import DEFAULT_METHOD

METHODS = ("keyphrase", DEFAULT_METHOD)
PAGES = range(90, 111)


def seconds(name: str, corpus: Path, method: str) -> float:
    command = [sys.executable, "-m", "namesakes", "cluster", name, str(corpus), "--method", method]
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main(corpus: Path) -> None:
    names = [topic.name for topic in open_corpus(corpus) if len(topic.captures()) in PAGES]
    for method in METHODS:  # warms the disk cache
        seconds(names[0], corpus, method)
    times = [[seconds(name, corpus, method) for method in METHODS] for name in names]
    for method, own in zip(METHODS, zip(*times, strict=True), strict=True):
        print(f"{method}: median {median(own):.2f} s, from {min(own):.2f} to {max(own):.2f} s")
    slower = sum(own > default for own, default in times)
    print(f"keyphrase is the slower on {slower} of {len(names)} names of about 100 pages")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Times the scan of a shared corpus for 10 names and for more, on one worker.

The corpus is the raw pages of WePS-1. The first names are its own. Up to half of the others are
those that its pages mention most, so that nearly every page is kept. The rest mix their parts.

Run: python benchmarks/batch_scan.py WEPS1 [NAMES [ROUNDS]]
"""

import random
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import psutil

from namesakes.batch.local import local_pool
from namesakes.batch.scan import Corpus, scan
from namesakes.language.words import rarity
from namesakes.sources.weps import topics
from namesakes.values.name import given_names


def names_for(weps: Path, count: int) -> list[str]:
    mentioned: Counter[tuple[str, str]] = Counter()
    for topic in topics(weps):
        for capture in topic.captures():
            body = capture.body.decode("latin-1") if isinstance(capture.body, bytes) else ""
            mentioned.update(dict.fromkeys(re.findall(r"([A-Z][a-z]+) ([A-Z][a-z]+)\b", body), 1))
    real = [
        (given, surname)
        for (given, surname), _ in mentioned.most_common()
        if given.lower() in given_names() and rarity(surname.lower()) > 0.3
    ]
    names = dict.fromkeys(topic.name for topic in topics(weps))
    names |= dict.fromkeys(map(" ".join, real[: count // 2]))
    choose = random.Random(0).choice
    while len(names) < count:
        names[f"{choose(real)[0]} {choose(real)[1]}"] = None
    return list(names)[:count]


def timed_scan(weps: Path, names: list[str]) -> tuple[float, str]:
    """From a cold worker to the pages grouped by name."""
    with tempfile.TemporaryDirectory() as folder, local_pool(1, None) as pool:
        start = time.perf_counter()
        found = scan(Corpus((weps,)), names, Path(folder), pool)
        seconds = time.perf_counter() - start
        files = list(Path(folder).glob("*/*"))
        hits = sum(np.load(file).shape[1] for file in files if file.suffix == ".group")
        kept = sum(file.stat().st_size for file in files) / 1e6
        memory = max(child.memory_info().rss for child in psutil.Process().children()) / 1e6
    sizes = f"{kept:.0f} MB on disk, {memory:.0f} MB in the worker"
    return seconds, f"{found.tally.pages:,} pages, {hits:,} hits, {sizes}"


def main(weps: Path, count: int = 10_000, rounds: int = 3) -> None:
    many = names_for(weps, count)
    print(f"{sum(piece.size for piece in Corpus((weps,)).pieces()) / 1e6:.0f} MB of pages")
    runs = [[timed_scan(weps, names) for names in (many[:10], many)] for _ in range(rounds)]
    best = [min(timings) for timings in zip(*runs, strict=True)]
    for size, (seconds, details) in zip((10, count), best, strict=True):
        print(f"{size:>9,} names {seconds:6.2f} s {seconds / best[0][0]:5.2f}x  {details}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), *map(int, sys.argv[2:]))

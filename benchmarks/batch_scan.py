"""Times the scan of a shared corpus for 10 names and for more, on one worker.

The corpus is the raw pages of WePS-1. The first names are its own. Of the others, half are the
names that its pages mention most, so that most pages have to be kept, and half mix their parts.

Run: python benchmarks/batch_scan.py WEPS1 [COUNT...]
"""

import random
import re
import resource
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from namesakes.batch.local import local_pool
from namesakes.batch.scan import Corpus, scan
from namesakes.batch.shelf import Shelf
from namesakes.extract.name_words import given_names
from namesakes.language.words import rarity
from namesakes.sources.weps import topics

ROUNDS = 3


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
        [shelf] = map(Shelf, Path(folder).iterdir())
        hits = sum(file.stat().st_size for file in shelf.folder.glob("*.group")) // 32
        kept = sum(file.stat().st_size for file in shelf.folder.iterdir()) / 1e6
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
    return seconds, f"{found.tally.pages:,} pages, {hits:,} hits, {kept:.0f} MB kept, {peak:.0f} MB"


def main() -> None:
    weps, counts = Path(sys.argv[1]).absolute(), [10, *map(int, sys.argv[2:] or ["10000"])]
    lists = [names_for(weps, count) for count in counts[1:]]
    lists.insert(0, lists[0][:10])
    size = sum(piece.size for piece in Corpus((weps,)).pieces())
    print(f"{size / 1e6:.0f} MB of pages")
    rounds = [[timed_scan(weps, names) for names in lists] for _ in range(ROUNDS)]
    best = [min(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True)]
    for count, seconds, (_, details) in zip(counts, best, rounds[0], strict=True):
        print(f"{count:>9,} names {seconds:6.2f} s {seconds / best[0]:5.2f}x  {details} at peak")


if __name__ == "__main__":
    main()

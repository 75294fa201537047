"""A correction and ten more pages, against the first run of a 150-page case.

    python benchmarks/case_speed.py weps1 [--method M] [--name NAME] [--repeats N]

Each figure ends with the whole result in hand, and is the median of its repeats. Through the
command, each step is a process of its own. Through Python, one process does all three.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

PAGES, MORE = 150, 10


def save_pages(corpus: Path, name: str, first: Path, more: Path) -> None:
    from namesakes.sources.weps import topics

    (topic,) = (topic for topic in topics(corpus) if topic.name == name)
    saved = [capture for capture in topic.captures() if isinstance(capture.body, bytes)]
    for turn, capture in enumerate(random.Random(0).sample(saved, PAGES + MORE)):
        folder = first if turn < PAGES else more
        folder.mkdir(exist_ok=True)
        assert isinstance(capture.body, bytes)
        (folder / f"{capture.id}.html").write_bytes(capture.body)


def timed(step: Callable[[], object]) -> float:
    start = time.perf_counter()
    step()
    return time.perf_counter() - start


def through_command(name: str, method: str, first: Path, more: Path) -> list[float]:
    from namesakes import Case

    def command(*words: object) -> float:
        line = [sys.executable, "-m", "namesakes", *map(str, words)]
        return timed(lambda: subprocess.run(line, check=True, capture_output=True))

    start = command("cluster", name, first, "--method", method, "--case", "timed")
    one, *_, other = Case("timed").result().people[0].pages
    correction = command("case", "correct", "timed", "different", one.id, other.id)
    return [start, correction, command("cluster", name, more, "--case", "timed")]


def in_python(name: str, method: str, first: Path, more: Path, warm: bool) -> list[float]:
    from namesakes import Case, demo, disambiguate, read

    if warm:
        disambiguate(demo.NAME, read(demo.PAGES), method=method)
    cases: list[Case] = []
    start = timed(lambda: cases.append(Case.create("timed", name, first, method=method)))
    start += timed((case := cases[0]).result)
    one, *_, other = case.result().people[0].pages
    correction = timed(lambda: (case.correct("different", one.id, other.id), case.result()))
    return [start, correction, timed(lambda: (case.add(more), case.result()))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--method", default="evidence")
    parser.add_argument("--name", default="Cynthia Voigt", help="one with 160 pages or more")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        given = (arguments.name, arguments.method, Path(scratch, "first"), Path(scratch, "more"))
        save_pages(arguments.corpus, arguments.name, *given[2:])

        def in_new_process(warm: bool) -> list[float]:
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                return pool.submit(in_python, *given, warm).result()

        ways: dict[str, Callable[[], list[float]]] = {
            "The command": lambda: through_command(*given),
            "Python": lambda: in_new_process(warm=False),
            "Python, models loaded": lambda: in_new_process(warm=True),
        }
        print(f"| {arguments.method} | First run | A correction | Ten more pages |")
        for title, way in ways.items():
            rounds = []
            for _ in range(arguments.repeats):
                os.environ["NAMESAKES_HOME"] = tempfile.mkdtemp(dir=scratch)
                rounds.append(way())
            start, *later = map(median, zip(*rounds, strict=True))
            shares = " | ".join(f"{step:.2f} s ({step / start:.0%})" for step in later)
            print(f"| {title} | {start:.2f} s | {shares} |", flush=True)


if __name__ == "__main__":
    main()

"""Clocks for a call and for a whole process."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

NAMESAKES = Path(sys.executable).with_name("namesakes")
# A process starts with its parent's peak memory, so a small one stands in between.
_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def output_of(*words: object) -> str:
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout


def cost_of(*words: object) -> Cost:
    seconds, kilobytes = output_of(sys.executable, "-c", _WATCHER, *words).split()
    return Cost(float(seconds), int(kilobytes) * 1024 / 1e6)


def in_turns(commands: list[list[object]], rounds: int) -> list[Cost]:
    """The median cost of each. They take turns, so that a slow spell hits all alike."""
    costs = [[cost_of(*command) for command in commands] for _ in range(rounds)]
    return [Cost(*map(median, zip(*own, strict=True))) for own in zip(*costs, strict=True)]

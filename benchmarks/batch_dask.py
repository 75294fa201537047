"""Runs `namesakes batch` on a real Dask scheduler, with WePS-1 as the corpus that its names share.

Run: python benchmarks/batch_dask.py WEPS1 speed [NAMES]   one worker against two
     python benchmarks/batch_dask.py WEPS1 equal [NAMES]   local, against Dask with a worker killed

Every run has new workers, so each loads its models again.
"""

import csv
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import psutil
from loopback_cluster import loopback_cluster

from namesakes.batch import REPORT_FILE
from namesakes.sources.weps import topics

SCANNED, WRITTEN = ".batch/scan-*/*.tally", "*.json"


class Run(NamedTuple):
    results: dict[str, bytes]
    pages: int
    seconds: float
    scan_seconds: float


def batch(
    weps: Path, names: list[str], *options: str, watch: Callable[[Path], None] = lambda _: None
) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        table, output = Path(folder, "names.txt"), Path(folder, "out")
        table.write_text("\n".join(names), encoding="utf-8")
        command = [sys.executable, "-m", "namesakes", "batch", str(table), str(weps), *options]
        start = time.perf_counter()
        scan_seconds = 0.0
        with subprocess.Popen([*command, "-o", output], stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                if not scan_seconds and any(output.glob(".batch/scan-*/*.group")):
                    scan_seconds = time.perf_counter() - start
                watch(output)
                time.sleep(0.05)
        seconds = time.perf_counter() - start
        if process.returncode:
            sys.exit("the batch failed")
        with (output / REPORT_FILE).open(encoding="utf-8-sig") as report:
            pages = sum(int(row["pages"]) for row in csv.DictReader(report))
        results = {file.name: file.read_bytes() for file in output.glob(WRITTEN)}
    return Run(results, pages, seconds, scan_seconds)


def speed(weps: Path, names: list[str]) -> None:
    runs = []
    for size in (1, 2):
        with loopback_cluster(size) as cluster:
            runs.append(run := batch(weps, names, "--scheduler", cluster.address))
            memory = psutil.Process(cluster.workers[0].pid).memory_info().rss / 1e6
        print(
            f"{size} worker(s): {run.seconds:.1f} s, of which {run.scan_seconds:.1f} s to scan; "
            f"{runs[0].seconds / run.seconds:.2f}x; {memory:.0f} MB in a worker"
        )
    written = sum(map(len, run.results.values())) / 1e6
    print(f"{len(names)} names, {run.pages:,} pages, {written:.1f} MB of results")
    print("equal:", runs[0].results == runs[1].results)


def equal(weps: Path, names: list[str]) -> None:
    local = batch(weps, names)
    for stage, files, count in (("scan", SCANNED, 10), ("names", WRITTEN, len(names) // 2)):
        same = with_a_death(weps, names, files, count).results == local.results
        print(f"one of two workers killed amid the {stage}, equal to the local run: {same}")


def with_a_death(weps: Path, names: list[str], files: str, count: int) -> Run:
    """A worker is killed once there are so many of these files."""
    with loopback_cluster(2) as cluster:

        def kill(output: Path) -> None:
            if len(list(output.glob(files))) >= count:
                cluster.workers[0].kill()

        run = batch(weps, names, "--scheduler", cluster.address, watch=kill)
        if cluster.workers[0].poll() is None:
            sys.exit("the run ended before the worker was killed")
        return run


def main() -> None:
    weps, count = Path(sys.argv[1]), int(sys.argv[3]) if sys.argv[3:] else None
    {"speed": speed, "equal": equal}[sys.argv[2]](weps, [t.name for t in topics(weps)][:count])


if __name__ == "__main__":
    main()

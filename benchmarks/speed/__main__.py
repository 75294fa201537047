"""python -m benchmarks.speed DATA [--parts PART...] [--sizes N...] [--recipes PYTHON]"""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import agents, features, recipes
from benchmarks.speed.inputs import NAME, WRITERS, foreign_pages, wikipedia_pages
from benchmarks.speed.servers import running_app, running_mcp
from benchmarks.speed.timing import NAMESAKES, in_turns

_PARTS = ("start", "features", "growth", "recipes", "accuracy", "agents")


def start() -> Iterator[list[str]]:
    bare, ours = in_turns([[sys.executable, "-c", "import click"], [NAMESAKES, "--help"]], 15)
    yield ["import click", "namesakes --help", "Ratio"]
    yield [f"{bare.seconds:.3f} s", f"{ours.seconds:.3f} s", f"{ours.seconds / bare.seconds:.1f}x"]


def every_feature(data: Path, sizes: list[int], scratch: Path) -> Iterator[list[str]]:
    pages = wikipedia_pages(data, max(sizes) + 30)
    with running_app() as app, running_mcp() as tool:
        features.warm_up(app, tool, pages[-20:], foreign_pages(data, 20, seed=0))
        by_size = [
            features.times(
                app,
                tool,
                scratch / str(size),
                pages[:size],
                pages[size : size + 10],
                foreign_pages(data, size, seed=size),
            )
            for size in sizes
        ]
    yield ["Seconds: command / Python / HTTP / MCP", *(f"{size:,} pages" for size in sizes)]
    for title in by_size[0]:
        yield [title, *(" / ".join(f"{s:.2f}" for s in times[title]) for times in by_size)]


def growth(data: Path, scratch: Path) -> Iterator[list[str]]:
    yield ["Pages", "Time", "Peak memory", "Ten times as many", "Peak memory", "Ratio of times"]
    for size in (150, 1000):
        files = {count: scratch / f"{count}.jsonl" for count in (size, 10 * size)}
        for count, file in files.items():
            WRITERS["pages.jsonl"](file, wikipedia_pages(data, count))
        commands = [[NAMESAKES, "cluster", NAME, f, "--format", "json"] for f in files.values()]
        few, many = in_turns(commands, rounds=1)
        cells = (c for x in (few, many) for c in (f"{x.seconds:.1f} s", f"{x.megabytes:,.0f} MB"))
        yield [f"{size:,}", *cells, f"{many.seconds / few.seconds:.1f}x"]


def show(rows: Iterable[list[str]]) -> None:
    """As Markdown, for the manual."""
    for number, cells in enumerate(rows):
        print(f"| {' | '.join(cells)} |", flush=True)
        if number == 0:
            print("|---" * len(cells) + "|")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time namesakes.")
    parser.add_argument("data", type=Path, help="holds weps1, formats and wikipedia.xml.bz2")
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--sizes", nargs="+", type=int, default=[20, 150, 1500])
    parser.add_argument("--recipes", type=Path, help="a Python with the recipes' libraries")
    given = parser.parse_args()
    if not given.recipes and {"recipes", "accuracy", "agents"} & set(given.parts):
        parser.error("the parts recipes, accuracy and agents need --recipes")
    with TemporaryDirectory() as folder:
        os.environ["NAMESAKES_HOME"], scratch = folder, Path(folder)
        parts = {
            "start": start(),
            "features": every_feature(given.data, given.sizes, scratch),
            "growth": growth(given.data, scratch),
            "recipes": recipes.speed(given.data, given.recipes, scratch),
            "accuracy": recipes.accuracy(given.data, given.recipes, scratch),
            "agents": agents.speed(given.data, given.recipes),
        }
        for part in given.parts:
            show(parts[part])


if __name__ == "__main__":
    main()

"""Twenty hits through Python, HTTP and MCP, warm, beside the multilingual embedding recipe."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import namesakes
from benchmarks.speed.servers import running_app, running_mcp
from benchmarks.speed.timing import seconds_of

Hits = list[dict[str, Any]]
Timer = Callable[[str, Hits], float]

_RECIPE = Path(__file__).parents[1] / "recipes" / "multilingual.py"
_HITS, _MOST_NAMES, _WARMING_NAMES = 20, 12, 2
_SETS = {
    "Search results, model-written": "written/results",
    "Abstracts": "modern/papers-en-pseudo",
    "Russian biographies and talks": "modern/speakers-ru-pseudo",
    "Slavic news articles": "modern/news-slavic-pseudo",
}


def speed(data: Path, python: Path) -> Iterator[list[str]]:
    """Medians over names. Each list is timed once, as a second time could find words cached."""
    with _recipe(python) as recipe, running_app() as app, running_mcp() as tool:
        timers: list[Timer] = [
            recipe,
            lambda name, hits: seconds_of(partial(namesakes.disambiguate, name, hits)),
            lambda name, hits: seconds_of(partial(app.post, "/cluster", name=name, pages=hits)),
            lambda name, hits: seconds_of(partial(tool, "cluster", name=name, hits=hits)),
        ]
        yield [f"{_HITS} hits", "Recipe", "Python", "Ratio", "HTTP", "Ratio", "MCP", "Ratio"]
        for title, folder in _SETS.items():
            times = [[timer(*asked) for timer in timers] for asked in _lists(data / folder)]
            theirs, *ours = map(median, zip(*times[_WARMING_NAMES:], strict=True))
            cells = (c for own in ours for c in (f"{1000 * own:.0f} ms", f"{theirs / own:.1f}x"))
            yield [title, f"{1000 * theirs:.0f} ms", *cells]


def _lists(folder: Path) -> list[tuple[str, Hits]]:
    found = []
    for gold in sorted(folder.glob("*.gold.json")):
        lines = Path(str(gold).replace(".gold.json", ".jsonl")).read_bytes().splitlines()
        if len(lines) >= _HITS:
            hits = [json.loads(line) for line in lines[:_HITS]]
            found.append((json.loads(gold.read_bytes())["name"], hits))
    return found[:_MOST_NAMES]


@contextmanager
def _recipe(python: Path) -> Iterator[Timer]:
    """It times itself, so the pipe to its own Python is not counted against it."""
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, _RECIPE], **pipes) as process:

        def timer(name: str, hits: Hits) -> float:
            assert process.stdin and process.stdout
            print(json.dumps(hits), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())["seconds"]

        yield timer

"""A correction and ten more pages, against the first run of a 150-page case.

    python benchmarks/case_speed.py weps1 [--method M] [--name NAME] [--repeats N] [--way ROW]

Each figure ends with the whole result in hand, and is the median of its repeats. Through the
command, each step is a process of its own. Through Python, one process does all three. So it does
in the app, which is started beforehand, and where each step ends with the screen of people.
"""

import argparse
import os
import pty
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

PAGES, MORE = 150, 10
NAMESAKES = [sys.executable, "-m", "namesakes"]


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


def piped(line: list[str]) -> None:
    subprocess.run(line, check=True, capture_output=True)


def on_terminal(line: list[str]) -> None:
    screen, terminal = pty.openpty()
    variables = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(line, stdout=terminal, stderr=terminal, env=variables) as command:
        os.close(terminal)
        with suppress(OSError):  # how Linux says that the other end has closed
            while os.read(screen, 1 << 16):
                pass
    os.close(screen)
    assert command.returncode == 0


def two_pages() -> tuple[str, str]:
    """Of the person with most pages."""
    from namesakes import Case

    one, *_, other = Case("timed").result().people[0].pages
    return one.id, other.id


def through_command(
    name: str, method: str, first: Path, more: Path, run: Callable[[list[str]], None]
) -> list[float]:
    def command(*words: object) -> float:
        return timed(lambda: run([*NAMESAKES, *map(str, words)]))

    start = command("cluster", name, first, "--method", method, "--case", "timed")
    correction = command("case", "correct", "timed", "different", *two_pages())
    return [start, correction, command("cluster", name, more, "--case", "timed")]


def through_app(name: str, method: str, first: Path, more: Path) -> list[float]:
    import httpx2

    def call(verb: str, path: str, **options: Any) -> httpx2.Response:
        return client.request(verb, path, **options).raise_for_status()

    def upload(folder: Path, **form: str) -> None:
        files = [("files", (file.name, file.read_bytes())) for file in folder.iterdir()]
        job = call("POST", "/api/cases/timed/files", files=files, data=form).json()
        while job["state"] == "running":
            time.sleep(0.02)
            job = call("GET", f"/api/jobs/{job['id']}").json()
        assert job["state"] == "done", job["message"]

    def shown(step: Callable[[], object]) -> float:
        return timed(lambda: (step(), call("GET", "/cases/timed")))

    token = os.urandom(16).hex()
    line = [*NAMESAKES, "serve", "--port", "0", "--token", token]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as app:
        try:
            assert app.stdout
            link, headers = app.stdout.readline().split()[-1], {"Authorization": f"Bearer {token}"}
            with httpx2.Client(
                base_url=link, headers=headers, timeout=60, trust_env=False
            ) as client:
                call("GET", "/")
                start = shown(lambda: upload(first, name=name, method=method))
                body = {"kind": "different", "ids": two_pages()}
                correction = shown(lambda: call("POST", "/api/cases/timed/corrections", json=body))
                return [start, correction, shown(lambda: upload(more))]
        finally:
            app.send_signal(signal.SIGINT)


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


def in_new_process(name: str, method: str, first: Path, more: Path, warm: bool) -> list[float]:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(in_python, name, method, first, more, warm).result()


WAYS: dict[str, Callable[[str, str, Path, Path], list[float]]] = {
    "The command": partial(through_command, run=piped),
    "The command, on a terminal": partial(through_command, run=on_terminal),
    "The app": through_app,
    "Python": partial(in_new_process, warm=False),
    "Python, models loaded": partial(in_new_process, warm=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--method", default="evidence")
    parser.add_argument("--name", default="Cynthia Voigt", help="one with 160 pages or more")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--way", action="append", choices=WAYS, help="only this row")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        given = (arguments.name, arguments.method, Path(scratch, "first"), Path(scratch, "more"))
        save_pages(arguments.corpus, arguments.name, *given[2:])
        print(f"| {arguments.method} | First run | A correction | Ten more pages |")
        for title in arguments.way or WAYS:
            rounds = []
            for _ in range(arguments.repeats):
                os.environ["NAMESAKES_HOME"] = tempfile.mkdtemp(dir=scratch)
                rounds.append(WAYS[title](*given))
            start, *later = map(median, zip(*rounds, strict=True))
            shares = " | ".join(f"{step:.2f} s ({step / start:.0%})" for step in later)
            print(f"| {title} | {start:.2f} s | {shares} |", flush=True)


if __name__ == "__main__":
    main()

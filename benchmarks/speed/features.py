"""Each feature through the command, Python and HTTP."""

import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any

import httpx2

import namesakes
from benchmarks.speed.inputs import NAME, WRITERS, Row
from benchmarks.speed.timing import NAMESAKES, output_of, seconds_of
from namesakes.methods import METHODS
from namesakes.output import FORMATS

Work = Callable[[], object]
Feature = tuple[str, Work, Work, Work]
"""Its title, and how to do it through the command, Python and HTTP."""
_KNOWN = "rapper from Atlanta"


class App:
    def __init__(self, address: str, token: str) -> None:
        headers = {"Authorization": f"Bearer {token}"}
        self._client = httpx2.Client(base_url=f"{address}/api", headers=headers, timeout=None)

    def get(self, path: str) -> httpx2.Response:
        return self._client.get(path).raise_for_status()

    def post(self, path: str, **body: Any) -> None:
        self._client.post(path, json=body).raise_for_status()

    def upload(self, source: Path) -> None:
        paths = sorted(source.iterdir()) if source.is_dir() else [source]
        files = [("files", (path.name, path.read_bytes())) for path in paths]
        reply = self._client.post(f"/cases/{token_hex(4)}/files", data={"name": NAME}, files=files)
        job = reply.raise_for_status().json()
        while job["state"] not in ("done", "failed"):
            time.sleep(0.02)
            job = self.get(f"/jobs/{job['id']}").json()
        assert job["state"] == "done", job


@contextmanager
def running_app() -> Iterator[App]:
    token = token_hex(16)
    command = [NAMESAKES, "serve", "--port", "0", "--token", token]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield App(re.findall(r"http://[\d.:]+", server.stdout.readline())[0], token)
        finally:
            server.terminate()


def warm_up(app: App, rows: list[Row]) -> None:
    """Python and the app load their models once; the command pays for that every time."""
    for method in METHODS:
        namesakes.find(NAME, rows, known=_KNOWN, method=method)
        app.post("/find", name=NAME, pages=rows, known=_KNOWN, method=method)


def times(app: App, folder: Path, rows: list[Row], more: list[Row]) -> dict[str, list[float]]:
    folder.mkdir()
    for name, write in WRITERS.items():
        write(folder / name, rows)
    WRITERS["pages.jsonl"](folder / "more.jsonl", more)
    features = (_runs(app, folder, rows), _cases(app, folder, rows, more))
    return {title: list(map(seconds_of, ways)) for part in features for title, *ways in part}


def _command(*words: object) -> Work:
    return partial(output_of, NAMESAKES, *words)


def _runs(app: App, folder: Path, rows: list[Row]) -> Iterator[Feature]:
    for source in (folder / name for name in WRITERS):
        yield (
            f"Group {source.name}",
            _command("cluster", NAME, source),
            partial(lambda path: namesakes.disambiguate(NAME, namesakes.read(path)), source),
            partial(app.upload, source),
        )
    table = folder / "pages.jsonl"
    for method in METHODS:
        yield (
            f"Method {method}",
            _command("cluster", NAME, table, "--method", method),
            partial(namesakes.disambiguate, NAME, rows, method=method),
            partial(app.post, "/cluster", name=NAME, pages=rows, method=method),
        )
    yield (
        "Find",
        _command("find", NAME, table, "--known", _KNOWN),
        partial(namesakes.find, NAME, rows, known=_KNOWN),
        partial(app.post, "/find", name=NAME, pages=rows, known=_KNOWN),
    )


def _cases(app: App, folder: Path, rows: list[Row], more: list[Row]) -> Iterator[Feature]:
    """Each interface has a case of its own, and every step ends with the result in hand."""
    typed, called, served = (f"{way}-{len(rows)}" for way in ("command", "python", "http"))
    home = f"/cases/{served}"

    def posting(path: str, **body: Any) -> Work:
        return lambda: (app.post(home + path, **body), app.get(home))

    yield (
        "Case: start",
        _command("cluster", NAME, folder / "pages.jsonl", "--case", typed),
        lambda: namesakes.Case.create(called, NAME, rows).result(),
        posting("/pages", name=NAME, pages=rows),
    )
    case = namesakes.Case(called)
    yield (
        "Case: questions",
        _command("case", "questions", typed),
        case.questions,
        partial(app.get, f"{home}/questions"),
    )
    one, *_, other = (page.id for page in case.result().people[0].pages)
    yield (
        "Case: correct",
        _command("case", "correct", typed, "different", one, other),
        lambda: (case.correct("different", one, other), case.result()),
        posting("/corrections", kind="different", ids=[one, other]),
    )
    yield (
        "Case: add ten pages",
        _command("cluster", NAME, folder / "more.jsonl", "--case", typed),
        lambda: (case.add(more), case.result()),
        posting("/pages", pages=more),
    )
    for name, write in FORMATS.items():
        # The API has no table, so the plain result stands in for it.
        address = home if name == "table" else f"{home}/export?format={name}"
        yield (
            f"Case: write {name}",
            _command("case", "show", typed, "--format", name),
            partial(write, case.result()),
            partial(app.get, address),
        )

import json
import os
import signal
from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import product

import pytest

import namesakes.batch.launch
from namesakes.clusters import Clustering

LIVES = (
    "is a marine biologist who studies kelp forests at the Tarnwick Institute.",
    "says kelp forests near the Tarnwick Institute are recovering. She is a marine biologist.",
    "saved a penalty in the cup final. The goalkeeper plays for Dunhollow Rovers.",
)


class InlinePool:
    def room(self):
        return 1

    def submit(self, task, item):
        future = Future()
        future.set_result(task(item))
        return future

    def result(self, future):
        return future.result()


@pytest.fixture(scope="session")
def names():
    given = ("Ines", "Oriol", "Tamsin", "Yusuf", "Zofia", "Kwame")
    return [" ".join(name) for name in product(given, ("Lind", "Okafor", "Brandt", "Quill"))]


@pytest.fixture(scope="session")
def write_pages():
    def write_pages(path, *names):
        rows = (
            {"url": f"https://site{n}.example/{number}", "text": f"{name} {life}"}
            for number, name in enumerate(names)
            for n, life in enumerate(LIVES)
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        return path

    return write_pages


@pytest.fixture(scope="session")
def results():
    def results(folder):
        return {file.name: file.read_bytes() for file in folder.glob("*.json")}

    return results


@pytest.fixture(scope="session")
def lumping():
    """A quick method that can go wrong for one name. A local class is sent to workers whole."""

    @dataclass(frozen=True)
    class Lumping:
        name = "lumping"
        split_lists = False
        level: int = 0
        victim: str = ""
        fault: object = None
        """An exception to raise, or a list of files: the worker dies once for each."""

        @property
        def settings(self):
            return {"level": self.level}

        def cluster(self, entries):
            if entries[0].name.written == self.victim:
                if not isinstance(self.fault, list):
                    raise self.fault
                for death in (file for file in self.fault if not file.exists()):
                    death.touch()
                    os.kill(os.getpid(), signal.SIGKILL)
            return Clustering(groups=(tuple(range(len(entries))),))

    return Lumping


@pytest.fixture
def batch(monkeypatch, tmp_path, lumping):
    """`run_batch` in this process, from `tmp_path` into `tmp_path/out`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        namesakes.batch.launch, "local_pool", lambda *_, **__: nullcontext(InlinePool())
    )

    def batch(names, *sources, **options):
        batch.warnings = []
        options = {"output": "out", "method": lumping(), "warn": batch.warnings.append} | options
        return namesakes.run_batch(names, *sources, **options)

    return batch

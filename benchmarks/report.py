"""Times the report and the app's screens on a large result.

    python benchmarks/report.py WEPS1_FOLDER [PAGES]

The pages are those of several WePS names, all rewritten to one name. The case is kept under
NAMESAKES_HOME if that is set, so that a second run skips the grouping.
"""

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient
from playwright.sync_api import sync_playwright

from namesakes import Case, read
from namesakes.output.html import as_html
from namesakes.sources.weps import topics
from namesakes.web.access import access_for
from namesakes.web.app import create_app
from namesakes.web.workspace import Workspace

NAME = "Pat Morgan"


def renamed_pages(corpus: Path) -> Iterator[dict[str, str]]:
    for topic in topics(corpus):
        name = re.compile(r"\s+".join(topic.name.split()), re.IGNORECASE)
        for page in read(corpus, name=topic.name):
            texts = {"title": page.title, "snippet": page.snippet, "text": page.text}
            yield {"url": page.url} | {key: name.sub(NAME, text) for key, text in texts.items()}


def timed(what: str, work: Callable[[], object]) -> None:
    """The CPU time is this process's, so it leaves out the browser's."""
    start, used = time.perf_counter(), time.process_time()
    work()
    print(f"{time.perf_counter() - start:6.2f} s {time.process_time() - used:6.2f} s CPU  {what}")


def time_report(case: Case, file: Path) -> None:
    result = case.result()
    print(f"{len(result.pages)} pages, {len(result.people)} people")
    pair = result.people[0].group[:2]
    timed("working out the stored case's evidence again", lambda: result.clues(*pair))
    timed("writing the report", lambda: file.write_text(as_html(result), encoding="utf-8"))
    print(f"{file.stat().st_size / 1e6:6.1f} MB")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    with sync_playwright() as driver:
        tab = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=quiet
        ).new_page()
        timed("opening it", lambda: tab.goto(file.as_uri()))

        def narrow() -> None:
            tab.fill("#filter", "university")
            tab.wait_for_selector("#filter-count:not(:empty)")

        timed("filtering it", narrow)


def time_app(case: Case) -> None:
    access = access_for("127.0.0.1")
    headers = {"Authorization": f"Bearer {access.token}"}
    client = TestClient(create_app(access, Workspace()), "http://localhost", headers=headers)
    home, page = f"/cases/{case.case}", case.person("p1").pages[0].id

    def visit(path: str) -> Callable[[], object]:
        return lambda: client.get(home + path).raise_for_status()

    def correct() -> None:
        body = {"kind": "reject", "ids": [page, "p1"]}
        client.post(f"/api{home}/corrections", json=body).raise_for_status()
        visit("/people/p1")()

    timed("the people, on opening the case", visit(""))
    timed("the largest person, the first time", visit("/people/p1"))
    timed("another person", visit("/people/p2"))
    timed("a page", visit(f"/page?id={page}"))
    timed("a question", visit("/questions"))
    timed("a correction, and the largest person again", correct)
    case.undo()


def main(corpus: Path, count: int) -> None:
    with TemporaryDirectory() as folder:
        os.environ.setdefault("NAMESAKES_HOME", folder)
        name = f"benchmark-{count}"
        if not Case.exists(name):
            pages = list(islice(renamed_pages(corpus), count))
            timed("grouping", lambda: Case.create(name, NAME, pages))
        time_report(Case(name), Path(folder, "report.html"))
        time_app(Case(name))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1500)

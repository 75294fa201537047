"""A running app, a mock search provider and a browser. Everything stays on loopback."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import httpx2
import pytest

from namesakes import Case, demo

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
]
MARKUP = '"><script>document.title="ran"</script><img src="http://127.0.0.1:9/x.png">'


@pytest.fixture(scope="session")
def demo_rows():
    return [json.loads(line) for line in demo.PAGES.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="session")
def rows():
    """Three people whom every method tells apart, and a page without the name."""
    kelp = "Ann Lee is a marine biologist at the University of Tarnwick who studies kelp forests."
    goal = "Goalkeeper Ann Lee saved a penalty for Dunhollow Rovers in the Pellham Cup final."
    texts = {
        "k1": f"{kelp} Sea urchins graze the kelp of Eastmere Sound.",
        "k2": f"Divers counted sea urchins in Eastmere Sound this spring. {kelp}",
        "k3": f"A survey of kelp forests finds warmer water in Eastmere Sound. {kelp}",
        "g1": f"{goal} The crowd at Rovers Park sang until midnight.",
        "g2": f"Dunhollow Rovers won the match after extra time at Rovers Park. {goal}",
        "b1": "Ann Lee bakes sourdough rye bread and sells loaves at Marrowgate market.",
        "none": "The weather will be fine tomorrow.",
    }
    return [
        {"id": id, "url": f"https://{id}.example/", "title": f"Story {id}", "text": text}
        for id, text in texts.items()
    ]


@pytest.fixture(scope="session")
def awkward_rows():
    """Markup in every field, links that are not web addresses, and contact details."""
    text = (
        f"Ann Lee is a marine biologist at the University of Tarnwick. {MARKUP} "
        "Write to Ann Lee at ann.lee@tarnwick.example or phone +44 20 7946 0123. \u202e\x1b[31m"
    )
    urls = ["javascript:document.title='ran'", "data:text/html,<b>", f"https://a.example/{MARKUP}"]
    ids = [MARKUP, "../a/b?c#d&e", "p1"]
    return [
        {"id": id, "url": url, "title": f"Ann Lee {MARKUP}", "snippet": text, "text": f"{text} {n}"}
        for n, (id, url) in enumerate(zip(ids, urls, strict=True))
    ]


@pytest.fixture(scope="session")
def gate():
    """While it is clear, the provider does not answer a search."""
    gate = threading.Event()
    gate.set()
    return gate


@pytest.fixture
def held_search(gate):
    gate.clear()
    yield gate
    gate.set()


@pytest.fixture(scope="session")
def provider(demo_rows, gate):
    """A SearXNG that finds the demo's pages, and serves them too. For Ann Lee they are empty."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url, kind = urlsplit(self.path), "text/html"
            query, body = dict(parse_qsl(url.query)), ""
            if url.path == "/search":
                gate.wait()
                name, path = ("Ann Lee", "gone") if "Lee" in query["q"] else (demo.NAME, "")
                found = name.split()[-1] in query["q"] and query["pageno"] == "1"
                results = [
                    {"url": f"{address}/{path}{n}", "title": row["title"], "content": name}
                    for n, row in enumerate(pages if found else [])
                ]
                kind, body = "application/json", json.dumps({"results": results})
            elif url.path[1:].isdecimal():
                body = pages[int(url.path[1:])]["html"]
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    pages = [row for row in demo_rows if "html" in row][:2]
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield address
        server.shutdown()


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="session")
def serving(home, provider):
    """Runs the real command, and gives the link that it prints."""

    @contextmanager
    def serving(*options, **variables):
        environment = {k: v for k, v in os.environ.items() if k != "NAMESAKES_TOKEN"}
        environment |= {"NAMESAKES_HOME": str(home), "SEARXNG_URL": provider, **variables}
        command = [sys.executable, "-m", "namesakes", "serve", "--port", "0", *options]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as app:
            try:
                yield app.stdout.readline().split()[-1]
            finally:
                app.send_signal(signal.SIGINT)
                assert app.wait(20) == 0

    return serving


@pytest.fixture(scope="session")
def link(serving):
    with serving("--allow-private") as link:
        yield link


@pytest.fixture(scope="session")
def api(link):
    address, _, token = link.partition("/?token=")
    headers = {"Authorization": f"Bearer {token}"}
    with httpx2.Client(base_url=address, headers=headers, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture(autouse=True)
def no_cases(home, monkeypatch, request):
    """Each test starts with none, and sees the app's cases through the Python API."""
    monkeypatch.setenv("NAMESAKES_HOME", str(home))
    for summary in Case.all():
        Case.remove(summary.case)
    if "link" in request.fixturenames:
        api = request.getfixturevalue("api")
        for job in api.get("/api/jobs").json():
            api.delete(f"/api/jobs/{job['id']}")


@pytest.fixture
def case(api, rows):
    reply = api.post("/api/cases/lee/pages", json={"name": "Ann Lee", "pages": rows})
    assert reply.status_code == 200, reply.text
    return Case("lee")


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("the browser tests need chromium on the PATH")
    playwright.expect.set_options(timeout=20_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=QUIET_CHROMIUM)


@pytest.fixture
def tab(browser):
    """A browser tab. Its test fails on a script error or a breach of the content policy."""
    faults = []
    with browser.new_context(viewport={"width": 1200, "height": 900}) as context:
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda it: "Security Policy" in it.text and faults.append(it.text))
        yield context.new_page()
    assert not faults


@pytest.fixture
def visit(tab, link):
    def to_the_mock_alone(route):
        is_mock = route.request.post_data_json["providers"] == ["searxng"]
        route.continue_() if is_mock else route.abort()

    tab.context.route("**/api/cases/*/search*", to_the_mock_alone)
    tab.goto(link)
    return lambda path, tab=tab: tab.goto(link.partition("/?")[0] + path)


@pytest.fixture
def other_tab(tab):
    return tab.context.new_page()

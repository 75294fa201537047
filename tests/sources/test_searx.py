"""From a name to people through Debian's searx, whose one engine is a server of the test's."""

import json
import os
import socket
import subprocess
import time
from pathlib import Path

import pytest
import yaml

EXAMPLE_SETTINGS = Path("/usr/share/doc/searx/examples/settings.yml")
NAME = "Marta Okonkwo-Lind"
# The audit hook refuses, and reports, any connection or look-up but that of the engine.
FENCED_SEARX = """
import sys
def fence(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        allowed = arguments[1] == ("127.0.0.1", int(sys.argv[1]))
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        allowed = arguments[0] == "127.0.0.1"
    else:
        return
    if not allowed:
        print("STRAY", event, arguments, file=sys.stderr, flush=True)
        raise OSError("fenced")
sys.addaudithook(fence)
from searx.webapp import run
run()
"""
LIVES = {
    "river": "is a hydrologist at the Tarnwick Institute in Eastmere, where she models river "
    "floods and sediment with Piet Vandersloot.",
    "cello": "is a cellist with the Belcastro Quartet of Lisbon, whose recording of Haydn "
    "sonatas with Oona Fairweather won the Aldous Prize.",
}
OCCASIONS = {
    "river": "Flood gauges,Delta survey,Dam safety,Rainfall data,Estuary silt,Levee study".split(
        ","
    ),
    "cello": "Spring recital,Bach suites,Chamber tour,New album,String class,Gala concert".split(
        ","
    ),
}


@pytest.fixture
def searx(tmp_path):
    """Starts searx with one engine, and gives its URL."""
    if not EXAMPLE_SETTINGS.exists() and not os.environ.get("CI"):
        pytest.skip("install Debian's searx to run the end-to-end test")
    processes, log = [], tmp_path / "searx.log"

    def start(engine):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        settings = yaml.safe_load(EXAMPLE_SETTINGS.read_bytes())
        settings["server"] |= {"port": port, "secret_key": "test"}
        settings["checker"] = {}
        settings["engines"] = [
            {"name": "local", "engine": "json_engine", "shortcut": "l", "categories": "general"}
            | {"search_url": engine.url + "/find?q={query}&page={pageno}", "paging": True}
            | {"results_query": "hits", "url_query": "url", "title_query": "title"}
            | {"content_query": "content", "enable_http": True, "timeout": 20}
        ]
        (path := tmp_path / "settings.yml").write_text(yaml.safe_dump(settings))
        command = ["/usr/bin/python3", "-c", FENCED_SEARX, str(engine.server_port)]
        with log.open("w") as output:
            environment = {"SEARX_SETTINGS_PATH": str(path)}
            processes.append(
                subprocess.Popen(command, env=environment, stdout=output, stderr=output)
            )
        deadline = time.monotonic() + 60
        while "Running on" not in log.read_text():
            assert processes[0].poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        return f"http://127.0.0.1:{port}"

    yield start
    for process in processes:
        process.terminate()
        process.wait()
    assert "STRAY" not in log.read_text()


def test_from_a_name_to_people_and_again_offline(serve, searx, run, tmp_path):
    hits, sites = [], {}
    for number, (person, life) in enumerate(LIVES.items(), 2):
        site = sites[person] = serve({}, f"127.0.0.{number}")
        for n, title in enumerate(OCCASIONS[person]):
            site.routes[f"/{person}/{n}"] = f"<title>{title}</title><p>{title}. {NAME} {life}"
            url = f"{site.url}/{person}/{n}"
            hits.append({"url": url, "title": title, "content": f"{NAME} {life}"})
    sites["river"].routes["/robots.txt"] = "User-agent: *\nDisallow: /river/5"
    stranger = {"url": f"{sites['cello'].url}/x", "title": "Tom Okonkwo-Lind", "content": "Golf"}

    def find(request):
        start = (int(request.query["page"]) - 1) * 5
        return {
            "hits": (hits if request.query["q"] == f'"{NAME}"' else [stranger])[start : start + 5]
        }

    engine, saved = serve({"/find": find}), tmp_path / "run.warc.gz"
    options = ["--provider", "searxng", "--allow-private", "--save", saved, "--format", "json"]
    live = run("search", NAME, *options, env={"SEARXNG_URL": searx(engine)})
    assert live.returncode == 0, live.stderr
    result = json.loads(live.stdout)
    urls = {page["id"]: page["url"] for page in result["pages"]}
    assert list(urls) == [str(rank) for rank in range(1, 13)]
    people = [[urls[page].split("/")[3] for page in person["pages"]] for person in result["people"]]
    assert sorted(people) == [["cello"] * 6, ["river"] * 6]
    [barred] = [page for page in result["pages"] if "problem" in page]
    assert "robots.txt" in barred["problem"]
    assert "/river/5" not in sites["river"].paths
    assert NAME in {request.query["q"] for request in engine.requests}

    servers = [engine, *sites.values()]
    for server in servers:
        server.requests.clear()
    assert run("cluster", NAME, saved, "--format", "json").stdout == live.stdout
    assert not any(server.requests for server in servers)

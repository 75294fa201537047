"""Who is let in. No test listens on anything but loopback."""

import os
import socket
import sys
from http.client import HTTPConnection

import httpx2
import pytest
from fastapi.testclient import TestClient

from namesakes.errors import InputError
from namesakes.web import guard
from namesakes.web.access import access_for
from namesakes.web.app import create_app
from namesakes.web.peers import is_own_connection
from namesakes.web.workspace import Workspace

TOKEN = "0123456789abcdef"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux names a socket's owner")


def stranger(access, host="localhost"):
    """A client that the system does not know as the owner."""
    return TestClient(create_app(access, Workspace()), f"http://{host}", follow_redirects=False)


@pytest.mark.parametrize("host", ["0.0.0.0", "", "::", "192.0.2.1", "desk.example"])
def test_other_addresses_need_a_token(host):
    with pytest.raises(InputError, match="set NAMESAKES_TOKEN"):
        access_for(host)


def test_bad_options_get_one_line(run, api):
    for options, cause in [
        (["--allow-host", "desk.example"], "set NAMESAKES_TOKEN"),
        (["--token", "short"], "16 to 200"),
        (["--port", api.base_url.port], "already in use"),
    ]:
        done = run("serve", *options)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        assert cause in done.stderr


def test_others_reach_the_stateless_calls_but_no_case():
    access = access_for("127.0.0.1")
    client = stranger(access)
    for path, operations in client.get("/openapi.json").json()["paths"].items():
        for verb in operations:
            expected = 422 if path in ("/api/cluster", "/api/find") else 401
            assert client.request(verb, path).status_code == expected, path
    for path in ("/", "/cases/lee", "/?token=wrong", "/?token=é"):
        assert client.get(path).status_code == 401
    assert client.get(f"/?token={access.token}").headers["Location"] == "/"
    assert client.get("/api/cases").json() == []


def test_a_chosen_token_guards_everything():
    client = stranger(access_for("0.0.0.0", TOKEN, ["Desk.example"]), "desk.example:8000")
    bearer = {"Authorization": f"Bearer {TOKEN}"}
    assert client.post("/api/cluster").status_code == client.get("/docs").status_code == 401
    assert client.get("/api/cases", headers=bearer).status_code == 200
    assert client.get("/api/cases", headers=bearer | {"Host": "192.0.2.1"}).status_code == 200
    assert client.get("/api/cases", headers=bearer | {"Host": "other.example"}).status_code == 400


@on_linux
def test_the_owner_needs_no_token_and_gets_no_cookie(link):
    reply = httpx2.get(link, follow_redirects=True, trust_env=False)
    assert reply.status_code == 200 and "Set-Cookie" not in reply.history[0].headers


@on_linux
def test_a_connection_is_ones_own_only_while_it_is_open(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as server:
        with socket.create_connection(server.getsockname()) as client:
            ends = client.getsockname(), server.getsockname()
            assert is_own_connection(*ends)
            with monkeypatch.context() as patch:
                patch.setattr(os, "geteuid", lambda own=os.geteuid(): own + 1)  # noqa: B008
                assert not is_own_connection(*ends)
        assert not is_own_connection(*ends)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1234"}, 200),
        ({"Host": "[::1]:1234"}, 200),
        ({"Host": "site.example"}, 400),
        ({"Host": "127.0.0.1.site.example"}, 400),
        ({"Origin": "https://site.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "image"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
    ],
)
def test_host_and_origin_are_checked(api, headers, status):
    reply = api.get("/api/cases", headers=headers)
    assert reply.status_code == status
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert reply.headers["Cache-Control"] == "no-store"


def test_another_sites_form_changes_nothing(api, case):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    case.correct("confirm", "k1")
    assert api.post("/api/cases/lee/undo", headers=headers).status_code == 403
    assert not case.history()[0].undone


@pytest.mark.parametrize(("path", "limit"), [("cases/lee/files", 500), ("cluster", 100)])
def test_a_large_request_is_refused_before_it_is_sent(api, path, limit):
    connection = HTTPConnection(api.base_url.host, api.base_url.port, timeout=20)
    headers = {"Authorization": api.headers["Authorization"], "Content-Length": limit * 10**6 + 1}
    connection.request("POST", f"/api/{path}", headers=headers)
    reply = connection.getresponse()
    assert reply.status == 413 and f"limit of {limit} MB" in reply.read().decode()
    connection.close()


def test_a_body_of_unknown_length_is_limited_too(monkeypatch):
    monkeypatch.setattr(guard, "MAX_JSON_BYTES", 100)
    client = stranger(access_for("127.0.0.1"))
    assert client.post("/api/cluster", content=iter([b" " * 101])).status_code == 413

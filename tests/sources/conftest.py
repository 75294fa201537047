"""Loopback servers, and a fence that keeps these tests from connecting to anything else."""

import json
import os
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

import namesakes
from namesakes.sources import retries


@dataclass
class Request:
    path: str
    query: dict
    headers: Message
    body: bytes
    time: float


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        url = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(
            url.path, dict(parse_qsl(url.query)), self.headers, sent, time.monotonic()
        )
        self.server.requests.append(request)
        routes = self.server.routes
        answer = routes.get(url.path, routes.get("*", (404, {}, "")))
        if isinstance(answer, list):
            answer = answer.pop(0) if len(answer) > 1 else answer[0]
        answer = answer(request) if callable(answer) else answer
        if answer is None:
            self.close_connection = True
        else:
            with suppress(OSError):
                self.reply(*(answer if isinstance(answer, tuple) else (200, {}, answer)))

    do_POST = do_GET

    def reply(self, status, headers, body):
        body = json.dumps(body) if isinstance(body, dict) else body
        body = body.encode() if isinstance(body, str) else body
        whole = isinstance(body, bytes)
        framing = {"Content-Length": len(body)} if whole else {"Connection": "close"}
        self.send_response(status)
        for name, value in ({"Content-Type": "text/html"} | framing | headers).items():
            self.send_header(name, value)
        self.end_headers()
        for piece in [body] if whole else body:
            self.wfile.write(piece)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """A route is a body, a (status, headers, body), a function of the request, a list of those
    to give in turn, or None to drop the connection. "*" stands for any other path."""

    request_queue_size = 64

    def __init__(self, routes, address):
        super().__init__((address, 0), Handler)
        self.routes, self.requests = routes, []
        self.closing = threading.Event()
        self.url = f"http://{address}:{self.server_port}"

    def server_bind(self):  # without the look-up of its own name
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()
        self.server_port = self.server_address[1]

    def handle_error(self, *_):
        pass

    def hang(self, _request):
        self.closing.wait()

    @property
    def paths(self):
        return [request.path for request in self.requests]


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """The addresses that this test has started. Any other connection or look-up fails it."""
    addresses, strays = set(), []
    connect, look_up = socket.socket.connect, socket.getaddrinfo

    def check(target, allowed):
        if not allowed:
            strays.append(target)
            raise OSError(f"the test did not start {target}")

    def fenced_connect(self, address):
        check(address, address[:2] in addresses)
        return connect(self, address)

    def fenced_look_up(host, *arguments, **options):
        check(host, any(host == address for address, _ in addresses))
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket.socket, "connect", fenced_connect)
    monkeypatch.setattr(socket, "getaddrinfo", fenced_look_up)
    monkeypatch.setenv("no_proxy", ",".join(f"127.0.0.{n}" for n in range(1, 5)) + ",.test")
    for variable in list(os.environ):
        if variable.startswith(("BRAVE_", "SERPER_", "SEARXNG_", "DDGS_", "NAMESAKES_CONTACT")):
            monkeypatch.delenv(variable)
    monkeypatch.setattr(retries, "_FIRST_BACKOFF", 0.01)
    yield addresses
    assert not strays


@pytest.fixture
def serve(started):
    sites = []

    def serve(routes, address="127.0.0.1", tls=None):
        site = Site(routes, address)
        if tls:
            site.socket = tls.wrap_socket(site.socket, server_side=True)
        started.add(site.server_address)
        sites.append(site)
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        return site

    yield serve
    for site in sites:
        site.closing.set()
        site.shutdown()
        site.server_close()


@pytest.fixture
def read_as(tmp_path):
    """Writes a file and reads its pages."""

    def read_as(file_name, content):
        path = tmp_path / file_name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return namesakes.read(path)

    return read_as

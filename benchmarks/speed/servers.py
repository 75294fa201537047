"""The HTTP API and the MCP server, each in a process of its own."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Any

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from benchmarks.speed.inputs import NAME
from benchmarks.speed.timing import NAMESAKES

Tool = Callable[..., None]
"""Calls an MCP tool by its name, with its arguments."""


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


@contextmanager
def running_mcp() -> Iterator[Tool]:
    server = StdioServerParameters(command=str(NAMESAKES), args=["mcp"], env=dict(os.environ))
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server)) as client,
    ):

        def call(tool: str, **arguments: Any) -> None:
            answer = portal.call(client.call_tool, tool, arguments)
            assert not answer.is_error, answer

        yield call

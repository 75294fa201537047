"""A real Dask scheduler and single-threaded workers, which can use no address but loopback."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

_DASK = """
import sys
def fence(event, arguments):
    if event in ("socket.bind", "socket.connect") and arguments[1][0] != "127.0.0.1":
        raise RuntimeError(f"{event} to {arguments[1]}")
sys.addaudithook(fence)
from dask.__main__ import main
main()
"""
# Even with no dashboard, each process serves its health over HTTP.
_PRIVATE = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_PATIENCE = 60


class Cluster(NamedTuple):
    address: str
    scheduler: subprocess.Popen[bytes]
    workers: list[subprocess.Popen[bytes]]


@contextmanager
def loopback_cluster(size: int) -> Iterator[Cluster]:
    """The workers have no nanny, so one that is killed stays dead."""
    from distributed import Client

    with tempfile.TemporaryDirectory() as folder, ExitStack() as processes:

        def start(*arguments: str) -> subprocess.Popen[bytes]:
            command = [sys.executable, "-c", _DASK, *arguments, *_PRIVATE]
            log = processes.enter_context(Path(folder, "log").open("ab"))
            process = subprocess.Popen(
                command, cwd=folder, env=os.environ | _ONE_THREAD, stderr=log
            )
            processes.enter_context(process)
            processes.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        address = _address_in(Path(folder))
        options = ("--nthreads", "1", "--no-nanny", "--local-directory", folder)
        workers = [start("worker", address, *options) for _ in range(size)]
        with Client(address, set_as_default=False) as client:  # type: ignore[no-untyped-call]
            client.wait_for_workers(size, timeout=_PATIENCE)
        yield Cluster(address, scheduler, workers)


def _address_in(folder: Path) -> str:
    for _ in range(_PATIENCE * 20):
        try:
            return str(json.loads((folder / "scheduler.json").read_text())["address"])
        except (OSError, ValueError):
            time.sleep(0.05)
    raise RuntimeError(f"the scheduler did not start:\n{(folder / 'log').read_text()}")

"""Runs a native reader in a process of its own, which is ended if it takes too much.

A small PDF or workbook can make its library ask for gigabytes, or abort, and neither can be caught
from within. One process serves all calls in turn, and is replaced only after it has been ended.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from namesakes import limits

Value = TypeVar("Value")

_COMMAND = ("-P", "-c", "from namesakes.isolation import serve; serve()")
_POLL_SECONDS = 0.02


class Stopped(Exception):
    """The reader did not finish. The message says why, and follows the name of what it read."""


class _Reader:
    def __init__(self) -> None:
        import psutil

        self._process = subprocess.Popen(
            [sys.executable, *_COMMAND],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )
        self._requests, self._replies = cast(Any, (self._process.stdin, self._process.stdout))
        try:
            # On Windows, a virtual environment's Python only launches the real one.
            self._watched = psutil.Process(pickle.load(self._replies))
        except EOFError as error:
            self._close()
            raise Stopped(f"cannot be read, as {sys.executable} does not start") from error
        self.owner = os.getpid()

    def is_usable(self) -> bool:
        """A forked process must not share its parent's pipes."""
        return self.owner == os.getpid() and self._process.poll() is None

    def call(self, request: object, memory: int, seconds: float) -> tuple[Any, Exception | None]:
        done, late = threading.Event(), threading.Event()
        watcher = threading.Thread(target=self._watch, args=(memory, seconds, done, late))
        watcher.start()
        try:
            pickle.dump((memory, request), self._requests)
            self._requests.flush()
            return cast(tuple[Any, Exception | None], pickle.load(self._replies))
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            self.end()
            if late.is_set():
                raise Stopped(f"takes more than {seconds:,.0f} s to read") from error
            cause = f"takes more than {memory / limits.MB:,.0f} MB to read, or crashes its reader"
            raise Stopped(cause) from error
        except BaseException:  # after Ctrl-C, its reply would be taken for that of the next call
            self.end()
            raise
        finally:
            done.set()
            watcher.join()

    def _watch(
        self, memory: int, seconds: float, done: threading.Event, late: threading.Event
    ) -> None:
        """Processor time counts, so that a busy machine reads what an idle one does."""
        import psutil

        with suppress(psutil.NoSuchProcess):
            deadline = sum(self._watched.cpu_times()[:2]) + seconds
            while not done.wait(_POLL_SECONDS):
                if sum(self._watched.cpu_times()[:2]) > deadline:
                    late.set()
                if late.is_set() or self._watched.memory_info().rss > memory:
                    self._watched.kill()

    def end(self) -> None:
        import psutil

        if self.owner == os.getpid():
            with suppress(psutil.NoSuchProcess):
                self._watched.kill()
            self._close()

    def _close(self) -> None:
        with suppress(OSError):
            self._requests.close()
        self._replies.close()
        self._process.wait()


_turn = threading.Lock()
_reader: _Reader | None = None


def isolated(read: Callable[..., Value], data: bytes, *arguments: object) -> Value:
    """What `read(data, *arguments)` returns or raises. It must be a function of a module."""
    global _reader
    memory, seconds = limits.reader_memory(len(data)), limits.reader_seconds(len(data))
    with _turn:
        if _reader is None or not _reader.is_usable():
            _end_reader()
            _reader = _Reader()
        value, error = _reader.call((read, (data, *arguments)), memory, seconds)
    if error:
        raise error
    return cast(Value, value)


@atexit.register
def _end_reader() -> None:
    if _reader:
        _reader.end()


def serve() -> None:
    """The reader's side. It ends when its parent's pipe closes."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not get into a reply
    reply: object = os.getpid()
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        memory, (read, arguments) = pickle.load(sys.stdin.buffer)
        _cap_memory(2 * memory)
        try:
            reply = read(*arguments), None
        except MemoryError:
            return
        except Exception as error:
            reply = None, error


def _cap_memory(size: int) -> None:
    """Holds where the parent cannot: against one vast allocation, or once it has been killed."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # the user's own limit is lower
            hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
            resource.setrlimit(resource.RLIMIT_DATA, (size, hard))

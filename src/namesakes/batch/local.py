"""Workers on this machine's cores."""

import gc
import os
import signal
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

from loky import BrokenProcessPool, ProcessPoolExecutor, cpu_count

from namesakes.batch.workers import Died, Item, Value

_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class LocalPool:
    """Each process has an executor of its own, as a death ends all the tasks of an executor."""

    def __init__(self, size: int, threads: int) -> None:
        self._size = size
        self._environment = dict.fromkeys(_THREAD_LIMITS, str(threads))
        self._latest: dict[ProcessPoolExecutor, Future[Any]] = {}

    def room(self) -> int:
        return self._size

    def submit(self, task: Callable[[Item], Value], item: Item) -> Future[Value]:
        idle = [executor for executor, future in self._latest.items() if future.done()]
        executor = idle[0] if idle else self._start()
        try:
            self._latest[executor] = executor.submit(task, item)
        except BrokenProcessPool:
            del self._latest[executor]
            executor.shutdown()
            return self.submit(task, item)
        return self._latest[executor]

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            1, initializer=_settle, initargs=(os.getpid(),), env=self._environment
        )

    def result(self, future: Future[Value]) -> Value:
        try:
            return future.result()
        except BrokenProcessPool as error:
            raise Died from error

    def close(self) -> None:
        for executor in self._latest:
            executor.shutdown(kill_workers=True)


@contextmanager
def local_pool(workers: int | None, most_tasks: int | None) -> Iterator[LocalPool]:
    """With fewer tasks than cores, each gets several threads."""
    cores: int = cpu_count()
    size = min(workers or cores, most_tasks or workers or cores)
    pool = LocalPool(size, threads=1 if workers else cores // size)
    with warnings.catch_warnings():
        # loky takes the loading of our models for a leak.
        warnings.filterwarnings("ignore", "A worker (was restarted|stopped)", module="loky")
        try:
            yield pool
        finally:
            pool.close()


def _settle(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its workers
    gc.set_threshold(200_000)  # a run makes many small objects and few cycles
    if os.name == "posix":
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A parent that is killed cannot end its workers."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)

"""Runs tasks on any pool of workers, and outlives the workers that die."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Protocol, TypeVar

Item = TypeVar("Item")
Value = TypeVar("Value")

DIED = "its worker died each time it was tried, perhaps for lack of memory"
_TRIES_ALONE = 2
_PATIENCE = 2.0
"""Seconds to wait before asking whether the pool has grown."""


class Died(Exception):
    """The worker ended before its task did."""


class Pool(Protocol):
    def room(self) -> int:
        """How many tasks it should hold at once. At least one."""

    def submit(self, task: Callable[[Item], Value], item: Item) -> Future[Value]: ...

    def result(self, future: Future[Value]) -> Value:
        """Raises `Died`, or what the task raised."""


def run_each(
    pool: Pool, task: Callable[[Item], Value], items: Iterable[Item]
) -> Iterator[tuple[Item, Value | Died]]:
    """Each item with its value, as they finish.

    Those that lost their worker come last and run alone, so that none takes the blame for another.
    """
    lost = []
    for item, future in _finished(pool, task, items):
        try:
            yield item, pool.result(future)
        except Died:
            lost.append(item)
    for item in lost:
        yield item, _alone(pool, task, item)


def _alone(pool: Pool, task: Callable[[Item], Value], item: Item) -> Value | Died:
    for _, future in _finished(pool, task, [item] * _TRIES_ALONE, most=1):
        with suppress(Died):
            return pool.result(future)
    return Died(DIED)


def _finished(
    pool: Pool, task: Callable[[Item], Value], items: Iterable[Item], most: int | None = None
) -> Iterator[tuple[Item, Future[Value]]]:
    running: dict[Future[Value], Item] = {}
    done: SimpleQueue[Future[Any]] = SimpleQueue()
    for item in items:
        future = pool.submit(task, item)
        running[future] = item
        future.add_done_callback(done.put)
        while len(running) >= (most or pool.room()):
            with suppress(Empty):
                future = done.get(timeout=_PATIENCE)
                yield running.pop(future), future
    while running:
        future = done.get()
        yield running.pop(future), future

"""Progress of long steps. Stages report through `track`; an interface chooses how to show it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

Listener = Callable[[str, int, int | None], None]
"""Called with the step's description, the items done, and their total if it is known."""

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(step: str, done: int, total: int | None) -> None:
    if listener := _listener.get():
        listener(step, done, total)


def track(items: Iterable[T], step: str, total: int | None = None) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        yield item
        report(step, done, total)

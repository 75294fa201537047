"""Puts a wait to use. The encoder runs outside Python's lock, so other work can go on meanwhile."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_chore: ContextVar[Callable[[], object] | None] = ContextVar("chore", default=None)


@contextmanager
def meanwhile(chore: Callable[[], object]) -> Iterator[None]:
    """The chore may be run any number of times, or never."""
    token = _chore.set(chore)
    try:
        yield
    finally:
        _chore.reset(token)


def before_waiting() -> None:
    if chore := _chore.get():
        chore()

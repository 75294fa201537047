"""Work on many pages, a portion at a time, which the command shares with forked helpers.

The portions are the same with any number of helpers, and so are the results. What a helper fails
to deliver is done again by its parent, so an error is raised there, as it would be without help.
"""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from math import ceil
from threading import Lock
from typing import BinaryIO, Generic, NoReturn, TypeVar

from namesakes.progress import report

Input = TypeVar("Input")
Output = TypeVar("Output")

_PORTIONS, _SMALLEST, _LARGEST = 24, 4, 200
_PORTIONS_EACH = 3
"""A process that gets fewer saves less than it costs."""
_MOST_PROCESSES = 4
"""More gain little, as each loads tables of its own and the later steps run in one."""
_TICKET = 2
"""The bytes of a portion's number."""

no_forks = Lock()
"""Another thread holds it while it imports or prints, which a helper could never finish."""
_processes: ContextVar[int] = ContextVar("processes", default=1)


@contextmanager
def on_all_cores() -> Iterator[None]:
    """Only for a process that is ours alone: a fork would strand the locks of others' threads."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    token = _processes.set(min(cores, _MOST_PROCESSES))
    try:
        yield
    finally:
        _processes.reset(token)


@dataclass(frozen=True)
class InPortions(Generic[Input, Output]):
    """Gives what `compute` gives for all the items, and reports progress as `doing`."""

    doing: str
    compute: Callable[[Sequence[Input]], Sequence[Output]]
    dump: Callable[[Output], bytes]
    load: Callable[[Input, bytes], Output]
    meanwhile: Callable[[], object] = lambda: None
    """What the parent does before it joins in. Without helpers, it is not called."""

    def __call__(self, items: Sequence[Input]) -> list[Output]:
        size = min(max(ceil(len(items) / _PORTIONS), _SMALLEST), _LARGEST)
        portions = [items[start : start + size] for start in range(0, len(items), size)]
        done: dict[int, Sequence[Output]] = {}

        def work(number: int) -> None:
            done[number] = self.compute(portions[number])
            report(self.doing, min((max(done) + 1) * size, len(items)), len(items))

        if (helpers := min(_processes.get(), len(portions) // _PORTIONS_EACH) - 1) > 0:
            done |= self._helped(portions, helpers, work)
        for number in sorted(set(range(len(portions))) - set(done)):
            work(number)
        if items:
            report(self.doing, len(items), len(items))
        return [value for number in sorted(done) for value in done[number]]

    def _helped(
        self, portions: Sequence[Sequence[Input]], helpers: int, work: Callable[[int], None]
    ) -> dict[int, list[Output]]:
        """The helpers' portions. Each process takes the next one whenever it is free."""
        with ExitStack() as stack:
            deliveries = []
            tickets = stack.enter_context(_queue(len(portions)))
            with suppress(OSError):  # no more processes are allowed
                for _ in range(helpers):
                    file = stack.enter_context(os.fdopen(os.memfd_create("portions"), "w+b"))
                    with no_forks:
                        helper = os.fork()
                    if not helper:
                        self._help(portions, tickets, file)
                    stack.callback(_end, helper)
                    deliveries.append(_delivered(helper, file))
            self.meanwhile()
            for number in _drawn(tickets):
                work(number)
            return {
                number: list(map(self.load, portions[number], dumped))
                for delivery in deliveries
                for number, dumped in delivery
            }

    def _help(
        self, portions: Sequence[Sequence[Input]], tickets: BinaryIO, file: BinaryIO
    ) -> NoReturn:
        parent = os.getppid()
        try:
            gc.freeze()  # collecting the parent's garbage could close its databases
            for number in _drawn(tickets):
                if os.getppid() != parent:  # it has been killed
                    break
                pickle.dump((number, list(map(self.dump, self.compute(portions[number])))), file)
                file.flush()
        finally:
            os._exit(0)  # the parent's buffers and exit handlers are not ours to run


def _queue(count: int) -> BinaryIO:
    """A pipe of the portions' numbers. Each goes to only one of its readers."""
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb") as file:
        file.writelines(number.to_bytes(_TICKET) for number in range(count))
    return os.fdopen(reading, "rb", buffering=0)


def _drawn(tickets: BinaryIO) -> Iterator[int]:
    while ticket := tickets.read(_TICKET):
        yield int.from_bytes(ticket)


def _delivered(helper: int, file: BinaryIO) -> Iterator[tuple[int, list[bytes]]]:
    """Once it has ended. If it was killed, its last record may be cut short."""
    with suppress(ChildProcessError):  # whoever started us has us ignore SIGCHLD
        os.waitpid(helper, 0)
    file.seek(0)
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(file)


def _end(helper: int) -> None:
    with suppress(ChildProcessError):  # it has been waited for
        if not os.waitpid(helper, os.WNOHANG)[0]:
            os.kill(helper, signal.SIGKILL)
            os.waitpid(helper, 0)

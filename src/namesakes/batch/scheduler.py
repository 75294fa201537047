"""Workers of a Dask scheduler. They must run this same program, and see the same files."""

import pickle
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from namesakes.batch.workers import Died, Item, Value
from namesakes.errors import WorkerError
from namesakes.fingerprints import code_fingerprint

_SECONDS_BETWEEN_COUNTS = 2.0
_LEAST_ROOM = 4


class DaskPool:
    def __init__(self, client: Any, shared: Sequence[Path], warn: Callable[[str], None]) -> None:
        self._client, self._shared, self._warn = client, tuple(map(str, shared)), warn
        self._executor = client.get_executor(pure=False)
        self._address: str = client.scheduler.address
        self._threads: int | None = None
        self._counted = -_SECONDS_BETWEEN_COUNTS

    def room(self) -> int:
        """A task in reserve for each thread, by which an adaptive cluster also knows to grow."""
        if time.monotonic() - self._counted >= _SECONDS_BETWEEN_COUNTS:
            with self._connected(OSError):
                threads = sum(self._client.nthreads().values())
            if not threads and self._threads != 0:
                self._warn(f"waiting for workers; start one with `dask worker {self._address}`")
            self._threads, self._counted = threads, time.monotonic()
        return max(2 * (self._threads or 0), _LEAST_ROOM)

    def submit(self, task: Callable[[Item], Value], item: Item) -> Future[Value]:
        import cloudpickle

        # Sent as bytes, so that the scheduler needs no namesakes, and a worker that lacks it or
        # has another version fails the task, not the message that carries it.
        sent = code_fingerprint(), self._shared, cloudpickle.dumps(partial(task, item))

        def namesakes_task() -> Any:
            from namesakes.batch.scheduler import run_sent

            return run_sent(*sent)

        with self._connected(OSError):
            future: Future[Value] = self._executor.submit(namesakes_task)
        return future

    def result(self, future: Future[Value]) -> Value:
        from distributed import KilledWorker

        try:
            with self._connected(CancelledError):
                return future.result()
        except KilledWorker as error:
            raise Died from error
        except ImportError as error:
            raise WorkerError(f"a worker cannot run namesakes ({error}); install it") from error

    @contextmanager
    def _connected(self, sign_of_loss: type[Exception]) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, sign_of_loss) or self._client.status != "running":
                raise WorkerError(
                    f"lost the scheduler at {self._address}; run the batch again to resume"
                ) from error
            raise


def run_sent(program: str, shared: Sequence[str], task: bytes) -> Any:
    if program != code_fingerprint():
        raise WorkerError("a worker has another version of namesakes; install the same on each")
    for path in map(Path, shared):
        if not path.exists():
            raise WorkerError(f"a worker cannot see {path}; put it on a shared file system")
    return pickle.loads(task)()


@contextmanager
def dask_pool(
    address: str, shared: Sequence[Path], warn: Callable[[str], None]
) -> Iterator[DaskPool]:
    try:
        from distributed import Client
    except ImportError as error:
        raise WorkerError("a scheduler needs Dask: pip install 'namesakes[dask]'") from error
    try:
        client: Any = Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, RuntimeError) as error:
        cause = " ".join(str(error).split())
        raise WorkerError(f"cannot reach a Dask scheduler at {address}: {cause}") from error
    with client:
        yield DaskPool(client, shared, warn)

"""Long work that runs in the background, one job at a time, and reports its progress."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock, Thread
from typing import Literal

from namesakes.errors import InputError, NamesakesError
from namesakes.progress import reporting_to
from namesakes.web.wording import for_the_app

MAX_WAITING = 20
_REMEMBERED = 100
_WAITING = "Waiting for other work"
_CANCELLED = "cancelled, and nothing was changed"


class _Cancelled(BaseException):
    """Like Ctrl+C, it must pass every handler on its way out of the work."""


@dataclass
class Job:
    """Work in the background. Ask for it again until its state is not `running`."""

    id: str
    case: str
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    step: str = _WAITING
    done: int = 0
    total: int | None = None
    message: str = ""
    warnings: list[str] = field(default_factory=list)
    addition: int | None = None
    """Its number in the case's history of pages."""
    cancelling: bool = False

    def advance(self, step: str, done: int = 0, total: int | None = None) -> None:
        if self.cancelling:
            raise _Cancelled
        self.step, self.done, self.total = step, done, total

    def warn(self, warning: str) -> None:
        self.warnings.append(for_the_app(warning))


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._dismissed: set[str] = set()
        self._listing, self._turn = Lock(), Lock()

    def start(self, case: str, work: Callable[[Job], str]) -> Job:
        """`work` returns what to tell the user. It must call `advance` before it does anything."""
        if sum(job.state == "running" for job in self.current()) >= MAX_WAITING:
            raise InputError(f"{MAX_WAITING} jobs are waiting already: try again later")
        job = Job(secrets.token_hex(8), case)
        with self._listing:
            ended = [other.id for other in self._jobs.values() if other.state != "running"]
            for old in ended[:-_REMEMBERED]:
                del self._jobs[old]
            self._dismissed.intersection_update(self._jobs)
            self._jobs[job.id] = job
        # A daemon, so that Ctrl+C need not wait for a search. A case is written in one transaction.
        Thread(target=self._run, args=(job, work), daemon=True).start()
        return job

    def get(self, job_id: str) -> Job | None:
        with self._listing:
            if job_id == "latest":
                return next(reversed(self._jobs.values()), None)
            return self._jobs.get(job_id)

    def current(self) -> list[Job]:
        """Those that are running, and those whose outcome nobody has dismissed."""
        with self._listing:
            return [
                job
                for job in self._jobs.values()
                if job.state == "running" or job.id not in self._dismissed
            ]

    def cancel(self, job: Job) -> None:
        """It stops at its next step. If it has none left, it ends as done."""
        with self._listing:
            if job.state == "running":
                job.cancelling = True
                if job.step == _WAITING:
                    job.message, job.state = _CANCELLED, "cancelled"

    def dismiss(self, job: Job) -> None:
        with self._listing:
            self._dismissed.add(job.id)

    def forget(self, case: str) -> None:
        with self._listing:
            for job in list(self._jobs.values()):
                if job.case.casefold() == case.casefold() and job.state != "running":
                    del self._jobs[job.id]

    def _run(self, job: Job, work: Callable[[Job], str]) -> None:
        with self._turn, reporting_to(job.advance):
            with self._listing:
                job.step = "Starting"
            try:
                job.message, job.state = work(job), "done"
            except _Cancelled:
                job.message, job.state = _CANCELLED, "cancelled"
            except NamesakesError as error:
                job.message, job.state = for_the_app(str(error)), "failed"
            except Exception:
                job.message, job.state = "a bug stopped the work; see the terminal", "failed"
                raise

"""Long work that runs in the background, one job at a time, and reports its progress."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock, Thread
from typing import Literal

from namesakes.errors import InputError, NamesakesError
from namesakes.output.plain import printable
from namesakes.progress import reporting_to

MAX_WAITING = 20
_REMEMBERED = 100


@dataclass
class Job:
    """Work in the background. Ask for it again until its state is not `running`."""

    id: str
    case: str
    state: Literal["running", "done", "failed"] = "running"
    step: str = "Waiting for other work"
    done: int = 0
    total: int | None = None
    message: str = ""
    warnings: list[str] = field(default_factory=list)

    def advance(self, step: str, done: int = 0, total: int | None = None) -> None:
        self.step, self.done, self.total = step, done, total

    def warn(self, warning: str) -> None:
        self.warnings.append(printable(warning))


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._listing, self._turn = Lock(), Lock()

    def start(self, case: str, work: Callable[[Job], str]) -> Job:
        """`work` returns what to tell the user."""
        if len(self.running()) >= MAX_WAITING:
            raise InputError(f"{MAX_WAITING} jobs are waiting already: try again later")
        job = Job(secrets.token_hex(8), case)
        with self._listing:
            ended = [other.id for other in self._jobs.values() if other.state != "running"]
            for old in ended[:-_REMEMBERED]:
                del self._jobs[old]
            self._jobs[job.id] = job
        # A daemon, so that Ctrl+C need not wait for a search. A case is written in one transaction.
        Thread(target=self._run, args=(job, work), daemon=True).start()
        return job

    def get(self, job_id: str) -> Job | None:
        return self._jobs.get(job_id)

    def running(self) -> list[Job]:
        with self._listing:
            return [job for job in self._jobs.values() if job.state == "running"]

    def forget(self, case: str) -> None:
        with self._listing:
            for job in list(self._jobs.values()):
                if job.case.casefold() == case.casefold() and job.state != "running":
                    del self._jobs[job.id]

    def _run(self, job: Job, work: Callable[[Job], str]) -> None:
        with self._turn, reporting_to(job.advance):
            try:
                job.message, job.state = work(job), "done"
            except NamesakesError as error:
                job.message, job.state = printable(str(error)), "failed"
            except Exception:
                job.message, job.state = "a bug stopped the work; see the terminal", "failed"
                raise

"""What one running app holds: its options, its open cases and its jobs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request

from namesakes.cases import Case, CaseExists
from namesakes.cases.location import file_of
from namesakes.errors import InputError
from namesakes.methods import DEFAULT_METHOD, method_named
from namesakes.output.html.rendering import counted
from namesakes.progress import reporting_to
from namesakes.sources.download import Downloader
from namesakes.values.name import parse_name
from namesakes.web.jobs import Jobs
from namesakes.web.rendering import CaseReport
from namesakes.web.timeline import timeline

_CASES_KEPT_OPEN = 4


class Target(NamedTuple):
    """Where pages go. With a name, they start the case."""

    case: str
    name: str | None
    method: str | None
    revision: int | None


class Outcome(NamedTuple):
    message: str
    warnings: tuple[str, ...] = ()
    addition: int | None = None


@dataclass
class Workspace:
    contacts: bool = False
    downloader: Downloader = field(default_factory=Downloader)
    jobs: Jobs = field(default_factory=Jobs)
    _open: dict[Path, Case] = field(default_factory=dict)
    _report: CaseReport | None = None
    _lock: Lock = field(default_factory=Lock)

    def case(self, case: str) -> Case:
        """An open case keeps its pages and evidence in memory, so the latest few stay open."""
        with self._lock:
            kept = self._open.pop(file_of(case), None)
        return self._keep(kept if kept and Case.exists(case) else Case(case))

    def report(self, case: Case) -> CaseReport:
        """The latest is kept while its case is unchanged, with the evidence that was shown."""
        result, report = case.result(contacts=self.contacts), self._report
        if report is None or report.result is not result:
            report = self._report = CaseReport(result, timeline(case))
        return report

    def name_in(self, target: Target) -> str:
        """The name that new pages are about. Refuses at once what `add` would refuse."""
        case, name, method, revision = target
        if name is None:
            opened = self.case(case)
            opened.check_revision(revision)
            if method not in (None, kept := opened.method.name):
                raise InputError(f"case {case!r} keeps the {kept} method, so leave out `method`")
            return opened.name
        parse_name(name)
        method_named(method or DEFAULT_METHOD)
        if Case.exists(case):
            raise CaseExists(
                f"there is already a case called {case!r}: add pages to it, "
                "or give the new case another name"
            )
        return name

    def add(self, target: Target, pages: Sequence[Any]) -> Outcome:
        case, name, method, revision = target
        if name is None:
            added = self.case(case).add(pages, revision=revision)
            return Outcome(str(added), addition=added.number)
        created = self._keep(Case.create(case, name, pages, method=method or DEFAULT_METHOD))
        with reporting_to(lambda *_: None):  # the case is saved, so it is too late to cancel
            result = created.result(self.contacts)
        size = counted(len(result.pages), "page")
        if result.people or not result.pages:
            return Outcome(f"The case is ready, with {size}.")
        advice = "correct the name if it is misspelt, and read the reasons under “Set aside”"
        return Outcome(f"The case has {size}, but none mentions {result.name}.", (advice,))

    def delete(self, case: str, revision: int | None) -> None:
        with self._lock:
            self._open.pop(file_of(case), None)
        self._report = None
        Case.remove(case, revision=revision)
        self.jobs.forget(case)

    def _keep(self, case: Case) -> Case:
        with self._lock:
            self._open[case.file] = case
            for oldest in list(self._open)[:-_CASES_KEPT_OPEN]:
                del self._open[oldest]
        return case


async def _workspace(request: Request) -> Workspace:
    workspace: Workspace = request.app.state.workspace
    return workspace


Here = Annotated[Workspace, Depends(_workspace)]


def _case(case: str, workspace: Here) -> Case:
    return workspace.case(case)


OpenCase = Annotated[Case, Depends(_case)]

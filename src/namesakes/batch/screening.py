"""A sheet of records in, one sheet of verdicts out. Each record is one job of a batch."""

import json
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from namesakes.batch.jobs import Job, StrPath, file_name, located
from namesakes.batch.launch import run_jobs
from namesakes.batch.records_table import RecordRow, read_records
from namesakes.batch.report import Outcome
from namesakes.batch.store import OUTDATED
from namesakes.batch.tally import Tally
from namesakes.cache import digest
from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.findings import Status
from namesakes.language.words import clean
from namesakes.methods import DEFAULT_METHOD
from namesakes.output.sheets import SheetRow, check_sheet, write_sheet
from namesakes.output.verdict_rows import COLUMNS


@dataclass(frozen=True, slots=True)
class Screened:
    record: str
    """Its id, or else its number among the records."""
    name: str
    status: Status | Literal["failed"]
    kept: bool = False
    """Whether it is from an earlier run with the same record, settings and sources."""
    error: str = ""


@dataclass(frozen=True)
class ScreeningReport:
    outcomes: tuple[Screened, ...] = field(repr=False)
    """One for each record, in the sheet's order."""
    corpus: Tally | None

    @property
    def failed(self) -> tuple[Screened, ...]:
        return tuple(outcome for outcome in self.outcomes if outcome.status == "failed")


def run_screening(
    records: StrPath,
    *sources: StrPath,
    output: StrPath,
    encoding: str | None = None,
    method: Method | str = DEFAULT_METHOD,
    contacts: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> ScreeningReport:
    """Write the verdicts on each record's pages to `output`: a .csv, .xlsx or .jsonl file.

    `records` is the path of a table. The rest is as for `run_batch`. Finished records are kept in
    a hidden folder beside `output`, so a second run does only what is missing or has changed.
    """
    table, sheet = Path(records), Path(output).absolute()
    check_sheet(sheet)
    rows = read_records(table, warn, encoding)
    if sheet.exists() and any(sheet.samefile(s) for s in (table, *sources) if Path(s).exists()):
        raise InputError(f"cannot write {sheet}: it is read by this run")
    jobs = [_job(row, table) for row in rows]
    if any(sheet.resolve() == source.resolve() for job in jobs for source in job.sources):
        raise InputError(f"cannot write {sheet}: it is a record's source")
    folder = sheet.with_name(f".{sheet.name}.work")
    distinct = list({job.file: job for job in reversed(jobs)}.values())[::-1]
    with run_jobs(
        distinct,
        table,
        sources,
        folder,
        method,
        contacts,
        workers,
        scheduler,
        warn,
        encoding,
        private=True,
    ) as report:
        outcomes = {job.file: done for job, done in zip(distinct, report.outcomes, strict=True)}
        _discard_others(folder, jobs)
        screened: list[Screened] = []

        def sheet_rows() -> Iterator[SheetRow]:
            for row, job in zip(rows, jobs, strict=True):
                summary, own = _rows_of(row, outcomes[job.file])
                screened.append(summary)
                yield from own

        write_sheet(sheet, COLUMNS, sheet_rows())
    return ScreeningReport(tuple(screened), report.corpus)


def _job(row: RecordRow, table: Path) -> Job:
    """Its file depends on what is asked, so a record may move in the sheet or get another id."""
    name, place = clean(row.listed.name), row.listed.place
    sources = tuple(dict.fromkeys(located(source, table) for source in row.listed.sources))
    asked = digest([name, row.aliases, str(row.record), sources, row.problem and place])
    file = f"{Path(file_name(name)).stem}-{asked}.json"
    return Job(name, sources, file, place, row.aliases, row.record, row.problem)


def _rows_of(row: RecordRow, outcome: Outcome) -> tuple[Screened, list[SheetRow]]:
    own = {"record": row.id, "name": outcome.name}
    if outcome.file is None:
        error = f"{row.listed.place}: {outcome.error}"
        failure: SheetRow = own | {"status": "failed", "reason": error}
        return Screened(row.id, outcome.name, "failed", error=error), [failure]
    rows = [verdict | own for verdict in json.loads(outcome.file.read_bytes())]
    return Screened(row.id, outcome.name, rows[0]["status"], outcome.status == "kept"), rows


def _discard_others(folder: Path, jobs: Sequence[Job]) -> None:
    """Nothing stays on someone who has been taken off the sheet."""
    wanted = {job.file for job in jobs}
    for path in [*folder.glob("*.json"), *folder.glob(f"*{OUTDATED}")]:
        if path.name not in wanted:
            with suppress(FileNotFoundError):
                path.unlink()

"""Many names or records in one run, on this machine's cores or on a Dask cluster."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path

from namesakes.batch.jobs import Names, StrPath, jobs_for
from namesakes.batch.launch import run_jobs
from namesakes.batch.report import REPORT_FILE, BatchReport, Outcome
from namesakes.batch.screening import Screened, ScreeningReport, run_screening
from namesakes.clusters import Method
from namesakes.methods import DEFAULT_METHOD

__all__ = [
    "REPORT_FILE",
    "BatchReport",
    "Outcome",
    "Screened",
    "ScreeningReport",
    "run_batch",
    "run_screening",
]


def run_batch(
    names: Names,
    *sources: StrPath,
    output: StrPath,
    encoding: str | None = None,
    method: Method | str = DEFAULT_METHOD,
    contacts: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    warn: Callable[[str], None] = warnings.warn,
) -> BatchReport:
    """Write one JSON file for each name into the folder `output`, or finish an earlier run there.

    `names` is the path of a table, a list of names, or a dict from each name to its own sources.
    `sources` are the corpus that the other names share. The work is done by `workers` processes,
    one for each core by default, or by the Dask `scheduler` at that address.
    `warn` is told of each name that fails, and of what cannot be read in the corpus.
    `encoding` is that of the table and sources that are not UTF-8 and declare none.
    """
    folder, jobs = Path(output).absolute(), jobs_for(names, warn, encoding)
    table = Path(names) if isinstance(names, str | os.PathLike) else None
    with run_jobs(
        jobs, table, sources, folder, method, contacts, workers, scheduler, warn, encoding
    ) as report:
        return report

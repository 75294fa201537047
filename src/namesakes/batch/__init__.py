"""Many names in one run, on this machine's cores or on a Dask cluster."""

import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from namesakes.batch.jobs import Job, Names, StrPath, jobs_for
from namesakes.batch.local import local_pool
from namesakes.batch.report import REPORT_FILE, BatchReport, Outcome
from namesakes.batch.run import Run
from namesakes.batch.scan import Corpus
from namesakes.batch.scheduler import dask_pool
from namesakes.batch.store import opened
from namesakes.batch.workers import Pool
from namesakes.cache import digest
from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.fingerprints import settings_fingerprint
from namesakes.methods import DEFAULT_METHOD, method_named
from namesakes.sources.paths import STANDARD_INPUT

__all__ = ["REPORT_FILE", "BatchReport", "Outcome", "run_batch"]


def run_batch(
    names: Names,
    *sources: StrPath,
    output: StrPath,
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
    """
    method = method_named(method) if isinstance(method, str) else method
    folder, jobs = Path(output).absolute(), jobs_for(names)
    table = Path(names) if isinstance(names, str | os.PathLike) else None
    if STANDARD_INPUT in map(Path, sources):
        raise InputError("a batch reads its corpus in parts and resumes, so save - to a file first")
    corpus = Corpus(tuple(Path(source).absolute() for source in sources), table)
    _check_sources(jobs, corpus)
    _check_output(folder, jobs, corpus)
    run = digest([settings_fingerprint(method, contacts), corpus.fingerprint])
    pool: AbstractContextManager[Pool]
    if scheduler is None:
        if workers is not None and workers < 1:
            raise InputError(f"workers must be 1 or more, not {workers}")
        pool = local_pool(workers, most_tasks=None if sources else len(jobs))
    elif workers is not None:
        raise InputError("a scheduler has its own workers, so leave out their number")
    else:
        pool = dask_pool(scheduler, [folder, *corpus.sources] if sources else [], warn)
    with pool as running, opened(folder, run) as store:
        return Run(jobs, corpus, store, warn).finish(method, contacts, running)


def _check_sources(jobs: Sequence[Job], corpus: Corpus) -> None:
    if not corpus.sources and not any(job.sources for job in jobs):
        raise InputError('no pages to read: give a shared corpus, or each name a "source"')
    if corpus.sources and all(job.sources for job in jobs):
        raise InputError(
            'every name has a "source" of its own, so the shared corpus would not be read: '
            "leave it out, or rename that column"
        )


def _check_output(folder: Path, jobs: Sequence[Job], corpus: Corpus) -> None:
    """Results among the sources would be read as pages by the next run."""
    real = folder.resolve()
    for source in {*corpus.sources, *(source for job in jobs for source in job.sources)}:
        if real.is_relative_to(os.path.realpath(source)):
            raise InputError(f"cannot write to {folder}: it is the source {source}, or lies in it")
    if corpus.names_table and corpus.names_table.resolve() == real / REPORT_FILE:
        raise InputError(f"the run would replace {corpus.names_table}; read the names from a copy")

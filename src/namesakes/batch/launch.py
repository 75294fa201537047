"""Checks what a batch or a screening is asked, and runs its jobs on the chosen workers."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from namesakes.batch.jobs import Job, StrPath
from namesakes.batch.local import local_pool
from namesakes.batch.piped import discard_piped, piped_file
from namesakes.batch.report import REPORT_FILE, BatchReport
from namesakes.batch.run import Run
from namesakes.batch.scan import Corpus
from namesakes.batch.scheduler import dask_pool
from namesakes.batch.store import opened
from namesakes.batch.workers import Pool
from namesakes.cache import digest
from namesakes.clusters import Method
from namesakes.errors import InputError
from namesakes.fingerprints import settings_fingerprint
from namesakes.methods import method_named
from namesakes.sources.paths import STANDARD_INPUT


@contextmanager
def run_jobs(
    jobs: Sequence[Job],
    table: Path | None,
    sources: Sequence[StrPath],
    folder: Path,
    method: Method | str,
    contacts: bool,
    workers: int | None,
    scheduler: str | None,
    warn: Callable[[str], None],
    encoding: str | None,
    private: bool = False,
) -> Iterator[BatchReport]:
    """The folder is locked until the block ends. Only its owner can read a `private` one."""
    method = method_named(method) if isinstance(method, str) else method
    corpus = Corpus(tuple(Path(source).absolute() for source in sources), table, encoding)
    _check_sources(jobs, corpus)
    _check_output(folder, jobs, corpus)
    if scheduler is None and workers is not None and workers < 1:
        raise InputError(f"workers must be 1 or more, not {workers}")
    if scheduler is not None and workers is not None:
        raise InputError("a scheduler has its own workers, so leave out their number")
    paths = list(map(Path, sources))
    with piped_file(folder, private) if STANDARD_INPUT in paths else nullcontext() as piped:
        if piped:
            files = (piped if path == STANDARD_INPUT else path.absolute() for path in paths)
            corpus = Corpus(tuple(files), table, encoding, piped)
        run = digest([settings_fingerprint(method, contacts), corpus.fingerprint])
        pool: AbstractContextManager[Pool]
        if scheduler is None:
            pool = local_pool(workers, most_tasks=None if sources else len(jobs))
        else:
            pool = dask_pool(scheduler, [folder, *corpus.sources] if sources else [], warn)
        with pool as running, opened(folder, run, private) as store:
            discard_piped(store.work, but=piped)
            yield Run(jobs, corpus, store, warn).finish(method, contacts, running)


def _check_sources(jobs: Sequence[Job], corpus: Corpus) -> None:
    if not (jobs := [job for job in jobs if not job.problem]):
        return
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

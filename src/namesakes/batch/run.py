"""One run over a folder of results: what is current is kept, and the rest is made."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from namesakes.batch.jobs import Job
from namesakes.batch.report import REPORT_FILE, BatchReport, Outcome
from namesakes.batch.scan import Corpus, discard_scans, scan
from namesakes.batch.store import Made, Store
from namesakes.batch.tally import Tally
from namesakes.batch.tasks import Subject, make_result
from namesakes.batch.workers import Died, Pool, run_each
from namesakes.cache import digest
from namesakes.clusters import Method
from namesakes.errors import InputError, NamesakesError
from namesakes.fingerprints import files_fingerprint
from namesakes.progress import track
from namesakes.sources.paths import source_files
from namesakes.values.name import parse_name

_MOST_DAMAGED_FILES_SHOWN = 20
_MARKUP = re.compile(r"</?\w+>|&#?\w+;|&nbsp")


class Run:
    def __init__(
        self, jobs: Sequence[Job], corpus: Corpus, store: Store, warn: Callable[[str], None]
    ) -> None:
        self._jobs = {job.file: job for job in jobs}
        self._corpus, self._store, self._warn = corpus, store, warn
        self._fingerprints: dict[str, str] = {}
        self._outcomes: dict[str, Outcome] = {}

    def finish(self, method: Method, contacts: bool, pool: Pool) -> BatchReport:
        (self._store.folder / REPORT_FILE).unlink(missing_ok=True)
        subjects = self._subjects(self._pending(), pool)
        tally = Tally.from_json(note) if (note := self._store.note) else None
        if tally:
            self._report_unread(tally)
        made = _made(subjects, partial(make_result, method, contacts, self._corpus.encoding), pool)
        for subject, result in track(made, "Telling people apart", len(subjects)):
            self._record(self._jobs[subject.file], result)
        discard_scans(self._store.work)
        report = BatchReport(tuple(self._outcomes[file] for file in self._jobs), tally)
        report.save(self._store.folder)
        return report

    def _pending(self) -> list[Job]:
        for job in track(self._jobs.values(), "Checking sources", len(self._jobs)):
            try:
                self._fingerprints[job.file] = self._fingerprint(job)
            except NamesakesError as error:
                self._fingerprints[job.file] = ""
                self._fail(job, str(error))
        current = self._store.keep_current(self._fingerprints)
        for job in self._jobs.values():
            if counts := current.get(job.file):
                path = self._store.folder / job.file
                self._outcomes[job.file] = Outcome(job.name, "kept", path, *counts)
        return [job for job in self._jobs.values() if job.file not in self._outcomes]

    def _fingerprint(self, job: Job) -> str:
        if job.problem:
            raise InputError(job.problem)
        parse_name(job.name)
        if _MARKUP.search(job.name):  # its letters would count as words of the name
            raise InputError("the name holds HTML; write it as plain text")
        if not (job.sources or self._corpus.sources):
            raise InputError("it has no source, and no shared corpus is given")
        try:
            own = [files_fingerprint(source_files(source, job.name)) for source in job.sources]
        except OSError as error:
            raise InputError(f"{error.filename}: {error.strerror}") from error
        return digest([job.name, job.sources, own])

    def _subjects(self, jobs: Sequence[Job], pool: Pool) -> list[Subject]:
        subjects = [_subject(job) for job in jobs if job.sources]
        if sharing := [job for job in jobs if not job.sources]:
            names = dict.fromkeys(name for job in sharing for name in (job.name, *job.aliases))
            found = scan(self._corpus, list(names), self._store.work, pool)
            self._store.note = found.tally.as_json()
            scanned = {subject.name: subject for subject in found.subjects}
            order = {name: place for place, name in enumerate(scanned)}
            for job in sorted(sharing, key=lambda job: order[job.name]):
                subjects.append(_subject(job, [scanned[n] for n in (job.name, *job.aliases)]))
        return subjects

    def _report_unread(self, tally: Tally) -> None:
        for reason, count in tally.unreadable.most_common():
            share = f"{count:,} of the corpus's {tally.pages:,} pages"
            self._warn(f"cannot read {share}: {reason} (such as {tally.examples[reason]})")
        for guess in tally.guesses:
            self._warn(guess)
        for damage in tally.damaged[:_MOST_DAMAGED_FILES_SHOWN]:
            self._warn(f"not read to its end: {damage}")
        if rest := tally.damaged[_MOST_DAMAGED_FILES_SHOWN:]:
            self._warn(f"{len(rest):,} more files were not read to their end")

    def _record(self, job: Job, result: Made | str | Died) -> None:
        if not isinstance(result, Made):
            self._fail(job, str(result))
            return
        for warning in result.warnings:
            self._warn(warning)
        self._store.save(job.file, self._fingerprints[job.file], result)
        path = self._store.folder / job.file
        self._outcomes[job.file] = Outcome(job.name, "done", path, result.pages, result.people)

    def _fail(self, job: Job, error: str) -> None:
        self._outcomes[job.file] = Outcome(job.name, "failed", error=error)
        place = f" ({job.place})" if job.place else ""
        self._warn(f"{job.name!r}{place} failed: {error}")


def _subject(job: Job, scanned: Sequence[Subject] = ()) -> Subject:
    """`scanned` is what a scan found for the name and for each alias."""
    found = [one for one in scanned if one.spill]
    spill = found[0].spill if found else None
    numbers = tuple(number for one in found for number in one.numbers)
    return Subject(job.name, job.sources, spill, numbers, job.aliases, job.record, job.file)


def _made(
    subjects: Sequence[Subject], make: Callable[[Subject], Made | str], pool: Pool
) -> Iterator[tuple[Subject, Made | str | Died]]:
    """A name with no pages is quicker done here than sent."""
    yield from run_each(pool, make, (s for s in subjects if s.sources or s.spill))
    yield from ((s, make(s)) for s in subjects if not (s.sources or s.spill))

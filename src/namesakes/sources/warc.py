"""Reads WARC archives: one page for each address, without its images, scripts and redirects."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from warcio.archiveiterator import WARCIterator
from warcio.exceptions import ArchiveLoadFailed
from warcio.recordloader import ArcWarcRecord

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.pages import Capture
from namesakes.sources.files import UNLIMITED, Unpacked, unpacked
from namesakes.sources.responses import status_problem, typed
from namesakes.sources.warc_http import final_status, is_whole, payload
from namesakes.sources.warc_segments import is_first_segment, is_last_segment, joined
from namesakes.sources.warc_writer import DETAILS, DETAILS_TYPE

_DAMAGED = "the archive is cut short, or was edited so that a record has the wrong length"
_REPEAT = "the archive refers to a copy in another record"
_ELSEWHERE = "the archive refers to a copy in another archive"
_UNDATED = "0000"
_ASSET_TYPE = re.compile(
    r"^(?:image|audio|video|font)/|css|script|json|font|wasm|protobuf|manifest|[/+](?:rss|atom)"
    r"|/xml$"
)
_ASSET_URL = re.compile(r"(?i)/robots\.txt$|\.(?:ico|png|jpe?g|gif|svg|css|js|woff2?|ttf)(?:\?|$)")


class Visit(NamedTuple):
    capture: Capture
    date: str = ""
    """When a crawler fetched it. Empty for a page that is from no crawl."""
    digest: str = ""
    whole: bool = True

    @property
    def standing(self) -> str:
        """Of several visits to an address, the latest whole one sorts last. Empty if `date` is."""
        # Without its Z, a time sorts before the same second with a fraction.
        return self.date and f"{self.whole:d} {self.date.removesuffix('Z')}"


def read_warc(path: Path) -> list[Capture]:
    with unpacked(path, limits.MAX_ARCHIVE_BYTES) as stream:
        return read_warcs(path, [stream])


def read_warcs(path: Path, streams: Iterable[Unpacked]) -> list[Capture]:
    """The files of one crawl, whose records may refer to each other."""
    visits = list(_Archive(path, limits.MAX_ARCHIVE_BYTES).visits(streams))
    originals = {v.digest: v for v in visits if v.digest and not v.capture.problem}
    latest: dict[str, Visit] = {}
    for visit in (_resolved(visit, originals) for visit in visits if visit.date):
        url = visit.capture.url
        latest[url] = max(visit, latest.get(url, visit), key=_rank)
    return [visit.capture for visit in (*(v for v in visits if not v.date), *latest.values())]


def _resolved(visit: Visit, originals: dict[str, Visit]) -> Visit:
    if visit.capture.problem != _REPEAT:
        return visit
    original = originals.get(visit.digest, Visit(Capture(problem=_ELSEWHERE)))
    return original._replace(
        capture=replace(original.capture, url=visit.capture.url), date=visit.date
    )


def _rank(visit: Visit) -> tuple[bool, str]:
    return not visit.capture.problem, visit.standing


def stream_warc(path: Path, start: int, end: int) -> Iterator[Visit]:
    """Every visit between two of the `record_starts`, with only one in memory at a time."""
    with unpacked(path, UNLIMITED, start, end) as stream:
        yield from _Archive(path, UNLIMITED).visits([stream])


def record_starts(path: Path) -> Iterator[int]:
    """The offsets at which reading may begin. They end at any damage, which reading reports.

    The records are walked, as a search for their signature would also find those of an archive
    that was itself crawled. An archive that is gzipped as a whole has only the first.
    """
    with suppress(ArchiveLoadFailed, AttributeError, OSError), path.open("rb") as file:
        records, previous, unfinished = WARCIterator(file, no_record_parse=True), None, 0
        for record in records:
            if records.err_count:
                return
            # Never between a saved page's details and its body, nor between a page's segments.
            if not unfinished and (previous != DETAILS_TYPE or record.content_type == DETAILS_TYPE):
                yield records.offset
            unfinished = max(0, unfinished + is_first_segment(record) - is_last_segment(record))
            previous = record.content_type


class _Archive:
    def __init__(self, path: Path, limit: int) -> None:
        self._path, self._limit = path, limit
        self._size = 0

    def visits(self, streams: Iterable[Unpacked]) -> Iterator[Visit]:
        try:
            yield from self._paired(joined(r for stream in streams for r in self._records(stream)))
        except (ArchiveLoadFailed, AttributeError) as error:  # warcio, on a record with no URI
            raise SourceError(f"{self._path}: not a WARC file, or a damaged one") from error

    def _records(self, stream: Unpacked) -> Iterator[ArcWarcRecord]:
        for record in (records := WARCIterator(stream)):
            yield record
            self._check_length(record)
        # warcio reads on past a record of the wrong length, and ignores a last one with no content.
        if records.err_count or records.offset < stream.position:
            raise SourceError(f"{self._path}: {_DAMAGED}")

    def _check_length(self, record: ArcWarcRecord) -> None:
        while record.raw_stream.read(limits.MB):
            pass
        if not record.rec_headers.get("Content-Length") or record.raw_stream.limit:
            raise SourceError(f"{self._path}: {_DAMAGED}")

    def _paired(self, records: Iterable[ArcWarcRecord]) -> Iterator[Visit]:
        """A page that `--save` wrote has its details in one record, and any body in the next."""
        waiting: dict[str, Capture] = {}
        for record in records:
            headers, visit = record.rec_headers, None
            if details := waiting.pop(headers.get("WARC-Concurrent-To"), None):
                visit = Visit(replace(details, body=self._body(record)))
            elif record.rec_type == "metadata" and record.content_type == DETAILS_TYPE:
                yield from map(Visit, waiting.values())
                waiting = {headers["WARC-Record-ID"]: self._details(record)}
            elif record.rec_type in ("response", "resource", "revisit", "conversion"):
                visit = self._visit(record)
            if visit:
                self._check_length(record)
                yield visit
        yield from map(Visit, waiting.values())

    def _details(self, record: ArcWarcRecord) -> Capture:
        try:
            details: dict[str, Any] = json.loads(self._body(record))
            kept: dict[str, Any] = {key: str(details[key]) for key in DETAILS if key in details}
            return Capture(**kept)
        except (ValueError, TypeError) as error:
            raise SourceError(f"{self._path}: {_DAMAGED}") from error

    def _visit(self, record: ArcWarcRecord) -> Visit | None:
        headers = record.rec_headers
        url = headers.get("WARC-Target-URI", "")
        if not url.startswith(("http://", "https://")) or _ASSET_URL.search(url):
            return None
        if (capture := self._page(record, url)) is None:
            return None
        date, digest = headers.get("WARC-Date") or _UNDATED, headers.get("WARC-Payload-Digest", "")
        # The answer to a HEAD request has no body, and a 204 neither.
        return Visit(capture, date, digest, is_whole(record) and capture.body != b"")

    def _page(self, record: ArcWarcRecord, url: str) -> Capture | None:
        status, http = final_status(record), record.http_headers
        content_type = http.get("Content-Type") if http else record.content_type
        capture = typed(Capture(url=url), content_type or "")
        if 300 <= status < 400 or _ASSET_TYPE.search(capture.media_type):
            return None
        if status >= 400:
            return replace(capture, problem=status_problem(status))
        if record.rec_type == "revisit":
            return replace(capture, problem=_REPEAT)
        body = self._body(record)
        if len(body) > limits.MAX_PAGE_BYTES:
            return replace(capture, problem=limits.page_too_large())
        return replace(capture, body=body)

    def _body(self, record: ArcWarcRecord) -> bytes:
        body = payload(record)
        self._size += len(body)
        if self._size > self._limit:
            raise SourceError(f"{self._path}: unpacked, its pages are {limits.over(self._limit)}")
        return body

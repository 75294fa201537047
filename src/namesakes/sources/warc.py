"""Reads WARC archives: one page for each address, without its images, scripts and redirects."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from warcio.archiveiterator import WARCIterator
from warcio.bufferedreaders import ChunkedDataReader
from warcio.exceptions import ArchiveLoadFailed
from warcio.recordloader import ArcWarcRecord

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.pages import Capture
from namesakes.sources.files import UNLIMITED, unpacked
from namesakes.sources.responses import status_problem, typed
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


def read_warc(path: Path) -> list[Capture]:
    saved: list[Capture] = []
    latest: dict[str, Visit] = {}
    by_digest: dict[str, Capture] = {}
    for visit in _Archive(path, limits.MAX_ARCHIVE_BYTES).visits():
        url = visit.capture.url
        if not visit.date:
            saved.append(visit.capture)
            continue
        if visit.capture.problem == _REPEAT:
            original = by_digest.get(visit.digest, Capture(problem=_ELSEWHERE))
            visit = visit._replace(capture=replace(original, url=url))
        elif visit.digest and not visit.capture.problem:
            by_digest[visit.digest] = visit.capture
        if url not in latest or _standing(visit) >= _standing(latest[url]):
            latest[url] = visit
    return [*saved, *(visit.capture for visit in latest.values())]


def _standing(visit: Visit) -> tuple[bool, str]:
    """Of several visits to an address, the latest that succeeded is kept."""
    return not visit.capture.problem, visit.date


def stream_warc(path: Path, start: int, end: int) -> Iterator[Visit]:
    """Every visit between two of the `record_starts`, with only one in memory at a time."""
    return _Archive(path, UNLIMITED).visits(start, end)


def record_starts(path: Path) -> Iterator[int]:
    """The offsets at which reading may begin. They end at any damage, which reading reports.

    The records are walked, as a search for their signature would also find those of an archive
    that was itself crawled. An archive that is gzipped as a whole has only the first.
    """
    with suppress(ArchiveLoadFailed, AttributeError, OSError), path.open("rb") as file:
        records, previous = WARCIterator(file, no_record_parse=True), None
        for record in records:
            if records.err_count:
                return
            if previous != DETAILS_TYPE or record.content_type == DETAILS_TYPE:
                yield records.offset  # never between a saved page's details and its body
            previous = record.content_type


class _Archive:
    def __init__(self, path: Path, limit: int) -> None:
        self._path, self._limit = path, limit
        self._size = 0

    def visits(self, start: int = 0, end: int = UNLIMITED) -> Iterator[Visit]:
        with unpacked(self._path, self._limit, start, end) as stream:
            records = WARCIterator(stream)
            try:
                yield from self._paired(records)
            except (ArchiveLoadFailed, AttributeError) as error:  # warcio, on a record with no URI
                raise SourceError(f"{self._path}: not a WARC file, or a damaged one") from error
        # warcio reads on past a record of the wrong length, and ignores a last one with no content.
        if records.err_count or records.offset < stream.position:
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
            while record.raw_stream.read(limits.MB):
                pass
            if not headers.get("Content-Length") or record.raw_stream.limit:
                raise SourceError(f"{self._path}: {_DAMAGED}")
            if visit:
                yield visit
        yield from map(Visit, waiting.values())

    def _details(self, record: ArcWarcRecord) -> Capture:
        try:
            details: dict[str, Any] = json.loads(self._body(record))
            return Capture(**{field: str(details[field]) for field in DETAILS if field in details})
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
        return Visit(capture, date, digest)

    def _page(self, record: ArcWarcRecord, url: str) -> Capture | None:
        http = record.http_headers
        code = http.get_statuscode() if http else ""
        status = int(code) if code.isdecimal() else 200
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
        """The decoded payload. It is read no further than it takes to see that it is too large."""
        http, stream = record.http_headers, record.raw_stream
        if http and "chunked" in http.get("Transfer-Encoding", "").lower():
            stream = ChunkedDataReader(stream)
        body: bytes = stream.read(limits.MAX_PAGE_BYTES + 1)
        if http and (encoding := http.get("Content-Encoding")):
            body = _decompressed(body, encoding)
        self._size += len(body)
        if self._size > self._limit:
            raise SourceError(f"{self._path}: unpacked, its pages are {limits.over(self._limit)}")
        return body


def _decompressed(body: bytes, encoding: str) -> bytes:
    """By httpx2, whose decoders give bounded pieces. Those of warcio have no bound."""
    import httpx2

    header = {b"Content-Encoding": encoding.lower().replace("x-gzip", "gzip").encode()}
    pieces: Iterator[bytes] = httpx2.Response(200, headers=header, content=[body]).iter_bytes()
    whole = bytearray()
    try:
        while len(whole) <= limits.MAX_PAGE_BYTES and (piece := next(pieces, None)) is not None:
            whole += piece
    except httpx2.DecodingError:
        # A crawler may cut a body short, or store it decoded and keep the header.
        return bytes(whole) or body
    return bytes(whole)

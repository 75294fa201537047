"""Reads WARC archives: one page for each address, without its images, scripts and redirects."""

import json
import re
from collections.abc import Iterator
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
from namesakes.sources.files import unpacked
from namesakes.sources.responses import status_problem, typed
from namesakes.sources.warc_writer import DETAILS, DETAILS_TYPE

_DAMAGED = "the archive is cut short, or was edited so that a record has the wrong length"
_ASSET_TYPE = re.compile(
    r"^(?:image|audio|video|font)/|css|script|json|font|wasm|protobuf|manifest|[/+](?:rss|atom)"
    r"|/xml$"
)
_ASSET_URL = re.compile(r"(?i)/robots\.txt$|\.(?:ico|png|jpe?g|gif|svg|css|js|woff2?|ttf)(?:\?|$)")


class _Visit(NamedTuple):
    succeeded: bool
    date: str
    capture: Capture


def read_warc(path: Path) -> list[Capture]:
    archive = _Archive(path)
    with unpacked(path, limits.MAX_ARCHIVE_BYTES) as stream:
        records = WARCIterator(stream)
        try:
            for record in records:
                archive.add(record)
        except (ArchiveLoadFailed, AttributeError) as error:  # warcio, on a record with no URI
            raise SourceError(f"{path}: not a WARC file, or a damaged one") from error
    # warcio reads on past a record of the wrong length, and ignores a last one with no content.
    if records.err_count or records.offset < stream.position:
        raise SourceError(f"{path}: {_DAMAGED}")
    return archive.captures()


class _Archive:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._saved: dict[str, Capture] = {}
        """The pages that `--save` wrote, by the id of the record of their details."""
        self._visits: dict[str, _Visit] = {}
        self._by_digest: dict[str, Capture] = {}
        self._size = 0

    def captures(self) -> list[Capture]:
        return [*self._saved.values(), *(visit.capture for visit in self._visits.values())]

    def add(self, record: ArcWarcRecord) -> None:
        headers = record.rec_headers
        if record.rec_type == "metadata" and record.content_type == DETAILS_TYPE:
            self._saved[headers["WARC-Record-ID"]] = self._details(record)
        elif (owner := headers.get("WARC-Concurrent-To")) in self._saved:
            self._saved[owner] = replace(self._saved[owner], body=self._body(record))
        elif record.rec_type in ("response", "resource", "revisit", "conversion"):
            self._visit(record)
        while record.raw_stream.read(limits.MB):
            pass
        if not headers.get("Content-Length") or record.raw_stream.limit:
            raise SourceError(f"{self._path}: {_DAMAGED}")

    def _details(self, record: ArcWarcRecord) -> Capture:
        try:
            details: dict[str, Any] = json.loads(self._body(record))
            return Capture(**{field: str(details[field]) for field in DETAILS if field in details})
        except (ValueError, TypeError) as error:
            raise SourceError(f"{self._path}: {_DAMAGED}") from error

    def _visit(self, record: ArcWarcRecord) -> None:
        """Of several visits to an address, the latest that succeeded is kept."""
        url = record.rec_headers.get("WARC-Target-URI", "")
        if not url.startswith(("http://", "https://")) or _ASSET_URL.search(url):
            return
        if capture := self._page(record, url):
            visit = _Visit(not capture.problem, record.rec_headers.get("WARC-Date", ""), capture)
            if url not in self._visits or visit[:2] >= self._visits[url][:2]:
                self._visits[url] = visit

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
        digest = record.rec_headers.get("WARC-Payload-Digest", "")
        if record.rec_type == "revisit":
            elsewhere = Capture(problem="the archive refers to a copy in another archive")
            return replace(self._by_digest.get(digest, elsewhere), url=url)
        body = self._body(record)
        if len(body) > limits.MAX_PAGE_BYTES:
            return replace(capture, problem=limits.page_too_large())
        capture = replace(capture, body=body)
        if digest:
            self._by_digest[digest] = capture
        return capture

    def _body(self, record: ArcWarcRecord) -> bytes:
        """The decoded payload. It is read no further than it takes to see that it is too large."""
        http, stream = record.http_headers, record.raw_stream
        if http and "chunked" in http.get("Transfer-Encoding", "").lower():
            stream = ChunkedDataReader(stream)
        body: bytes = stream.read(limits.MAX_PAGE_BYTES + 1)
        if http and (encoding := http.get("Content-Encoding")):
            body = _decompressed(body, encoding)
        self._size += len(body)
        if self._size > limits.MAX_ARCHIVE_BYTES:
            over = limits.over(limits.MAX_ARCHIVE_BYTES)
            raise SourceError(f"{self._path}: unpacked, its pages are {over}")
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

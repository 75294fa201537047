"""The HTTP response in a WARC record: its final status, and its body as the site meant it."""

import re
from collections.abc import Iterator
from typing import Any

from warcio.bufferedreaders import ChunkedDataReader
from warcio.recordloader import ArcWarcRecord
from warcio.statusandheaders import StatusAndHeadersParser

from namesakes import limits

_RANGE_FROM_START = re.compile(r"bytes 0-(\d{1,15})/(\d{1,15})")


def final_status(record: ArcWarcRecord) -> int:
    """Reads on past interim responses, such as 103 Early Hints, which some crawlers keep."""
    while 100 <= (status := _status(record.http_headers)) < 200:
        try:
            record.http_headers = StatusAndHeadersParser([], verify=False).parse(record.raw_stream)
        except EOFError:
            break
    return status


def _status(http: Any) -> int:
    code = http.get_statuscode() if http else ""
    return int(code) if code.isdecimal() else 200


def is_whole(record: ArcWarcRecord) -> bool:
    if record.rec_headers.get("WARC-Truncated") is not None:
        return False
    if _status(record.http_headers) != 206:
        return True
    span = _RANGE_FROM_START.match(record.http_headers.get("Content-Range", ""))
    return bool(span and int(span[1]) + 1 == int(span[2]))


def payload(record: ArcWarcRecord) -> bytes:
    """Decoded. It is read no further than it takes to see that it is too large."""
    http, stream = record.http_headers, record.raw_stream
    if http and "chunked" in http.get("Transfer-Encoding", "").lower():
        stream = ChunkedDataReader(stream)
    body: bytes = stream.read(limits.MAX_PAGE_BYTES + 1)
    if http and (encoding := http.get("Content-Encoding")):
        return _decompressed(body, encoding)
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

"""Joins a WARC record that was written in segments to the `continuation` records that follow."""

from collections.abc import Iterable, Iterator
from copy import copy
from io import BytesIO

from warcio.limitreader import LimitReader
from warcio.recordloader import ArcWarcRecord

from namesakes import limits


def is_first_segment(record: ArcWarcRecord) -> bool:
    return bool(record.rec_headers.get("WARC-Segment-Number") == "1")


def is_last_segment(record: ArcWarcRecord) -> bool:
    return record.rec_headers.get("WARC-Segment-Total-Length") is not None


def joined(records: Iterable[ArcWarcRecord]) -> Iterator[ArcWarcRecord]:
    """A record whose last segment is missing comes at the end, marked as truncated."""
    unfinished: dict[str, tuple[ArcWarcRecord, bytearray]] = {}
    for record in records:
        origin = record.rec_headers.get("WARC-Segment-Origin-ID")
        if is_first_segment(record):
            origin = record.rec_headers.get("WARC-Record-ID")
            unfinished[origin] = copy(record), bytearray()
        elif record.rec_type != "continuation" or origin not in unfinished:
            yield record
            continue
        _, block = unfinished[origin]
        block += record.raw_stream.read(limits.MAX_PAGE_BYTES + 1 - len(block))
        if is_last_segment(record):
            yield _with_block(*unfinished.pop(origin))
    for record, block in unfinished.values():
        record.rec_headers.replace_header("WARC-Truncated", "unspecified")
        yield _with_block(record, block)


def _with_block(record: ArcWarcRecord, block: bytearray) -> ArcWarcRecord:
    record.raw_stream = LimitReader(BytesIO(block), len(block))
    return record

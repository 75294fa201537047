"""Chooses the reader for a file by its ending. Each reader is imported when it is first needed."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from namesakes import limits
from namesakes.pages import MARKDOWN, TEXT, Capture
from namesakes.sources.encoding import GUESSING, Decoding, as_unicode, page_as_unicode
from namesakes.sources.files import FileError, joined, page_file, read_bytes, unpacked
from namesakes.sources.tables.counting import counted

READABLE = "a folder, a page (HTML, MHTML, PDF, text), a WARC or WACZ, or a table (CSV, XLSX, JSON)"

_PAGES = {".html", ".htm", ".xhtml", ".shtml", ".php", ".asp", ".aspx", ".pdf", ""}
_TEXTS = {".txt": TEXT, ".text": TEXT, ".md": MARKDOWN, ".markdown": MARKDOWN}
_SAVED = {".mhtml", ".mht", ".webarchive"}
JSON = {".json", ".jsonl", ".ndjson"}
_DELIMITED = {".csv", ".tsv", ".tab"}
WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_COLLECTIONS = {".warc", ".wacz", *JSON, *_DELIMITED, *WORKBOOKS}
PAGE_START = re.compile(rb"(?is)%PDF-|\W{0,99}(?:!--.{0,400}?-->\W{1,9})?(?:doctype html|html)\b")


def ending(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_readable(path: Path) -> bool:
    """A page named "Michael J. Clark" or "view.cgi?id=3" is known by its first bytes."""
    if ending(path) in {*_PAGES, *_TEXTS, *_SAVED, *_COLLECTIONS}:
        return True
    if not path.is_file():
        return False
    try:
        with unpacked(path, limits.MAX_PAGE_BYTES) as stream:
            return bool(PAGE_START.match(stream.read(1024)))
    except FileError:
        return False


def read_file(path: Path, page_id: str, decoding: Decoding = GUESSING) -> Iterable[Capture]:
    """`page_id` is the id of a file that is one page."""
    kind, capture = ending(path), Capture(id=page_id)
    if kind in _COLLECTIONS:
        return _collection(path, kind, decoding)
    if kind in _SAVED:
        return [_saved_page(page_file(path, capture, limits.MAX_FILE_BYTES), kind)]
    capture = page_file(path, replace(capture, media_type=_TEXTS.get(kind, capture.media_type)))
    capture = page_as_unicode(capture, path, decoding)
    if kind == ".txt" and isinstance(capture.body, bytes):
        from namesakes.sources.tables.text_lists import from_text

        return from_text(capture.body, capture, path)
    return [capture]


def _saved_page(capture: Capture, kind: str) -> Capture:
    from namesakes.sources.saved import from_mhtml, from_webarchive

    if not isinstance(capture.body, bytes):
        return capture
    unpack = from_webarchive if kind == ".webarchive" else from_mhtml
    return unpack(capture.body, replace(capture, body=None))


def _collection(path: Path, kind: str, decoding: Decoding) -> Iterable[Capture]:
    if kind == ".warc":
        from namesakes.sources.warc import read_warc

        return read_warc(path)
    if kind == ".wacz":
        from namesakes.sources.wacz import read_wacz

        return read_wacz(path)
    if kind in JSON:
        from namesakes.sources.tables.json_rows import read_json

        return read_json(table_bytes(path, decoding), path)
    if kind in WORKBOOKS:
        from namesakes.sources.tables.workbook import read_workbook

        return read_workbook(read_bytes(path), path)
    from namesakes.sources.tables.delimited import read_delimited

    return read_delimited(table_bytes(path, decoding), path)


def table_bytes(path: Path, decoding: Decoding = GUESSING) -> bytes:
    """A CSV, TSV or JSON file, which is refused as soon as it has too many cells."""
    with unpacked(path, limits.MAX_FILE_BYTES) as stream:
        data = joined(counted(stream.pieces(), path, is_json=ending(path) in JSON))
    return as_unicode(data, path, decoding)

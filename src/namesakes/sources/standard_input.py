"""Standard input has no ending, so its first bytes say what it is."""

import re
import shutil
import sys
from codecs import BOM_UTF8
from collections.abc import Iterable
from io import BufferedReader, BytesIO
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, cast

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.language.decoding import decode
from namesakes.pages import TEXT, Capture
from namesakes.sources.encoding import GUESSING, Decoding, as_unicode, page_as_unicode
from namesakes.sources.files import UNLIMITED, Unpacked, joined, unpacking
from namesakes.sources.formats import PAGE_START
from namesakes.sources.table import HTML_START
from namesakes.sources.tables.counting import counted
from namesakes.sources.tables.delimited import is_delimited, read_delimited
from namesakes.sources.tables.json_rows import read_json
from namesakes.sources.tables.text_lists import from_text

_NAME = Path("standard input")
_PAGE_ID = "stdin"
_WARC = b"WARC/"
_PACKAGES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WACZ_MEMBER = b"datapackage.json"
_MHTML = (b"From: <Saved by", b"MIME-Version:")
# Markdown may open with "[" too.
_JSON_START = re.compile(r'\s*+(?:```json|// |\{|\[\s*+["{\[\]])')


def read_standard_input(decoding: Decoding = GUESSING) -> Iterable[Capture]:
    data = _all_bytes()
    if data.startswith(_WARC):
        from namesakes.sources.warc import read_warcs

        return read_warcs(_NAME, [Unpacked(_NAME, BytesIO(data), limits.MAX_FILE_BYTES)])
    if data.startswith(_PACKAGES):
        return _package(data)
    if data.startswith(_MHTML):
        from namesakes.sources.saved import from_mhtml

        return [from_mhtml(data, Capture(id=_PAGE_ID))]
    return _text(data, decoding)


def save_standard_input(folder: Path) -> Path:
    """As a file of any size, with the ending that its first bytes call for."""
    path = folder / _PAGE_ID
    with path.open("wb") as file:
        shutil.copyfileobj(_stream(), file)
    with path.open("rb") as file:
        start = unpacking(_NAME, file, UNLIMITED).read(limits.MB)
        file.seek(max(0, path.stat().st_size - limits.MB))  # a ZIP file lists its members last
        end = file.read()
    if not start.strip():
        raise SourceError(f"{_NAME} is empty")
    return path.rename(path.with_suffix(_ending(start, end)))


def _ending(start: bytes, end: bytes) -> str:
    if start.startswith(_WARC):
        return ".warc"
    if start.startswith(_PACKAGES):
        return ".wacz" if _WACZ_MEMBER in end else ".xlsx"
    if start.startswith(_MHTML):
        return ".mhtml"
    text = decode(start, "utf-8")
    if PAGE_START.match(start) or HTML_START.match(text.lstrip()):
        return ""
    return ".json" if _JSON_START.match(text) else ".tsv" if is_delimited(text) else ".txt"


def _stream() -> BinaryIO:
    if sys.stdin is None or not hasattr(sys.stdin, "buffer"):
        raise SourceError(f"{_NAME} is closed")
    return sys.stdin.buffer


def _all_bytes() -> bytes:
    stream = unpacking(_NAME, BufferedReader(cast(Any, _stream())), limits.MAX_FILE_BYTES)
    first = stream.read(limits.MB)
    pieces: Iterable[bytes] = chain([first], stream.pieces())
    if not first.startswith((_WARC, *_PACKAGES, *_MHTML, b"%PDF-")):
        start = first.removeprefix(BOM_UTF8).lstrip()
        pieces = counted(pieces, _NAME, is_json=start.startswith((b"{", b"[", b"```json")))
    data = joined(pieces)
    if not data or data.isspace():
        raise SourceError(f"{_NAME} is empty")
    return data


def _package(data: bytes) -> Iterable[Capture]:
    from namesakes.sources.tables.workbook import read_workbook
    from namesakes.sources.wacz import read_wacz

    if _WACZ_MEMBER in data:
        return read_wacz(_NAME, BytesIO(data))
    return read_workbook(data, _NAME)


def _text(data: bytes, decoding: Decoding) -> Iterable[Capture]:
    if PAGE_START.match(data) or HTML_START.match(data[:1024].decode("latin-1").lstrip()):
        return [page_as_unicode(Capture(id=_PAGE_ID, body=data), _NAME, decoding)]
    data = as_unicode(data, _NAME, decoding)
    text = decode(data)
    if _JSON_START.match(text):
        return read_json(data, _NAME)
    if HTML_START.match(text.lstrip()):
        return [Capture(id=_PAGE_ID, body=data)]
    if is_delimited(text):
        return read_delimited(data, _NAME)
    return from_text(data, Capture(id=_PAGE_ID, body=data, media_type=TEXT), _NAME)

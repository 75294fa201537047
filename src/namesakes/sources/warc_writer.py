"""Saves captures as a WARC archive that reads back as the same pages.

Each page is a `metadata` record with its details as JSON, then a `resource` record with its body.
"""

import json
import os
from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from warcio.warcwriter import WARCWriter

from namesakes.atomic import replacing
from namesakes.errors import InputError
from namesakes.pages import Capture
from namesakes.sources.identity import product

DETAILS = ("id", "url", "title", "snippet", "date", "media_type", "charset", "problem")
DETAILS_TYPE = "application/vnd.namesakes.page+json"


def check_destination(path: Path) -> None:
    """Refuses a hopeless destination before anything is fetched."""
    if not path.name.lower().endswith((".warc", ".warc.gz")):
        raise InputError(f"cannot save to {path}: the name must end in .warc.gz or .warc")
    if path.is_dir() or not os.access(path.parent, os.W_OK):
        cause = "it is a folder" if path.is_dir() else "its folder is missing or read-only"
        raise InputError(f"cannot save to {path}: {cause}")


def write_warc(path: Path, captures: Iterable[Capture]) -> None:
    """An earlier file is replaced only by a complete one."""
    try:
        with replacing(path) as file:
            writer = WARCWriter(file, gzip=path.suffix.lower() == ".gz", warc_version="1.1")
            writer.write_record(writer.create_warcinfo_record("", {"software": product()}))
            for capture in captures:
                _write(writer, capture)
    except OSError as error:
        raise InputError(f"cannot save to {path}: {error.strerror}") from error


def _write(writer: WARCWriter, capture: Capture) -> None:
    body = capture.body
    if isinstance(body, str):
        body, capture = body.encode(errors="ignore"), replace(capture, charset="utf-8")
    target = _header_value(capture.url) or "urn:namesakes:page"

    def record(kind: str, content_type: str, data: bytes, headers: dict[str, str]) -> str:
        made = writer.create_warc_record(
            target, kind, BytesIO(data), len(data), content_type, warc_headers_dict=headers
        )
        writer.write_record(made)
        return str(made.rec_headers["WARC-Record-ID"])

    details = {field: value for field in DETAILS if (value := getattr(capture, field))}
    owner = record("metadata", DETAILS_TYPE, json.dumps(details).encode(), {})
    if body is not None:
        charset = f"; charset={_header_value(capture.charset)}" if capture.charset else ""
        content_type = _header_value(capture.media_type) + charset
        record("resource", content_type, body, {"WARC-Concurrent-To": owner})


def _header_value(text: str) -> str:
    return quote(text, safe="%/:?#[]@!$&'()*+,;=", errors="ignore")

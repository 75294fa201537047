"""A .txt file is usually a page, but may be a list of URLs or a spreadsheet saved as text."""

from dataclasses import replace
from pathlib import Path

from namesakes.language.decoding import decode
from namesakes.language.urls import is_url
from namesakes.pages import Capture
from namesakes.sources.table import field_of, row_capture
from namesakes.sources.tables.delimited import is_tab_separated, read_delimited

_LEAST_SHARE_OF_URLS = 0.75


def from_text(data: bytes, capture: Capture, path: Path) -> list[Capture]:
    text = decode(data)
    if "\t" in text and is_tab_separated(text):
        return list(read_delimited(data, path))
    lines = [line.strip() for line in text.splitlines()]
    lines = [line for line in lines if line and line[0] != "#"]
    if lines and field_of(lines[0]) == "url":
        del lines[0]
    urls = [row_capture({"url": line}, str(path)) for line in lines if is_url(line)]
    if not urls or len(urls) < _LEAST_SHARE_OF_URLS * len(lines):
        return [capture]
    rest = "\n".join(line for line in lines if not is_url(line))
    return [*urls, replace(capture, body=rest)] if rest else urls

import gzip
import io
import zipfile

import pytest

import namesakes
from namesakes import limits
from namesakes.errors import InputError, SourceError
from namesakes.extract.page import parse
from namesakes.pages import Capture


def test_reading_stops_at_the_limit_on_pages_for_one_name(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 1_000)
    table = tmp_path / "r.jsonl"
    table.write_text('{"title": "t"}\n' * limits.MAX_PAGES)
    assert len(namesakes.read(table, name="Ines Lind")) == limits.MAX_PAGES
    table.write_text('{"title": "t"}\n' * (limits.MAX_PAGES + 1) + "never reached")
    with pytest.raises(InputError, match="more than 1,000 pages"):
        namesakes.read(table, name="Ines Lind")


def test_a_page_past_the_limit_keeps_its_snippet():
    page = parse(Capture(snippet="Ines", body=b"a" * (limits.MAX_PAGE_BYTES + 1)))
    assert (page.snippet, page.problem) == ("Ines", "the page is larger than the limit of 25 MB")


def test_a_page_file_is_measured_after_decompression(read_as):
    [page] = read_as("a.html.gz", gzip.compress(b"a" * (limits.MAX_PAGE_BYTES + 1), 1))
    assert page.problem == "unpacked, the file is larger than the limit of 25 MB"


def zipped(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("file_name", "pack"),
    [
        ("a.csv", bytes),
        ("a.json.gz", gzip.compress),
        ("a.xlsx", zipped),
        ("a.warc.gz", gzip.compress),
    ],
)
def test_a_collection_is_measured_after_decompression(read_as, monkeypatch, file_name, pack):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", limits.MB)
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", limits.MB)
    start = b"WARC/1.0\r\nWARC-Type: warcinfo\r\nContent-Length: 2000000\r\n\r\n"
    with pytest.raises(SourceError, match="larger than the limit of 1 MB"):
        read_as(file_name, pack(start + b"a" * 2 * limits.MB))

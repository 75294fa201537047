import csv
import gzip
import io
import json
import zipfile
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes
from namesakes import limits
from namesakes.errors import InputError, SourceError
from namesakes.extract.page import parse
from namesakes.pages import Capture
from namesakes.sources.tables.counting import counted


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


def test_a_table_with_too_many_cells_is_refused_alone_and_set_aside_among_others(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "MAX_CELLS", 100)
    table, page = tmp_path / "a.csv", tmp_path / "b.txt"
    table.write_text("id,text\n" + "1,Ann Lee\n" * 50)
    page.write_text("Ann Lee")
    with pytest.raises(SourceError, match=r"a\.csv: more than 100 cells"):
        namesakes.read(table)
    for sources in ([table, page], [tmp_path]):
        refused, kept = namesakes.read(*sources)
        assert refused.problem.startswith("a.csv: more than 100 cells") and kept.text == "Ann Lee"


def test_empty_rows_count(read_as, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 100)
    with pytest.raises(SourceError, match="more than 100 rows"):
        read_as("a.csv", "id,text\n1,Ann Lee" + "\n" * 100)


@given(st.lists(st.text(',"\\{[\na'), min_size=2), st.integers(1, 9), st.booleans())
def test_only_cells_count_and_not_their_text_wherever_the_pieces_are_cut(cells, size, is_json):
    csv.writer(row := io.StringIO(), lineterminator="", quoting=csv.QUOTE_ALL).writerow(cells)
    data = (json.dumps(cells) if is_json else row.getvalue()).encode()
    pieces = [data[start : start + size] for start in range(0, len(data), size)]
    with mock.patch.object(limits, "MAX_CELLS", len(cells) - 1):
        assert list(counted(pieces, "a", is_json)) == pieces
    with mock.patch.object(limits, "MAX_CELLS", len(cells) - 2), pytest.raises(SourceError):
        list(counted(pieces, "a", is_json))

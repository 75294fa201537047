import csv
import io
import json
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.errors import SourceError
from namesakes.extract.page import parse
from namesakes.pages import Capture
from namesakes.sources.tables.delimited import read_delimited
from namesakes.sources.tables.json_rows import read_json
from namesakes.sources.tables.text_lists import from_text
from namesakes.sources.tables.workbook import read_workbook

PATH = Path("table")
WORKBOOK = (Path(__file__).parents[1] / "awkward/excel-title-row.xlsx").read_bytes()
KEYS = ["id", "url", "title", "content", "html", "results", "web", "query", "search", "page", "x"]
PIECES = [*KEYS, *',;\t|"\r\n\0 é{}[]:', "https://a.example/", "http://[", "\ufeff"]

scraps = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from([*PIECES, "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=12,
)


def read_text(data, path):
    return from_text(data, Capture(), path)


def reads_or_refuses(reader, data):
    with suppress(SourceError):
        for capture in reader(data, PATH):
            assert parse(capture).id


@pytest.mark.parametrize("reader", [read_delimited, read_json, read_text])
@given(data=st.binary() | scraps.map(str.encode))
def test_any_bytes_are_read_or_refused(reader, data):
    reads_or_refuses(reader, data)


@given(values)
def test_any_json_is_read_or_refused(value):
    reads_or_refuses(read_json, json.dumps(value).encode())


@given(st.integers(0, len(WORKBOOK) - 1), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_is_read_or_refused(position, junk):
    reads_or_refuses(read_workbook, WORKBOOK[:position] + junk + WORKBOOK[position + len(junk) :])


@given(
    st.lists(st.tuples(*[st.text('ab é,;|\t"\n', max_size=8)] * 2), min_size=1, max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_spreadsheet_writes_is_read_back(texts, separator, encoding, quoting):
    rows = [(str(n), title, snippet) for n, (title, snippet) in enumerate(texts)]
    writer = csv.writer(file := io.StringIO(), delimiter=separator, quoting=quoting)
    writer.writerows([("Results",), (), ("ID", "Title", "Snippet"), *rows])
    captures = read_delimited(file.getvalue().encode(encoding), PATH)
    assert [(c.id, c.title, c.snippet) for c in captures] == [
        tuple(map(str.strip, r)) for r in rows
    ]


GROWING = {
    "rows": (read_delimited, lambda n: "url,title\n" + "a.example/1,t\n" * n),
    "columns": (read_delimited, lambda n: ("url," * n + "\n") + "a.example/1," * n),
    "rows under a wide header": (read_delimited, lambda n: "url," + "x," * n + "\na.example/" * n),
    "empty rows": (read_delimited, lambda n: ",,\n" * n + "url\na.example/1"),
    "lines": (read_json, lambda n: '{"title": "t"}\n' * n),
    "replies": (read_json, lambda n: json.dumps([{"results": [{"title": "t"}]}] * n)),
    "urls": (read_text, lambda n: "a.example/1\n" * n),
}


@pytest.mark.parametrize("shape", GROWING)
def test_work_is_linear_in_the_input(shape):
    """Work is counted in lines run, which unlike time is the same on every machine."""
    reader, make = GROWING[shape]

    def work(size):
        data, steps = make(size).encode(), 0

        def trace(*_):
            nonlocal steps
            steps += 1
            return trace

        before = sys.gettrace()
        sys.settrace(trace)
        try:
            assert list(reader(data, PATH))
        finally:
            sys.settrace(before)
        return steps

    list(reader(make(1).encode(), PATH))  # imports
    assert work(2000) < 11 * work(200)

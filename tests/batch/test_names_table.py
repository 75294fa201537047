import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.batch.jobs import file_name, jobs_for
from namesakes.batch.names_table import read_names
from namesakes.errors import NamesakesError

BOTH = ["Inés Lind", "Oriol Quill"]


@pytest.fixture
def table(tmp_path):
    def table(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return table


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("n.txt", "Inés Lind\nOriol Quill"),
        ("n", "\ufeff# to check\r\n\r\n Inés  Lind \r\nOriol Quill\r\nInés Lind\r\n"),
        ("n.txt", "1. Inés Lind\r2. Oriol Quill\r".encode("cp1252")),
        ("n.txt", "Name\tTeam\nInés Lind\tA\nOriol Quill\tB\n".encode("utf-16")),
        ("n.csv", 'Checks for May\n\nFull Name\n"Inés Lind"\nOriol Quill\n'),
        ("n.csv", "People;;\n;;\nid;NAME;note\n1;Inés Lind;a, b\n;;\n2;Oriol Quill;\n"),
        ("n.csv", "Last name,First name\nLind,Inés\nQuill,Oriol\n"),
        ("n.csv", "name,surname\nInés,Lind\nOriol Quill,Quill\n"),
        ("n.json", '["Inés Lind", "Oriol Quill"]'),
        ("n.json", '{"names": [{"name": "Inés Lind"}, "Oriol Quill"]}'),
        (
            "n.jsonl",
            '{"Name": "Inés Lind", "tags": ["a"]}\n{"name": "Oriol Quill", "source": null}',
        ),
    ],
)
def test_names_as_people_save_them(table, name, content):
    assert [(job.name, job.sources) for job in jobs_for(table(name, content))] == [
        (name, ()) for name in BOTH
    ]


def test_a_comma_in_a_single_column_is_a_part_of_the_name(table):
    written = ["Lind, Inés", "Person, Ann", "Oriol Quill, Jr.", 'Ann "Nan" Lee']
    for top in ("", "name\n"):
        assert [job.name for job in jobs_for(table("n.csv", top + "\n".join(written)))] == written


def test_a_workbook_gives_the_sheets_with_a_header(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the list"])
    sheet = book.create_sheet()
    for row in (["Checks"], [], [None, "Name", "Source"], [None, BOTH[0], 2024]):
        sheet.append(row)
    book.save(tmp_path / "n.xlsx")
    [job] = jobs_for(tmp_path / "n.xlsx")
    assert (job.name, job.sources) == (BOTH[0], (tmp_path / "2024",))


def test_sources_lie_beside_the_table_or_in_the_working_folder(table, tmp_path, monkeypatch):
    for folder in ("both", "cwd/both", "cwd/here", "a/b"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "cwd")
    [job] = jobs_for(table("n.csv", "name,source\nAl Li,both\nAl Li,here\nAl Li,a\\b\nAl Li,both"))
    assert job.sources == (tmp_path / "both", tmp_path / "cwd/here", tmp_path / "a/b")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("n.csv", "Inés Lind,lind\n", "line 1: several cells, and no header"),
        ("n.csv", "Inés Lind, pages/lind\n", "no header"),
        ("n.csv", "who;where\nInés Lind;lind\n", "no header"),
        ("n.csv", "name,source\nLind, Inés,lind\n", "line 2: 3 cells under 2"),
        ("n.csv", "name,Name\nInés Lind,Oriol Quill\n", "two columns"),
        ("n.jsonl", '{"name": "Inés Lind"}\n{"who": "x"}', "line 2: expected a name"),
        ("n.json", '[{"name": {"first": "Inés"}}]', "must be text"),
        ("n.csv", 'name\n"Inés\nLind"', "line 2: a quote is not closed"),
        ("n.csv", "name\n", "holds no names"),
    ],
)
def test_a_doubtful_table_is_refused(table, name, content, cause):
    with pytest.raises(NamesakesError, match=cause):
        jobs_for(table(name, content))


cells = st.text('aé ,;"|\t.', max_size=8).map("x{}y".format)


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=4), st.sampled_from(",;\t|j"))
def test_any_written_table_reads_back(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / ("n.json" if separator == "j" else "n.csv")
    if separator == "j":
        text = json.dumps([{"name": name, "source": source} for name, source in rows])
    else:
        csv.writer(out := io.StringIO(), delimiter=separator).writerows([("name", "source"), *rows])
        text = out.getvalue()
    path.write_bytes(text.encode())
    assert [(row.name, *row.sources) for row in read_names(path)] == rows


@given(st.sets(st.text() | st.sampled_from(["../a", "CON", "Al Li", "al li", "Ál Li", "王" * 200])))
def test_file_names_are_safe_and_distinct(names):
    files = {file_name(name) for name in names}
    assert len(files) == len(names)
    for file in files:
        assert set(Path(file).stem) <= set("abcdefghijklmnopqrstuvwxyz0123456789-")
        assert file[0].isalnum() and len(file) < 100

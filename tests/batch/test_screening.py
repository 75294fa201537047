import csv
import datetime
import json
from contextlib import nullcontext
from pathlib import Path

import openpyxl
import pytest

import namesakes
import namesakes.batch.launch
from namesakes.batch.records_table import read_records
from namesakes.errors import InputError
from namesakes.output import sheets

from .conftest import InlinePool

HITS = {
    "kelp": "Ann Lee (born 1972) is a marine biologist at the University of Tarnwick.",
    "goal": "Ann Lee (born 1999) is a goalkeeper who plays for Dunhollow Rovers.",
    "rao": "Raj Rao is a dentist at Lakeway Dental.",
}
RECORDS = """id,name,born,occupation,affiliation
007,Ann Lee,1972-04-11,marine biologist,University of Tarnwick
008,Ann Lee,1999,goalkeeper,Dunhollow Rovers
009,Zofia Quill,,chef,
"""


@pytest.fixture
def screen(monkeypatch, tmp_path):
    """`run_screening` in this process, from `tmp_path`. It gives the rows of the CSV file."""
    monkeypatch.chdir(tmp_path)
    pool = nullcontext(InlinePool())
    monkeypatch.setattr(namesakes.batch.launch, "local_pool", lambda *_, **__: pool)
    write_hits("hits.jsonl", HITS)

    def screen(records, sources=("hits.jsonl",), output="out.csv"):
        Path("records.csv").write_text(records, "utf-8")
        screen.warnings = []
        screen.report = namesakes.run_screening(
            "records.csv", *sources, output=output, warn=screen.warnings.append
        )
        return read_csv(output) if output.endswith(".csv") else None

    return screen


def write_hits(path, hits, **more):
    rows = ({"id": id, "snippet": text, **more} for id, text in hits.items())
    Path(path).write_text("\n".join(map(json.dumps, rows)))


def read_csv(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def verdicts(rows):
    return [(row["record"], row["status"], row["page"], row["verdict"]) for row in rows]


def test_two_records_with_one_name_stay_two_and_one_without_pages_has_a_row(screen):
    rows = screen(RECORDS)
    assert verdicts(rows) == [
        ("007", "matched", "kelp", "match"),
        ("007", "matched", "goal", "other"),
        ("008", "matched", "goal", "match"),
        ("008", "matched", "kelp", "other"),
        ("009", "not_found", "", ""),
    ]
    assert rows[0]["born"].startswith("agrees: ") and "1972" in rows[0]["born"]
    assert rows[1]["born"].startswith("conflicts: ") and "1999" in rows[1]["born"]
    assert rows[0]["school"] == "" and not screen.warnings


def test_a_field_that_no_page_gives_is_not_stated(screen):
    [row] = screen("name,affiliation,born\nRaj Rao,Lakeway Dental,1980\n")
    assert (row["record"], row["verdict"], row["born"]) == ("1", "match", "not_stated")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("x,Ann Lee,31/31/1972,chef,", "born must be a date"),
        ("x,,1972,chef,", "the name is blank"),
        ("x,Ann Lee,,,", "nothing to screen by"),
        ("x,Lee, Ann,1972,chef,Acme", "6 cells under 5 columns"),
    ],
)
def test_a_bad_row_is_reported_with_its_line_and_the_others_are_screened(screen, row, cause):
    lines = RECORDS.splitlines()
    rows = screen("\n".join([*lines[:2], row, *lines[2:]]))
    assert [r["record"] for r in rows] == ["007", "007", "x", "008", "008", "009"]
    assert rows[2]["status"] == "failed" and len(screen.report.failed) == 1
    for message in (rows[2]["reason"], *screen.warnings):
        assert "records.csv, line 3" in message and cause in message
    assert len(screen.warnings) == 1


def test_a_second_run_screens_only_what_has_changed_and_forgets_who_is_gone(screen, tmp_path):
    first = screen(RECORDS)
    assert screen(RECORDS) == first and all(o.kept for o in screen.report.outcomes)
    changed = RECORDS.replace("1999", "1998").replace("007", "A").rpartition("009")[0]
    assert screen(changed)[0]["record"] == "A"
    assert [outcome.kept for outcome in screen.report.outcomes] == [True, False]
    work = tmp_path / ".out.csv.work"
    assert len(list(work.glob("*.json*"))) == 2 and work.stat().st_mode & 0o077 == 0


def test_each_record_reads_its_own_source_and_twins_both_get_rows(screen):
    write_hits("other.jsonl", {"mine": HITS["kelp"]})
    sources = ("hits.jsonl", "other.jsonl", "other.jsonl", "gone.jsonl")
    rows = screen("name,born,source\n" + "".join(f"Ann Lee,1972,{s}\n" for s in sources), ())
    assert [(r["record"], r["page"]) for r in rows if r["page"] != "goal"][:4] == [
        ("1", "kelp"),
        ("1", "rao"),
        ("2", "mine"),
        ("3", "mine"),
    ]
    assert (rows[-1]["status"], "gone.jsonl" in rows[-1]["reason"]) == ("failed", True)


def test_a_shared_corpus_is_searched_for_the_aliases_too(screen):
    write_hits("hits.jsonl", HITS | {"maiden": "Ann Brandt", "both": "Ann Lee, once Ann Brandt"})
    rows = screen("name,alias,born\nAnn Lee,Ann Brandt; Annie Quill,1972\nAnn Lee,,1972\n")
    pages = [sorted(row["page"] for row in rows if row["record"] == id) for id in "12"]
    assert pages == [["both", "goal", "kelp", "maiden"], ["both", "goal", "kelp"]]


@pytest.mark.parametrize("title", ['=HYPERLINK("x")', "#REF!", "+1", "007"])
def test_text_stays_text_in_each_format(screen, title):
    write_hits("hits.jsonl", {"kelp": HITS["kelp"]}, title=title)
    records = "id,name,born\n=1+1,Ann Lee,1972\n"
    [row] = screen(records)
    assert row["record"] == "'=1+1" and row["title"] == "'" * (title[0] in "=+") + title
    screen(records, output="out.jsonl")
    line = json.loads(Path("out.jsonl").read_text("utf-8"))
    assert (list(line), line["record"], line["title"]) == (list(row), "=1+1", title)
    screen(records, output="out.xlsx")
    header, cells = openpyxl.load_workbook("out.xlsx").active.rows
    assert {h.value: cell.value for h, cell in zip(header, cells, strict=True)} == {
        column: value or None for column, value in line.items()
    }
    assert {cell.data_type for cell in cells if isinstance(cell.value, str)} == {"s"}


def test_rows_past_a_worksheets_limit_go_on_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(sheets, "_ROWS_IN_WORKSHEET", 2)
    sheets.write_sheet(tmp_path / "v.xlsx", ["page"], ({"page": f"{n}\x00"} for n in range(3)))
    values = [list(sheet.values) for sheet in openpyxl.load_workbook(tmp_path / "v.xlsx")]
    assert values == [[("page",), ("0",), ("1",)], [("page",), ("2",)]]


@pytest.mark.parametrize(
    ("records", "output", "cause"),
    [
        (RECORDS, "out.txt", "must end in one of .csv, .xlsx, .jsonl"),
        (RECORDS, "records.csv", "it is read by this run"),
        (RECORDS, "hits.jsonl", "it is read by this run"),
        ("name,born,source\nAl Li,1972,hits.jsonl\n", "hits.jsonl", "cannot write"),
        ("name,shoe size\nAnn Lee,38\n", "out.csv", "no facts to screen by, only 'shoe size'"),
        ("name,born\n", "out.csv", "holds no records"),
    ],
)
def test_what_cannot_work_is_refused_at_once(screen, records, output, cause):
    with pytest.raises(InputError, match=cause):
        screen(records, output=output)


def test_a_workbook_is_read_as_people_keep_it(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Clients to check"])
    book.active.append(["Ref", "First name", "Surname", "DOB (ISO)", "Employer", "City", "Notes"])
    book.active.append([12, "Ann", "Lee", datetime.date(1972, 4, 11), "Acme, Inc.", "N/A", "x"])
    book.active.append([None, "Raj", "Rao", 1980.0])
    book.save(tmp_path / "r.xlsx")
    warnings = []
    rows = read_records(tmp_path / "r.xlsx", warnings.append)
    assert [(row.id, row.listed.name, row.record.given()) for row in rows] == [
        ("12", "Ann Lee", {"born": "1972-04-11", "affiliation": "Acme, Inc."}),
        ("#2", "Raj Rao", {"born": "1980"}),
    ]
    assert len(warnings) == 1 and warnings[0].endswith("'Notes'")


def test_in_json_one_bad_object_spares_the_others(tmp_path):
    given = [{"id": 1, "born": 1972}, {"name": "Al Li", "born": 1972, "alias": ["Al Wu"]}]
    (tmp_path / "r.json").write_text(json.dumps([*given, {"name": "Al Li", "school": ["A"]}]))
    first, second, third = read_records(tmp_path / "r.json", print)
    assert (first.id, second.aliases, second.problem) == ("1", ("Al Wu",), "")
    assert "expected a name" in first.problem and "school must be one value" in third.problem


def test_batch_says_that_it_ignores_record_columns(batch, write_pages):
    write_pages(Path("hits.jsonl"), "Ann Lee")
    Path("names.csv").write_text("name,DOB,notes\nAnn Lee,1972,x\n,,only a note\n")
    assert not batch("names.csv", "hits.jsonl").failed
    [warning] = batch.warnings
    assert "ignores 'DOB';" in warning and "namesakes screen" in warning


def test_the_command_on_local_cores_and_on_dask_gives_one_sheet(screen, run):
    distributed = pytest.importorskip("distributed")
    expected = screen(f"{RECORDS}x,Ann Lee,soon,,\n")
    done = run("screen", "records.csv", "hits.jsonl", "-o", "local.csv", "--workers", 1)
    assert done.stdout == "2 matched, 0 ambiguous, 1 not found, 1 failed. See local.csv\n"
    assert done.returncode == 1 and "line 5" in done.stderr and read_csv("local.csv") == expected
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        address = cluster.scheduler_address
        run("screen", "records.csv", "hits.jsonl", "-o", "dask.csv", "--scheduler", address)
    assert read_csv("dask.csv") == expected

import csv
import io
import json

import pytest

import namesakes
from namesakes import demo
from namesakes.lookup import find_in


@pytest.fixture
def find(run):
    return lambda *options: run("find", demo.NAME, demo.PAGES, "--method", "markov", *options)


def test_json_is_what_python_gives(find):
    done = find("--known", "biologist", "--known", "Tarnwick", "--format", "json")
    pages = namesakes.read(demo.PAGES)
    finding = namesakes.find(demo.NAME, pages, known="biologist, Tarnwick", method="markov")
    assert finding.status == "matched"
    assert json.loads(done.stdout) == json.loads(json.dumps(finding.to_dict()))


def test_a_file_is_a_known_page_and_context_is_plain_text(find, tmp_path):
    note = tmp_path / "my note.txt"
    note.write_text("Robin Quillfeather, saxophonist, leads the Night Ferry Quartet of Marrowgate.")
    done = find("--known", note, "--context", 500)
    assert done.stdout.startswith("[") and "saxophonist" in done.stdout and len(done.stdout) <= 500


def test_not_found_exits_0_with_a_row_for_every_page(find):
    done = find("--known", "astronaut", "--format", "csv")
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert (done.returncode, len(rows), {row["status"] for row in rows}) == (0, 25, {"not_found"})


def test_a_missing_file_is_an_error_not_a_fact(find):
    done = find("--known", "cv.pdf")
    assert (done.returncode, done.stderr) == (
        1,
        "namesakes: error: cv.pdf: no such file or folder\n",
    )


def test_in_a_case_what_was_decided_by_hand_stands(tmp_path, monkeypatch, hits):
    monkeypatch.setenv("NAMESAKES_HOME", str(tmp_path))
    case = namesakes.Case.create("clark", "Michael Clark")
    case.add(hits)
    case.correct("different", "ibm1", "ibm3")
    finding = find_in(case.result(), "works at IBM")
    assert finding.status == "ambiguous" and not finding.explain("ibm1", "ibm3").same_person

import gzip
import io
import json
import sys

import pytest

from namesakes.errors import SourceError

ROWS = [{"id": str(n), "text": f"Ines Lind keeps {n} goats."} for n in range(3)]
LINES = "\n".join(map(json.dumps, ROWS)).encode()


@pytest.fixture
def pipe(batch, monkeypatch):
    def pipe(data, *others):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        [outcome] = batch(["Ines Lind"], "-", *others).outcomes
        return outcome.status, outcome.pages

    return pipe


@pytest.mark.parametrize(
    ("data", "pages"),
    [
        (LINES, 3),
        (gzip.compress(LINES), 3),
        (json.dumps(ROWS).encode(), 3),
        (b"id,text\n1,Ines Lind sings.\n2,Ines Lind rows.\n3,Nobody\n", 2),
        (b"<html><p>Ines Lind sings.", 1),
        (b"Ines Lind sings.", 1),
    ],
)
def test_standard_input_is_a_corpus_and_is_not_kept(pipe, tmp_path, data, pages):
    assert pipe(data) == ("done", pages)
    assert not list(tmp_path.glob("out/.batch/*/*"))


def test_the_same_bytes_resume_and_others_do_not(pipe, tmp_path):
    (tmp_path / "other.txt").write_text("Ines Lind is a vet.")
    assert pipe(LINES, "other.txt") == ("done", 4)
    (left := tmp_path / "out/.batch/input-killed").mkdir()
    assert pipe(LINES, "other.txt") == ("kept", 4)
    assert not left.exists()
    assert pipe(LINES.replace(b"goats", b"sheep"), "other.txt") == ("done", 4)


def test_an_empty_pipe_is_an_error(pipe):
    with pytest.raises(SourceError, match="standard input is empty"):
        pipe(b"\n")

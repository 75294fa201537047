"""Small files that once took gigabytes or never ended. Each runs in a process with hard limits."""

import gzip
import io
import json
import os
import random
import string
import subprocess
import sys
import zlib

import openpyxl
import pytest

resource = pytest.importorskip("resource")

SENTENCE = "Ann Lee is a marine biologist at the University of Otago. "


def packed(start, piece, end=b""):
    """400 MB, as many gzip members."""
    megabyte = gzip.compress(piece * (1_000_000 // len(piece)))
    return gzip.compress(start) + megabyte * 400 + gzip.compress(end)


def far_corner():
    workbook = openpyxl.Workbook()
    workbook.active.append(["snippet"])
    workbook.active.append([SENTENCE])
    workbook.active["CL1048576"] = "x"
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def many_paths():
    stream = zlib.compress(b"0 0 m 1 1 l S\n" * 5_000_000, 1)
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count 1/Kids[3 0 R]>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R>>",
        b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(stream), stream),
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % one for one in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R>>\n%%EOF"


def long_title():
    choices = random.Random(0).choices
    parts = ("".join(choices(string.ascii_lowercase, k=7)).title() for _ in range(30_000))
    return f"<title>Ann Lee - {' - '.join(parts)}</title>{SENTENCE}".encode()


# What makes each file, and why it is set aside if it is.
HEAVY = {
    "cells.csv.gz": (lambda: packed(b"id,text\n1,Ann Lee", b","), "10,000,000 cells"),
    "rows.csv.gz": (lambda: packed(b"id,text\n", b"1,Ann Lee\n"), "10,000,000 cells"),
    "blank.csv.gz": (lambda: packed(b"id,text\r", b"\r"), "10,000,000 cells"),
    "stray-quote.csv": (lambda: b'id,text\n1,a 5" disk' + b"," * 20_000_000, "10,000,000 cells"),
    "wide.csv": (lambda: b"id,text\n1,Ann Lee" + b",x" * 2_000_000, "16,384 columns"),
    "lists.json.gz": (lambda: packed(b"[", b"{},", b"{}]"), "1,048,576 objects"),
    "numbers.json.gz": (lambda: packed(b"[", b"1.5,", b"0]"), "10,000,000 values"),
    "corner.xlsx": (far_corner, "the workbook takes more than"),
    "paths.pdf": (many_paths, "the PDF takes more than"),
    "accents.txt": (lambda: (SENTENCE + "e" + "\u0301\u0323" * 100_000).encode(), None),
    "menus.html": (lambda: ("<nav>x" * 150_000 + " " + SENTENCE).encode(), None),
    "brackets.txt": (lambda: (SENTENCE + "So sad she left " + "(" * 40).encode(), None),
    "title.html": (long_title, None),
}


def with_hard_limits():
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    resource.setrlimit(resource.RLIMIT_DATA, (3_000_000_000,) * 2)


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited and measured as on Linux")
@pytest.mark.parametrize("file_name", HEAVY)
def test_a_heavy_file_ends_soon_and_spares_the_other_source(tmp_path, file_name):
    make, cause = HEAVY[file_name]
    heavy, other, output = (tmp_path / name for name in (file_name, "other.txt", "out.json"))
    heavy.write_bytes(make())
    other.write_text("Ann Lee is a vet in Leeds.")
    command = [sys.executable, "-m", "namesakes", "cluster", "Ann Lee", heavy, other, "-o", output]
    with subprocess.Popen(command, preexec_fn=with_hard_limits) as process:
        _, status, used = os.wait4(process.pid, 0)
    assert status == 0
    assert used.ru_utime + used.ru_stime < 10 and used.ru_maxrss < 1_000_000
    result = json.loads(output.read_bytes())
    assert result["people"]
    assert [cause in page["reason"] for page in result["set_aside"]] == ([True] if cause else [])

"""Pages that are piped in."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pandas
import pytest

import namesakes

NAME = "Ann Lee"
ROWS = [
    {"url": f"https://{site}.example/", "title": title, "text": text}
    for site, title, text in [
        ("z", "Staff", "Ann Lee is a hydrologist at Tarnwick University who studies river floods."),
        ("m", "Cup final", "Goalkeeper Ann Lee saved a penalty for Dunhollow Rovers."),
        ("a", "Floods", "River floods will worsen, said Tarnwick University hydrologist Ann Lee."),
    ]
]


TESTS = Path(__file__).parents[1]
LINES = "\n".join(map(json.dumps, ROWS)).encode()
PIPED = {
    "JSON Lines": (LINES, 3),
    "in a code fence": (b"```json\n%b\n```\n" % LINES, 3),
    "gzip": (gzip.compress(LINES), 3),
    "a reply": (
        json.dumps(
            {"results": [{"url": row["url"], "content": row["text"]} for row in ROWS]}
        ).encode("utf-8-sig"),
        3,
    ),
    "an empty reply": (b'{"results": []}', 0),
    "strings": (json.dumps([row["text"] for row in ROWS]).encode(), 3),
    "CSV": (pandas.DataFrame(ROWS).to_csv(sep=";").encode(), 3),
    "URLs": (b"https://a.example/1\nhttps://a.example/2\n", 2),
    "HTML": (b"<p>title,url\n<p>Ann Lee\n<p>Bo Ek", 1),
    "Markdown": (b"[Home](/)\n\nAnn Lee, nurse\nLeeds, UK", 1),
    "WACZ": ((TESTS / "reported/web-archive.wacz").read_bytes(), 3),
    "WARC": ((TESTS / "awkward/chunked-gzip.warc.gz").read_bytes(), 1),
    "MHTML": ((TESTS / "awkward/chrome-save.mhtml").read_bytes(), 1),
    "PDF": ((TESTS / "awkward/hyphenated-lines.pdf").read_bytes(), 1),
}


@pytest.mark.parametrize("kind", PIPED)
def test_standard_input_is_known_by_its_first_bytes(monkeypatch, tmp_path, kind):
    data, count = PIPED[kind]
    (tmp_path / "piped").write_bytes(data)
    with (tmp_path / "piped").open() as piped:
        monkeypatch.setattr(sys, "stdin", piped)
        pages = namesakes.read("-")
    assert len(pages) == count
    assert all(page.url or page.text or page.snippet for page in pages)
    assert not any(mark in page.text for page in pages for mark in ("<p>", "](", "Content-Type"))


@pytest.mark.parametrize(
    ("piped", "status", "said"),
    [(LINES, 0, b'"matched"'), (b"", 1, b"standard input is empty"), (b'{"a', 1, b"input, line 1")],
)
def test_the_command_reads_a_pipe(piped, status, said):
    arguments = ["find", NAME, "-", "--known", "hydrologist", "--format", "json"]
    command = [sys.executable, "-m", "namesakes", *arguments]
    done = subprocess.run(command, input=piped, capture_output=True)
    assert done.returncode == status and said in done.stdout + done.stderr

"""Times `namesakes.read` on each kind of collection, for 500 pages and for 5,000.

Run: python benchmarks/readers.py
"""

import csv
import json
import tempfile
import timeit
from functools import partial
from pathlib import Path

import openpyxl

import namesakes
from namesakes.pages import Capture
from namesakes.sources.warc_writer import write_warc

HEADER = ["url", "title", "snippet"]
SENTENCE = "Inés Lind, a hydrologist at the Tarnwick Institute, studies rivers and floods. "
PAGE = f"<p>{SENTENCE * 3}<a href='/more'>More</a></p>" * 30


def write(path: Path, count: int) -> None:
    rows = [[f"https://site{n}.example/{n}", f"Result {n}", SENTENCE * 2] for n in range(count)]
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter=";").writerows([HEADER, *rows])
    elif path.suffix == ".json":
        path.write_text(json.dumps([dict(zip(HEADER, row, strict=True)) for row in rows]))
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in (HEADER, *rows):
            book.worksheets[0].append(row)
        book.save(path)
    else:
        write_warc(path, (Capture(url=url, body=PAGE) for url, _, _ in rows))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("csv", "json", "xlsx", "warc.gz"):
            path, figures = Path(folder, f"results.{ending}"), []
            for count in (500, 5_000):
                write(path, count)
                seconds = min(timeit.repeat(partial(namesakes.read, path), number=1, repeat=3))
                figures.append(f"{count} pages {seconds:.3f} s")
            print(f"{ending:8}", ", ".join(figures))


if __name__ == "__main__":
    main()

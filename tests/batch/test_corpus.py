import gzip
import json
import tracemalloc
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

import namesakes
from namesakes import limits
from namesakes.annotate.mentions import belongs
from namesakes.batch import scan, spill, tasks
from namesakes.errors import SourceError
from namesakes.output import as_json
from namesakes.pages import Capture
from namesakes.sources.paths import read_source
from namesakes.sources.pieces import corpus_pieces, read_piece, split
from namesakes.sources.warc_writer import write_warc
from namesakes.values.name import parse_name


def crawl(visits, packed=False):
    writer = WARCWriter(out := BytesIO(), gzip=packed)
    for path, year, body in visits:
        http = StatusAndHeaders("200 OK", [("Content-Type", "text/html")], "HTTP/1.1")
        headers = {"WARC-Date": f"{year}-01-01T00:00:00Z"}
        writer.write_record(
            writer.create_warc_record(
                f"https://a.example/{path}",
                "response",
                BytesIO(body),
                len(body),
                warc_headers_dict=headers,
                http_headers=http,
            )
        )
    return out.getvalue()


def write_as(path, texts):
    # The body of a crawled page is itself an archive, whose records must not count.
    inner = crawl([("inner", 2020, b"x")])
    visits = [(n, 2020, text.encode() + b"\r\n\r\n" + inner) for n, text in enumerate(texts)]
    lines = "".join(f"{json.dumps({'text': text})}\r\n\n" for text in texts).encode()
    if "saved" in path.name:
        write_warc(path, [Capture(title="t", body=text or None) for text in texts])
    elif "warc" in path.name:
        content = crawl(visits, packed=path.name == "a.warc.gz")
        path.write_bytes(gzip.compress(content) if "whole" in path.name else content)
    else:
        path.write_bytes(gzip.compress(lines) if path.suffix == ".gz" else lines)


SHARED = ["a.jsonl", "a.json", "a.warc", "a.warc.gz", "saved.warc.gz"]


@given(
    st.sampled_from([*SHARED, "whole.warc.gz", "a.jsonl.gz"]),
    st.lists(st.text(max_size=30), min_size=2, max_size=6),
    st.integers(1, 80) | st.integers(1, 3000),
)
def test_the_pieces_of_a_file_hold_each_page_once(tmp_path_factory, name, texts, size):
    write_as(path := tmp_path_factory.getbasetemp() / name, texts)
    [whole] = corpus_pieces(path)
    pieces = split(whole, size)
    assert [visit.capture for p in pieces for visit in read_piece(p)] == read_source(path)
    assert (len(split(whole, 1)) > 1) == (name in SHARED)


@pytest.mark.parametrize("name", ["a.jsonl", "a.jsonl.gz", "a.warc", "whole.warc.gz"])
def test_a_file_past_the_limits_is_streamed(tmp_path, monkeypatch, name):
    write_as(tmp_path / name, ["word " * 20_000] * 100)
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", limits.MB)
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", limits.MB)
    [piece] = corpus_pieces(tmp_path / name)
    next(read_piece(piece))  # the imports
    tracemalloc.start()
    sizes = [len(visit.capture.body) for visit in read_piece(piece)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(sizes) == 100
    assert peak < sum(sizes) / 3


def test_each_name_gets_the_result_of_its_own_pages(
    batch, tmp_path, monkeypatch, names, write_pages, lumping
):
    monkeypatch.setattr(scan, "_SMALLEST_PART", 500)
    monkeypatch.setattr(spill, "NAMES_IN_A_GROUP", 5)
    monkeypatch.setattr(scan, "NAMES_IN_A_GROUP", 5)
    corpus = write_pages(tmp_path / "corpus/a.jsonl", *names[:-1]).parent
    (corpus / "both.html").write_text("<p>Lind, Ines met O. Quill and Dr. Okafor")
    (corpus / "near.txt").write_text("Ines said that Lind is a town.")
    (corpus / "names.txt").write_text("\n".join(names))
    report = batch(corpus / "names.txt", corpus, corpus / "a.jsonl")
    pages = [page for page in namesakes.read(corpus) if page.id != "names.txt"]
    assert report.corpus.pages == len(pages)
    for outcome in report.outcomes:
        own = [page for page in pages if belongs(page, parse_name(outcome.name))]
        expected = as_json(namesakes.disambiguate(outcome.name, own, method=lumping()))
        assert outcome.file.read_text(encoding="utf-8") == expected
    counts = {o.name: o.pages for o in report.outcomes if o.pages != 3}
    assert counts == {"Ines Lind": 4, "Oriol Quill": 4, names[-1]: 0}
    assert [path.name for path in (tmp_path / "out/.batch").iterdir()] == ["ledger.sqlite"]


def test_of_two_visits_to_an_address_the_later_counts(batch, tmp_path):
    (tmp_path / "a.warc").write_bytes(crawl([("p", 2025, b"<title>New</title>Ines Lind")]))
    (tmp_path / "b.warc").write_bytes(crawl([("p", 2024, b"<title>Old</title>Ines Lind")]))
    [outcome] = batch(["Ines Lind"], "a.warc", "b.warc").outcomes
    assert [page["title"] for page in json.loads(outcome.file.read_bytes())["pages"]] == ["New"]


def test_what_cannot_be_read_is_counted_and_costs_nothing_else(batch, tmp_path, write_pages):
    lines = write_pages(tmp_path / "c/a.jsonl", "Ines Lind")
    lines.write_text('{"text": "cut off\n' + lines.read_text() + "[1]\n")
    (tmp_path / "c/cut.warc").write_bytes(crawl([(n, 2020, b"Ines Lind") for n in (1, 2)])[:-9])
    for name in ("a.png", "b.png", "empty.html"):
        (tmp_path / "c" / name).touch()
    for _ in ("scanned", "kept"):
        report = batch(["Ines Lind"], "c")
        assert report.outcomes[0].pages == 4
        assert report.corpus.unreadable == {
            "the line is not JSON, or holds no result": 2,
            ".png files cannot be read": 2,
            "the page is empty": 1,
        }
        assert "2 of the corpus's 9 pages" in batch.warnings[0]
        assert "a.jsonl, byte 0" in batch.warnings[0]
        assert "cut.warc: the archive is cut short" in batch.warnings[3]


def test_a_fault_on_one_page_costs_only_that_page(batch, tmp_path, write_pages, monkeypatch):
    def parse(capture, parse=tasks.parse):
        return 1 / 0 if "site0" in capture.url and not capture.problem else parse(capture)

    monkeypatch.setattr(tasks, "parse", parse)
    report = batch(["Ines Lind"], write_pages(tmp_path / "a.jsonl", "Ines Lind"))
    assert report.outcomes[0].pages == 2
    assert "ZeroDivisionError" in batch.warnings[0]


def test_a_name_past_the_page_limit_fails_alone(batch, tmp_path, write_pages, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 5)
    corpus = write_pages(tmp_path / "a.jsonl", "Ines Lind", "Ines Lind", "Al Li")
    common, rare = batch(["Ines Lind", "Al Li"], corpus).outcomes
    assert ("more than 5 pages" in common.error, rare.pages) == (True, 3)


@pytest.mark.parametrize(("name", "cause"), [("a.warc", "not a WARC"), ("b.warc", "no such file")])
def test_a_corpus_with_no_pages_is_an_error(batch, tmp_path, name, cause):
    (tmp_path / "a.warc").write_text("<html>")
    with pytest.raises(SourceError, match=cause):
        batch(["Ines Lind"], name)

import gzip
import io
import sys
import zipfile

import brotlicffi
import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.extract.page import parse
from namesakes.pages import HTML, TEXT, Capture
from namesakes.sources.warc import read_warc, record_starts
from namesakes.sources.warc_writer import write_warc

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def record(path, body=b"<p>Ines", status=200, header="", kind="response", **more):
    header = header or "Content-Type: text/html"
    block = f"HTTP/1.1 {status} X\r\n{header}\r\n\r\n".encode() if status else b""
    return raw_record(path, block + body, kind, **more)


def raw_record(path, block, kind, year=2026, digest="x", fraction="", fields=()):
    head = (
        f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: https://a.example{path}\r\n"
        f"WARC-Date: {year}-01-01T00:00:00{fraction}Z\r\nWARC-Payload-Digest: {digest}\r\n"
        + "".join(f"WARC-{field}\r\n" for field in fields)
        + f"Content-Type: application/http\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    return head.encode() + block + b"\r\n\r\n"


CRAWL = [
    record("/robots.txt", header="Content-Type: text/plain"),
    record("/logo", header="Content-Type: image/png"),
    record("/app", header="Content-Type: application/javascript"),
    record("/favicon.ico", status=404),
    record("/old", status=301),
    record("/page", b"<p>Newer", year=2025, digest="newer"),
    record("/page", b"<p>Older", year=2024),
    record("/page", status=503),
    record("/copy", b"", kind="revisit", digest="newer"),
    record("/gone", status=404),
    record("/cv", header="Content-Type: application/vnd.oasis.opendocument.text"),
]


@pytest.mark.parametrize(
    "content",
    [b"".join(CRAWL), b"".join(map(gzip.compress, CRAWL)), gzip.compress(b"".join(CRAWL))],
    ids=["plain", "gzipped by record", "gzipped whole"],
)
def test_a_crawl_gives_one_page_for_each_address(read_as, content):
    pages = read_as("crawl.warc.gz", content)
    assert {p.url.removeprefix("https://a.example"): p.text or p.problem for p in pages} == {
        "/page": "Newer",
        "/copy": "Newer",
        "/gone": "the site answered HTTP 404 Not Found",
        "/cv": "pages of type application/vnd.oasis.opendocument.text cannot be read",
    }


@pytest.mark.parametrize(
    ("encoding", "body"),
    [
        ("br", brotlicffi.compress(b"Ines")),
        ("x-gzip", gzip.compress(b"Ines")),
        ("gzip", b"Ines"),
        ("zstd", zstd.compress(b"Ines")),
    ],
)
def test_a_body_is_decompressed(read_as, encoding, body):
    [page] = read_as("a.warc", record("/", body, header=f"Content-Encoding: {encoding}"))
    assert page.text == "Ines"


@pytest.mark.parametrize(
    ("encoding", "pack"),
    [("br", brotlicffi.compress), ("gzip", gzip.compress), ("zstd", zstd.compress)],
)
def test_a_body_that_unpacks_too_far_costs_only_its_page(read_as, monkeypatch, encoding, pack):
    monkeypatch.setattr(limits, "MAX_PAGE_BYTES", limits.MB)
    huge = record("/huge", pack(b"a" * 3 * limits.MB), header=f"Content-Encoding: {encoding}")
    first, second = read_as("a.warc", huge + record("/"))
    assert (first.problem, second.text) == ("the page is larger than the limit of 1 MB", "Ines")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_an_archive_cut_anywhere_in_a_record_is_refused(read_as, pack):
    first, second = pack(record("/a")), pack(record("/b"))
    for length in range(1, len(second) - 4):
        with pytest.raises(SourceError, match=r"cut short|damaged"):
            read_as("a.warc", first + second[:length])


FIRST_SEGMENT = record("/", b"<p>Ne", fields=["Record-ID: <urn:a>", "Segment-Number: 1"])
NEXT_SEGMENT = ["Segment-Origin-ID: <urn:a>", "Segment-Number: 2"]
LAST_SEGMENT = ["Segment-Origin-ID: <urn:a>", "Segment-Number: 3", "Segment-Total-Length: 53"]
SEGMENTS = [
    FIRST_SEGMENT,
    record("/other"),
    record("/", b"w", None, kind="continuation", fields=NEXT_SEGMENT),
    record("/", b"er", None, kind="continuation", fields=LAST_SEGMENT),
]
LATER_VISITS = {
    "204": (record("/", b"", 204), "Older"),
    "HEAD": (record("/", b"", header="Content-Length: 900"), "Older"),
    "a range": (record("/", b"<p>Ne", 206, "Content-Range: bytes 0-4/8"), "Older"),
    "all as a range": (record("/", b"<p>Newer", 206, "Content-Range: bytes 0-7/8"), "Newer"),
    "truncated": (record("/", b"<p>Ne", fields=["Truncated: length"]), "Older"),
    "a lone segment": (FIRST_SEGMENT, "Older"),
    "segments": (b"".join(SEGMENTS), "Newer"),
    "early hints": (record("/", b"HTTP/1.1 200 OK\r\n\r\n<p>Newer", 103, "Link: </a>"), "Newer"),
    "a fraction later": (record("/", b"<p>Newer", year=2020, fraction=".5"), "Newer"),
}


@pytest.mark.parametrize("visit", LATER_VISITS)
def test_only_a_whole_page_replaces_an_earlier_one(read_as, visit):
    later, text = LATER_VISITS[visit]
    older = record("/", b"<p>Older", year=2020)
    for archive in (older + later, later + older):
        assert {p.url: p.text for p in read_as("a.warc", archive)}["https://a.example/"] == text


def test_a_part_of_a_page_is_better_than_none(read_as):
    assert read_as("a.warc", FIRST_SEGMENT + record("/", status=503, year=2030))[0].text == "Ne"


def test_a_corpus_is_not_split_between_segments(tmp_path):
    (path := tmp_path / "a.warc").write_bytes(b"".join([*SEGMENTS, record("/next")]))
    assert list(record_starts(path)) == [0, sum(map(len, SEGMENTS))]


def wacz(**members):
    with zipfile.ZipFile(package := io.BytesIO(), "w") as written:
        written.writestr("datapackage.json", "{}")
        for name, content in members.items():
            written.writestr(f"archive/{name}.warc.gz", gzip.compress(content))
    return package.getvalue()


def test_a_wacz_is_one_crawl_in_which_a_revisit_may_come_first(read_as):
    first = record("/copy", b"", kind="revisit", digest="d") + FIRST_SEGMENT
    second = b"".join([*SEGMENTS[2:], record("/page", digest="d")])
    pages = read_as("crawl.wacz", wacz(a=first, b=second))
    assert {page.url.removeprefix("https://a.example"): page.text for page in pages} == {
        "/copy": "Ines",
        "/": "Newer",
        "/page": "Ines",
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [(wacz(), "no WARC file"), (wacz(a=record("/"))[:-30], "not a WACZ"), (wacz(a=b"x"), "cut")],
    ids=["empty", "cut", "other"],
)
def test_a_bad_wacz_is_refused(read_as, content, cause):
    with pytest.raises(SourceError, match=cause):
        read_as("crawl.wacz", content)


def test_an_edited_archive_is_refused(read_as):
    with pytest.raises(SourceError, match="wrong length"):
        read_as("a.warc", record("/").replace(b"Ines", b"Ines Lind"))


def test_another_file_is_refused(read_as):
    with pytest.raises(SourceError, match="not a WARC"):
        read_as("a.warc", "<html>")


captures = st.builds(
    Capture,
    id=st.text(max_size=5),
    url=st.text(max_size=9).map("https://a.example/{}".format) | st.just(""),
    title=st.text(max_size=9),
    snippet=st.just("a\r\nWARC/1.0 é"),
    body=st.none() | st.binary() | st.text().map("<meta charset=koi8-r>{}".format),
    media_type=st.sampled_from([HTML, TEXT, "image/png"]),
    charset=st.sampled_from([None, "shift_jis", "x\r\ny"]),
    problem=st.sampled_from(["", "not downloaded"]),
)


@given(st.lists(captures, max_size=3), st.sampled_from(["a.warc", "a.warc.gz"]))
def test_a_saved_capture_reads_back_as_the_same_pages(tmp_path_factory, saved, file_name):
    path = tmp_path_factory.getbasetemp() / file_name
    write_warc(path, saved)
    assert list(map(parse, read_warc(path))) == list(map(parse, saved))


def test_a_failed_save_keeps_the_earlier_file(tmp_path):
    def interrupted():
        yield Capture(title="new")
        raise KeyboardInterrupt

    write_warc(path := tmp_path / "a.warc", [Capture(title="old")])
    with pytest.raises(KeyboardInterrupt):
        write_warc(path, interrupted())
    assert [capture.title for capture in read_warc(path)] == ["old"]
    assert list(tmp_path.iterdir()) == [path]

"""Files that are one page: HTML, text, PDF and what browsers save."""

import gzip
import plistlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes import limits
from namesakes.extract.page import parse
from namesakes.language.decoding import decode
from namesakes.pages import HTML, MARKDOWN, TEXT, Capture

URL = "https://lab.example/people/ines"


def pdf(*lines, link=URL, pages=1, kids="3 0 R "):
    """A line in square brackets is drawn with the shifts that it gives."""
    text = " T* ".join(f"{line} TJ" if line[0] == "[" else f"({line}) Tj" for line in lines)
    stream = f"BT /F 12 Tf 14 TL 50 700 Td {text} ET"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages * kids.count('R')}/Kids[{kids * pages}]>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R"
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
        f"/Annots[<</Subtype/Link/Rect[0 0 9 9]/A<</S/URI/URI({link})>>>>]>>",
        f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        "<</Title(Curriculum vitae)>>",
    ]
    body = "".join(f"{n} 0 obj\n{content}\nendobj\n" for n, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R/Info 5 0 R>>\n%%EOF".encode()


@pytest.mark.parametrize("file_name", ["cv.pdf", "cv.html", "download.cgi"])
def test_a_pdf_is_known_by_its_signature(read_as, file_name):
    [page] = read_as(file_name, pdf("Ines Okonkwo-", "Lind studies hydro-", "logy."))
    assert page.text == "Ines Okonkwo-Lind studies hydrology."
    assert (page.title, page.links) == ("Curriculum vitae", (URL,))


def test_a_pdf_gives_its_linked_email_address(read_as):
    assert read_as("a.pdf", pdf("Write", link="mailto:i@lab.example"))[0].emails == (
        "i@lab.example",
    )


@pytest.mark.parametrize(
    ("drawn", "text"),
    [
        (r"[(J) -110 (\310) 445 (org)]", "Jörg"),
        (r"[(Andre) 445 (\302) -110 (s)]", "Andrés"),
        (r"[(Garc) 30 (\302) 305 (\365a)]", "García"),
        (r"[(Franc) 415 (\313) -85 (ois)]", "François"),
        (r"[(Dvo) (\317) 333 (r) -110 (\302) 445 (ak)]", "Dvořák"),
        (r"[(O\302Shea says it\302s \301a lot)]", "O´Shea says it´s `a lot"),
    ],
)
def test_an_accent_in_a_pdf_joins_the_letter_that_it_is_drawn_over(read_as, drawn, text):
    assert read_as("paper.pdf", pdf(drawn))[0].text == text


def test_a_damaged_page_of_a_pdf_costs_only_itself(read_as):
    [page] = read_as("cv.pdf", pdf("Ines Lind", kids="3 0 R 99 0 R "))
    assert (page.text, page.problem) == ("Ines Lind", "1 of the PDF's pages cannot be read")


def test_a_pdf_title_that_is_cut_inside_a_character_keeps_the_rest(read_as):
    [page] = read_as("cv.pdf", pdf("Ines").replace(b"(Curriculum vitae)", b"<FEFF00430056D83D>"))
    assert (page.title, page.text, page.problem) == ("CV", "Ines", "")


UNREADABLE = {
    "scan.pdf": (pdf(), "may be a scan"),
    "cut.pdf": (pdf("Ines")[:40], "damaged"),
    "book.pdf": (pdf("Ines", pages=limits.MAX_PDF_PAGES + 1), "limit of 2,000 pages"),
    "empty.html": (" \n", "empty"),
    "image.html": (bytes(range(256)), "binary"),
    "image.txt": (bytes(range(1, 256)), "binary"),
    "script.html": ("<script>go()</script>", "no text"),
    "cut.html.gz": (gzip.compress(b"<p>Ines" * 99)[:20], "cut short"),
    "other.mhtml": ("just text", "not MHTML"),
    "deep.mhtml": ("Content-Type: message/rfc822\n\n" * 3000, "nested too deeply"),
    "other.webarchive": ("just text", "not a Safari"),
}


@pytest.mark.parametrize("file_name", UNREADABLE)
def test_an_unreadable_page_says_why(read_as, file_name):
    content, cause = UNREADABLE[file_name]
    [page] = read_as(file_name, content)
    assert cause in page.problem
    assert page.id == file_name


@pytest.mark.parametrize(
    ("markup", "url"),
    [
        (f"<!DOCTYPE html>\n<!-- saved from url=(0031){URL} -->\n<html>", URL),
        (f"<html><!--\n Page saved with SingleFile \n url: {URL} \n saved date: x\n-->", URL),
        (f'<link rel="Canonical" href="{URL}">', URL),
        (f'<meta property="og:url" content="{URL}">', URL),
        (
            f'<!-- saved from url=(0031){URL} --><link rel=canonical href="https://b.example/x">',
            URL,
        ),
        ('<link rel="canonical" href="https://www.lab.example/">', ""),
        ("<!-- saved from url=(0014)about:internet -->", ""),
    ],
)
def test_a_saved_page_recovers_its_url(read_as, markup, url):
    assert read_as("saved.html", f"{markup}<p>Ines")[0].url == url


def test_profiles_that_claim_one_url_stay_two_pages():
    claim = '<link rel="canonical" href="https://lab.example/profile.php">'
    assert parse(Capture(body=f"{claim}cellist")).key != parse(Capture(body=f"{claim}nurse")).key


def test_mhtml_with_a_named_root_and_a_folded_address(read_as):
    [page] = read_as(
        "page.mht",
        'Content-Type: multipart/related; boundary="b"; start="<root>"\n\n'
        "--b\nContent-Type: text/html\n\n<p>advert\n"
        "--b\nContent-Type: text/html; charset=koi8-r\nContent-ID: <root>\n"
        "Content-Location: https://lab.example/\n people/ines\n"
        "Content-Transfer-Encoding: base64\n\n6c7F0w==\n--b--\n",
    )
    assert (page.url, page.text) == (URL, "Инес")


def test_mhtml_with_alternatives_gives_the_html(read_as):
    [page] = read_as(
        "page.mht",
        'Content-Type: multipart/related; boundary="b"\n\n'
        '--b\nContent-Type: multipart/alternative; boundary="c"\n\n'
        "--c\nContent-Type: text/plain\n\nOpen this in a browser\n"
        "--c\nContent-Type: text/html\n\n<p>Ines\n--c--\n"
        "--b\nContent-Type: text/html\n\n<p>advert\n--b--\n",
    )
    assert page.text == "Ines"


def test_a_safari_archive(read_as):
    main = {"WebResourceURL": URL, "WebResourceMIMEType": HTML, "WebResourceData": b"<p>Ines"}
    [page] = read_as(
        "a.webarchive", plistlib.dumps({"WebMainResource": main}, fmt=plistlib.FMT_BINARY)
    )
    assert (page.url, page.text) == (URL, "Ines")


def test_a_page_with_no_known_ending_is_known_by_its_start(read_as):
    assert read_as("Ines J. Lind", "\n<!DOCTYPE html><p>Ines")[0].text == "Ines"


@pytest.mark.parametrize("media_type", [HTML, TEXT])
@pytest.mark.parametrize(
    ("body", "charset", "text"),
    [
        ("Inés".encode(), "no-such-charset", "Inés"),
        (b"\x93In\xe9s\x94", "iso-8859-1", "“Inés”"),
        (b"In\xc3\xa9s \xff", "utf-8", "Inés \ufffd"),
        ("Inés".encode("utf-16"), None, "Inés"),
    ],
)
def test_a_declared_charset_is_read_as_a_browser_does(media_type, body, charset, text):
    assert parse(Capture(body=body, charset=charset, media_type=media_type)).text == text


@given(st.text())
def test_utf8_is_read_back(text):
    assert decode(f"ab{text}".encode()) == f"ab{text}"


def test_blocks_carry_their_tag_and_role():
    page = parse(
        Capture(
            body="<h1>Ines</h1><nav><p>Home</nav><div class=ad>Buy</div><p><a href=/x>More</a></p>"
            "<p>Ines<!-- --> Lind"
        )
    )
    assert [(page.text[b.start : b.end], b.tag, b.role) for b in page.blocks] == [
        ("Ines", "h1", "content"),
        ("Home", "p", "navigation"),
        ("Buy", "div", "advert"),
        ("More", "p", "link"),
        ("Ines Lind", "p", "content"),
    ]


@pytest.mark.parametrize("depth", [300, 900, 5000])
def test_deep_json_ld_does_not_lose_the_page(depth):
    script = f'<script type="application/ld+json">{"[" * depth}{"]" * depth}</script>'
    assert parse(Capture(body=f"{script}<p>Ines")).text == "Ines"


MARKUP = [
    *"<p> </p> <a> </a> <pre> <nav> <table> <td> <svg> <title> <!-- --> <frameset>".split(),
    *["é", "\0", "&#0;", "<sup>", "</sup>", "[1]", "**", "](/x)", "[", "1. ", "## ", "`", "|"],
    *["<a href='http://[x'>", "<base href='//['>", "<link rel=canonical href='http://a.b:x/'>"],
    *["<script type=application/ld+json>", '{"name": "\\ud800", "url": 1}', "</script>", "\n"],
]


@given(
    st.binary() | st.lists(st.sampled_from(MARKUP)).map("".join),
    st.sampled_from(["", URL, "http://[", "no url"]),
    st.sampled_from([HTML, MARKDOWN, TEXT]),
)
def test_any_body_gives_blocks_that_are_the_lines_of_its_text(body, url, media_type):
    page = parse(Capture(body=body, url=url, media_type=media_type))
    assert [page.text[block.start : block.end] for block in page.blocks] == page.text.splitlines()


@pytest.mark.parametrize("line_end", ["\r\n", "\n", "\r", " \r\n", "\t \n"])
def test_mhtml_reads_alike_whatever_ends_its_lines(read_as, line_end):
    saved = (
        'Content-Type: multipart/related;\n\tboundary="b"\n\n--b\nContent-Type: text/html\n'
        f"Content-Transfer-Encoding: quoted-printable\nContent-Location: {URL}\n\n"
        "<p>In=C3=A9s Li=\nnd,=20=\nhydrologist\n--b--\n"
    )
    [page] = read_as("page.mhtml", saved.replace("\n", line_end).encode())
    assert (page.url, page.text) == (URL, "Inés Lind, hydrologist")


def test_a_binary_mhtml_part_keeps_every_byte(read_as):
    head = b"Content-Type: text/html; charset=utf-16\r\nContent-Transfer-Encoding: binary\r\n\r\n"
    [page] = read_as("page.mhtml", head + "<p>Kovač".encode("utf-16"))
    assert page.text == "Kovač"

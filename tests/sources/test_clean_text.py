"""What is mended in a page's text and links before any rule sees them."""

import base64
import json
import textwrap
import time
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import namesakes
from namesakes.extract.page import parse
from namesakes.language.redirects import destination
from namesakes.pages import HTML, MARKDOWN, TEXT, Capture

PROSE = (
    "Corwin Thornquist is a senior hydrologist at the University of North Tarnwick, where he runs "
    "the flood laboratory, and was born on 4 March 1971 in Skerrin Harbour to a family of pilots "
    "who had come from Dunhollow in 1950 and stayed on the Northern Coast."
)


def text_of(body, media_type=TEXT, **more):
    return parse(Capture(body=body, media_type=media_type, **more)).text


@pytest.mark.parametrize("width", range(50, 121, 5))
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_wrapped_sentence_is_one_line(width, line_end):
    wrapped = f"Staff\n{textwrap.fill(PROSE, width)}\nContact".replace("\n", line_end)
    assert text_of(wrapped) == f"Staff\n{PROSE}\nContact"


def test_wrapped_chinese_gains_no_space():
    lines = ["张勇是野象俱乐部的成员之一，今年十四岁，来自云南省临", "沧市的一个村子。"]
    assert text_of("\n".join(lines)) == "".join(lines)


@pytest.mark.parametrize(
    "lines",
    [
        [
            "Measuring river floods with cheap gauges on the northern coast",
            "Corwin Thornquist, Ann Lee, Steven L. Marrow, Pieter van Trelawney",
            "We measure the floods of forty rivers, and find that they worsen.",
            "Proceedings of the 16th International Conference on Rivers, 2023",
        ],
        ["Why your tests are slow and what you can do about it", "Ann Lee, Pike Inc.", "A talk."],
        ["How we measure the floods of forty northern rivers", "The talk covers gauges and boats."],
        ["Ann Lee", "pike.example", "iOS developer."],
        ["Ann Lee, Bo Ek", f"n this paper, {PROSE}"],
        ["Ann Lee teaches the hydrology of northern rivers here", "Email: ann@lab.example."],
        ["- builds and maintains the gauges on forty rivers", "- Teaches hydrology to students."],
        ["Ann Lee", "Department of Earth Sciences", "12 Harbour Road", "Tarnwick"],
    ],
)
def test_lines_that_the_writer_meant_stay(lines):
    assert text_of("\n".join(lines)).split("\n") == lines


def test_the_title_is_never_the_start_of_a_sentence():
    title = "Flood warning issued for the northern coast after record rain"
    body = f"{title}\nCorwin Thornquist said that the rivers would rise further."
    assert text_of(body, title=title) == body


@given(st.lists(st.sampled_from([*PROSE.split(), "\n", "\n", "\n\n", "Dr.", "-"]), max_size=80))
def test_unwrapping_loses_no_word(words):
    assert text_of(" ".join(["Ann", *words])).split() == " ".join(["Ann", *words]).split()


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("Ann Lee[1][2] is a nurse.[a] She[3, 4] sings.", "Ann Lee is a nurse. She sings."),
        ("Ann Lee [1] is a nurse.[citation needed]She sings.", "Ann Lee is a nurse. She sings."),
        ("Ann Lee¹, Bo Ek²,³", "Ann Lee, Bo Ek"),
        ("born 4 March[note 2] 1971", "born 4 March 1971"),
        ("17 November [O.S. 5 November] 1880", "17 November 1880"),
        ("November 17 (O.S. November 5), 1880", "November 17, 1880"),
        ("17 November 1880 [O.S. 5 November] – 1920", "17 November 1880 – 1920"),
        ("17 [or 18] November 1880", "17 November 1880"),
        ("5 (17) ноября 1880", "5 ноября 1880"),
        ("28 октября (9 ноября) 1818", "28 октября 1818"),
    ],
)
def test_footnote_marks_and_brackets_in_dates_are_dropped(written, clean):
    page = parse(Capture(snippet=written, body=written, media_type=TEXT))
    assert page.text == page.snippet == clean


@pytest.mark.parametrize(
    "text",
    [
        "[1] Lee, A. Rivers. 12 (3) May 2001",
        "She said “[t]he river [Tarn] rose” [in] 1971 over 40 km².",
        "Tel. [555] 0100, ann [at] lab [dot] example",
        "* Ann Lee, 4.5* rating, 2*3*4, snake_case_name and <Ann Lee>",
        "Skills\n- hydrology\n- gauges\n1. First\n# 1 fan of rivers",
    ],
)
def test_plain_text_with_brackets_and_stars_is_unharmed(text):
    assert text_of(text) == text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("Ann Lee<sup><a href=#n>[1]</a></sup> is", "Ann Lee is"),
        ("Ann Lee<sup>1,2*</sup>, Bo Ek<sup>a</sup>and", "Ann Lee, Bo Ek and"),
        ("born 1971<sup>2</sup>.", "born 1971."),
        ("born 4<sup>th</sup> March, le 1<sup>er</sup> mars", "born 4th March, le 1er mars"),
        ("Ann M<sup>c</sup>Lee<sup>PhD</sup> is", "Ann McLee PhD is"),
    ],
)
def test_raised_text_never_breaks_a_sentence(markup, text):
    assert text_of(f"<p>{markup}", HTML) == text


MARKED_UP = """# Ann Lee

![portrait](https://cdn.example/a.jpg)

**Ann Lee** is a [hydrologist](https://wiki.example/H_(job) "Job") at
[Tarnwick University](/about).[[1]](#note)

| Born | Alma mater |
|---|---|
| 4 May 1983 | Reed College |
"""
AS_HTML = """<h1>Ann Lee</h1><p><b>Ann Lee</b> is a <a href="https://wiki.example/H_(job)">
hydrologist</a> at <a href=/about>Tarnwick University</a>.<sup>[1]</sup>
<table><tr><th>Born<th>Alma mater<tr><td>4 May 1983<td>Reed College</table>"""


@pytest.mark.parametrize("column", ["markdown", "text", "raw_content"])
def test_markdown_gives_the_page_of_its_html(column):
    rows = [{column: MARKED_UP}, {"html": AS_HTML}]
    rows = [{"id": n, "url": "https://lab.example/ann"} | row for n, row in enumerate(rows)]
    one, other = (namesakes.disambiguate("Ann Lee", [row]).pages[0] for row in rows)
    assert (one.text, one.blocks, one.links) == (other.text, other.blocks, other.links)
    assert one.links == ("https://wiki.example/H_(job)", "https://lab.example/about")


def test_a_snippet_loses_its_markdown():
    snippet = "## Staff\n**Ann Lee** is a [nurse](https://wiki.example/Nurse) &amp; poet."
    assert parse(Capture(snippet=snippet)).snippet == "Staff Ann Lee is a nurse & poet."


def test_text_with_one_link_keeps_its_lines_and_words():
    body = "Ann Lee\nNurse <Ward B>\n\n13. September 1971 is on [her page](https://a.example/x)."
    assert text_of(body) == "Ann Lee\nNurse <Ward B>\n13. September 1971 is on her page."


@pytest.mark.parametrize(
    "header",
    [
        '---\ntitle: "Staff"\nurl: https://a.example/x\ndate: 2024-03-04\n---\n',
        "Title: Staff\n\nURL Source: https://a.example/x\n\nPublished Time: 2024-03-04T10:00\n\n"
        "Markdown Content:\n",
    ],
)
def test_a_markdown_header_gives_the_title_url_and_date(read_as, header):
    [page] = read_as("page.md", f"{header}_Ann Lee_ https://b.example/y")
    assert (page.title, page.url, page.date) == ("Staff", "https://a.example/x", "2024-03-04")
    assert (page.text, page.links) == ("Ann Lee https://b.example/y", ("https://b.example/y",))


@pytest.mark.parametrize("stem", ["md-pages", "md-body-only"])
def test_the_menus_of_scraped_markdown_join_no_strangers(stem):
    folder = Path(__file__).with_name("markdown")
    gold = json.loads((folder / f"{stem}.gold.json").read_bytes())
    pages = namesakes.read(folder / f"{stem}.jsonl")
    people = namesakes.disambiguate(gold["name"], pages).people
    assert sorted([page.id for page in person.pages] for person in people) == gold["people"]
    for query in gold["queries"]:
        [match] = namesakes.find(gold["name"], pages, known=query["known"]).people
        assert [page.id for page in match.pages] == query["pages"]


@pytest.mark.parametrize(
    "unit", ["[", "](/", "**a", "|---", "(1) ", "a\n", "\n# a", "abc¹", "[1, "]
)
@pytest.mark.parametrize("media_type", [TEXT, MARKDOWN])
def test_repeats_take_linear_time(unit, media_type):
    start = time.process_time()
    assert "Ann" in text_of("Ann " + unit * (30_000 // len(unit)), media_type)
    assert time.process_time() - start < 2


@pytest.mark.parametrize("opening", ["> " * 150, "- " * 150, "![" * 100_000], ids=len)
def test_markdown_that_is_nested_too_deeply_is_still_read(opening):
    start = time.process_time()
    assert text_of(f"{opening}Ann Lee", MARKDOWN).endswith("Ann Lee")
    assert time.process_time() - start < 2


WRAPPERS = [
    "https://duckduckgo.com/l/?uddg={quoted}&rut=cc55",
    "//duckduckgo.com/l/?kh=-1&amp;uddg={quoted}",
    "https://www.google.co.uk/url?sa=t&q=&url={quoted}&ved=2a",
    "https://www.google.com/url?q={quoted}",
    "https://www.bing.com/ck/a?!&&p=1f&u=a1{base64}&ntb=1",
    "https://r.search.yahoo.com/_ylt=Aw;_ylu=Y2/RV=2/RE=17/RO=10/RU={quoted}/RK=2/RS=x-",
    "https://l.facebook.com/l.php?u={quoted}&h=AT",
    "https://eur01.safelinks.protection.outlook.com/?url={quoted}&data=05",
]


def wrapped(wrapper, url):
    encoded = base64.urlsafe_b64encode(url.encode()).decode().rstrip("=")
    return wrapper.format(quoted=quote(url, safe=""), base64=encoded)


@given(st.lists(st.sampled_from(WRAPPERS[2:]), max_size=2), st.text("ab/?&=%+é#2"))
def test_a_redirect_link_gives_the_address_that_it_holds(wrappers, path):
    url = link = f"https://lab.example/{path}"
    for wrapper in wrappers:
        link = wrapped(wrapper, link)
    assert destination(link) == url


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_pages_url_and_links_are_unwrapped(wrapper):
    url = "https://lab.example/a%20b?x=1&y=2"
    link = wrapped(wrapper, url)
    page = parse(Capture(url=link, body=f'<a href="{link}">Ann</a>'))
    assert (page.url, page.links, page.key) == (url, (url,), parse(Capture(url=url)).key)


@pytest.mark.parametrize(
    "url",
    [
        "https://www.google.com/search?q=https://lab.example/",
        "https://www.google.com/url?q=javascript:go()",
        "https://notgoogle.com/url?q=https://lab.example/",
        "https://www.bing.com/ck/a?u=a1_",
    ],
)
def test_other_links_stay(url):
    assert destination(url) == url


def test_a_character_reference_out_of_range_does_not_stop_the_run():
    assert parse(Capture(title=f"Lee &amp; Co &#{'9' * 5000};")).title == "Lee & Co \ufffd"

"""A page's date and language, from its markup, its row and its snippet."""

import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import namesakes
from namesakes.extract.dates import snippet_date
from namesakes.extract.page import parse
from namesakes.pages import Capture
from namesakes.sources.table import row_capture


@pytest.mark.parametrize(
    ("snippet", "date"),
    [
        ("Mar 4, 2024 — Ann Lee spoke.", "2024-03-04"),
        ("3 Oct 2023 — Ann Lee spoke.", "2023-10-03"),
        ("Mar 4, 2024 · Ann Lee spoke.", "2024-03-04"),
        ("Mar 4, 2024 ... Ann Lee spoke.", "2024-03-04"),
        ("12 мая 2021 г. — Анна Ли", "2021-05-12"),
        ("2021年5月12日 — 李安", "2021-05-12"),
        ("03/04/2024 - Ann Lee spoke.", "2024"),
        ("by A Lee · 2019 · Cited by 33 — We show", "2019"),
        ("4 March 1971 – 2 May 2020. Ann Lee was a nurse.", ""),
        ("1971 – 2020", ""),
        ("May 2019 - Present · Analyst", ""),
        ("4 March 1971 was her birthday.", ""),
        ("Ann Lee, Mar 4, 2024 — spoke.", ""),
        ("3 days ago — Ann Lee spoke.", ""),
    ],
)
def test_the_date_that_opens_a_snippet(snippet, date):
    page = parse(Capture(snippet=snippet))
    assert (page.date, page.snippet) == (date, snippet)


@settings(derandomize=True, max_examples=60)
@given(
    st.dates(datetime.date(1995, 1, 1), datetime.date(2040, 1, 1)),
    st.sampled_from(["%b %d, %Y", "%d %b %Y", "%d %B %Y", "%Y-%m-%d"]),
    st.sampled_from("—·"),
    st.text(),
)
def test_any_day_is_read_back(day, form, mark, rest):
    assert snippet_date(f"{day.strftime(form)} {mark} {rest}") == day.isoformat()


@pytest.mark.parametrize(
    "cell",
    [
        20240304,
        "20240304120000",
        45355,
        45355.5,
        1709553600,
        1709553600000,
        datetime.date(2024, 3, 4),
    ],
)
def test_a_date_as_programs_write_it(cell):
    assert parse(row_capture({"title": "Ann Lee", "date": cell}, "row")).date == "2024-03-04"


def json_ld(data):
    return f'<script type="application/ld+json">{data}</script>'


@pytest.mark.parametrize(
    ("markup", "date"),
    [
        ('<meta property="article:published_time" content="2024-03-04T23:10:00Z">', "2024-03-04"),
        ('<meta name="citation_publication_date" content="2019">', "2019"),
        ('<meta name="DC.date" content="2019-07">', "2019-07"),
        (json_ld('{"@graph": [{"datePublished": "2024-03-04"}]}'), "2024-03-04"),
        ('<article><time datetime="2024-03-04">Monday</time></article>', "2024-03-04"),
        ('<span itemprop="datePublished">4 March 2024</span>', "2024-03-04"),
        ('<meta property="article:modified_time" content="2024-03-04">', ""),
        ('<meta name="date" content="soon">', ""),
        (json_ld('{"@type": "Person", "subjectOf": {"datePublished": "1999"}}'), ""),
        ('<p>Born <time datetime="1971-03-04">4 March 1971</time>', ""),
        ('<article><time datetime="2024-03-04"></time><time datetime="2020-01-01"></time>', ""),
    ],
)
def test_the_date_in_a_pages_markup(markup, date):
    assert parse(Capture(body=f"{markup}<p>Ann Lee")).date == date


def test_a_date_column_counts_before_the_snippet_and_a_lang_column_not_at_all(tmp_path):
    table = tmp_path / "hits.csv"
    table.write_text(
        "id,snippet,Published date,lang\n"
        "1,3 Oct 2023 — Ann Lee is a nurse in Leeds.,2023-10-02,fr\n"
        "2,3 Oct 2023 — Ann Lee ist Ärztin und lebt in Köln.,last week,fr\n",
        encoding="utf-8",
    )
    pages = namesakes.disambiguate("Ann Lee", namesakes.read(table)).to_dict()["pages"]
    shown = [(page["language"], page["date"]) for page in pages]
    assert shown == [("en", "2023-10-02"), ("de", "2023-10-03")]


def test_the_language_is_that_of_the_prose_and_not_of_the_menus():
    menu = "<nav>" + "<p>Sign in to read all of the news that is new this week and more" * 30
    prose = "</nav><p>Ann Lee ist Anwältin in Köln und berät dort seit vielen Jahren Firmen."
    assert parse(Capture(body=menu + prose)).language == "de"

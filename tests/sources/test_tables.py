import gzip
import io
import json

import openpyxl
import pytest

import namesakes
from namesakes.errors import SourceError
from namesakes.extract.page import parse
from namesakes.sources.table import row_capture

HEADER = ["id", "url", "title", "snippet"]
ROWS = [
    ["1", "https://a.example/x?y=1,2", "Café; staff", "Inés Lind – rivers, floods"],
    ["2", "https://b.example/", "Results", "Inés Lind won"],
]
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def cells(pages):
    return [[page.id, page.url, page.title, page.snippet] for page in pages]


def delimited(separator=",", header=HEADER, end="\n"):
    quoted = ([f'"{c}"' if separator in c else c for c in row] for row in [header, *ROWS])
    return "".join(separator.join(row) + end for row in quoted)


def workbook(*sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


SAME_TABLE = {
    "commas.csv": delimited(),
    "semicolons.csv": delimited(";"),
    "pipes.csv": delimited("|"),
    "tabs.tsv": delimited("\t"),
    "UPPER.CSV": delimited(header=[" ID ", "URL", "Title", "SNIPPET"]),
    "other-names.csv": delimited(header=["Rank", "Link", "Page Title", "Description"]),
    "ddgs-names.csv": delimited(header=["position", "href", "title", "body"]),
    "windows.csv": delimited(end="\r\n").encode("cp1252"),
    "old-mac.csv": delimited(end="\r"),
    "marked.csv": delimited().encode("utf-8-sig"),
    "unicode-text.txt": delimited("\t", end="\r\n").encode("utf-16"),
    "sep-line.csv": "sep=;\n" + delimited(";"),
    "title.csv": "Summary,,,\nQuery,https://s.example/?q=lind\n,,,\n" + delimited(),
    "fenced.csv": f"```csv\n{delimited()}```\n",
    "coloured.csv": delimited().replace("Results", "\x1b[32mResults\x1b[0m"),
    "float-ids.csv": delimited().replace("\n1,", "\n1.0,"),
    "old-mac.tsv": delimited("\t", end="\r").replace("Results", '"Results"'),
    "empty-rows.csv": "\n" + delimited(end="\n,,,\n\n"),
    "repeated-header.csv": delimited() + ",".join(HEADER),
    "packed.csv.gz": gzip.compress(delimited().encode()),
    "lines.jsonl": "\n".join(map(json.dumps, OBJECTS)),
    "lines.json": "\n".join(map(json.dumps, OBJECTS)),
    "list.json": json.dumps(OBJECTS, indent=2),
    "list.jsonl": json.dumps(OBJECTS),
    "wrapped.json": json.dumps({"url": "https://s.example/?q=lind", "data": {"found": OBJECTS}}),
    "answered.json": json.dumps({"text": "An answer", "results": OBJECTS}),
    "by-column.json": json.dumps({name: [row[name] for row in OBJECTS] for name in HEADER}),
    "data-frame.json": json.dumps({n: dict(enumerate(r[n] for r in OBJECTS)) for n in HEADER}),
    "by-id.json": json.dumps({r[0]: dict(zip(HEADER[1:], r[1:], strict=True)) for r in ROWS}),
    "plain.xlsx": workbook([HEADER, *ROWS]),
    "offset.xlsx": workbook([["Results"], [], *([None, *row] for row in [HEADER, *ROWS])]),
    "sheets.xlsx": workbook([["Notes", "none"]], [HEADER, ROWS[0]], [], [HEADER, ROWS[1]]),
}


@pytest.mark.parametrize("file_name", SAME_TABLE)
def test_every_way_to_save_a_table_gives_the_same_pages(read_as, file_name):
    assert cells(read_as(file_name, SAME_TABLE[file_name])) == ROWS


REFUSED = {
    "no-header.csv": ("https://a.example/,Summary\nhttps://b.example/,Other\n", "no header row"),
    "heading.csv": ("Summary,\nWhere,What\nhere,this\n", "no header row"),
    "unclosed.csv": ('url,title\na.example/1,"Open\na.example/2,Next\n', "line 2: a quote is not"),
    "unquoted.csv": ("url,title\na.example/1,Lind, Inés\n", "line 2: 3 cells under 2 columns"),
    "twice.csv": ("url,URL\na.example/1,b.example/2\n", "two columns are called"),
    "unmarked.csv": (delimited().encode("utf-16-le"), "UTF-16"),
    "header-only.csv": ("url,title\n", "holds no pages"),
    "empty.csv": ("", "holds no pages"),
    "broken.jsonl": ('{"title": "a"}\n{"title": }\n', "line 2, column 11: not JSON"),
    "stray.jsonl": ('{"title": "a"}\n{"colour": "b"}\n', "line 2: expected results"),
    "stray.json": ('[{"title": "a"}, 7]', "result 2: expected an object"),
    "nested.json": ('[{"url": "a.example/", "title": ["a"]}]', "title must be text"),
    "deep.json": ("[" * 100_000, "nested too deeply"),
    "other.json": ('{"name": "x", "version": 1}', "expected results"),
    "empty.json": (" ", "holds no pages"),
    "text.xlsx": (delimited(), "not a workbook"),
    "cut.xlsx": (workbook([HEADER])[:900], "not a workbook"),
    "no-header.xlsx": (workbook(ROWS), "no header row"),
    "cut.csv.gz": (gzip.compress(delimited().encode())[:40], "cut short"),
}


@pytest.mark.parametrize("file_name", REFUSED)
def test_a_doubtful_table_is_refused_with_its_cause(read_as, file_name):
    content, cause = REFUSED[file_name]
    with pytest.raises(SourceError, match=f"{file_name}.*{cause}"):
        read_as(file_name, content)


HIT = {"url": "https://a.example/", "title": "Tom & Inés"}
LINKED = {"link": HIT["url"], "title": HIT["title"], "snippet": "Inés Lind"}


@pytest.mark.parametrize(
    "reply",
    [
        {"web": {"results": [HIT | {"description": "<strong>In&#xe9;s</strong> Lind"}]}},
        {"query": "q", "results": [HIT | {"content": "Inés Lind", "engines": ["x"]}]},
        {"searchParameters": {"q": "q"}, "organic": [LINKED | {"position": 1}]},
        [{"organic": [LINKED]}, {"organic": []}],
        {"url": {"type": "application/json"}, "items": [LINKED]},
        {"organic_results": [LINKED | {"source": "A"}]},
        {
            "webPages": {
                "value": [{"name": HIT["title"], "url": HIT["url"], "snippet": "Inés Lind"}]
            }
        },
    ],
)
def test_a_saved_reply_gives_ranked_pages(read_as, reply):
    assert cells(read_as("reply.json", json.dumps(reply))) == [["1", *HIT.values(), "Inés Lind"]]


@pytest.mark.parametrize(("outer", "inner"), [("web", "results"), ("query", "search")])
def test_a_snippet_is_unescaped_once(read_as, outer, inner):
    hit = {"title": "T", "snippet": "<b>Write</b> &amp;lt; for &lt;, as in &lt;b&gt;x&lt;/b&gt;"}
    [page] = read_as("reply.json", json.dumps({outer: {inner: [hit]}}))
    assert page.snippet == "Write &lt; for <, as in <b>x</b>"


def test_a_saved_wikipedia_reply_has_no_url_as_its_language_is_unknown(read_as):
    hit = {"title": "Lind", "pageid": 7, "snippet": '<span class="searchmatch">Inés</span> L'}
    reply = json.dumps({"query": {"search": [hit]}})
    assert cells(read_as("reply.json", reply)) == [["1", "", "Lind", "Inés L"]]


@pytest.mark.parametrize(
    ("file_name", "layout"),
    [
        ("urls.txt", "# to read\n{}\r\n\r\n  {}\r\n"),
        ("urls.txt", "URL\n{}\n{}"),
        ("urls.csv", "{}\n{}\n"),
        ("urls.csv", "Link\n{}\n{}\n"),
        ("urls.json", '["{}", "{}"]'),
    ],
)
def test_a_list_of_urls(read_as, file_name, layout):
    urls = ["https://a.example/x,y;z", "www.b.example"]
    pages = read_as(file_name, layout.format(*urls))
    assert [page.url for page in pages] == urls
    assert all("--download" in page.problem for page in pages)


def test_a_stray_line_in_a_list_is_kept_as_a_page(read_as):
    pages = read_as("urls.txt", "a.example/1\na.example/2\nask Ann\na.example/3\n")
    assert [page.url or page.text for page in pages][2:] == ["a.example/3", "ask Ann"]


def test_text_that_cites_a_url_is_one_page(read_as):
    [page] = read_as("note.txt", "Inés Lind\nhttps://a.example/\n")
    assert page.links == ("https://a.example/",)


def test_tsv_without_quoting_keeps_its_quotes(read_as):
    pages = read_as("r.tsv", 'title\tsnippet\n"Slow" rivers\t"Open\nNext\tend"\n')
    assert [(p.title, p.snippet) for p in pages] == [('"Slow" rivers', '"Open'), ("Next", 'end"')]


def test_content_is_a_snippet_text_or_html_by_what_it_holds():
    short, long, html = (
        parse(row_capture({"content": content}, "row"))
        for content in ("Inés", "Inés " * 200, "<p>Inés</p>")
    )
    assert (short.snippet, short.text) == ("Inés", "")
    assert (long.snippet, len(long.text)) == ("", 999)
    assert (html.snippet, html.text) == ("", "Inés")


def test_a_column_with_the_searched_name_is_no_title(read_as):
    [page] = read_as("r.csv", "name,source,snippet\nInés Lind,Gazette,Someone else\n")
    assert (page.title, page.url) == ("", "")


@pytest.mark.parametrize("count", [1, 2])
def test_a_rows_own_lists_are_not_results(read_as, count):
    row = json.dumps({"title": "t", "links": ["https://a.example/"], "tags": [{"id": 4}]})
    assert [page.title for page in read_as("r.jsonl", f"{row}\n" * count)] == ["t"] * count


def test_a_source_column_gives_a_url_only_if_it_names_a_page(read_as):
    pages = read_as("r.csv", "source,title\nwww.a.example,One\nwww.a.example/2,Two\n")
    assert [page.url for page in pages] == ["", "www.a.example/2"]


def test_a_placeholder_is_not_a_shared_url(read_as):
    first, second = read_as("r.csv", "url,title\nN/A,One\nN/A,Two\n")
    assert (first.url, first.key == second.key) == ("", False)


def test_a_cell_may_hold_a_whole_page(read_as):
    [page] = read_as("r.csv", 'id,html\n1,"<p>' + "word, " * 50_000 + '"\n')
    assert page.text.count("word") == 50_000


@pytest.mark.parametrize("column", ["Link", "Title"])
def test_a_hyperlink_gives_the_url(read_as, column):
    def link(book):
        book.worksheets[0]["B3"].hyperlink = "https://a.example/"

    rows = [[], [None, column, "Snippet"], [None, "open", "Inés"]]
    assert read_as("r.xlsx", workbook(rows, change=link))[0].url == "https://a.example/"


def test_a_hyperlink_over_several_cells_reaches_them_all(read_as):
    def link(book):
        cell = book.worksheets[0]["A2"]
        cell.hyperlink = "https://a.example/"
        cell.hyperlink.ref = "A2:B3"

    rows = [["Snippet", "URL"], ["Inés", "open"], ["Lind", "open"], ["Bo", None]]
    pages = read_as("r.xlsx", workbook(rows, change=link))
    assert [page.url for page in pages] == ["https://a.example/", "https://a.example/", ""]


def test_hidden_sheets_are_skipped_and_headless_ones_reported(read_as):
    def hide(book):
        book.worksheets[1].sheet_state = "hidden"

    pages = read_as("r.xlsx", workbook([HEADER, ROWS[0]], [HEADER, ROWS[1]], ROWS, change=hide))
    assert [page.problem for page in pages] == ["", "the sheet has URLs but no header row"]


def test_ids_do_not_depend_on_the_order_of_rows(tmp_path):
    rows = [json.dumps({"url": row["url"], "title": "t"}) for row in OBJECTS]
    (tmp_path / "a.jsonl").write_text("\n".join(rows))
    (tmp_path / "b.jsonl").write_text("\n".join(reversed(rows)))
    assert namesakes.read(tmp_path / "a.jsonl") == namesakes.read(tmp_path / "b.jsonl")[::-1]

"""What a developer already holds goes in as it is, and their own objects come back."""

import json
import pickle
import subprocess
import sys
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import NamedTuple

import numpy
import pandas
import polars
import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.documents import Document
from langchain_core.load import dumpd

import namesakes
from namesakes.errors import NamesakesError, SourceError
from namesakes.pipeline import as_pages, checked

NAME = "Ann Lee"
ROWS = [
    {"url": f"https://{site}.example/", "title": title, "text": text}
    for site, title, text in [
        ("z", "Staff", "Ann Lee is a hydrologist at Tarnwick University who studies river floods."),
        ("m", "Cup final", "Goalkeeper Ann Lee saved a penalty for Dunhollow Rovers."),
        ("a", "Floods", "River floods will worsen, said Tarnwick University hydrologist Ann Lee."),
    ]
]


def each(make):
    return [make(**row) for row in ROWS]


def document(url, title, text):
    return Document(text, metadata={"source": url, "title": title, "language": "en"})


class Node:
    """As LlamaIndex's NodeWithScore, whose fields are properties."""

    def __init__(self, url, title, text):
        self.node, self.score = SimpleNamespace(text=text, data={"URL": url, "title": title}), 0.5

    text = property(lambda self: self.node.text)
    metadata = property(lambda self: self.node.data)
    html = property(lambda self: 1 / 0)


@dataclass
class ExaResult:
    url: str
    title: str
    text: str | None = None
    highlights: list[str] = field(default_factory=list)


class Metadata(pydantic.BaseModel):
    source_url: pydantic.HttpUrl
    title: str


class Scraped(pydantic.BaseModel):
    markdown: str
    metadata: Metadata


class SearchData(pydantic.BaseModel):
    web: list[Scraped] | None = None
    news: list[Scraped] | None = None
    images: list[dict] | None = None


class Tuple(NamedTuple):
    url: str
    title: str
    text: str


DOCUMENTS = each(document)
EXA = each(lambda url, title, text: ExaResult(url, title, highlights=[text]))
SCRAPED = each(
    lambda url, title, text: Scraped(markdown=text, metadata=Metadata(source_url=url, title=title))
)
TAVILY = each(lambda url, title, text: {"url": url, "title": title, "content": text, "score": 1})
BRAVE = each(lambda url, title, text: {"url": url, "title": title, "extra_snippets": [text]})
BING = each(lambda url, title, text: {"url": url, "name": title, "snippet": text})
IMAGES = [{"url": "https://i.example/", "title": "Ann Lee"}]
LISTS = {
    "dicts": ROWS,
    "LangChain": DOCUMENTS,
    "LangChain with scores": [(one, 0.5) for one in DOCUMENTS],
    "LangChain as JSON": list(map(dumpd, DOCUMENTS)),
    "LlamaIndex": each(Node),
    "a data frame's rows": [row for _, row in pandas.DataFrame(ROWS).iterrows()],
    "named tuples": each(Tuple),
}
SHAPES = {name: (hits, hits) for name, hits in LISTS.items()} | {
    "Tavily": ({"query": NAME, "images": ["https://i.example/a"], "results": TAVILY}, TAVILY),
    "Exa's SDK": (SimpleNamespace(results=EXA, context="Ann Lee"), EXA),
    "Brave": ({"type": "search", "query": {}, "web": {"results": BRAVE}}, BRAVE),
    "Bing": ({"webPages": {"value": BING}}, BING),
    "Firecrawl": (
        {"success": True, "data": {"web": ROWS[:2], "images": IMAGES, "news": ROWS[2:]}},
        ROWS,
    ),
    "Firecrawl's SDK": (SearchData(web=SCRAPED, images=IMAGES), SCRAPED),
    "a chain's answer": ({"input": NAME, "context": DOCUMENTS}, DOCUMENTS),
    "under each query": ({"one": ROWS[:1], "none": [], "two": ROWS[1:]}, ROWS),
    "a record for each query": ([{"q": 1, "hits": ROWS}, {"q": 2, "hits": []}], ROWS),
    "a reply for each query": ([{"results": ROWS[:2]}, {"results": ROWS[2:]}], ROWS),
    "a list for each query": ([DOCUMENTS[:2], [], DOCUMENTS[2:]], DOCUMENTS),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_hits_are_read_and_come_back_themselves(shape):
    held, hits = SHAPES[shape]
    finding = namesakes.find(NAME, held, known="hydrologist")
    read = [(p.url, p.title, p.text or p.snippet) for p in finding.pages]
    assert sorted(read) == sorted(tuple(row.values()) for row in ROWS)
    assert list(map(id, finding.hits)) == [id(hits[0]), id(hits[2])]
    assert finding.positions == [0, 2]


@pytest.mark.parametrize("frame", [pandas.DataFrame, polars.DataFrame])
def test_a_data_frame_with_empty_cells(frame):
    rows = [
        row | {"snippet": None, "rank": rank} for rank, row in zip((9, 8, 7), ROWS, strict=True)
    ]
    result = namesakes.disambiguate(NAME, frame(rows))
    assert [person.positions for person in result.people] == [[0, 2], [1]]
    assert [(page.id, page.snippet) for page in result.people[0].pages] == [("7", ""), ("9", "")]
    assert result.people[1].hits[0]["title"] == "Cup final"


def test_passages_in_an_array_as_parquet_gives_them():
    frame = pandas.DataFrame({"highlights": [numpy.array(["One", "Two"], dtype=object)]})
    assert [page.snippet for page in checked(frame)] == ["One … Two"]


def test_strings_from_a_generator_or_a_series():
    texts = [row["text"] for row in ROWS]
    texts += [texts[0], "https://b.example/x"]
    for held in (iter(texts), pandas.Series(texts)):
        result = namesakes.disambiguate(NAME, held)
        assert [person.hits for person in result.people] == [[*texts[:3:2], texts[0]], texts[1:2]]
        assert [aside.page.url for aside in result.set_aside] == texts[-1:]


def test_pages_that_were_read_come_back_too_and_a_result_still_pickles(read_as):
    pages = read_as("hits.json", json.dumps(ROWS))
    finding = pickle.loads(pickle.dumps(namesakes.find(NAME, pages, known="hydrologist")))
    assert finding.hits == [pages[0], pages[2]]


def test_without_a_match_there_are_no_hits_and_a_known_page_is_none_of_them():
    assert namesakes.find(NAME, ROWS, known="astronaut").hits == []
    known = {"text": "Ann Lee, a hydrologist at Tarnwick University, studies floods of rivers."}
    assert namesakes.find(NAME, ROWS, known=known).hits == [ROWS[0], ROWS[2]]


def test_a_case_takes_documents_and_stores_none_of_them(tmp_path, monkeypatch):
    monkeypatch.setenv("NAMESAKES_HOME", str(tmp_path))
    namesakes.Case.create("ann", NAME, DOCUMENTS[:2])
    namesakes.Case("ann").add(namesakes.disambiguate(NAME, DOCUMENTS[2:]).pages)
    person = namesakes.Case("ann").result().people[0]
    assert len(person.hits) == 2 and person.hits == list(person.pages)


CHUNKS = [
    Document(text, metadata={"source": f"https://z.example/staff{end}", "start_index": start})
    for text, end, start in [
        ("Ann Lee is a hydrologist.", "", 0),
        ("She studies floods.", "#work", 30),
        ("Forty gauges stand on the coast.", "/", 100),
    ]
]


@given(st.permutations([*CHUNKS, DOCUMENTS[1]]))
def test_chunks_of_one_url_are_one_page_in_any_order(hits):
    finding = namesakes.find(NAME, hits, known="hydrologist")
    [page] = finding.people[0].pages
    assert page.text == "\n".join(chunk.page_content for chunk in CHUNKS)
    assert len(finding.pages) == 2
    assert finding.hits == [hit for hit in hits if hit in CHUNKS]


def test_a_scored_node_has_the_place_of_the_node_inside_it():
    nodes = (
        SimpleNamespace(text=text, metadata={"url": "https://a.example/"}, start_char_idx=start)
        for text, start in (("After.", 9), ("Before.", 0))
    )
    [page] = as_pages(checked([SimpleNamespace(node=node, score=1) for node in nodes]))
    assert page.text == "Before.\nAfter."


def test_chunks_in_a_file_are_joined_but_rows_with_ids_or_no_url_are_not(read_as):
    assert len(read_as("chunks.json", json.dumps([c.model_dump() for c in CHUNKS]))) == 1
    assert len(checked([ROWS[0] | {"id": 1}, ROWS[0] | {"id": 2}])) == 2
    assert len(checked([Document(text, metadata={"source": "hits.csv"}) for text in "ab"])) == 2


def test_a_long_passage_stays_the_snippet_beside_the_whole_text():
    passage = "Ann Lee is a nurse. " * 40
    hits = [
        {"url": "https://a.example/", "content": passage, "score": 0.9, "raw_content": None},
        {"content": passage, "raw_content": "**Whole** page"},
        {"description": "One", "extra_snippets": ["One", "Two"], "publishedDate": "2024-03-04T09"},
    ]
    assert [(p.snippet, p.text, p.date) for p in as_pages(checked(hits))] == [
        (passage.strip(), "", ""),
        (passage.strip(), "Whole page", ""),
        ("One … Two", "", "2024-03-04"),
    ]


EMPTY = {
    "a list": [],
    "Tavily": {"query": NAME, "results": [], "images": ["https://i.example/a"]},
    "Brave": {"type": "search", "query": {"original": NAME}, "videos": {"results": IMAGES}},
    "Google": {"kind": "customsearch#search", "queries": {"request": [{"title": NAME}]}},
    "Serper": {"searchParameters": {"q": NAME, "page": 1}, "images": IMAGES},
    "Bing": {"_type": "SearchResponse", "queryContext": {"originalQuery": NAME}},
    "Firecrawl": {"success": True, "id": "job", "data": {"images": IMAGES}},
    "a crawl": {"id": "job", "status": "completed", "data": []},
    "Apify": [{"url": "https://s.example/?q=Ann+Lee", "organicResults": []}],
    "each query": {"one": [], "two": []},
}


@pytest.mark.parametrize("shape", EMPTY)
def test_an_empty_reply_is_no_pages(read_as, shape):
    assert read_as("reply.json", json.dumps(EMPTY[shape])) == []
    finding = namesakes.find(NAME, EMPTY[shape], known="hydrologist")
    assert (finding.pages, finding.status, finding.hits) == ((), "not_found", [])


@pytest.mark.parametrize(
    ("held", "place"),
    [
        ([ROWS[0], object()], r"pages\[1\]"),
        ([ROWS[0], None], r"pages\[1\]"),
        ([SimpleNamespace(id=1, words="Ann Lee")], r"pages\[0\]: this SimpleNamespace"),
        ([{"id": 1, "words": "Ann Lee"}], r"pages\[0\]: this dict"),
        ({"results": [ROWS[0], {"words": "Ann Lee"}]}, "pages, result 2"),
        ({"error": "the key is not valid"}, "pages: holds no results"),
        (pandas.DataFrame({"words": ["Ann Lee"]}), r"pages\[0\]"),
    ],
)
def test_what_has_nothing_to_read_is_refused_with_its_place(held, place):
    with pytest.raises(SourceError, match=f"{place}.*url, title.*page_content"):
        namesakes.disambiguate(NAME, held)


KEYS = (
    "url title content text id metadata results web news data success highlights node kind source"
)
DATA = st.recursive(
    st.sampled_from([None, True, 1, 0.5, "", "Ann Lee", "https://a.example/x"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*KEYS.split(), 3]), inner, max_size=4)
    ),
    max_leaves=12,
)


@given(DATA)
def test_any_data_is_read_or_refused_and_no_hit_is_lost(held):
    try:
        pages = as_pages(checked(held))
    except NamesakesError as error:
        assert str(error).startswith("pages")
    else:
        positions = sorted(one.position for page in pages for one in page.given)
        assert positions == list(range(len(positions)))


def test_none_of_those_libraries_is_imported():
    code = "import sys, namesakes; namesakes.disambiguate('A B', ['x']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"pandas", "polars", "langchain_core", "mcp", "pydantic"}.isdisjoint(loaded)

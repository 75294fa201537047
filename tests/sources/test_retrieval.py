import itertools
import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

import namesakes
from namesakes.errors import InputError
from namesakes.pages import Capture
from namesakes.retrieval import download, search
from namesakes.sources.download import Downloader
from namesakes.sources.search import SearchRefused
from namesakes.sources.search.queries import queries_for
from namesakes.values.name import parse_name

NAME, EXACT = "Ines Lind", '"Ines Lind"'
LOCAL = Downloader(allow_private=True)


@dataclass
class Canned:
    """Repeats its one page for ever, as some servers do."""

    answers: dict
    name: str = "canned"

    def pages(self, query):
        answer = self.answers.get(query, [])
        if isinstance(answer, Exception):
            raise answer
        yield from itertools.repeat([Capture(url=url, snippet=text) for url, text in answer])


@pytest.mark.parametrize(
    ("name", "queries"),
    [
        ("Ines Lind", [EXACT, NAME, '"Lind, Ines"']),
        ("Lind, Ines", [EXACT, NAME, '"Lind, Ines"']),
        ("Dr. José M. Gil", ['"José M. Gil"', "José Gil", '"Gil, José"', '"Jose Gil"']),
        ("Ann-Mai van Ek", ['"Ann-Mai van Ek"', "Ann-Mai van Ek", '"van Ek, Ann-Mai"']),
        ("!Pat -O'Neil\"", ['"Pat O\'Neil"', "Pat O'Neil", '"O\'Neil, Pat"']),
        ("Иван Петров", ['"Иван Петров"', "Иван Петров", '"Петров, Иван"']),
        ("田中太郎", ['"田中太郎"']),
    ],
)
def test_queries(name, queries):
    assert queries_for(parse_name(name)) == queries


def test_only_relaxed_results_are_filtered():
    relaxed = ["Ines M. Lind", "Ines Berg and Tom Lind", "Lind", "I. Lind", "Lind, Ines"]
    answers = {
        EXACT: [("https://a.example/", "the name is further down")],
        NAME: [(f"https://b.example/{n}", text) for n, text in enumerate(relaxed)],
    }
    pages = search(NAME, providers=[Canned(answers)], snippets_only=True)
    assert [page.snippet for page in pages][1:] == ["Ines M. Lind", "Lind, Ines"]


def test_relaxed_results_get_places_even_when_exact_ones_could_fill_them():
    answers = {
        q: [(f"https://a.example/{len(q)}/{n}", q) for n in range(99)] for q in (EXACT, NAME)
    }
    pages = search(NAME, providers=[Canned(answers)], limit=27, snippets_only=True)
    assert sum(page.snippet == NAME for page in pages) == 3


def test_repeated_urls_are_merged_across_providers():
    first = Canned({EXACT: [("https://a.example/Inés", "short"), ("https://a.example/b", "")]})
    again = [("http://www.a.example/In%C3%A9s/?utm_source=x#top", "a longer one")]
    pages = search(NAME, providers=[first, Canned({EXACT: again}, "other")], snippets_only=True)
    assert [(page.id, page.url, page.snippet) for page in pages] == [
        ("1", "https://a.example/Inés", "a longer one"),
        ("2", "https://a.example/b", ""),
    ]


def test_one_providers_failure_is_a_warning():
    working = Canned({EXACT: [("https://a.example/", NAME)]})
    broken = Canned({EXACT: SearchRefused("it refused")}, "broken")
    with pytest.warns(UserWarning, match="it refused"):
        assert len(search(NAME, providers=[broken, working], snippets_only=True)) == 1


@pytest.mark.parametrize(
    ("login", "cause"),
    [
        ("Sign in", "not the one listed"),
        ("Welcome to Lind", "not the one listed"),
        ("<div>", "no text"),
    ],
)
def test_a_login_wall_gives_way_to_the_snippet_and_redirects_merge(serve, tmp_path, login, cause):
    wall, moved = ((302, {"Location": target}, "") for target in ("/login", "/home"))
    site = serve({"/a": wall, "/b": wall, "/login": login, "/old": moved, "/home": NAME})
    hits = [(site.url + path, f"{NAME} {path}") for path in ("/a", "/b", "/old", "/home")]
    saved = tmp_path / "run.warc.gz"
    pages = search(NAME, providers=[Canned({EXACT: hits})], downloader=LOCAL, save=saved)
    assert [(p.id, p.url.removeprefix(site.url), p.text) for p in pages] == [
        ("1", "/a", ""),
        ("2", "/b", ""),
        ("3", "/home", NAME),
    ]
    assert cause in pages[0].problem
    assert namesakes.read(saved) == pages


def test_an_empty_search_does_not_overwrite_a_capture(tmp_path):
    (saved := tmp_path / "run.warc").write_text("earlier")
    warnings = []
    assert search(NAME, providers=[Canned({})], save=saved, warn=warnings.append) == []
    assert saved.read_text() == "earlier"
    assert "not written" in warnings[-1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"limit": 0}, "limit must be"),
        ({"limit": 10**6}, "limit must be"),
        ({"providers": "bing"}, "provider must be one of"),
        ({"providers": []}, "at least one"),
        ({"save": "run.json"}, "must end in"),
        ({"save": "missing/run.warc.gz"}, "folder is missing"),
    ],
)
def test_a_bad_option_is_refused_before_the_search(options, cause):
    with pytest.raises(InputError, match=cause):
        search(NAME, **{"providers": [Canned({EXACT: AssertionError()})]} | options)


def test_download_fetches_only_what_lacks_text_and_keeps_the_ids(serve, tmp_path):
    site = serve({"/old": (301, {"Location": "/new"}, ""), "*": f"<p>{NAME} online"})
    rows = [{"url": f"{site.url}/old"}, {"url": f"{site.url}/have", "text": "Inés"}, {"title": "t"}]
    (table := tmp_path / "r.json").write_text(json.dumps(rows))
    pages = download(table, name=NAME, downloader=LOCAL, save=tmp_path / "run.warc")
    assert {page.text for page in pages} == {f"{NAME} online", "Inés", ""}
    assert {page.id for page in pages} == {page.id for page in namesakes.read(table)}
    assert "/have" not in site.paths
    assert namesakes.read(tmp_path / "run.warc") == pages


def test_cluster_opens_no_page_without_the_flag(serve, run, tmp_path):
    site = serve({"*": f"<p>{NAME} studies rivers."})
    (urls := tmp_path / "urls.txt").write_text(f"{site.url}/a\n")

    def cluster(*options):
        return json.loads(run("cluster", NAME, urls, "--format", "json", *options).stdout)

    assert "--download" in cluster()["set_aside"][0]["reason"]
    assert "--allow-private" in cluster("--download")["set_aside"][0]["reason"]
    assert not site.requests
    assert len(cluster("--download", "--allow-private")["people"]) == 1


def test_save_needs_download(run, tmp_path):
    done = run("cluster", NAME, tmp_path, "--save", tmp_path / "a.warc")
    assert done.returncode == 1
    assert "needs --download" in done.stderr


def test_reading_plain_files_loads_no_library_for_the_network_or_other_formats(tmp_path):
    (tmp_path / "a.html").write_text(NAME)
    (tmp_path / "b.csv").write_text("title\nx")
    code = "import sys, namesakes.cli.app; namesakes.read(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split()
    heavy = {"ddgs", "httpx2", "anyio", "protego", "warcio", "pypdfium2", "python_calamine"}
    assert "turbohtml" in loaded
    assert not heavy.intersection(loaded)

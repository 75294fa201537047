"""Each provider against a mock of its documented paging, empty replies and errors."""

import json
import logging
import sys
import time
import traceback
from urllib.parse import quote

import pytest
from ddgs.base import BaseSearchEngine
from ddgs.engines import ENGINES

from namesakes.errors import InputError
from namesakes.retrieval import search
from namesakes.sources.search import QuotaExceeded, SearchError, SearchRefused, provider_named

KEY = "k3y-0f-the-user"
NAME, EXACT = "Ines Lind", '"Ines Lind"'
APIS = ["brave", "serper", "searxng", "wikipedia"]


def window(total, start, size):
    return range(start, min(start + size, total))


def brave(request, total):
    size, page = int(request.query["count"]), int(request.query["offset"])
    if size > 20 or page > 9:
        return 422, {}, {"error": {"code": "VALIDATION", "detail": "Unable to validate"}}
    assert request.headers["X-Subscription-Token"] == KEY
    assert request.query["spellcheck"] == request.query["text_decorations"] == "false"
    rows = [
        {"url": f"https://a.example/{n}", "title": f"T {n}", "description": "Ines &amp; Lind"}
        for n in window(total, page * size, size)
    ]
    web = {"web": {"results": rows}} if rows else {}
    return {"query": {"more_results_available": (page + 1) * size < total}} | web


def serper(request, total):
    asked = json.loads(request.body)
    assert request.headers["X-API-KEY"] == KEY and asked["autocorrect"] is False
    if asked["num"] > 10 and '"' in asked["q"]:
        return 400, {}, {"message": "Query not allowed"}
    rows = [
        {"link": f"https://a.example/{n}", "title": f"T {n}", "snippet": "Ines & Lind"}
        for n in window(total, (asked["page"] - 1) * asked["num"], asked["num"])
    ]
    return {"organic": rows} if rows else {}


def searxng(request, total):
    assert (request.path, request.query["format"]) == ("/search", "json")
    rows = [
        {"url": f"https://a.example/{n}", "title": f"T {n}", "content": "Ines & Lind"}
        for n in window(total, (int(request.query["pageno"]) - 1) * 10, 10)
    ]
    return {"results": rows, "unresponsive_engines": [["down", "CAPTCHA"]] if total else []}


def wikipedia(request, total):
    start, size = int(request.query["sroffset"]), int(request.query["srlimit"])
    assert request.path == "/w/api.php"
    assert size <= 500
    snippet = '<span class="searchmatch">Ines</span> &amp; Lind'
    rows = [
        {"title": f"T {n}", "pageid": n, "snippet": snippet} for n in window(total, start, size)
    ]
    more = {"continue": {"sroffset": start + size}} if start + size < total else {}
    return {"query": {"search": rows}} | more


def scraped(request, total):
    numbers = window(total, (int(request.query["page"]) - 1) * 15, 15)
    rows = (f'<li><a href="https://a.example/{n}">T {n}</a><p>Ines &amp; Lind' for n in numbers)
    return f"<ul>{''.join(rows)}</ul>"


MOCKS = dict(zip([*APIS, "ddgs"], [brave, serper, searxng, wikipedia, scraped], strict=True))


@pytest.fixture(autouse=True)
def api(serve, monkeypatch):
    """Points every provider at one mock. The real ddgs library runs, with one local engine."""
    site = serve({})
    for variable in ("BRAVE", "SERPER", "WIKIPEDIA"):
        monkeypatch.setenv(f"NAMESAKES_{variable}_URL", site.url)
    monkeypatch.setenv("SEARXNG_URL", site.url.replace("//", f"//me:{KEY}@"))
    monkeypatch.setenv("BRAVE_API_KEY", KEY)
    monkeypatch.setenv("SERPER_API_KEY", f" {KEY}\n")

    class Local(BaseSearchEngine):
        name = provider = "local"
        category, search_method, search_url = "text", "GET", f"{site.url}/html"
        items_xpath = "//li"
        elements_xpath = {"title": "a/text()", "href": "a/@href", "body": "p/text()"}  # noqa: RUF012

        def build_payload(self, query, page, **_):
            return {"q": query, "page": str(page)}

    monkeypatch.setitem(ENGINES, "text", {"local": Local})
    return site


def find(provider, **options):
    warnings = []
    pages = search(NAME, providers=provider, snippets_only=True, warn=warnings.append, **options)
    return pages, warnings


@pytest.mark.parametrize("provider", MOCKS)
@pytest.mark.parametrize(("total", "limit"), [(500, 130), (23, 100), (500, 1)])
def test_paging_ends_at_the_limit_or_the_last_result(api, provider, total, limit):
    api.routes["*"] = lambda request: MOCKS[provider](request, total)
    pages, warnings = find(provider, limit=limit)
    count = min(total, limit)
    assert [page.id for page in pages] == [str(n + 1) for n in range(count)]
    assert [page.title for page in pages] == [f"T {n}" for n in range(count)]
    assert {page.snippet for page in pages} == {"Ines & Lind"}
    assert not warnings
    assert limit > 1 or len(api.requests) == 1


def test_brave_has_ten_pages(api):
    api.routes["*"] = lambda request: brave(request, 500)
    assert sum(map(len, provider_named("brave").pages(EXACT))) == 200


def test_wikipedia_gets_its_urls_from_titles(api):
    api.routes["*"] = {"query": {"search": [{"title": "Inés Lind (a/b)?", "snippet": ""}]}}
    assert find("wikipedia")[0][0].url == f"{api.url}/wiki/In%C3%A9s_Lind_(a/b)%3F"


def test_the_default_is_ddgs_and_wikipedia(api):
    api.routes |= {"/html": lambda r: scraped(r, 500), "/w/api.php": lambda r: wikipedia(r, 500)}
    pages = search(NAME, snippets_only=True)
    assert (len(pages), sum("/wiki/" in page.url for page in pages)) == (100, 25)


@pytest.mark.parametrize("provider", APIS)
def test_no_results_is_no_error(api, provider):
    api.routes["*"] = lambda request: MOCKS[provider](request, 0)
    assert find(provider) == ([], [f"no results for {EXACT} from {provider}"])


@pytest.mark.parametrize("answer", ["<ul></ul>", (403, {}, "")])
def test_ddgs_cannot_tell_no_results_from_a_block(api, answer):
    api.routes["*"] = answer
    message = "ddgs gave no results: either there are none, or its engines block you"
    assert find("ddgs") == ([], [message])


def test_ddgs_keeps_an_address_as_the_engine_gave_it(api):
    url = "https://a.example/Ines%20Lind%2FCV.pdf?q=a%26b"
    api.routes["*"] = f'<li><a href="{url}">T</a><li><a href="/url?q={quote(url)}2&sa=U">U</a>'
    assert [page.url for page in find("ddgs")[0]] == [url, f"{url}2"]


def test_ddgs_waits_for_a_slow_engine_and_asks_no_encyclopedia(api):
    local = ENGINES["text"]["local"]
    for name in ("a", "b", "c", "d", "wikipedia", "grokipedia"):
        own = {"name": name, "provider": name, "search_url": f"{api.url}/{name}"}
        ENGINES["text"][name] = type(name, (local,), own)
    api.routes |= {"*": None, "/html": lambda request: time.sleep(0.2) or scraped(request, 20)}
    assert [len(page) for page in provider_named("ddgs").pages(EXACT)] == [15, 5]
    assert set(api.paths) == {"/html", "/a", "/b", "/c", "/d"}


def test_a_reply_that_drips_ends_at_the_deadline(api, monkeypatch):
    def drip():
        while not api.closing.wait(0.02):
            yield b" "

    monkeypatch.setattr("namesakes.sources.search.api._TIMEOUT", 0.3)
    api.routes["*"] = lambda request: (200, {}, drip())
    with pytest.raises(SearchError, match="no answer in time"):
        find("brave")
    assert len(api.requests) == 1


@pytest.mark.parametrize("scheme", ["socks5", "socks4"])
def test_a_proxy_that_cannot_be_used_is_named_unless_it_is_bypassed(api, monkeypatch, scheme):
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("http_proxy", api.url.replace("http://", f"{scheme}://me:{KEY}@"))
    api.routes["*"] = lambda request: brave(request, 1)
    assert len(find("brave")[0]) == 1
    monkeypatch.setenv("no_proxy", "none.test")
    with pytest.raises(SearchError, match="SOCKS and needs socksio") as caught:
        find("brave")
    assert KEY not in "".join(traceback.format_exception(caught.value))


SPENT = {"X-RateLimit-Remaining": "1, 0", "X-RateLimit-Reset": "1, 1419704"}
BAD_TOKEN = {"error": {"code": "SUBSCRIPTION_TOKEN_INVALID", "detail": f"{KEY} is invalid"}}
ENGINES_DOWN = {"results": [], "unresponsive_engines": [["google", "CAPTCHA"]]}
RATE_LIMITED = {"error": {"code": "ratelimited", "info": "Slow down"}}


@pytest.mark.parametrize(
    ("provider", "answer", "kind", "message", "requests"),
    [
        ("brave", (422, {}, BAD_TOKEN), SearchRefused, "refused.*check BRAVE_API_KEY", 1),
        ("brave", (429, SPENT, {}), QuotaExceeded, "quota", 1),
        ("brave", (302, {"Location": "/elsewhere"}, ""), SearchError, "failed.*302", 1),
        ("serper", (403, {}, {"message": f"No {KEY}"}), SearchRefused, "SERPER_API_KEY", 1),
        ("serper", (400, {}, {"message": "Not enough credits"}), QuotaExceeded, "quota", 1),
        ("serper", (500, {}, ""), SearchError, "failed.*500", 3),
        ("searxng", (403, {}, "Forbidden"), SearchRefused, "search.formats", 1),
        ("searxng", (429, {}, ""), QuotaExceeded, "pass_ip in its limiter.toml", 3),
        ("searxng", ENGINES_DOWN, SearchError, "google: CAPTCHA", 1),
        ("searxng", "<html>", SearchError, "not a JSON object", 1),
        ("searxng", None, SearchError, "cannot be reached", 3),
        ("wikipedia", (403, {}, ""), SearchRefused, "NAMESAKES_CONTACT", 1),
        ("wikipedia", RATE_LIMITED, QuotaExceeded, "Slow down", 3),
        ("wikipedia", (429, {"Retry-After": 40}, ""), QuotaExceeded, "NAMESAKES_CONTACT", 1),
        ("wikipedia", {"error": {"code": "x", "info": "Odd"}}, SearchError, "failed.*Odd", 1),
        ("ddgs", None, SearchError, "cannot be reached", None),
    ],
)
def test_each_failure_has_its_message_and_shows_no_key(
    api, caplog, provider, answer, kind, message, requests
):
    caplog.set_level(logging.DEBUG)
    api.routes["*"] = answer
    with pytest.raises(SearchError, match=message) as caught:
        find(provider)
    assert caught.type is kind
    assert requests in (None, len(api.requests))
    assert KEY not in "".join(traceback.format_exception(caught.value)) + caplog.text
    assert KEY not in repr(provider_named(provider))


@pytest.mark.parametrize(
    ("provider", "headers"),
    [
        ("wikipedia", {"Retry-After": 1}),
        ("brave", SPENT | {"X-RateLimit-Remaining": "0, 900"}),
        ("brave", SPENT | {"X-RateLimit-Remaining": "0, 0", "X-RateLimit-Limit": "1, 0"}),
    ],
)
def test_a_short_wait_is_honoured(api, provider, headers):
    api.routes["*"] = [(429, headers, ""), lambda request: MOCKS[provider](request, 1)]
    assert len(find(provider, limit=1)[0]) == 1
    assert api.requests[1].time >= api.requests[0].time + 1


def test_results_survive_a_quota_that_runs_out(api, tmp_path):
    api.routes["*"] = [lambda request: brave(request, 500), (429, SPENT, "")]
    pages, [warning] = find("brave", save=tmp_path / "a.warc")
    assert (len(pages), len(api.requests)) == (20, 2)
    assert "quota" in warning
    assert KEY.encode() not in (tmp_path / "a.warc").read_bytes()


def test_a_login_in_the_searxng_url_is_sent(api):
    api.routes["*"] = lambda request: searxng(request, 1)
    find("searxng")
    assert api.requests[0].headers["Authorization"].startswith("Basic ")


@pytest.mark.parametrize(
    ("provider", "variable", "value"),
    [
        ("brave", "BRAVE_API_KEY", ""),
        ("serper", "SERPER_API_KEY", f"{KEY}\nmore"),
        ("searxng", "SEARXNG_URL", ""),
        ("searxng", "SEARXNG_URL", f"me:{KEY}@lab.test"),
    ],
)
def test_a_bad_setting_is_refused_before_any_search(api, monkeypatch, provider, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(InputError, match=variable) as caught:
        find(["wikipedia", provider])
    assert KEY not in str(caught.value)
    assert not api.requests

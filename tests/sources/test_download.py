import asyncio
import gzip
import itertools
import socket
import ssl
import subprocess
import threading
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from ipaddress import ip_address

import httpx2
import pytest

from namesakes import limits
from namesakes.errors import InputError
from namesakes.pages import Capture
from namesakes.sources.download import Downloader, pace
from namesakes.sources.download.guard import is_public
from namesakes.sources.retries import retry_after

PRIVATE = "not downloaded: the address is private or local; --allow-private permits it"


def fetch(*urls, **settings):
    downloader = Downloader(**{"allow_private": True} | settings)
    return downloader.fill([Capture(url=url, snippet="kept") for url in urls])


def redirect(target):
    return 302, {"Location": target}, ""


def test_a_page_comes_with_its_type_charset_and_final_url(serve):
    headers = {"Content-Type": 'Text/Plain; charset="KOI8-R"', "Content-Encoding": "gzip"}
    site = serve({"/a/old": redirect("new"), "/a/new": (200, headers, gzip.compress(b"body"))})
    [page] = fetch(f"{site.url}/a/old")
    assert (page.url, page.body, page.snippet) == (f"{site.url}/a/new", b"body", "kept")
    assert (page.media_type, page.charset) == ("text/plain", "koi8-r")


def test_it_names_itself_and_sends_no_cookie(serve, monkeypatch):
    monkeypatch.setenv("NAMESAKES_CONTACT", "me@lab.example")
    site = serve({"/a": (302, {"Location": "/b", "Set-Cookie": "pass=1"}, ""), "/b": "body"})
    fetch(f"{site.url}/a")
    assert site.paths == ["/robots.txt", "/a", "/b"]
    for request in site.requests:
        product, contact = request.headers["User-Agent"].split()
        assert (product.split("/")[0], contact) == ("namesakes", "(me@lab.example)")
        assert "Cookie" not in request.headers


@pytest.mark.parametrize(
    ("answer", "cause", "attempts"),
    [
        ((404, {}, "gone"), "HTTP 404", 1),
        ((401, {}, "log in"), "wants a login", 1),
        ((402, {}, "pay"), "payment", 1),
        ((500, {}, ""), "HTTP 500", 3),
        (None, "the connection failed", 3),
        ((200, {"Content-Length": 99, "Connection": "close"}, "cut"), "the connection failed", 3),
        ((200, {"Content-Type": "video/mp4"}, "x"), "type video/mp4", 1),
        ((200, {"Content-Encoding": "gzip"}, "not gzip"), "compression is damaged", 1),
        (redirect("/page"), "redirects more than 10 times", 11),
        (redirect("mailto:a@lab.example"), "only http and https", 1),
        (redirect("//127.0.0.1:port/"), "malformed", 1),
    ],
)
def test_a_page_that_cannot_be_had_keeps_its_snippet(serve, answer, cause, attempts):
    site = serve({"/page": answer})
    [page] = fetch(f"{site.url}/page")
    assert cause in page.problem
    assert (page.url, page.snippet, page.body) == (f"{site.url}/page", "kept", None)
    assert site.paths.count("/page") == attempts


def test_robots_txt_is_read_once_and_binds_redirects_too(serve):
    rules = "\ufeffUser-agent: namesakes\nDisallow: /private\n\nUser-agent: *\nDisallow: /\n"
    site = serve({"/robots.txt": rules, "/hop": redirect("/private/b"), "*": "body"})
    pages = fetch(*(site.url + path for path in ("/open", "/private/a", "/hop")))
    assert ["robots.txt forbids" in page.problem for page in pages] == [False, True, True]
    assert sorted(site.paths) == ["/hop", "/open", "/robots.txt"]


def test_a_redirected_robots_txt_is_followed(serve):
    rules = (200, {"Content-Type": "text/x-robots"}, "User-agent: *\nDisallow: /")
    site = serve({"/robots.txt": redirect("/rules"), "/rules": rules, "*": "body"})
    assert "forbids" in fetch(f"{site.url}/a")[0].problem


@pytest.mark.parametrize(
    ("status", "allowed"), [(404, True), (403, True), (429, False), (503, False)]
)
def test_a_missing_robots_txt_allows_and_an_unreachable_one_forbids(serve, status, allowed):
    site = serve({"/robots.txt": (status, {}, "User-agent: *\nDisallow: /"), "/a": "body"})
    [page] = fetch(f"{site.url}/a")
    assert (page.body is not None, "/a" in site.paths) == (allowed, allowed)


def test_crawl_delay_spaces_requests_until_the_pauses_are_too_long(serve, monkeypatch):
    monkeypatch.setattr(pace, "_LONGEST_PAUSES", 1.0)
    site = serve({"/robots.txt": "User-agent: *\nCrawl-delay: 0.2", "*": "body"})
    began = time.monotonic()
    pages = fetch(*(f"{site.url}/{n}" for n in range(30)))
    assert all(request.time >= began + 0.2 * n for n, request in enumerate(site.requests))
    assert pages[0].body
    assert "pauses add up" in pages[-1].problem


@pytest.mark.parametrize("limit", ["per_host", "connections"])
def test_retry_after_holds_back_the_whole_host(serve, limit):
    site = serve({"/robots.txt": "", "*": [(429, {"Retry-After": 1}, ""), "body"]})
    pages = fetch(f"{site.url}/a", f"{site.url}/b", **{limit: 1})
    _, refused, *later = site.requests
    assert [page.body for page in pages] == [b"body", b"body"]
    assert min(request.time for request in later) >= refused.time + 1


def test_a_host_that_asks_for_a_long_wait_is_left_alone(serve):
    site = serve({"/robots.txt": "", "*": (503, {"Retry-After": 3600}, "")})
    pages = fetch(f"{site.url}/a", f"{site.url}/b", per_host=1)
    assert all("asks for a wait" in page.problem for page in pages)
    assert len(site.requests) == 2


def test_retry_after_may_be_a_date():
    def seconds(value):
        return retry_after(httpx2.Headers({"Retry-After": value}))

    assert 3500 < seconds(format_datetime(datetime.now(UTC) + timedelta(hours=1), True)) <= 3600
    assert (seconds("Sun, 06 Nov 1994 08:49:37 GMT"), seconds("soon")) == (0, None)


@pytest.mark.parametrize(("settings", "most"), [({}, 4), ({"connections": 2}, 2)])
def test_requests_run_at_once_up_to_the_limits(serve, settings, most):
    together, active, counts = threading.Barrier(most, timeout=10), [], []

    def page(request):
        active.append(host := request.headers["Host"])
        counts.append((len(active), active.count(host)))
        together.wait()
        time.sleep(0.02)
        active.remove(host)
        return "body"

    sites = [serve({"/robots.txt": "", "*": page}, f"127.0.0.{n}") for n in (1, 2)]
    pages = fetch(*(f"{site.url}/{n}" for site in sites for n in range(4)), **settings)
    assert all(page.body for page in pages)
    assert max(total for total, _ in counts) == most
    assert max(at_host for _, at_host in counts) <= 2


def test_a_host_that_hangs_costs_only_its_own_pages(serve):
    slow, quick = serve({"/robots.txt": ""}), serve({"*": "body"}, "127.0.0.2")
    slow.routes["*"] = slow.hang
    urls = [f"{site.url}/{n}" for site in (slow, quick) for n in range(20)]
    pages = fetch(*urls, connections=3, timeout=1)
    assert [page.body for page in pages] == [None] * 20 + [b"body"] * 20
    assert "did not answer in time" in pages[0].problem
    assert "stopped answering" in pages[19].problem
    assert quick.requests[-1].time < slow.requests[-1].time


def test_a_host_is_not_given_up_for_two_slow_pages(serve):
    site = serve({"*": "body"})
    site.routes["/slow"] = site.hang
    pages = fetch(*(site.url + path for path in ("/slow", "/slow", "/a", "/b")), timeout=2)
    assert [page.body for page in pages] == [None, None, b"body", b"body"]


def test_a_trickle_runs_into_the_time_limit(serve):
    site = serve({"/a": lambda _: (time.sleep(0.05) or b"x" for _ in itertools.count())})
    assert "did not answer in time" in fetch(f"{site.url}/a", timeout=0.5)[0].problem


def test_size_is_capped_after_decompression(serve):
    packed = gzip.compress(b"a" * (limits.MAX_PAGE_BYTES + 1), 1)
    endless = itertools.repeat(b"a" * limits.MB)
    site = serve({"/packed": (200, {"Content-Encoding": "gzip"}, packed), "/endless": endless})
    pages = fetch(f"{site.url}/packed", f"{site.url}/endless")
    assert all("larger than the limit of 25 MB" in page.problem for page in pages)


def test_the_size_of_all_downloads_is_capped(serve, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ARCHIVE_BYTES", 10)
    site = serve({"*": "body"})
    pages = fetch(*(f"{site.url}/{n}" for n in range(3)))
    assert sum("in all" in page.problem for page in pages) == 1


@pytest.mark.parametrize(
    "address",
    "127.0.0.2 10.1.2.3 172.16.0.9 192.168.1.1 169.254.7.7 100.64.0.1 0.0.0.0 224.0.0.9 ::1 :: "
    "fe80::1 fc00::1 fec0::1 ff0e::1 ::ffff:10.1.2.3 ::ffff:100.64.0.1 ::10.1.2.3 2002:a01:203:: "
    "64:ff9b::10.1.2.3".split(),
)
def test_addresses_that_are_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", ["11.1.2.3", "2a00::1", "::ffff:11.1.2.3", "64:ff9b::11.1.2.3"])
def test_addresses_that_are_public(address):
    assert is_public(ip_address(address))


def test_local_addresses_are_refused_by_default_also_behind_a_name(serve):
    site = serve({"*": "body"})
    urls = [site.url, f"http://lab.test:{site.server_port}/"]
    pages = Downloader(resolver=lambda _: ["127.0.0.1"]).fill([Capture(url=url) for url in urls])
    assert [page.problem for page in pages] == [PRIVATE, PRIVATE]
    assert not site.requests


@pytest.mark.parametrize("path", ["/page", "/robots.txt"])
def test_a_redirect_to_a_local_address_is_refused(serve, path):
    inner = serve({"*": "secret"}, "127.0.0.2")
    outer = serve({path: redirect(f"http://inner.test:{inner.server_port}/")})
    [page] = fetch(
        f"{outer.url}/page", allow_private=["127.0.0.1"], resolver=lambda _: ["127.0.0.2"]
    )
    assert page.problem == PRIVATE
    assert path in outer.paths
    assert not inner.requests


def test_the_address_that_was_checked_is_the_one_connected_to(serve):
    site = serve({"*": (200, {"Connection": "close"}, "body")})
    answers = iter([["127.0.0.1"]])
    url = f"http://lab.test:{site.server_port}/a"
    [page] = fetch(url, allow_private=["127.0.0.1"], resolver=lambda _: next(answers, []))
    assert (page.url, page.body) == (url, b"body")
    assert site.requests[-1].headers["Host"] == f"lab.test:{site.server_port}"


def test_a_hosts_next_address_is_tried(serve, started):
    site = serve({"*": "body"})
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.2", site.server_port))
        started.add(deaf.getsockname())
        url = f"http://lab.test:{site.server_port}/"
        assert fetch(url, resolver=lambda _: ["127.0.0.2", "127.0.0.1"])[0].body == b"body"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("file:///notes.txt", "only http and https"),
        ("ftp://lab.test/", "only http and https"),
        ("Total", "only http and https"),
        ("http://lab.test:99999/", "malformed"),
        ("http://me:secret@lab.test/", "holds a login"),
        ("lab.test/no-scheme", "host name was not found"),
    ],
)
def test_a_url_that_leads_nowhere(url, cause):
    assert cause in fetch(url, resolver=lambda _: [])[0].problem


def test_the_certificate_is_checked_against_the_name(serve, tmp_path, monkeypatch):
    pem = tmp_path / "lab.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lab"
    options = ["-addext", "subjectAltName=DNS:lab.test", "-keyout", pem, "-out", pem]
    subprocess.run([*command.split(), *options], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    port = serve({"*": "body"}, tls=tls).server_port
    urls = (f"https://{host}.test:{port}/" for host in ("lab", "other"))
    right, wrong = fetch(*urls, resolver=lambda _: ["127.0.0.1"])
    assert right.body == b"body"
    assert "certificate is not valid" in wrong.problem


@pytest.mark.parametrize(("agent", "is_other"), [("name", 1), ("N", 1), ("Namesakes", 0)])
def test_rules_for_a_robot_with_a_shorter_name_are_not_ours(serve, agent, is_other):
    for own, others in (("Disallow", "Allow"), ("Allow", "Disallow")):
        rules = f"User-agent: {agent}\n{own}: /\n\nUser-agent: *\n{others}: /\n"
        [page] = fetch(serve({"/robots.txt": rules, "*": "body"}).url + "/a")
        assert (not page.problem) == ((others if is_other else own) == "Allow")


def test_it_works_inside_a_running_event_loop(serve):
    async def notebook():
        return fetch(serve({"*": "body"}).url)

    assert asyncio.run(notebook())[0].body == b"body"


@pytest.mark.parametrize("settings", [{"per_host": 0}, {"timeout": -1}, {"allow_private": ["x"]}])
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        fetch(**settings)

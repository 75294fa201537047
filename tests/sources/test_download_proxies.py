"""Downloads through the user's proxy."""

import pytest

from namesakes.pages import Capture
from namesakes.sources.download import Downloader

PRIVATE = "not downloaded: the address is private or local; --allow-private permits it"


def fetch(*urls, **settings):
    downloader = Downloader(**{"allow_private": True} | settings)
    return downloader.fill([Capture(url=url, snippet="kept") for url in urls])


def test_the_users_proxy_is_used_and_the_guard_still_applies(serve, monkeypatch):
    site, proxy = serve({}), serve({"*": "by proxy"}, "127.0.0.2")
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "none.test")
    assert fetch(site.url, allow_private=False)[0].problem == PRIVATE
    assert not proxy.requests
    assert fetch(site.url)[0].body == b"by proxy"
    assert not site.requests


@pytest.mark.parametrize(
    ("exempt", "body"),
    [
        ("none.test, 127.0.0.0/31", b"direct"),
        ("127.0.0.1:{port}", b"direct"),
        ("127.0.0.1:1", b"by proxy"),
        ("127.0.1.0/24", b"by proxy"),
    ],
)
def test_no_proxy_takes_ranges_and_ports(serve, monkeypatch, exempt, body):
    site, proxy = serve({"*": "direct"}), serve({"*": "by proxy"}, "127.0.0.2")
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", exempt.format(port=site.server_port))
    assert fetch(site.url)[0].body == body

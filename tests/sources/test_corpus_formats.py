"""Real files that other programs wrote."""

import json

import pytest

import namesakes
from namesakes.language.words import words


def test_every_article_is_read_with_its_text(data):
    truth = json.loads((data / "formats/articles/ground-truth.json").read_bytes())
    pages = namesakes.read(data / "formats/articles/html")
    assert len(pages) == len(truth) == 181
    for page in pages:
        wanted = set(words(truth[page.id.removesuffix(".html.gz")]["articleBody"]))
        assert not page.problem
        assert len(wanted & set(words(page.text))) >= 0.9 * len(wanted), page.id


@pytest.mark.parametrize(
    ("file_name", "host", "phrase"),
    [
        ("mhtml/example.com.mhtml", "example.com", "Example Domain"),
        ("mhtml/hn.mhtml", "news.ycombinator.com", "Hacker News"),
        ("mhtml/mdn.mhtml", "developer.mozilla.org", "MDN"),
        ("mhtml/wikipedia.mhtml", "wikipedia.org", "Wikipedia"),
        ("warc/example.warc", "example.com", "Example Domain"),
        ("warc/example.warc.gz", "example.com", "Example Domain"),
        ("warc/example-resource.warc.gz", "example.com", "Example Domain"),
        ("warc/example-iana.org-chunked.warc", "iana.org", "Internet Assigned Numbers"),
    ],
)
def test_an_archive_of_one_page(data, file_name, host, phrase):
    [page] = namesakes.read(data / "formats" / file_name)
    assert host in page.url
    assert phrase in page.text


@pytest.mark.parametrize("provider", ["brave", "searxng"])
def test_a_saved_reply(data, provider):
    path = data / f"formats/search-replies/{provider}.json"
    reply = json.loads(path.read_bytes())
    results = reply.get("web", reply)["results"]
    pages = namesakes.read(path)
    assert [(p.id, p.url) for p in pages] == [(str(n), r["url"]) for n, r in enumerate(results, 1)]
    assert all(page.title and page.snippet and "<strong>" not in page.snippet for page in pages)

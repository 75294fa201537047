import bz2
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from namesakes.errors import SourceError
from namesakes.sources.mediawiki import Article, read_articles
from namesakes.sources.wikitext import linked_text

PAGES = [(f"Person {n}", f"Born in [[Town {n}]]. [[Category:1950 births]]") for n in range(40)]


@pytest.mark.parametrize(
    ("wikitext", "prose", "anchors"),
    [
        ("'''Ann''' is a [[Boxing|boxer]] in [[Ohio]].", "Ann is a boxer in Ohio.", "boxer|Ohio"),
        ("Ann<ref name=a>See [[Times]].</ref> won<ref name=a />.", "Ann won.", ""),
        ("{{Infobox|home=[[Ohio]]}}\nAnn ({{IPA|an}}) won.<!-- [[No]] -->", "Ann won.", ""),
        ("[[File:a.png|thumb|In [[Ohio]]]]Ann\n[[Category:Boxers]]\n[[fr:Ann]]", "Ann", ""),
        ("[[Star Trek: Voyager]]", "Star Trek: Voyager", "Star Trek: Voyager"),
        ("One\n\n== Life ==\n* Two\n{|\n| [[Cell]]\n|}", "One\nTwo", ""),
        ("One\n== See also ==\n* [[Two]]", "One", ""),
        ("[http://a.example A site] http://b.example", "A site", ""),
        ("A&nbsp;&amp;&#66;&#x43; <small>[[d]]</small><br>e", "A &BC d e", "d"),
        ("''[[Spin]]'''s and ''Vibe''{{'}}s", "Spin's and Vibe’s", "Spin"),
    ],
)
def test_prose_and_anchors(wikitext, prose, anchors):
    text, spans = linked_text(wikitext)
    assert text == prose
    assert "|".join(text[start:end] for start, end in spans) == anchors


MARKUP = "[[ ]] {{ }} | {| |} <ref> </ref> <b> </b> '' == * ( ) &#2; &#3; &#10; \x02 a B".split()


@given(st.lists(st.sampled_from([*MARKUP, " ", "\n", "[[a b]]"]), max_size=30))
def test_any_markup_gives_anchors_in_order_within_one_line(pieces):
    text, spans = linked_text("".join(pieces))
    offsets = [0, *(offset for span in spans for offset in span), len(text)]
    assert offsets == sorted(offsets)
    assert not any("\n" in text[start:end] for start, end in spans)


@pytest.mark.parametrize(
    ("category", "is_biography"),
    [
        ("1950 births", True),
        ("380s BC deaths", True),
        ("6th-century births", True),
        ("Living people|Lee, Ann", True),
        ("1990 racehorse births", False),
        ("1950 films", False),
    ],
)
def test_biographies_are_known_by_category(category, is_biography):
    assert Article("A", f"[[Category:{category}]]").is_biography == is_biography


def test_only_the_last_revision_of_articles_is_read(write_dump):
    dump = write_dump(
        [
            "<page><title>Talk:A</title><ns>1</ns><revision><text>x</text></revision></page>",
            '<page><title>B</title><ns>0</ns><redirect title="C"/>'
            "<revision><text>#REDIRECT [[C]]</text></revision></page>",
            "<page><title>C</title><ns>0</ns><revision><text>old</text></revision>"
            "<revision><text>new</text></revision></page>",
            '<page><title>D</title><ns>0</ns><revision><text bytes="9"/></revision></page>',
        ]
    )
    assert list(read_articles(dump)) == [Article("C", "new")]


def test_multistream_bzip2_is_read_whatever_its_name(write_dump):
    dump = write_dump(PAGES)
    data = dump.read_bytes()
    dump.write_bytes(bz2.compress(data[:500]) + bz2.compress(data[500:]))
    assert [(a.title, a.wikitext) for a in read_articles(dump)] == PAGES


@pytest.mark.parametrize("name", ["dump.xml", "dump.xml.bz2"])
@pytest.mark.parametrize("share", [0.3, 0.6, 0.98])
def test_a_cut_off_dump_is_refused_before_its_first_article(write_dump, name, share):
    dump = write_dump(PAGES, name)
    data = dump.read_bytes()
    dump.write_bytes(data[: int(len(data) * share) - 11])
    with pytest.raises(SourceError, match="cut off"):
        next(read_articles(dump))


def test_a_dump_cut_between_streams_is_refused(write_dump):
    dump = write_dump(PAGES)
    dump.write_bytes(bz2.compress(dump.read_bytes()[:2000]))
    with pytest.raises(SourceError, match="cut off"):
        list(read_articles(dump))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a MediaWiki dump"),
        (b"<html><body>404</body></html>", "not a MediaWiki dump"),
        (bz2.compress(b"12:34:An index line"), "not a MediaWiki dump"),
        (b"\x1f\x8b\x08\x00", "not a MediaWiki dump"),
        (b"<mediawiki><page></title></mediawiki>", "damaged"),
        (b"BZh9" + bytes(50), "damaged"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, content, cause):
    (tmp_path / "dump").write_bytes(content)
    with pytest.raises(SourceError, match=cause):
        list(read_articles(tmp_path / "dump"))


def test_memory_does_not_grow_with_the_dump(write_dump):
    def peak(pages):
        dump = write_dump([("A", "word " * 40)] * pages)
        tracemalloc.start()
        assert sum(1 for _ in read_articles(dump)) == pages
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(5000) < 1.5 * peak(500)


def test_a_real_dump(data):
    dump = data / "formats" / "wikipedia-dump" / "enwiki-excerpt.xml.bz2"
    articles = {article.title: article for article in read_articles(dump)}
    assert "AccessibleComputing" not in articles  # a redirect
    assert articles["Aristotle"].is_biography
    assert not articles["Anarchism"].is_biography
    assert articles["Anarchism"].prose().startswith("Anarchism is a political philosophy")

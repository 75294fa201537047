"""The sentences that the teacher labels. No page, or WePS name, is in both training and test."""

import gzip
import random
from collections.abc import Iterable
from pathlib import Path

from namesakes.evaluate.corpus import open_corpus, topic_pages
from namesakes.extract.page import parse
from namesakes.language.entities.tokens import words_of
from namesakes.language.sentences import sentences
from namesakes.pages import Capture
from namesakes.sources.mediawiki import read_articles

HELD_OUT = ("web", "biographies", "news")
_EVERY_NTH_HELD_OUT = 6
_BIOGRAPHIES = 900
_PER_PAGE = 40
_TEST_SENTENCES = 2500
_MOST_WORDS = 80


def sample(data: Path) -> dict[str, list[str]]:
    """`train`, shuffled so that any first part is a fair sample, and the `HELD_OUT` sets."""
    names = [[page.text for page in topic_pages(topic)] for topic in open_corpus(data / "weps1")]
    articles = [a for a in read_articles(data / "wikipedia.xml.bz2") if a.is_biography]
    lives = [[a.prose()] for a in random.Random(0).sample(articles, _BIOGRAPHIES)]
    news = sorted((data / "formats" / "articles" / "html").glob("*.html.gz"))
    web_train, web_test = _split(names)
    lives_train, lives_test = _split(lives)
    news_test = (parse(Capture(body=gzip.decompress(file.read_bytes()))).text for file in news)
    tests = [_sentences(texts)[:_TEST_SENTENCES] for texts in (web_test, lives_test, news_test)]
    tested = set().union(*tests)
    train = [s for s in _sentences(web_train + lives_train) if s not in tested]
    return dict(zip(HELD_OUT, tests, strict=True)) | {"train": train}


def _split(groups: list[list[str]]) -> tuple[list[str], list[str]]:
    train: list[str] = []
    test: list[str] = []
    for number, texts in enumerate(groups):
        (train if number % _EVERY_NTH_HELD_OUT else test).extend(texts)
    return train, test


def _sentences(texts: Iterable[str]) -> list[str]:
    """Distinct sentences that hold a capital, and so few from each page that none dominates."""
    chance = random.Random(0)
    chosen: dict[str, None] = {}
    for text in texts:
        capitalised = (s for s in dict.fromkeys(sentences(text)) if s != s.lower())
        usable = [s for s in capitalised if len(words_of(s)) <= _MOST_WORDS]
        chosen.update(dict.fromkeys(chance.sample(usable, min(_PER_PAGE, len(usable)))))
    return chance.sample(list(chosen), len(chosen))

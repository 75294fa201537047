"""Long prose with known answers: passages about several people in Wikipedia, all given one name."""

import random
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from namesakes.sources.mediawiki import read_articles
from namesakes.values.name import given_names

GIVEN, SURNAME = "Orin", "Vantrease"
NAME = f"{GIVEN} {SURNAME}"
_PASSAGE_LENGTHS = (900, 1500, 2500)
_STORY_LENGTHS = (1500, 3000, 6000)
_SNIPPET_LENGTHS = (50, 100, 160)
_PROFESSIONS = ("rapper", "politician", "writer", "military")
_HELD_OUT_PERCENT = 30
_LINKED_NAME = re.compile(r"\[\[([A-Z][a-z]+) ([A-Z][a-z]+)(?:\|\1 \2)?\]\]")

PlainName = tuple[str, str]
"""A given name and a surname."""


@dataclass(frozen=True)
class Article:
    title: str
    prose: str
    profession: str
    subject: PlainName | None
    """Set for a biography of someone with a plain name."""
    linked: tuple[PlainName, ...]
    """The other people whom it names and links to."""

    @property
    def held_out(self) -> bool:
        return _held_out(self.title)


def _held_out(title: str) -> bool:
    return zlib.crc32(title.encode()) % 100 < _HELD_OUT_PERCENT


People = list[list[str]]
"""The passages of each person."""


def read_wikipedia(dump: Path) -> list[Article]:
    articles = []
    for article in read_articles(dump):
        names = re.sub(r" \(.*|,.*", "", unquote(article.title)).split()
        plain = article.is_biography and len(names) == 2 and all(map(str.isalpha, names))
        categories = " ".join(re.findall(r"\[\[Category:[^\]]*", article.wikitext)).lower()
        profession = next((word for word in _PROFESSIONS if word in categories), "")
        # Short lines are captions and lists of works.
        prose = "\n".join(line for line in article.prose().split("\n") if len(line) >= 120)
        linked = tuple(
            (given, surname)
            for given, surname in dict.fromkeys(_LINKED_NAME.findall(article.wikitext))
            if given.lower() in given_names()
            and surname not in names
            and f"{given} {surname}" in prose
        )
        subject = (names[0], names[1]) if plain else None
        articles.append(Article(article.title, prose, profession, subject, linked))
    return articles


def biographies(articles: Sequence[Article], seed: int) -> People:
    """Parts of the biographies of 4 to 30 people. For an odd seed, all have one profession."""
    rng = random.Random(seed)
    usable = [a for a in _of_profession(articles, seed) if a.subject and a.prose]
    chosen = rng.sample(usable, min(len(usable), rng.choice((4, 8, 15, 30))))
    people = [list(_parts(renamed(a.prose, *a.subject), rng)) for a in chosen if a.subject]
    return _as_search_results(people, rng)


def passing_mentions(articles: Sequence[Article], seed: int) -> People:
    """Stories about something else that name 30 to 70 people in passing, most of them once."""
    rng = random.Random(seed)
    naming = _naming(_of_profession(articles, seed))
    well_known = [name for name, found in naming.items() if len(found) >= 3]
    names = rng.sample(well_known, min(len(well_known), 4))
    names += rng.sample(list(naming), min(len(naming), rng.choice((30, 50, 70))))
    return _as_search_results(list(_stories(names, naming, rng).values()), rng)


def archives(articles: Sequence[Article], seed: int) -> People:
    """As in a newspaper: a few people are written about and often named, and many named once."""
    rng = random.Random(seed)
    naming = _naming(articles)
    written_about = {a.subject: a.prose for a in articles if a.subject and a.subject in naming}
    well_known = [name for name in written_about if len(naming[name]) >= 2]
    famous = rng.sample(well_known, min(len(well_known), rng.choice((2, 4, 8))))
    others = [name for name in naming if name not in written_about]
    people = _stories(famous + rng.sample(others, rng.choice((10, 20, 40))), naming, rng)
    for name in famous:
        parts = list(_parts(renamed(written_about[name], *name), rng))
        people[name] += rng.sample(parts, min(len(parts), 5))
    return _as_search_results(list(people.values()), rng)


def one_liners(articles: Sequence[Article], seed: int) -> People:
    """Snippets, as for a common name: the opening words about 15 to 50 people, and a few more."""
    rng = random.Random(seed)
    usable = [a for a in _of_profession(articles, seed) if a.subject and a.prose]
    people = []
    for rank, article in enumerate(
        rng.sample(usable, min(len(usable), rng.choice((15, 30, 50)))), 1
    ):
        assert article.subject
        # Without brackets, or dates of birth alone would tell the people apart.
        prose = re.sub(r" ?\([^()]*\)", "", renamed(article.prose, *article.subject))
        found = re.findall(rf"\b{SURNAME}\b([^\n]{{20,{rng.choice(_SNIPPET_LENGTHS)}}})\s", prose)
        later = rng.sample(found[1:8], min(len(found[1:8]), 6 // rank))
        people.append([NAME + rest for rest in found[:1] + later])
    return list(filter(None, people))


def _naming(articles: Sequence[Article]) -> dict[PlainName, list[Article]]:
    """The articles that name each person. No person is on both sides of the held-out split."""
    naming: dict[PlainName, list[Article]] = {}
    for article in articles:
        for name in article.linked:
            if _held_out(" ".join(name)) == article.held_out:
                naming.setdefault(name, []).append(article)
    return naming


def _stories(
    names: Sequence[PlainName], naming: Mapping[PlainName, list[Article]], rng: random.Random
) -> dict[PlainName, list[str]]:
    """Each article is used for one person only."""
    used: set[str] = set()
    people = {}
    for name in dict.fromkeys(names):
        unused = [article for article in naming[name] if article.title not in used][:12]
        used.update(article.title for article in unused)
        texts = (renamed(article.prose, *name) for article in unused)
        people[name] = [_story(prose, rng) for prose in texts if NAME in prose]
    return people


def _of_profession(articles: Sequence[Article], seed: int) -> Sequence[Article]:
    profession = _PROFESSIONS[seed // 2 % len(_PROFESSIONS)]
    return [a for a in articles if a.profession == profession] if seed % 2 else articles


def _as_search_results(people: People, rng: random.Random) -> People:
    """A few people have most of the pages."""
    ranked = enumerate(sorted(filter(None, people), key=len, reverse=True), 1)
    return [rng.sample(own, min(len(own), max(1, 16 // rank))) for rank, own in ranked]


def renamed(prose: str, given: str, surname: str) -> str:
    """Middle names go too, or they alone would tell the people apart."""
    prose = re.sub(rf"\b{given}(?: \"?[A-Z][\w.]*\"?){{0,3}} {surname}\b", NAME, prose)
    return re.sub(rf"\b{given}\b(?! [A-Z])", GIVEN, re.sub(rf"\b{surname}\b", SURNAME, prose))


def _parts(prose: str, rng: random.Random) -> Iterator[str]:
    """Passages that share no paragraph. Like a news story, each gives the full name once."""
    passage, length = "", rng.choice(_PASSAGE_LENGTHS)
    for paragraph in prose.split("\n"):
        passage += f"{paragraph}\n"
        if len(passage) >= length:
            if NAME not in passage:
                passage = re.sub(rf"(?<![a-z] )(?<![A-Z]\. ){SURNAME}\b", NAME, passage, count=1)
            if NAME in passage:
                yield passage
            passage, length = "", rng.choice(_PASSAGE_LENGTHS)


def _story(prose: str, rng: random.Random) -> str:
    """The whole paragraphs around the first mention."""
    length, mention = rng.choice(_STORY_LENGTHS), prose.index(NAME)
    start = prose.rfind("\n", 0, max(0, mention - rng.randrange(length // 2))) + 1
    return prose[start : f"{prose}\n".find("\n", min(len(prose), max(mention, start + length)))]

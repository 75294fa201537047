"""Generated news: several people are quoted in a few running stories, mostly with their title.

A story is a long Wikipedia article, and each of its passages is one report.
"""

import random
from collections.abc import Sequence

from training.evidence.invented import employer
from training.evidence.pseudo_names import NAME, Article, People

_COUNTRIES = """French France, Polish Poland, Italian Italy, Japanese Japan, Brazilian Brazil,
Kenyan Kenya, Canadian Canada, Indian India, Greek Greece, Swedish Sweden, Mexican Mexico"""
_OFFICES = """president, prime minister/premier, foreign minister/top diplomat, ambassador/envoy,
defence minister/defence secretary, goalkeeper/footballer, historian/scholar, cleric/preacher"""
_POSTS = "chief executive/boss, spokesman, analyst/economist, lawyer/counsel, coach/trainer"
_QUOTES = (
    "{Who} said that more was to come.",
    "According to {who}, nothing has been decided.",
    "They then met {who} and others.",
    "The plan was welcomed by {who}.",
    "{Who} declined to comment.",
    "“We shall see,” {who} told reporters.",
    "It followed talks with {who}.",
    "{Who} disagrees.",
)
_UNTITLED, _OFF_BEAT = 0.25, 0.15
_REPORT, _LEAST_REPORTS = 1200, 12


def news(articles: Sequence[Article], seed: int) -> People:
    rng = random.Random(seed)
    long = [a for a in articles if len(a.prose) > 2 * _REPORT * _LEAST_REPORTS]
    stories = [_reports(article.prose, rng) for article in rng.sample(long, rng.choice((5, 9)))]
    people = []
    for rank in range(1, rng.choice((4, 8, 12)) + 1):
        titles, beat = _titles(rng), rng.sample(stories, rng.choice((1, 1, 2)))
        sources = (
            rng.choice(stories if rng.random() < _OFF_BEAT else beat)
            for _ in range(max(1, 14 // rank - 1))
        )
        people.append([_quoting(story.pop(), titles, rng) for story in sources if story])
    return list(filter(None, people))


def _reports(prose: str, rng: random.Random) -> list[list[str]]:
    reports: list[list[str]] = [[]]
    for paragraph in prose.split("\n"):
        if sum(map(len, reports[-1])) >= _REPORT:
            reports.append([])
        reports[-1].append(paragraph)
    return rng.sample(reports, len(reports))


def _titles(rng: random.Random) -> list[str]:
    """The ways in which one person is introduced."""

    def one_of(listed: str) -> str:
        return rng.choice(listed.split(",")).strip()

    if rng.random() < 0.4:
        firm, posts = employer(rng), one_of(_POSTS).split("/")
        return [form for x in posts for form in (f"{firm} {x} {NAME}", f"{NAME}, {x} of {firm},")]
    (adjective, country), offices = one_of(_COUNTRIES).split(), one_of(_OFFICES).split("/")
    usual = [f"{adjective} {offices[0]} {NAME}"] * 3
    rarer = (f"{country}'s {offices[-1]} {NAME}", f"the {offices[0]} of {country}, {NAME},")
    return [*usual, *rarer, f"{offices[-1]} {NAME}"]


def _quoting(paragraphs: list[str], titles: Sequence[str], rng: random.Random) -> str:
    who = NAME if rng.random() < _UNTITLED else rng.choice(titles)
    quote = rng.choice(_QUOTES).format(who=who, Who=who[0].upper() + who[1:])
    place = rng.randrange(len(paragraphs))
    return "\n".join(f"{one} {quote}" if n == place else one for n, one in enumerate(paragraphs))

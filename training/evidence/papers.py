"""Several people of one trade with several pages each: authors in one field, given one name."""

import random
import re
from collections import Counter
from collections.abc import Sequence

from namesakes.evaluate.corpus import Topic, topic_pages
from namesakes.language.words import rarity
from namesakes.pages import Page
from training.evidence.invented import employer
from training.evidence.pseudo_names import NAME, People

_JOB_CHANGE = 0.22
_ROLES = ("engineer", "researcher", "team lead", "data scientist", "developer", "architect")
_BIOGRAPHIES = (
    "{given} is a {role} at {employer}, and works on {0} and {1}. Has {years} years of experience.",
    "Works on {0}, {1} and {2} at {employer}. Before that, a {role} at {earlier}.",
    "{years} years in the industry, the last few as a {role}. Interested in {0} and {2}.",
    "Author of {work}. Speaks at conferences about {1}, and likes {2} and long walks.",
)


def talks(topic: Topic, seed: int) -> People:
    """The papers as a conference's pages: talks with an employer but no co-author, and speakers."""
    rng, pages = random.Random(seed), {page.id: page for page in topic_pages(topic)}
    large = [employer(rng) for _ in range(4)]

    def new_job() -> str:
        return rng.choice(large) if rng.random() < 0.2 else employer(rng)

    people = []
    for person in topic.gold():
        own, jobs = [pages[page] for page in sorted(person)], [new_job(), new_job()]
        people.append([])
        for page in own:
            jobs += [new_job()] * (rng.random() < _JOB_CHANGE)
            title, _, *abstract = page.text.split("\n")
            byline = NAME if rng.random() < 0.12 else f"{NAME}, {jobs[-1]}"
            talk = "\n".join(
                [title, byline, " ".join(abstract[:-1])[: rng.choice((300, 600, 1200))]]
            )
            people[-1].append(talk if rng.random() < 0.65 else _biography(own, jobs, rng))
    return people


def _biography(pages: Sequence[Page], jobs: Sequence[str], rng: random.Random) -> str:
    pairs = Counter(
        pair
        for page in pages
        for pair in re.findall(r"(?=\b([a-z]{4,} [a-z]{4,})\b)", page.text.lower())
    )
    ranked = sorted(pairs, key=lambda pair: -pairs[pair] * min(0.5, *map(rarity, pair.split())))
    subjects = rng.choices(ranked[:12] or ["language"], k=3)
    text = rng.choice(_BIOGRAPHIES).format(
        *subjects,
        given=NAME.split()[0],
        role=rng.choice(_ROLES),
        employer=jobs[-1],
        earlier=jobs[-2],
        years=rng.randint(3, 20),
        work=" ".join(rng.choice(pages).title.split()[:3]),
    )
    return f"{NAME}\n{jobs[-1]}\n{text}"

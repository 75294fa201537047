"""What someone might know of each gold person of WePS-1, drawn from its attribute gold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path

from namesakes.language.decoding import decode
from namesakes.language.words import words
from namesakes.pages import Page
from namesakes.sources.weps import Topic

FEWEST_PAGES = 3
Values = dict[str, list[str]]


@dataclass(frozen=True)
class Query:
    known: str
    person: frozenset[str]
    """The pages to be found. Empty if the text fits no one."""


def phrase(text: str) -> str:
    """In the form in which texts are compared word for word."""
    return f" {' '.join(words(text))} "


def keyword_texts(pages: Sequence[Page]) -> dict[str, str]:
    return {page.id: phrase(f"{page.title} {page.snippet} {page.text}") for page in pages}


def attribute_file(topic: Topic) -> Path:
    return topic.listing.parent.parent / "attributes" / "values" / f"{topic.stem}.txt"


def queries(topic: Topic, pages: Sequence[Page]) -> dict[str, list[Query]]:
    """By kind of known thing. `pages` are whole pages, so snippets get the same queries."""
    texts, people = keyword_texts(pages), [frozenset(person) for person in topic.gold()]
    bodies, roles = (
        _own_values(people, _values(topic, attribute), texts)
        for attribute in ("affiliation", "occupation")
    )
    both = [person for person in bodies if person in roles]
    return {
        "affiliation": [Query(known, person) for person, known in bodies.items()],
        "occupation": [Query(known, person) for person, known in roles.items()],
        "both": [Query(f"{roles[p].lower()} at {bodies[p]}", p) for p in both],
        "page": [Query(f"page:{_first_own_page(p, people)}", p) for p in bodies],
        "crossed": [
            Query(f"{roles[one].lower()} at {bodies[other]}", frozenset())
            for one, other in permutations(both, 2)
            if not any(phrase(roles[one]) in texts[page] for page in other)
        ],
    }


def _values(topic: Topic, attribute: str) -> Values:
    values: Values = {}
    for line in decode(attribute_file(topic).read_bytes()).splitlines():
        rank, kind, *cells = [cell.strip() for cell in f"{line}\t".split("\t")]
        if kind.lower() == attribute:
            bare = (cell.removeprefix("the ").removeprefix("The ") for cell in cells)
            values.setdefault(rank, []).extend(filter(words, bare))
    return values


def _own_values(
    people: list[frozenset[str]], values: Values, texts: dict[str, str]
) -> dict[frozenset[str], str]:
    """Each one's most cited value that stands on two of their pages and is no one else's first."""
    cited = {person: list(_by_citations(person, values)) for person in people}
    chosen = {}
    for person in (person for person in people if len(person) >= FEWEST_PAGES):
        taken = {phrase(own[0]) for other, own in cited.items() if own and other != person}
        for value in cited[person]:
            standing = sum(phrase(value) in texts.get(page, "") for page in person)
            if standing >= 2 and phrase(value) not in taken:
                chosen[person] = value
                break
    return chosen


def _by_citations(person: frozenset[str], values: Values) -> Iterator[str]:
    by_page = [{phrase(v): v for v in values.get(page, ())} for page in sorted(person, key=int)]
    counts = Counter(key for page in by_page for key in page)
    for key, _ in counts.most_common():
        yield next(page[key] for page in by_page if key in page)


def _first_own_page(person: frozenset[str], people: list[frozenset[str]]) -> str:
    shared = {page for other in people if other != person for page in other}
    return min(person - shared or person, key=int)

"""The collections that the model learns from: WePS-1 in three views, and pseudo-names."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from namesakes.annotate.mentions import mentions_in
from namesakes.entries import Entry
from namesakes.evaluate.corpus import Topic, topic_pages
from namesakes.language.embedding import Vectors
from namesakes.language.words import rarity, words
from namesakes.pages import TEXT, Capture, Page
from namesakes.pipeline import find_entries, parse_all
from namesakes.values.name import Name, parse_name
from training.evidence import pseudo_names

FOLDS = 5


@dataclass(frozen=True)
class Example:
    """One name's entries and gold. Pages that the gold discards are there, but teach nothing."""

    view: str
    name: str
    fold: int
    entries: tuple[Entry, ...]
    gold: list[set[str]]


_Person = tuple[Example, list[str]]


def weps_examples(corpus: Sequence[Topic]) -> list[Example]:
    """Names are dealt into folds by size, so each fold has large and small ones."""
    examples = []
    by_size = sorted(corpus, key=lambda topic: (-len(set().union(*topic.gold())), topic.name))
    for position, topic in enumerate(by_size):
        name, pages = parse_name(topic.name), topic_pages(topic)
        for view, redo in _VIEWS.items():
            seen = parse_all([redo(page, name) for page in pages]) if redo else pages
            entries = find_entries(name, seen, split_lists=True)
            examples.append(Example(view, topic.name, position % FOLDS, entries, topic.gold()))
    return examples


def crowded(examples: Sequence[Example], seed: int) -> Example:
    """A very common name: a few pages of each of many people, from the names of one fold."""
    rng = random.Random(seed)
    people = [(e, sorted(person)) for e in examples for person in e.gold]
    rng.shuffle(people)
    return _mixed("crowded", examples, _a_few_pages(people[: rng.choice((25, 45, 70))], rng), seed)


def pooled(examples: Sequence[Example], seed: int) -> Example:
    """Up to 300 pages: all those of a few names of one fold."""
    rng = random.Random(seed)
    chosen = rng.sample(examples, rng.choice((3, 5, 8)))
    people = [(example, sorted(person)) for example in chosen for person in example.gold]
    return _mixed("many", chosen, people, seed)


def handful(example: Example, seed: int) -> Example:
    """A page or two each of two or three people. Here, nobody else draws a page away."""
    rng = random.Random(seed)
    people = rng.sample(example.gold, min(len(example.gold), rng.choice((2, 2, 3))))
    chosen = [rng.sample(sorted(own), min(len(own), rng.choice((1, 1, 2, 3)))) for own in people]
    return _mixed("handful of", [example], [(example, own) for own in chosen], seed)


def _a_few_pages(people: Sequence[_Person], rng: random.Random) -> list[_Person]:
    return [(e, rng.sample(own, min(len(own), rng.choice((1, 2, 4, 8, 16))))) for e, own in people]


def _mixed(kind: str, examples: Sequence[Example], people: Sequence[_Person], seed: int) -> Example:
    chosen = {(example.name, page) for example, pages in people for page in pages}
    entries = tuple(
        replace(entry, page=replace(entry.page, id=f"{example.name}/{entry.page.id}"))
        for example in examples
        for entry in example.entries
        if (example.name, entry.page.id) in chosen
    )
    gold = [
        {f"{e.name}/{page}" for page in pages if (e.name, page) in chosen} for e, pages in people
    ]
    first = examples[0]
    return Example(
        f"{kind} {first.view}", f"crowd {seed}", first.fold, entries, [g for g in gold if g]
    )


def one_trade(
    examples: Sequence[Example], subjects: Mapping[tuple[str, int], Vectors], seed: int
) -> Example:
    """A few pages each of the people of one fold who are most like one of them in subject."""
    rng = random.Random(seed)
    people = [
        (e, sorted(own), subjects[e.name, n])
        for e in examples
        for n, own in enumerate(e.gold)
        if (e.name, n) in subjects
    ]
    centre = rng.choice([subject for _, pages, subject in people if len(pages) > 2])
    people.sort(key=lambda person: -float(person[2] @ centre))
    alike = [person[:2] for person in people[: rng.choice((5, 9, 14))]]
    return _mixed("one trade", examples, _a_few_pages(alike, rng), seed)


def generated_example(view: str, people: Sequence[Sequence[str | Capture]], seed: int) -> Example:
    ids = [[f"{i}.{j}" for j in range(len(pages))] for i, pages in enumerate(people)]
    captures = [
        replace(Capture(body=page, media_type=TEXT) if isinstance(page, str) else page, id=page_id)
        for own_ids, pages in zip(ids, people, strict=True)
        for page_id, page in zip(own_ids, pages, strict=True)
    ]
    entries = find_entries(parse_name(pseudo_names.NAME), parse_all(captures), split_lists=True)
    return Example(view, f"pseudo-name {seed}", seed % FOLDS, entries, [set(own) for own in ids])


def labelled_example(view: str, topic: Topic, fold: int) -> Example:
    entries = find_entries(parse_name(topic.name), topic_pages(topic), split_lists=True)
    return Example(view, topic.stem, fold, entries, topic.gold())


def _snippet_only(page: Page, name: Name) -> Capture:
    """Where the corpus has no snippet, one is cut from the text as a search engine would."""
    snippet = page.snippet
    if not snippet:
        mentions = mentions_in(page, name)
        found = [
            m for m in mentions if m.field == "text" and not m.weak and m.start >= len(page.title)
        ]
        cuts = (page.text[max(0, m.start - 35) : m.end + 55].split()[1:-1] for m in found[:2])
        snippet = " ... ".join(map(" ".join, cuts))
    return Capture(id=page.id, url=page.url, title=page.title, snippet=snippet)


def _bare_words(page: Page, name: Name) -> Capture:
    """A body with no layout, capitals, links or mention, as when it comes from a search index."""
    kept = (w for w in words(page.text) if rarity(w) > 0.05 and w not in name.words)
    body = " ".join(word for word in kept if not re.search(r"\d", word))
    return replace(_snippet_only(page, name), body=body, media_type=TEXT)


_VIEWS: dict[str, Callable[[Page, Name], Capture] | None] = {
    "pages": None,
    "snippets": _snippet_only,
    "words": _bare_words,
}

"""The collections that the model learns from: WePS-1 in three views, and pseudo-names."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from namesakes.entries import Entry, Name
from namesakes.evaluate.corpus import topic_pages
from namesakes.extract.entries import entries_of
from namesakes.extract.names import parse_name
from namesakes.language.words import rarity, words
from namesakes.pages import TEXT, Capture, Page
from namesakes.pipeline import find_entries, parse_all
from namesakes.sources.weps import Topic
from training.evidence import pseudo_names
from training.evidence.pseudo_names import People

FOLDS = 5


@dataclass(frozen=True)
class Example:
    """One name's entries and gold. Pages that the gold discards are there, but teach nothing."""

    view: str
    name: str
    fold: int
    entries: tuple[Entry, ...]
    gold: list[set[str]]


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
    chosen = {
        (example.name, page)
        for example, pages in people[: rng.choice((25, 45, 70))]
        for page in rng.sample(pages, min(len(pages), rng.choice((1, 2, 4, 8, 16))))
    }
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
        f"crowded {first.view}", f"crowd {seed}", first.fold, entries, [g for g in gold if g]
    )


def prose_example(view: str, people: People, seed: int) -> Example:
    ids = [[f"{i}.{j}" for j in range(len(passages))] for i, passages in enumerate(people)]
    captures = [
        Capture(id=page_id, body=passage, media_type=TEXT)
        for own_ids, passages in zip(ids, people, strict=True)
        for page_id, passage in zip(own_ids, passages, strict=True)
    ]
    entries = find_entries(parse_name(pseudo_names.NAME), parse_all(captures), split_lists=True)
    return Example(view, f"pseudo-name {seed}", seed % FOLDS, entries, [set(own) for own in ids])


def _snippet_only(page: Page, name: Name) -> Capture:
    """Where the corpus has no snippet, one is cut from the text as a search engine would."""
    snippet = page.snippet
    if not snippet:
        mentions = (m for entry in entries_of(page, name) for m in entry.mentions)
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

"""What each page adds to the graph: its entities, addresses, links and their hosts."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, repeat
from typing import NamedTuple

from namesakes.cache import Cache, CachedStep
from namesakes.entries import Entry, entry_key
from namesakes.errors import InputError
from namesakes.language.entities import KINDS, Entity, Tagger, default_tagger
from namesakes.language.urls import URL, canonical, emails_in, host
from namesakes.language.words import words
from namesakes.methods.foreign_words import is_everyday
from namesakes.methods.markov.content import content_sentences
from namesakes.progress import track

# A "sentence" that names more is a list, whose pairs would grow with its square. It is cut up.
_MOST_IN_SENTENCE = 40
_PAGES_AT_ONCE = 50


class Node(NamedTuple):
    kind: str
    """page, person, place, organisation, email, url or seed."""
    label: str


@dataclass
class PageNodes:
    """One page's nodes. Names are folded, and get their kind once all pages have been read."""

    counts: Counter[Node] = field(default_factory=Counter)
    sentences: list[list[Node]] = field(default_factory=list)
    """The entities of each sentence that has several."""
    votes: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How often each name was tagged as each kind."""
    seeds: dict[Node, Node] = field(default_factory=dict)
    """The host of each link and address."""

    def dump(self) -> bytes:
        """By column, and with a number for each node, which is far quicker to read."""
        number = {
            node: n for n, node in enumerate(dict.fromkeys([*self.counts, *self.seeds.values()]))
        }
        groups = (self.seeds, self.seeds.values(), *self.sentences)
        numbered = [[number[node] for node in group] for group in groups]
        counts = [list(table.values()) for table in (self.counts, self.votes)]
        columns = [list(zip(*pairs, strict=True)) for pairs in (number, self.votes)]
        return json.dumps([*columns, *counts, *numbered]).encode()

    @staticmethod
    def load(stored: bytes) -> "PageNodes":
        written, voted, counts, votes, *numbered = json.loads(stored)
        nodes: list[Node] = list(map(tuple.__new__, repeat(Node), zip(*written, strict=True)))
        links, hosts, *sentences = ([nodes[n] for n in group] for group in numbered)
        return PageNodes(
            Counter(dict(zip(nodes, counts, strict=False))),
            sentences,
            Counter(dict(zip(zip(*voted, strict=True), votes, strict=True))),
            dict(zip(links, hosts, strict=True)),
        )


def nodes_of(
    entries: Sequence[Entry], tagger: Tagger | None, rules: bool, cache: Cache
) -> list[PageNodes]:
    step = CachedStep(
        f"markov nodes {rules} {tagger and id(tagger)}",
        lambda new: _read(new, tagger or default_tagger(), rules),
        entry_key,
        PageNodes.dump,
        lambda _, stored: PageNodes.load(stored),
    )
    return cache.run(step, entries)


def _read(entries: Sequence[Entry], tagger: Tagger, rules: bool) -> list[PageNodes]:
    found = []
    starts = range(0, len(entries), _PAGES_AT_ONCE)
    for start in track(starts, "Finding entities", len(starts)):
        batch = entries[start : start + _PAGES_AT_ONCE]
        pages = [content_sentences(entry, rules) for entry in batch]
        tagged = iter(_tag(tagger, [sentence for page in pages for sentence in page]))
        for entry, page in zip(batch, pages, strict=True):
            found.append(_page_nodes(entry, page, list(islice(tagged, len(page)))))
    return found


def typed_nodes(pages: Sequence[PageNodes]) -> dict[Node, Node]:
    """One node for each name, of the kind that it was most often tagged as."""
    votes: Counter[tuple[str, str]] = Counter()
    for page in pages:
        votes.update(page.votes)
    ranked = sorted(votes, key=lambda vote: (votes[vote], vote[1]))
    return {Node("", label): Node(kind, label) for label, kind in ranked}


def _tag(tagger: Tagger, sentences: Sequence[str]) -> list[Sequence[Entity]]:
    tagged = list(tagger.tag(sentences))
    if len(tagged) != len(sentences):
        raise InputError(f"the tagger gave {len(tagged)} results for {len(sentences)} sentences")
    for kind in {kind for entities in tagged for _, _, kind in entities}.difference(KINDS):
        raise InputError(f"the tagger's kinds must be {', '.join(KINDS)}, not {kind!r}")
    return tagged


def _page_nodes(
    entry: Entry, sentences: Sequence[str], tagged: Sequence[Sequence[Entity]]
) -> PageNodes:
    held = _addresses(entry)
    # The searched name is no node, in any form: it would join every page.
    own = entry.name.words.union(*(words(mention.written) for mention in entry.mentions))
    for sentence, entities in zip(sentences, tagged, strict=True):
        nodes = []
        for start, end, kind in entities:
            if is_everyday(sentence[start:end], entry.page.language):
                continue
            parts = words(sentence[start:end])
            if not own.issuperset(parts) and len(label := " ".join(parts)) > 1:
                nodes.append(Node("", label))
                held.votes[label, kind] += 1
                held.counts[nodes[-1]] += 1
        if "@" in sentence or "://" in sentence:
            nodes += [node for node in _written_addresses(sentence) if node in held.seeds]
        for first in range(0, len(nodes) - 1, _MOST_IN_SENTENCE):
            held.sentences.append(nodes[first : first + _MOST_IN_SENTENCE])
    return held


def _addresses(entry: Entry) -> PageNodes:
    """A page's own URL counts as a link, so that it meets the pages that link to it."""
    page, held = entry.page, PageNodes()
    links = URL.findall(entry.text) if entry.listing else (page.url, *page.links)
    for link, count in Counter(links).items():
        if seed := host(link):
            node = Node("url", canonical(link))
            held.counts[node] += count
            held.seeds[node] = Node("seed", seed)
    written = Counter(emails_in(entry.text))
    for address in written if entry.listing else page.emails:
        node = Node("email", address)
        held.counts[node] = max(1, written[address])
        held.seeds[node] = Node("seed", host(address.rpartition("@")[2]))
    return held


def _written_addresses(sentence: str) -> list[Node]:
    links = [Node("url", canonical(link)) for link in URL.findall(sentence)]
    return links + [Node("email", address) for address in emails_in(sentence)]

"""The weighted, undirected graph of pages, entities and seed URLs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy.sparse import block_array, csr_array

from namesakes.cache import Cache, CachedStep
from namesakes.clusters import check_size
from namesakes.entries import Entry, entry_key
from namesakes.language.stems import is_english
from namesakes.language.words import rarity
from namesakes.methods.foreign_words import rarity_in
from namesakes.methods.markov import weights
from namesakes.methods.markov.context import local_context
from namesakes.methods.markov.nodes import Node, PageNodes, nodes_of, typed_nodes
from namesakes.methods.scores import Floats, strongest_links
from namesakes.methods.vectors import document_frequency, term_matrix

if TYPE_CHECKING:
    from namesakes.methods.markov import Markov

# Words less rare than this are stop words. Of numbers only years tell anything, and not much.
_STOP_WORD = 0.15
_YEAR = 0.1


@dataclass(frozen=True)
class Graph:
    nodes: Sequence[Node]
    """The pages come first, in the order of the entries."""
    pages: int
    edges: csr_array
    """Symmetric, with nothing on the diagonal."""
    loops: Floats
    content: csr_array
    """Each page's normalised TF-IDF vector over `entities`, also those that are no node."""
    entities: Sequence[Node]
    context: csr_array
    """Each page's normalised TF-IDF vector over `words`."""
    words: Sequence[str]
    affinities: Mapping[tuple[int, int], float]
    """Each page's best similarities, before the floor and the cap that make edges of them."""


def build_graph(entries: Sequence[Entry], method: "Markov", cache: Cache) -> Graph:
    check_size(entries, method.name)
    held = nodes_of(entries, method.tagger, method.content_rules, cache)
    counts, untyped = term_matrix([page.counts for page in held])
    typed = typed_nodes(held)
    entities = [typed.get(node, node) for node in untyped]
    column = {node: number for number, node in enumerate(untyped)}
    content = weights.tf_idf(counts, method.weighting == "damped")
    context, words = _context(entries, method, cache)
    edges, seeds = _entity_edges(held, counts, entities, column, method.seed_urls)
    pages = len(entries)
    holders = document_frequency(edges[:pages])
    kept = np.flatnonzero((np.arange(len(holders)) < pages) | (holders >= method.min_pages))
    similarity = _similarity(entries, content, context, method.mu)
    similar = _page_edges(similarity, method).tocoo()
    between_pages = csr_array((similar.data, (similar.row, similar.col)), (len(kept), len(kept)))
    edges = csr_array(edges[kept][:, kept] * method.entity_weight + between_pages)
    nodes = [*_page_nodes(entries), *entities, *seeds]
    loops = _loops(edges, pages, method.loop)
    terms = (content, entities, context, words)
    return Graph([nodes[n] for n in kept], pages, edges, loops, *terms, strongest_links(similarity))


def _page_nodes(entries: Sequence[Entry]) -> Iterator[Node]:
    items: Counter[str] = Counter()
    for entry in entries:
        items[entry.page.id] += 1
        item = f", item {items[entry.page.id]}" if entry.listing else ""
        yield Node("page", entry.page.id + item)


def _entity_edges(
    held: Sequence[PageNodes],
    counts: csr_array,
    entities: Sequence[Node],
    column: dict[Node, int],
    seed_urls: bool,
) -> tuple[csr_array, list[Node]]:
    """All edges but those between pages, over pages, entities and seeds; and those seeds."""
    sentences = [[column[node] for node in own] for page in held for own in page.sentences]
    together = weights.entity_entity(_membership(sentences, len(entities)))
    _, kinds = np.unique([node.kind for node in entities], return_inverse=True)
    mentioned = weights.page_entity(counts, kinds)
    seed_of = {column[n]: seed for page in held if seed_urls for n, seed in page.seeds.items()}
    seeds = {seed: number for number, seed in enumerate(dict.fromkeys(seed_of.values()))}
    hosts = [[seeds[seed_of[n]]] if n in seed_of else [] for n in range(len(entities))]
    hosted = _membership(hosts, len(seeds))
    links = hosted.T @ np.array([node.kind == "url" for node in entities], float)
    visited = weights.page_seed(csr_array(counts @ hosted), links)
    blocks: list[list[Any]] = [
        [None, mentioned, visited],
        [mentioned.T, together, hosted],
        [visited.T, hosted.T, None],
    ]
    return csr_array(block_array(blocks, format="csr")), list(seeds)


def _context(
    entries: Sequence[Entry], method: "Markov", cache: Cache
) -> tuple[csr_array, list[str]]:
    window, rules = method.window, method.content_rules

    def read(new: Sequence[Entry]) -> list[dict[str, int]]:
        return [local_context(entry, window, rules) for entry in new]

    bags = cache.run(CachedStep(f"markov context {window} {rules}", read, entry_key), entries)
    counts, words = term_matrix(bags)
    rarity_of = {word: _informativeness(word) for word in words}
    for entry, bag in zip(entries, bags, strict=True):
        if not is_english(language := entry.page.language):
            for word in bag:
                rarity_of[word] = min(
                    rarity_of[word], 1 if word.isdigit() else rarity_in(word, language)
                )
    rarities = np.array(list(rarity_of.values()))
    damped = method.weighting == "damped"
    importance = rarities if damped else np.where(rarities > _STOP_WORD, 1.0, 0.0)
    return weights.tf_idf(counts, damped, importance), words


def _informativeness(word: str) -> float:
    if word.isdigit():
        return _YEAR if len(word) == 4 and "1500" <= word < "2100" else 0.0
    return rarity(word) if len(word) > 1 else 0.0


def _similarity(
    entries: Sequence[Entry], content: csr_array, context: csr_array, mu: float
) -> Floats:
    """ω(d_i, d_j) = μ C(d_i, d_j) + (1 − μ) L(d_i, d_j)   (equation 5)"""
    mixed: Floats = (mu * (content @ content.T) + (1 - mu) * (context @ context.T)).toarray()
    # The items of one list are alike for being on it, and are mostly different people.
    _, page = np.unique([entry.page.id for entry in entries], return_inverse=True)
    mixed[page[:, None] == page] = 0
    return mixed


def _page_edges(similarity: Floats, method: "Markov") -> csr_array:
    rows, columns = np.nonzero(np.triu(similarity >= method.min_similarity, 1))
    upper = csr_array((similarity[rows, columns], (rows, columns)), similarity.shape)
    # Uncapped, near copies keep their flow to themselves and split off from their person.
    np.minimum(upper.data, method.max_similarity, out=upper.data)
    return csr_array(upper + upper.T)


def _loops(edges: csr_array, pages: int, least: float) -> Floats:
    """A node's heaviest edge, as in mcl. With a floor, a page's faint edges move little flow."""
    loops: Floats = edges.max(axis=1).toarray()
    loops[:pages] = np.maximum(loops[:pages], least)
    loops[loops == 0] = 1
    return loops


def _membership(rows: Sequence[Sequence[int]], width: int) -> csr_array:
    columns = np.fromiter(chain.from_iterable(rows), np.int64)
    starts = np.cumsum([0, *map(len, rows)])
    matrix = csr_array((np.ones(len(columns)), columns, starts), shape=(len(rows), width))
    matrix.sum_duplicates()
    return matrix

"""Why two pages are together or apart: what their edge is made of, and where their flow ends."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from namesakes.clusters import Clue
from namesakes.methods.markov.graph import Graph
from namesakes.methods.markov.nodes import Node

_EXAMPLES = 5
_CLUE_OF_KIND = {
    "person": "shared people",
    "place": "shared places",
    "organisation": "shared organisations",
    "email": "shared e-mail addresses",
    "url": "shared links",
}


@dataclass(frozen=True)
class MarkovExplainer:
    graph: Graph
    attractors: Sequence[Sequence[int]]
    components: Sequence[int]
    mu: float
    min_similarity: float

    def clues(self, first: int, second: int) -> tuple[Clue, ...]:
        """The terms of equation 5, which add up to the similarity, and the paths through hosts."""
        found = [*self._edge_terms(first, second), self._shared_hosts(first, second)]
        return tuple(sorted((c for c in found if c.weight > 0), key=lambda clue: -clue.weight))

    def reason(self, first: int, second: int) -> str:
        weight = sum(clue.weight for clue in self._edge_terms(first, second))
        if self.graph.edges[first, second]:
            edge = f"They have an edge (similarity {weight:.3f})"
        elif weight < self.min_similarity:
            edge = f"They have no edge (similarity {weight:.3f} is below {self.min_similarity:g})"
        else:
            edge = "They have no edge"
        one, other = (self.graph.nodes[self.attractors[page][0]] for page in (first, second))
        if one == other:
            return f"{edge}, and the flow from both ends at {_described(one)}."
        joined = ", which are connected" * (self.components[first] == self.components[second])
        return f"{edge}, and their flows end at {_described(one)} and {_described(other)}{joined}."

    def _edge_terms(self, first: int, second: int) -> list[Clue]:
        graph = self.graph
        shared = [
            (graph.entities[n], self.mu * w) for n, w in _products(graph.content, first, second)
        ]
        near = [
            (graph.words[n], (1 - self.mu) * w) for n, w in _products(graph.context, first, second)
        ]
        return [
            _clue("words near the name", near),
            *(
                _clue(title, [(_discreet(node), w) for node, w in shared if node.kind == kind])
                for kind, title in _CLUE_OF_KIND.items()
            ),
        ]

    def _shared_hosts(self, first: int, second: int) -> Clue:
        """Each weighs as much as a direct edge that would carry the same flow."""
        graph = self.graph
        paths = [
            (graph.nodes[n].label, w / (graph.edges[[n]].sum() + graph.loops[n]))
            for n, w in _products(graph.edges, first, second)
            if graph.nodes[n].kind == "seed"
        ]
        return _clue("shared hosts", paths)


def _products(matrix: csr_array, first: int, second: int) -> list[tuple[int, float]]:
    products = matrix[[first, second]].toarray().prod(axis=0)
    return [(int(column), float(products[column])) for column in np.flatnonzero(products)]


def _clue(kind: str, terms: list[tuple[str, float]]) -> Clue:
    ranked = sorted(terms, key=lambda term: (-term[1], term[0]))[:_EXAMPLES]
    examples = dict.fromkeys(label for label, _ in ranked)
    return Clue(kind, float(sum(weight for _, weight in terms)), tuple(examples))


def _discreet(node: Node) -> str:
    """Contact details are shown only on request, so an address is cut to its domain."""
    return f"…@{node.label.rpartition('@')[2]}" if node.kind == "email" else node.label


def _described(node: Node) -> str:
    return f"page {node.label}" if node.kind == "page" else f'the {node.kind} "{_discreet(node)}"'

"""Runs MCL on the graph, and gives the outcome in the form that all methods share."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from namesakes.cache import Cache
from namesakes.clusters import Clustering, groups_of
from namesakes.entries import Entry
from namesakes.methods.lists import without_stray_results
from namesakes.methods.markov import mcl
from namesakes.methods.markov.clues import MarkovExplainer
from namesakes.methods.markov.graph import Graph

if TYPE_CHECKING:
    from namesakes.methods.markov import Markov


def run_mcl(graph: Graph, method: "Markov") -> mcl.Outcome:
    return mcl.run(
        graph.edges,
        graph.loops,
        graph.pages,
        inflation=method.power,
        prune=method.prune,
        theta=method.theta,
        max_iterations=method.max_iterations,
    )


def cluster_entries(entries: Sequence[Entry], method: "Markov", cache: Cache) -> Clustering:
    graph = method.graph(entries, cache)
    outcome = run_mcl(graph, method)
    components = outcome.components()
    explainer = MarkovExplainer(
        graph, outcome.attractors, components, method.mu, method.min_similarity
    )
    converged = outcome.change <= method.theta
    unfinished = (
        f"MCL did not converge in {outcome.iterations} iterations (flow still changed by "
        f"{outcome.change:.2g}, and theta is {method.theta:g}), so people may be wrongly merged "
        "or split; raise max_iterations, theta or inflation"
    )
    return Clustering(
        without_stray_results(groups_of(components), entries),
        affinities=graph.affinities,
        clues=explainer.clues,
        reason=explainer.reason,
        details={
            "converged": converged,
            "iterations": outcome.iterations,
            "nodes": dict(sorted(Counter(node.kind for node in graph.nodes).items())),
            "edges": graph.edges.nnz // 2,
        },
        warnings=() if converged else (unfinished,),
    )

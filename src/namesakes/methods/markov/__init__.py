"""The entity-graph method of Anwar and Abulaish.

The paper: "An MCL-Based Text Mining Approach for Namesake Disambiguation on the Web".
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from namesakes.cache import NO_CACHE, Cache
from namesakes.clusters import Clustering
from namesakes.entries import Entry
from namesakes.errors import InputError
from namesakes.language.entities import Tagger
from namesakes.settings import Tunable, setting

if TYPE_CHECKING:
    from namesakes.methods.markov.graph import Graph

PAPER: dict[str, Any] = {
    "inflation": 1.15,
    "split_lists": False,
    "min_pages": 1,
    "entity_weight": 1.0,
    "min_similarity": 0.0,
    "max_similarity": 1.0,
    "weighting": "plain",
}
"""The settings that undo our departures: `Markov(**PAPER)`."""
_STEP = 1.2


@dataclass(frozen=True, kw_only=True)
class Markov(Tunable):
    """Builds a graph of pages, entities, links and hosts, and splits it by Markov clustering.

    The defaults depart from the paper, in whose graph a long page's own entities trap its flow,
    while list pages and chance likenesses join strangers. Lists are split into items, nodes that
    only one page has are left out, entity edges are scaled down, page edges get a floor and a cap,
    and TF-IDF is damped. `PAPER` undoes all of that.
    """

    name: ClassVar[str] = "markov"

    inflation: float = setting(
        1.3, "Raise it to split more, lower it to merge more.", within=(1.01, 5)
    )
    strictness: float = setting(
        0.0, "Each step multiplies inflation's excess over 1 by 1.2.", within=(-5, 5)
    )
    mu: float = setting(
        0.5, "The share of entities, against local context, in a page edge.", within=(0, 1)
    )
    window: int = setting(50, "Words of local context on each side of the name.", within=(1, 1000))
    theta: float = setting(0.001, "Stop when no page's flow changes by more.", within=(0, 0.1))
    seed_urls: bool = setting(True, "Add a node for each host.")
    content_rules: bool = setting(True, "Skip adverts, menus and incomplete sentences.")
    split_lists: bool = setting(True, "Give each item of a list page a node of its own.")
    min_pages: int = setting(2, "Leave out nodes that fewer pages have.", within=(1, 100))
    entity_weight: float = setting(
        0.003, "Scales all edges but those between two pages.", within=(0, 10)
    )
    min_similarity: float = setting(0.015, "Drop lighter edges between pages.", within=(0, 1))
    max_similarity: float = setting(0.1, "Cap heavier edges between pages.", within=(0.001, 1))
    weighting: str = setting("damped", "The form of TF-IDF.", among=("damped", "plain"))
    loop: float = setting(0.1, "The least weight of a page's self-loop.", within=(0, 10))
    prune: float = setting(0.0001, "Drop smaller flows after each expansion.", within=(0, 0.1))
    max_iterations: int = setting(300, "Give up on convergence after these.", within=(1, 10_000))
    tagger: Tagger | None = field(default=None, repr=False)
    """Finds the entities, in place of the tagger that ships in the package."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_similarity > self.max_similarity:
            raise InputError(
                f"min_similarity must be from 0 to max_similarity ({self.max_similarity:g}), "
                f"not {self.min_similarity!r}"
            )
        if self.tagger is not None and not callable(getattr(self.tagger, "tag", None)):
            raise InputError("tagger must have a method tag(sentences)")

    @property
    def power(self) -> float:
        """The inflation at this strictness."""
        return self.inflation + (self.inflation - 1) * (math.pow(_STEP, self.strictness) - 1)

    def graph(self, entries: Sequence[Entry], cache: Cache = NO_CACHE) -> "Graph":
        from namesakes.methods.markov.graph import build_graph

        return build_graph(entries, self, cache)

    def cluster(self, entries: Sequence[Entry], cache: Cache = NO_CACHE) -> Clustering:
        from namesakes.methods.markov.clustering import cluster_entries

        return cluster_entries(entries, self, cache)

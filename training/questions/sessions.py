"""A review in which the gold answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from namesakes.cache import NO_CACHE, Cache
from namesakes.clusters import Clustering, Method
from namesakes.corrections import Corrected, Correction, apply_corrections
from namesakes.corrections.active_learning.ranking import QueueWeights, best_questions
from namesakes.entries import Entry
from namesakes.evaluate.corpus import answer_of
from namesakes.evaluate.measures import Clusters, score
from namesakes.pages import Page
from namesakes.pipeline import cluster_pages
from namesakes.values.name import Name

ANSWERS = 10
MOST_ASKED = 200

Asker = Callable[[Corrected], Sequence[str] | None]
"""The ids of the next two pages to ask about, if any."""


@dataclass(frozen=True)
class Run:
    """What one method made of some pages."""

    name: Name
    method: str
    pages: Sequence[Page]
    entries: Sequence[Entry]
    clustering: Clustering
    gold: Clusters

    @classmethod
    def of(
        cls,
        name: Name,
        method: Method,
        pages: Sequence[Page],
        gold: Clusters,
        cache: Cache = NO_CACHE,
    ) -> Self:
        entries, found = cluster_pages(name, pages, method, cache)
        bare = Clustering(found.groups, found.affinities, copies=found.copies)
        ids = {page.id for page in pages}
        scored = [own for person in gold if (own := ids.intersection(person))]
        return cls(name, method.name, pages, entries, bare, scored)

    def corrected(self, corrections: Sequence[Correction] = ()) -> Corrected:
        return apply_corrections(self.name, self.pages, self.entries, self.clustering, corrections)

    def error(self, corrected: Corrected) -> float:
        ids = [page.id for page in self.pages]
        return 1 - score(answer_of(corrected.entries, corrected.clustering, ids), self.gold).f()

    def people_of(self, page: str) -> frozenset[int]:
        return frozenset(number for number, own in enumerate(self.gold) if page in own)

    def answer(self, first: str, second: str) -> Correction:
        """`unsure` if the gold discards either page."""
        one, other = self.people_of(first), self.people_of(second)
        if not (one and other):
            return Correction.unsure(first, second)
        return (Correction.same if one & other else Correction.different)(first, second)

    def session(self, ask: Asker) -> list[Corrected]:
        """The grouping at the start and after each question, until ten have been answered."""
        given: list[Correction] = []
        steps = [self.corrected()]
        while sum(c.kind != "unsure" for c in given) < ANSWERS and len(given) < MOST_ASKED:
            if (pair := ask(steps[-1])) is None:
                break
            given.append(self.answer(*pair))
            steps.append(self.corrected(given))
        return steps


def from_queue(odds: QueueWeights, corrected: Corrected) -> Sequence[str] | None:
    return next(((q.first, q.second) for q in best_questions(corrected, 1, odds)), None)

"""From a collection to people: pages first, then the items of lists, which may only join."""

from collections.abc import Iterator

import numpy as np

from namesakes.clusters import Clustering, groups_of
from namesakes.methods.evidence.account import Account
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.features import pair_scores
from namesakes.methods.evidence.groups import Groups
from namesakes.methods.evidence.linkage import Scorer, merges
from namesakes.methods.evidence.model import Additive, Model
from namesakes.methods.vectors import Floats

ITEM_MARGIN = 1.0
"""An item of a list is a line or two, so it needs this much more than a page."""
POSSIBLE_MARGIN = 1.0
_AFFINITIES_KEPT = 10


def group_scorer(model: Additive) -> Scorer:
    def score(groups: Groups, group: int) -> Floats:
        features = groups.features(group)
        return model.score((name, features[name]) for name in model.curves)

    return score


def decide(collection: Collection, model: Model, strictness: float = 0.0) -> Clustering:
    collection = model.genres.discounted(collection)
    links = pair_scores(collection, model.pairs)
    groups, scorer, cut = (
        Groups(collection, links),
        group_scorer(model.groups),
        model.cut + strictness,
    )
    items = np.array([entry.listing is not None for entry in collection.entries])
    history = list(merges(groups, ~items, scorer, cut))
    if items.any():
        groups.barred |= np.outer(~items, ~items)
        history += merges(groups, np.ones_like(items), scorer, cut + ITEM_MARGIN)
    people = list(_people(collection, groups_of(groups.of_row.tolist())))
    heads = [int(groups.of_row[rows[0]]) for rows in people]
    margins = np.array([scorer(groups, head)[heads] for head in heads]) - cut
    account = Account(collection, model.pairs, people, margins, history, cut)

    def expanded(rows: tuple[int, ...] | list[int]) -> tuple[int, ...]:
        return tuple(position for row in rows for position in collection.copies[row])

    return Clustering(
        groups=tuple(map(expanded, people)),
        possible=tuple(
            expanded(account.near_misses(p, POSSIBLE_MARGIN)) for p in range(len(people))
        ),
        affinities=_affinities(collection, links),
        clues=account.clues,
        reason=account.reason,
    )


def _people(
    collection: Collection, found: tuple[tuple[int, ...], ...]
) -> Iterator[tuple[int, ...]]:
    """Left-over search results make a person only for a page that would otherwise have none."""
    entries, placed = collection.entries, set[str]()

    def only_results(rows: tuple[int, ...]) -> bool:
        return all(entries[row].listing == "results" for row in rows)

    for rows in sorted(found, key=lambda rows: (only_results(rows), -len(rows))):
        if only_results(rows):
            rows = tuple(row for row in rows if not placed.issuperset(collection.page_ids[row]))
        placed.update(page for row in rows for page in collection.page_ids[row])
        if rows:
            yield rows


def _affinities(collection: Collection, links: Floats) -> dict[tuple[int, int], float]:
    """Each row's few strongest links that speak for one person."""
    affinities = {}
    for row, scores in enumerate(links):
        for other in np.argsort(-scores, kind="stable")[: _AFFINITIES_KEPT + 1].tolist():
            if other != row and scores[other] > 0:
                first, second = sorted((collection.copies[row][0], collection.copies[other][0]))
                affinities[first, second] = float(scores[other])
    return affinities

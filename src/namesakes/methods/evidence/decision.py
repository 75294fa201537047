"""From a collection to people: pages first, then the items of lists, which may only join."""

import numpy as np

from namesakes.clusters import Clustering, groups_of
from namesakes.methods.evidence.account import Account
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.features import pair_scores
from namesakes.methods.evidence.groups import Groups
from namesakes.methods.evidence.linkage import Scorer, merges
from namesakes.methods.evidence.model import Additive, Model
from namesakes.methods.lists import without_stray_results
from namesakes.methods.vectors import Floats, strongest_links

ITEM_MARGIN = 1.0
"""An item of a list is a line or two, so it needs this much more than a page."""
POSSIBLE_MARGIN = 1.0


def group_scorer(model: Additive) -> Scorer:
    def score(groups: Groups, group: int) -> Floats:
        features = groups.features(group)
        return model.score((name, features[name]) for name in model.curves)

    return score


def decide(collection: Collection, model: Model, strictness: float = 0.0) -> Clustering:
    collection = model.genres.discounted(collection)
    links = pair_scores(collection, model.pairs)
    groups, scorer = Groups(collection, links), group_scorer(model.groups)
    cut = model.cut + strictness
    items = np.array([entry.listing is not None for entry in collection.entries])
    history = list(merges(groups, ~items, scorer, cut))
    if items.any():
        groups.barred |= np.outer(~items, ~items)
        history += merges(groups, np.ones_like(items), scorer, cut + ITEM_MARGIN)
    found = groups_of(groups.of_row.tolist())
    people = list(without_stray_results(found, collection.entries, collection.page_ids))
    heads = [int(groups.of_row[rows[0]]) for rows in people]
    margins = np.array([scorer(groups, head)[heads] for head in heads]) - cut
    account = Account(collection, model.pairs, people, margins, history, cut)

    def expanded(rows: tuple[int, ...] | list[int]) -> tuple[int, ...]:
        return tuple(position for row in rows for position in collection.copies[row])

    first = [copies[0] for copies in collection.copies]
    return Clustering(
        groups=tuple(map(expanded, people)),
        possible=tuple(
            expanded(account.near_misses(p, POSSIBLE_MARGIN)) for p in range(len(people))
        ),
        affinities={
            (first[a], first[b]): score
            for (a, b), score in strongest_links(1 / (1 + np.exp(-links))).items()
        },
        clues=account.clues,
        reason=account.reason,
    )

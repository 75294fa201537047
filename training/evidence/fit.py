"""Fits the three parts of the model in turn: genres, pairs, then groups."""

from collections import Counter
from collections.abc import Collection as Names
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.features import FEATURES, pair_scores
from namesakes.methods.evidence.groups import Groups
from namesakes.methods.evidence.linkage import merges
from namesakes.methods.evidence.model import Additive, Curve, Genres, Model
from namesakes.methods.evidence.styles import STYLES, style_shares
from namesakes.methods.scores import Floats
from training.evidence.curves import fit_curves
from training.evidence.examples import Example

VIEW_WEIGHTS = {
    "pages": 3.0,
    "snippets": 0.7,
    "words": 1.0,
    "crowded pages": 2.5,
    "crowded snippets": 0.7,
    "crowded words": 1.0,
    "biographies": 1.2,
    "passing mentions": 1.0,
    "archives": 1.0,
    "one-liners": 0.5,
}
MARGINS = np.array([-0.1, 0.85, 0.15, 0.0])
"""For each style, the log-odds that a merge needs: most where strangers most often get in."""
_ADDRESS = Curve(np.array([0.0, 1.0]), np.full((len(STYLES), 1), 7.0))
"""Set, not learned: pages that share an address share much else, which takes the credit."""
_CONTRAST = Curve(np.array([-10.0, 0.0]), np.full((len(STYLES), 1), 3.0))
"""Set too: the corpora hold few pairs of large, close-knit strangers, the costliest to merge."""
_GENRES = 24
_PAIRS_SAMPLED = 900
_LOWEST_LINK_SEEN = -1.0


@dataclass(frozen=True)
class Lesson:
    example: Example
    collection: Collection

    @cached_property
    def owners(self) -> Floats:
        """Rows by gold people. A discarded page, a shared page or a list's item has no owner."""
        entries, gold = self.collection.entries, self.example.gold
        owners = np.array(
            [[e.page.id in g and not e.listing for g in gold] for e in entries], float
        )
        return np.asarray(owners * (owners.sum(axis=1, keepdims=True) == 1))

    @cached_property
    def pairs(self) -> tuple[np.ndarray, np.ndarray, Floats, Floats]:
        """Sampled row pairs, whether each is one person, and weights that no big person rules."""
        rows, people = np.nonzero(self.owners)
        first, second = np.triu_indices(len(rows), 1)
        sizes, same = np.bincount(people)[people], people[first] == people[second]
        strangers_discount = max(1, len(set(people)) / 10)
        weights = 1 / np.sqrt(sizes[first] * sizes[second]) / np.where(same, 1, strangers_discount)
        weights /= weights.sum() or 1
        chance = np.minimum(1, weights * _PAIRS_SAMPLED)
        kept = np.random.default_rng(0).random(len(chance)) < chance
        weights = weights / chance * min(1, len(rows) / 40)
        return rows[first[kept]], rows[second[kept]], same[kept] * 1.0, weights[kept]

    @cached_property
    def pair_features(self) -> dict[str, Floats]:
        first, second, _, _ = self.pairs
        return {name: f.values(self.collection)[first, second] for name, f in FEATURES.items()}


def fit(lessons: Sequence[Lesson], without: Names[str] = ()) -> Model:
    """`without` names features to leave out, for an ablation."""
    genres = _fit_genres(lessons, 0 if "genres" in without else _GENRES)
    collections = [genres.discounted(lesson.collection) for lesson in lessons]
    pairs = _fit_pairs(lessons, collections, without)
    learned = _fit_groups(lessons, collections, pairs, {*without, "contrast"})
    biases, curves = learned.biases - MARGINS, learned.curves
    if "contrast" not in without:
        biases, curves = biases - _CONTRAST.rises[:, 0], curves | {"contrast": _CONTRAST}
    return Model(genres, pairs, Additive(biases.round(3), curves))


def _fit_genres(lessons: Sequence[Lesson], count: int) -> Genres:
    """The main axes of all people's meanings, each person counted once, shrunk to the next axis."""
    moments = np.zeros((384, 384))
    for lesson in lessons:
        view_weight = {"pages": 1, "snippets": 1, "biographies": 1}.get(lesson.example.view, 0)
        weights = view_weight * lesson.owners @ (1 / np.maximum(lesson.owners.sum(axis=0), 1))
        moments += (lesson.collection.meanings.T * weights) @ lesson.collection.meanings
    axes, variances, _ = np.linalg.svd(moments, hermitian=True)
    shrinkage = 1 - np.sqrt(variances[count] / variances[:count])
    return Genres(axes[:, :count].T.round(4), shrinkage.round(3))


def _fit_pairs(
    lessons: Sequence[Lesson], collections: Sequence[Collection], without: Names[str]
) -> Additive:
    totals: Counter[str] = Counter()
    for lesson in lessons:
        totals[lesson.example.view] += lesson.pairs[3].sum()
    rows, styles, same, weights = [], [], [], []
    for lesson, collection in zip(lessons, collections, strict=True):
        first, second, labels, own_weights = lesson.pairs
        discounted = FEATURES["meaning"].values(collection)[first, second]
        rows.append(lesson.pair_features | {"meaning": discounted})
        styles.append(style_shares(collection.doubts[first].T, collection.doubts[second].T))
        same.append(labels)
        weights.append(
            own_weights * VIEW_WEIGHTS[lesson.example.view] / totals[lesson.example.view]
        )
    features = {n: np.concatenate([row[n] for row in rows]) for n in FEATURES if n not in without}
    quantiles = (0.25, 0.6, 0.85, 0.96, 0.995)
    learned = fit_curves(
        features, np.hstack(styles), np.concatenate(same), np.concatenate(weights), quantiles
    )
    return replace(learned, curves=learned.curves | {"address": _ADDRESS})


def _fit_groups(
    lessons: Sequence[Lesson],
    collections: Sequence[Collection],
    pairs: Additive,
    without: Names[str],
) -> Additive:
    """Learns from the merges that best links alone would make, carried on past the right cut."""
    per_view = Counter(lesson.example.view for lesson in lessons)
    rows, styles, same, weights = [], [], [], []
    for lesson, collection in zip(lessons, collections, strict=True):
        groups = Groups(collection, pair_scores(collection, pairs))
        pages = np.flatnonzero([entry.listing is None for entry in collection.entries])
        stakes = []
        for kept, gone, _ in merges(groups, pages, groups.best_links, _LOWEST_LINK_SEEN):
            one, other = (lesson.owners[groups.of_row == g].sum(axis=0) for g in (kept, gone))
            if one.any() and other.any():
                pair = np.array([kept]), np.array([gone])
                rows.append(groups.features(*pair))
                styles.append(groups.style_shares(*pair))
                same.append(one @ other / one.sum() / other.sum())
                stakes.append(min(one.sum(), other.sum()) ** 0.7)
        view = lesson.example.view
        weights += [s / max(sum(stakes), 25) * VIEW_WEIGHTS[view] / per_view[view] for s in stakes]
    features = {n: np.concatenate([row[n] for row in rows]) for n in rows[0] if n not in without}
    quantiles = (0.1, 0.35, 0.65, 0.9, 1)
    return fit_curves(features, np.hstack(styles), np.array(same), np.array(weights), quantiles)

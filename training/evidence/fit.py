"""Fits the three parts of the model in turn: the metric, pairs, then groups."""

from collections import Counter
from collections.abc import Collection as Names
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from namesakes.language.embedding import DIMENSIONS
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.features import FEATURES, pair_scores
from namesakes.methods.evidence.groups import GroupStatistics
from namesakes.methods.evidence.linkage import cannot_links, merges
from namesakes.methods.evidence.model import Additive, Curve, Metric, Model
from namesakes.methods.evidence.pairs import RowPairs
from namesakes.methods.evidence.styles import STYLES, style_shares
from namesakes.methods.scores import Floats
from training.evidence.curves import fit_curves
from training.evidence.examples import Example

VIEW_WEIGHTS = {
    "pages": 3.5,
    "snippets": 0.7,
    "words": 1.0,
    "crowded pages": 2.5,
    "crowded snippets": 0.7,
    "crowded words": 1.0,
    "biographies": 1.2,
    "passing mentions": 1.0,
    "archives": 1.0,
    "news": 1.2,
    "one-liners": 0.5,
    "one trade pages": 1.5,
    "one trade snippets": 0.5,
    "one trade words": 0.5,
    "papers": 1.8,
    "talks": 1.2,
    "many papers": 0.6,
    "many talks": 0.3,
    "result lists": 1.0,
    "handful of pages": 0.7,
    "handful of snippets": 0.7,
    "handful of result lists": 1.0,
    "handful of biographies": 0.5,
    "handful of one-liners": 0.5,
    "translated pages": 0.5,
    "translated biographies": 0.4,
    "translated passing mentions": 0.4,
    "translated archives": 0.4,
    "translated news": 0.6,
    "translated talks": 0.3,
    "translated result lists": 0.3,
}
MARGINS = np.array([-0.05, -0.8, -0.15, -0.15, 0.0, -0.2])
"""For each style, the log-odds that a merge needs."""
_DISTINCT = np.array([0.0, 0.7, 0.3, 0.3, 0.0, 0.3])
"""For each style, how much more it needs where both groups have particulars and share none."""
_IDENTIFIER = Curve(np.array([0.0, 1.0]), np.full((len(STYLES), 1), 7.0))
"""Set, not learned: pages that share an address share much else, which takes the credit."""
_SET_FOR_GROUPS = {
    # The corpora hold few pairs of large, close-knit strangers, the costliest to merge.
    "contrast": Curve(np.array([-10.0, 0.0]), np.full((len(STYLES), 1), 3.0)),
    # Where the best link speaks against, a faint likeness is too often all that there is.
    "weak links": Curve(np.array([-3.0, 0.0]), np.full((len(STYLES), 1), 2.4)),
}
_METRIC_VIEWS = ("pages", "snippets", "biographies", "papers")
_GENRES, _RIDGE = 16, 0.1
_PAIRS_SAMPLED = 500
_LOWEST_LINK_SEEN, _LOWEST_SCORE_SEEN = -1.0, -1.5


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


def fit(lessons: Sequence[Lesson], without: Names[str] = ()) -> Model:
    """`without` names features to leave out, for an ablation."""
    metric = Metric(np.eye(DIMENSIONS)) if "metric" in without else _fit_metric(lessons)
    collections = [metric.applied(lesson.collection) for lesson in lessons]
    pairs = _fit_pairs(lessons, collections, without)
    learned = _fit_groups(lessons, collections, pairs, {*without, *_SET_FOR_GROUPS})
    biases, curves = learned.biases - MARGINS, learned.curves
    if "distinct" not in without:
        own = curves["distinct"]
        steps = np.outer(_DISTINCT, np.diff(own.knots) / np.ptp(own.knots))
        biases = biases - _DISTINCT
        curves = curves | {"distinct": replace(own, rises=(own.rises + steps).round(3))}
    for name, curve in _SET_FOR_GROUPS.items():
        if name not in without:
            biases, curves = biases - curve.rises[:, 0], curves | {name: curve}
    return Model(metric, pairs, Additive(biases.round(3), curves))


def _fit_metric(lessons: Sequence[Lesson]) -> Metric:
    """Within-class covariance normalisation, and then the main axes shrunk to the next one."""
    between, within = np.zeros((2, DIMENSIONS, DIMENSIONS))
    for lesson in (one for one in lessons if one.example.view in _METRIC_VIEWS):
        vectors, owners = lesson.collection.embeddings, lesson.owners
        sizes = np.maximum(owners.sum(axis=0), 1)
        residuals = vectors - owners @ (owners.T @ vectors / sizes[:, None])
        within += (residuals.T * (owners @ sizes**-0.7)) @ residuals
        if lesson.example.view != "papers":  # they are all of one genre
            between += (vectors.T * (owners @ (1 / sizes))) @ vectors
    axes, variances, _ = np.linalg.svd(within, hermitian=True)
    whitening = axes / np.sqrt(variances / variances.mean() + _RIDGE) @ axes.T
    axes, variances, _ = np.linalg.svd(whitening @ between @ whitening, hermitian=True)
    shrunk = axes * np.sqrt(np.minimum(variances[_GENRES] / variances, 1)) @ axes.T
    return Metric((whitening @ shrunk).round(3))


def _fit_pairs(
    lessons: Sequence[Lesson], collections: Sequence[Collection], without: Names[str]
) -> Additive:
    totals: Counter[str] = Counter()
    for lesson in lessons:
        totals[lesson.example.view] += lesson.pairs[3].sum()
    rows, styles, same, weights = [], [], [], []
    for lesson, collection in zip(lessons, collections, strict=True):
        first, second, labels, own_weights = lesson.pairs
        pairs = RowPairs(collection)
        rows.append({name: f.values(pairs)[first, second] for name, f in FEATURES.items()})
        styles.append(style_shares(collection.mixture[first].T, collection.mixture[second].T))
        same.append(labels)
        weights.append(
            own_weights * VIEW_WEIGHTS[lesson.example.view] / totals[lesson.example.view]
        )
    features = {n: np.concatenate([row[n] for row in rows]) for n in FEATURES if n not in without}
    quantiles = (0.25, 0.6, 0.85, 0.96, 0.995)
    learned = fit_curves(
        features, np.hstack(styles), np.concatenate(same), np.concatenate(weights), quantiles
    )
    if links := learned.curves.get("links"):
        # The snippets here have no links, but a very short page may.
        links.rises[STYLES.index("snippet")] = links.rises[STYLES.index("page")]
    return replace(learned, curves=learned.curves | {"identifiers": _IDENTIFIER})


def _fit_groups(
    lessons: Sequence[Lesson],
    collections: Sequence[Collection],
    pairs: Additive,
    without: Names[str],
) -> Additive:
    """Learns from the merges that best links alone would make, and then from its own too.

    Both are carried on past the right cut, so that it sees wrong merges.
    """
    rows = [RowPairs(collection) for collection in collections]
    links = [pair_scores(own, pairs) for own in rows]
    merges_seen: list[list[_Judged]] = [[] for _ in lessons]
    model = None
    for _ in range(2):
        for seen, lesson, own, scores in zip(merges_seen, lessons, rows, links, strict=True):
            seen += _judged_merges(lesson, GroupStatistics(own, scores), model)
        model = _fit_merges(lessons, merges_seen, without)
    assert model
    return model


class _Judged(NamedTuple):
    features: dict[str, Floats]
    styles: Floats
    same: float
    stake: float


def _judged_merges(
    lesson: Lesson, groups: GroupStatistics, model: Additive | None
) -> Iterator[_Judged]:
    entries = lesson.collection.entries
    clusters = {row: [row] for row, entry in enumerate(entries) if not entry.listing}
    scorer = partial(groups.scores, model) if model else groups.best_links
    cut = _LOWEST_SCORE_SEEN if model else _LOWEST_LINK_SEEN
    for kept, gone, _ in merges(clusters, groups, scorer, cannot_links(entries), cut):
        one, other = (lesson.owners[clusters[key]].sum(axis=0) for key in (kept, gone))
        if one.any() and other.any():
            pair = np.array([kept]), np.array([gone])
            same, stake = one @ other / one.sum() / other.sum(), min(one.sum(), other.sum()) ** 0.7
            yield _Judged(groups.features(*pair), groups.style_shares(*pair), same, stake)


def _fit_merges(
    lessons: Sequence[Lesson], seen: Sequence[Sequence[_Judged]], without: Names[str]
) -> Additive:
    per_view = Counter(lesson.example.view for lesson in lessons)
    weights = []
    for lesson, own in zip(lessons, seen, strict=True):
        view, total = lesson.example.view, max(sum(one.stake for one in own), 25)
        weights += [one.stake / total * VIEW_WEIGHTS[view] / per_view[view] for one in own]
    rows = [one for own in seen for one in own]
    names = [name for name in rows[0].features if name not in without]
    return fit_curves(
        {name: np.concatenate([one.features[name] for one in rows]) for name in names},
        np.hstack([one.styles for one in rows]),
        np.array([one.same for one in rows]),
        np.array(weights),
        quantiles=(0.1, 0.35, 0.65, 0.9, 1),
    )

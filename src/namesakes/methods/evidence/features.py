"""The evidence about pairs of entries. For every feature, more means likelier one person.

A feature is 0 where it has nothing to say; those that can only speak against are negative.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from namesakes.entries import Entry
from namesakes.methods.evidence.clashes import agreement, compare_all
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.model import Additive
from namesakes.methods.evidence.sites import home, site
from namesakes.methods.vectors import Floats, cosines

_EXAMPLES = 4


def _no_examples(pair: Collection) -> list[str]:
    return []


@dataclass(frozen=True)
class Feature:
    description: str
    values: Callable[[Collection], Floats]
    examples: Callable[[Collection], list[str]] = _no_examples
    """What the two rows of a pair have in common, for an explanation."""


def same_label(labels: Sequence[str]) -> Floats:
    """1 where two labels are equal and not empty."""
    codes = np.unique(labels, return_inverse=True)[1]
    return np.asarray((codes[:, None] == codes) & (np.array(labels) != ""), np.float64)


def same_site(collection: Collection) -> Floats:
    return same_label([site(entry.page.url) for entry in collection.entries])


def _overlap(collection: Collection, kind: str, damping: float) -> Floats:
    """log(1 + the summed weight of shared terms), divided by a power of each page's own total."""
    roots = collection.weights[kind].sqrt()
    shared = (roots @ roots.T).toarray()
    size = ((shared.diagonal() + 5) / 5) ** damping
    return np.asarray(np.log1p(shared / size / size[:, None]))


def _terms(
    description: str, kind: str, damping: float | None, across_sites: bool = False
) -> Feature:
    """Shared terms of one kind: their cosine if `damping` is None, else their overlap."""

    def values(collection: Collection) -> Floats:
        weights = collection.weights[kind]
        found = cosines(weights) if damping is None else _overlap(collection, kind, damping)
        return found * (1 - same_site(collection)) if across_sites else found

    def examples(pair: Collection) -> list[str]:
        both = pair.weights[kind][[0]].multiply(pair.weights[kind][[1]]).tocoo()
        ranked = sorted(zip(-both.data, (pair.terms[kind][c] for c in both.col), strict=True))
        return [term for _, term in ranked][:_EXAMPLES]

    return Feature(description, values, examples)


def _shared_label(description: str, label: Callable[[Entry], str]) -> Feature:
    return Feature(
        description,
        lambda collection: same_label([label(entry) for entry in collection.entries]),
        lambda pair: [label(pair.entries[0])],
    )


def has_middle(entry: Entry) -> bool:
    return bool(entry.identity.middle)


def has_longer_name(entry: Entry) -> bool:
    return bool(entry.identity.before or entry.identity.after or entry.identity.suffix)


def _only_one(description: str, has: Callable[[Entry], bool]) -> Feature:
    def values(collection: Collection) -> Floats:
        flags = np.array([has(entry) for entry in collection.entries], np.float64)
        return -np.abs(flags[:, None] - flags)

    return Feature(description, values)


def _length(description: str, kind: str) -> Feature:
    def values(collection: Collection) -> Floats:
        lengths = np.log1p(collection.term_counts(kind) / 5)
        return -np.minimum.outer(lengths, lengths)

    return Feature(description, values)


def _era(collection: Collection) -> Floats:
    gap = collection.years[:, :1] - collection.years[:, 1]
    return -np.log1p(np.maximum(np.maximum(gap, gap.T), 0) / 10)


def meaning(collection: Collection) -> Floats:
    vectors = collection.meanings.astype(np.float64)
    return vectors @ vectors.T


FEATURES = {
    "meaning": Feature("how alike the text is in meaning", meaning),
    "close words": _terms("rare words beside the name", "close words", 0),
    "close pairs": _terms("wording beside the name", "close pairs", 0.15),
    "listing words": _terms("words in title, snippet or URL", "listing words", 0),
    "entities": _terms("people, places or organisations beside the name", "entities", 0.15),
    "near names": _terms("names near the name", "near names", None),
    "page pairs": _terms("wording anywhere on the page", "page pairs", 0.4, across_sites=True),
    "page phrases": _terms("capitalised phrases", "page phrases", 0.4, across_sites=True),
    "page names": _terms("names anywhere on the page", "page names", None, across_sites=True),
    "links": _terms("links", "links", 0.6, across_sites=True),
    # No examples, as the address is a contact detail.
    "address": Feature(
        "the same personal e-mail address", lambda c: np.sign(_overlap(c, "address", 0))
    ),
    "site": _shared_label("one site", lambda entry: site(entry.page.url)),
    "home": _shared_label("one personal site", home),
    "details": Feature(
        "the same details",
        lambda collection: compare_all(collection.entries, agreement),
        lambda pair: agreement(pair.entries[0].identity, pair.entries[1].identity),
    ),
    "middle name": _only_one("only one gives a middle name", has_middle),
    "longer name": _only_one("only one gives a longer name", has_longer_name),
    "thing": _only_one("only one is about a thing", lambda entry: entry.identity.is_thing),
    "era": Feature(
        "years far apart", _era, lambda pair: [f"{low:.0f}–{high:.0f}" for low, high in pair.years]
    ),
    "gender": Feature(
        "he on one page, she on the other", lambda c: np.minimum(np.outer(c.gender, c.gender), 0)
    ),
    "near length": _length("much text near the name, so some overlap is chance", "near words"),
    "page length": _length("long pages, so some overlap is chance", "page pairs"),
}


def pair_scores(collection: Collection, pairs: Additive) -> Floats:
    return pairs.score((name, FEATURES[name].values(collection)) for name in pairs.curves)

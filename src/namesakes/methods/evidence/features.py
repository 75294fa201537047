"""The evidence about pairs of entries. For every feature, more means likelier one person.

A feature is 0 where it has nothing to say; those that can only speak against are negative.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from namesakes.entries import Entry, Identity
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.hashed import cosines, products, term_ids
from namesakes.methods.evidence.model import Additive
from namesakes.methods.evidence.sites import site
from namesakes.methods.evidence.styles import style_shares
from namesakes.methods.evidence.terms import Wording
from namesakes.methods.scores import Floats

_EXAMPLES = 4
_MEANING_OF_ONE_TEXT = 0.6
"""About what a text scores with itself, after the discount for genres."""
_IS_A = re.compile(r"[^.\n]{0,60}?(?:\([^()]{0,100}\))?,? (?:is|was) (?:an?|the) ")


def _no_examples(pair: Collection, wording: Wording) -> list[str]:
    return []


@dataclass(frozen=True)
class Feature:
    description: str
    values: Callable[[Collection], Floats]
    examples: Callable[[Collection, Wording], list[str]] = _no_examples
    """What the two rows of a pair have in common, given the wording of either."""


def compare_all(
    entries: Sequence[Entry], compare: Callable[[Identity, Identity], object]
) -> Floats:
    """1 for each pair of entries that `compare` finds anything for. Few identities are distinct."""
    number: dict[Identity, int] = {}
    rows = [number.setdefault(entry.identity, len(number)) for entry in entries]
    table = np.array([[bool(compare(a, b)) for b in number] for a in number], np.float64)
    return table[np.ix_(rows, rows)]


def same_label(labels: Sequence[str]) -> Floats:
    """1 where two labels are equal and not empty."""
    code_of = {"": 0}
    codes = np.array([code_of.setdefault(label, len(code_of)) for label in labels])
    return np.asarray((codes[:, None] == codes) & (codes != 0), np.float64)


def same_site(collection: Collection) -> Floats:
    return same_label([site(entry.page.url) for entry in collection.entries])


def _overlap(collection: Collection, kind: str, damping: float) -> Floats:
    """log(1 + the summed weight of shared terms), divided by a power of each page's own total."""
    shared = products(collection.terms[kind], power=0.5)
    size = ((shared.diagonal() + 5) / 5) ** damping
    return np.asarray(np.log1p(shared / size / size[:, None]))


def _terms(
    description: str, kind: str, damping: float | None, across_sites: bool = False
) -> Feature:
    """Shared terms of one kind: their cosine if `damping` is None, else their overlap."""

    def values(collection: Collection) -> Floats:
        rows = collection.terms[kind]
        found = cosines(rows) if damping is None else _overlap(collection, kind, damping)
        return found * (1 - same_site(collection)) if across_sites else found

    def examples(pair: Collection, wording: Wording) -> list[str]:
        one, other = pair.terms[kind]
        ids, at, other_at = np.intersect1d(one["id"], other["id"], True, return_indices=True)
        if not len(ids):
            return []
        bag = wording.bag(kind)
        spelling = dict(zip(term_ids(bag).tolist(), bag, strict=True))
        costs = (-one["weight"][at] * other["weight"][other_at]).tolist()
        ranked = sorted(zip(costs, map(spelling.__getitem__, ids.tolist()), strict=True))
        return [term for _, term in ranked[:_EXAMPLES]]

    return Feature(description, values, examples)


def has_middle(entry: Entry) -> bool:
    return bool(entry.identity.middle)


def has_longer_name(entry: Entry) -> bool:
    return bool(entry.identity.before or entry.identity.after or entry.identity.suffix)


def _only_one(description: str, has: Callable[[Entry], bool]) -> Feature:
    def values(collection: Collection) -> Floats:
        flags = np.array([has(entry) for entry in collection.entries], np.float64)
        return -np.abs(flags[:, None] - flags)

    return Feature(description, values)


def _span(first: float, last: float) -> str:
    """Of years: "1902–1950", or just "1902"."""
    return "–".join(dict.fromkeys(f"{year:.0f}" for year in (first, last)))


def _other_names(collection: Collection) -> Floats:
    """How much the page with fewer names has that the other lacks, and in what proportion."""
    shared = products(collection.terms["near names"], power=0.5)
    fewer = np.minimum.outer(shared.diagonal(), shared.diagonal())
    return np.asarray(-(fewer - shared) / (fewer + 3 * shared + 1))


def _introductions(collection: Collection) -> Floats:
    """Any two of "Ann Lee is a nurse in…" read alike, so the names in them must agree."""
    both = np.array([_introduces(entry) for entry in collection.entries], np.float64)
    return np.asarray(np.outer(both, both) * (cosines(collection.terms["near names"]) - 1))


def _introduces(entry: Entry) -> bool:
    first = (mention for mention in entry.mentions[:4] if mention.field != "url")
    return any(_IS_A.match(getattr(entry.page, m.field), m.end) for m in first)


def _era(collection: Collection) -> Floats:
    gap = collection.years[:, :1] - collection.years[:, 1]
    return -np.log1p(np.maximum(np.maximum(gap, gap.T), 0) / 10)


def meaning(collection: Collection) -> Floats:
    """To the English encoder all foreign text is alike, so there shared words stand in for it."""
    vectors = collection.meanings.astype(np.float64)
    found = vectors @ vectors.T
    if foreign := np.flatnonzero(collection.foreign).tolist():
        overlap = cosines([collection.terms["near words"][row] for row in foreign])
        found[np.ix_(foreign, foreign)] = _MEANING_OF_ONE_TEXT * np.sqrt(overlap)
    return found


FEATURES = {
    "meaning": Feature("similar subject matter", meaning),
    "close words": _terms("rare words beside the name", "close words", 0),
    "close pairs": _terms("wording beside the name", "close pairs", 0.15),
    "listing words": _terms("words in title, snippet or URL", "listing words", 0),
    "near names": _terms("names near the name", "near names", None),
    "page pairs": _terms("wording anywhere on the page", "page pairs", 0.4, across_sites=True),
    "page phrases": _terms("capitalised phrases", "page phrases", 0.4, across_sites=True),
    "page names": _terms("names anywhere on the page", "page names", None, across_sites=True),
    "links": _terms("links", "links", 0.6, across_sites=True),
    # No examples, as the address is a contact detail.
    "address": Feature(
        "the same personal e-mail address", lambda c: np.sign(_overlap(c, "address", 0))
    ),
    "site": Feature("one site", same_site, lambda pair, _: [site(pair.entries[0].page.url)]),
    "details": Feature(
        "the same details",
        lambda collection: compare_all(collection.entries, Identity.agreement),
        lambda pair, _: pair.entries[0].identity.agreement(pair.entries[1].identity),
    ),
    "other names": Feature("each names other people and places", _other_names),
    "introductions": Feature("each introduces the person differently", _introductions),
    "middle name": _only_one("only one gives a middle name", has_middle),
    "longer name": _only_one("only one gives a longer name", has_longer_name),
    "thing": _only_one("only one is about a thing", lambda entry: entry.identity.is_thing),
    "era": Feature(
        "years far apart",
        _era,
        lambda pair, _: [_span(*years) for years in pair.years],
    ),
    "gender": Feature(
        "he on one page, she on the other", lambda c: np.minimum(np.outer(c.gender, c.gender), 0)
    ),
}


def pair_scores(collection: Collection, pairs: Additive) -> Floats:
    """The log-odds that each two rows are one person."""
    upper = np.triu_indices(len(collection.entries))
    shares = style_shares(*(collection.doubts[rows].T for rows in upper))
    scores = np.empty((len(collection.entries),) * 2)
    scores[upper] = scores.T[upper] = pairs.score(
        lambda name: FEATURES[name].values(collection)[upper], shares
    )
    return scores

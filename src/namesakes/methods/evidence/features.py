"""The evidence about pairs of entries. For every feature, more means likelier one person.

A feature is 0 where it has nothing to say; those that can only speak against are negative.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from namesakes.entries import Entry
from namesakes.language.vocabulary import PLATFORMS
from namesakes.methods.evidence import examples
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.examples import Examples
from namesakes.methods.evidence.hashed import cosines, products
from namesakes.methods.evidence.model import Additive
from namesakes.methods.evidence.name_details import details_of, has_longer_name, has_middle
from namesakes.methods.evidence.pairs import RowPairs, unshared
from namesakes.methods.evidence.styles import style_shares
from namesakes.methods.scores import Floats
from namesakes.values.site import registered_domain

T = TypeVar("T")

_ONE_ROLE = 0.6
_IS_A = re.compile(r"[^.\n]{0,60}?(?:\([^()]{0,100}\))?,? (?:is|was) (?:an?|the) ")


@dataclass(frozen=True)
class Feature:
    description: str
    """It follows "They have"."""
    values: Callable[[RowPairs], Floats]
    examples: Examples = examples.none
    is_fact: bool = False
    """Whether it rests on what the pages state, and not on their wording."""


def compare_all(values: Sequence[T], compare: Callable[[T, T], object]) -> Floats:
    """1 for each pair of values that `compare` finds anything for. Few values are distinct."""
    number: dict[T, int] = {}
    rows = [number.setdefault(value, len(number)) for value in values]
    table = np.array([[bool(compare(a, b)) for b in number] for a in number], np.float64)
    return table[np.ix_(rows, rows)]


def same_label(labels: Sequence[str]) -> Floats:
    """1 where two labels are equal and not empty."""
    code_of = {"": 0}
    codes = np.array([code_of.setdefault(label, len(code_of)) for label in labels])
    return np.asarray((codes[:, None] == codes) & (codes != 0), np.float64)


def same_site(collection: Collection) -> Floats:
    return same_label([registered_domain(entry.page.url) for entry in collection.entries])


def _same_small_site(pairs: RowPairs) -> Floats:
    sites = (registered_domain(entry.page.url) for entry in pairs.collection.entries)
    return same_label(["" if site.partition(".")[0] in PLATFORMS else site for site in sites])


def _overlap(collection: Collection, kind: str, damping: float) -> Floats:
    """log(1 + the summed weight of shared terms), divided by a power of each page's own total."""
    shared = products(collection.terms[kind], power=0.5)
    size = ((shared.diagonal() + 5) / 5) ** damping
    return np.asarray(np.log1p(shared / size / size[:, None]))


def _terms(
    description: str, kind: str, damping: float | None, across_sites: bool = False
) -> Feature:
    """Shared terms of one kind: their cosine if `damping` is None, else their overlap."""

    def values(pairs: RowPairs) -> Floats:
        collection = pairs.collection
        rows = collection.terms[kind]
        found = cosines(rows) if damping is None else _overlap(collection, kind, damping)
        return found * (1 - same_site(collection)) if across_sites else found

    return Feature(description, values, examples.shared_terms(kind))


def _only_one(description: str, has: Callable[[Entry], bool]) -> Feature:
    def values(pairs: RowPairs) -> Floats:
        flags = np.array([has(entry) for entry in pairs.collection.entries], np.float64)
        return -np.abs(flags[:, None] - flags)

    return Feature(description, values)


def _other_names(pairs: RowPairs) -> Floats:
    """How much the page with fewer names has that the other lacks, and in what proportion."""
    shared = products(pairs.collection.terms["near names"], power=0.5)
    fewer = np.minimum.outer(shared.diagonal(), shared.diagonal())
    return np.asarray(-(fewer - shared) / (fewer + 3 * shared + 1))


def _introductions(pairs: RowPairs) -> Floats:
    """Any two of "Ann Lee is a nurse in…" read alike, so the names in them must agree."""
    both = np.array([_introduces(entry) for entry in pairs.collection.entries], np.float64)
    return np.asarray(np.outer(both, both) * (cosines(pairs.collection.terms["near names"]) - 1))


def _introduces(entry: Entry) -> bool:
    first = (mention for mention in entry.mentions[:4] if mention.field != "url")
    return any(_IS_A.match(getattr(entry.page, m.field), m.end) for m in first)


def _loose_name(pairs: RowPairs) -> Floats:
    looseness = np.array([entry.looseness for entry in pairs.collection.entries], np.float64)
    return -np.maximum.outer(looseness, looseness)


def _other_roles(pairs: RowPairs) -> Floats:
    both = np.outer(*[pairs.role.diagonal()] * 2)
    return np.asarray(np.minimum(pairs.role - _ONE_ROLE, 0) * both)


def _era(pairs: RowPairs) -> Floats:
    gap = pairs.collection.years[:, :1] - pairs.collection.years[:, 1]
    return -np.log1p(np.maximum(np.maximum(gap, gap.T), 0) / 10)


def _shared(description: str, *families: str) -> Feature:
    def values(pairs: RowPairs) -> Floats:
        return np.log1p(sum(pairs.overlap(family).shared for family in families))

    return Feature(description, values, examples.shared_particulars(*families), is_fact=True)


def _different(description: str, family: str) -> Feature:
    """Both state values of the family, and nothing that either names agrees."""

    def values(pairs: RowPairs) -> Floats:
        shared, stated, _ = pairs.overlap(family)
        return np.asarray(np.expm1(-np.minimum.outer(stated, stated)) * unshared(shared))

    return Feature(description, values, examples.particular_of_each(family), is_fact=True)


def _conflicting(description: str, family: str, most: float) -> Feature:
    def values(pairs: RowPairs) -> Floats:
        return -np.minimum(pairs.conflicts(family), most)

    return Feature(description, values, examples.particular_of_each(family), is_fact=True)


FEATURES = {
    "subject": Feature(
        "a similar subject",
        lambda p: np.maximum(p.subject, 0) * (1 - p.distinct / 2),
        examples.subject,
    ),
    "two languages": Feature("no language in common", lambda p: p.across_languages),
    "subject across": Feature(
        "a similar subject",
        lambda p: p.across_languages * np.maximum(p.subject, 0),
        examples.subject,
    ),
    "names across": Feature(
        "the same names", lambda p: p.names_across_languages, examples.shared_names
    ),
    "organisations": _shared("the same organisations and names", "organisations"),
    "people": _shared("the same companions", "people"),
    "places": _shared("the same places", "places"),
    "occupations": _shared("the same occupation", "occupations"),
    "dates": _shared("the same age or life dates", "births", "deaths"),
    # No examples, as these may be contact details.
    "identifiers": Feature(
        "the same personal address or identifier",
        lambda p: np.sign(p.overlap("identifiers").shared),
        is_fact=True,
    ),
    "distinct": Feature(
        "mostly particulars of their own",
        lambda p: -p.distinct,
        examples.particular_of_each("organisations", "places"),
    ),
    "other employers": _different("different employers", "organisations"),
    "other company": _different("different companions", "people"),
    "other places": _conflicting("different places", "places", 1),
    "other occupations": _conflicting("different occupations", "occupations", 1),
    "other births": _conflicting("different ages", "births", 3),
    "words beside": _terms("the same words beside the name", "words beside", None),
    "role": Feature("a similar role", lambda p: np.maximum(p.role, 0), examples.similar_roles),
    "role across": Feature(
        "a similar role",
        lambda p: p.across_languages * np.maximum(p.role, 0),
        examples.similar_roles,
    ),
    "other roles": Feature("unlike words beside the name", _other_roles, examples.roles),
    "close words": _terms("the same words near the name", "close words", 0),
    "close pairs": _terms("the same words near the name", "close pairs", 0.15),
    "listing words": _terms(
        "the same words in title, snippet or URL", "listing words", 0, across_sites=True
    ),
    "near names": _terms("the same names", "near names", None),
    "page words": _terms("the same wording", "page words", None, across_sites=True),
    "page pairs": _terms("the same wording", "page pairs", 0.4, across_sites=True),
    "page phrases": _terms("the same names", "page phrases", 0.4, across_sites=True),
    "page names": _terms("the same names", "page names", None, across_sites=True),
    "links": _terms("the same links", "links", 0.6, across_sites=True),
    "site": Feature(
        "the same site",
        _same_small_site,
        lambda pair: [registered_domain(pair.rows.entries[0].page.url)],
    ),
    "details": Feature(
        "the same fuller name",
        lambda p: compare_all(list(map(details_of, p.collection.entries)), frozenset.intersection),
        lambda pair: sorted(frozenset.intersection(*map(details_of, pair.rows.entries))),
        is_fact=True,
    ),
    "other names": Feature("other people and places around the name", _other_names),
    "introductions": Feature("different introductions", _introductions),
    "middle name": _only_one("a middle name on one page only", has_middle),
    "longer name": _only_one("a longer name on one page only", has_longer_name),
    "loose name": Feature("only a loose form of the name", _loose_name),
    "thing": _only_one("a thing of that name on one page only", lambda entry: entry.is_thing),
    "era": Feature("years far apart", _era, examples.years),
    "gender": Feature(
        "“he” on one page and “she” on the other",
        lambda p: np.minimum(np.outer(*[p.collection.gender] * 2), 0),
    ),
}


def pair_scores(pairs: RowPairs, model: Additive) -> Floats:
    """The log-odds that each two rows are one person."""
    collection = pairs.collection
    upper = np.triu_indices(len(collection.entries))
    shares = style_shares(*(collection.mixture[rows].T for rows in upper))
    scores = np.empty((len(collection.entries),) * 2)
    scores[upper] = scores.T[upper] = model.score(
        lambda name: FEATURES[name].values(pairs)[upper], shares
    )
    return scores

"""The evidence about pairs of entries. For every feature, more means likelier one person.

A feature is 0 where it has nothing to say; those that can only speak against are negative.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from namesakes.entries import Entry
from namesakes.methods.evidence.collection import Collection
from namesakes.methods.evidence.hashed import cosines, products
from namesakes.methods.evidence.model import Additive
from namesakes.methods.evidence.pairs import RowPairs, unshared
from namesakes.methods.evidence.particulars import shared_texts
from namesakes.methods.evidence.styles import style_shares
from namesakes.methods.evidence.terms import Wording
from namesakes.methods.scores import Floats
from namesakes.values.name_forms import forms_of
from namesakes.values.person_name import PersonName
from namesakes.values.site import registered_domain

T = TypeVar("T")

_EXAMPLES = 4
_ONE_ROLE = 0.6
_IS_A = re.compile(r"[^.\n]{0,60}?(?:\([^()]{0,100}\))?,? (?:is|was) (?:an?|the) ")


def _no_examples(pair: Collection, wording: Wording) -> list[str]:
    return []


@dataclass(frozen=True)
class Feature:
    description: str
    values: Callable[[RowPairs], Floats]
    examples: Callable[[Collection, Wording], list[str]] = _no_examples
    """What the two rows of a pair have in common, given the wording of either."""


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

    def examples(pair: Collection, wording: Wording) -> list[str]:
        one, other = pair.terms[kind]
        ids, at, other_at = np.intersect1d(one["id"], other["id"], True, return_indices=True)
        if not len(ids):
            return []
        spelling = wording.spellings(kind)
        costs = (-one["weight"][at] * other["weight"][other_at]).tolist()
        ranked = sorted(zip(costs, map(spelling.__getitem__, ids.tolist()), strict=True))
        return [term for _, term in ranked[:_EXAMPLES]]

    return Feature(description, values, examples)


def _fuller_name(entry: Entry) -> PersonName | None:
    return next((statement.value for statement in entry.stated("name")), None)


def has_middle(entry: Entry) -> bool:
    name = _fuller_name(entry)
    return name is not None and len(name.forenames) > 1 and not has_longer_name(entry)


def has_longer_name(entry: Entry) -> bool:
    """A given name before the searched one, a surname after it, or a suffix."""
    name, forms = _fuller_name(entry), forms_of(entry.name)
    if name is None:
        return False
    before = len(name.forenames) > 1 and name.forenames[1] in forms.forenames
    return bool(before or name.suffix or name.surname not in forms.surnames)


def _details(entry: Entry) -> frozenset[str]:
    """What it gives beyond the searched name. A shared initial is too often chance."""
    name, forms = _fuller_name(entry), forms_of(entry.name)
    parts = {*name.forenames, name.surname, name.suffix} if name else set()
    known = {*forms.forenames, *forms.surnames, *entry.name.words}
    details = {part.title() for part in parts - known if part[1:]}
    return frozenset(details | ({str(entry.kind)} if entry.is_thing else set()))


def _only_one(description: str, has: Callable[[Entry], bool]) -> Feature:
    def values(pairs: RowPairs) -> Floats:
        flags = np.array([has(entry) for entry in pairs.collection.entries], np.float64)
        return -np.abs(flags[:, None] - flags)

    return Feature(description, values)


def _span(first: float, last: float) -> str:
    """Of years: "1902–1950", or just "1902"."""
    return "–".join(dict.fromkeys(f"{year:.0f}" for year in (first, last)))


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

    def examples(pair: Collection, wording: Wording) -> list[str]:
        one, other = pair.particulars
        return [text for f in families for text in shared_texts(one[f], other[f])][:_EXAMPLES]

    return Feature(description, values, examples)


def _stated_by_each(*families: str) -> Callable[[Collection, Wording], list[str]]:
    def examples(pair: Collection, wording: Wording) -> list[str]:
        stated = (
            [x.text for f in families for x in own[f] if x.stated] for own in pair.particulars
        )
        return [own[-1] for own in stated if own]

    return examples


def _different(description: str, family: str) -> Feature:
    """Both state values of the family, and nothing that either names agrees."""

    def values(pairs: RowPairs) -> Floats:
        shared, stated, _ = pairs.overlap(family)
        return np.asarray(np.expm1(-np.minimum.outer(stated, stated)) * unshared(shared))

    return Feature(description, values, _stated_by_each(family))


def _conflicting(description: str, family: str, most: float) -> Feature:
    return Feature(
        description, lambda p: -np.minimum(p.conflicts(family), most), _stated_by_each(family)
    )


FEATURES = {
    "subject": Feature("similar subject matter", lambda p: p.subject * (1 - p.distinct / 2)),
    "two languages": Feature(
        "no wording to compare, in two languages", lambda p: p.across_languages
    ),
    "subject across": Feature(
        "similar subject matter in two languages", lambda p: p.across_languages * p.subject
    ),
    "names across": Feature("the same names in two languages", lambda p: p.names_across_languages),
    "organisations": _shared("the same organisations and names", "organisations"),
    "people": _shared("the same company", "people"),
    "places": _shared("the same places", "places"),
    "occupations": _shared("the same occupation", "occupations"),
    "dates": _shared("the same age or life dates", "births", "deaths"),
    # No examples, as these may be contact details.
    "identifiers": Feature(
        "the same personal address or identifier",
        lambda p: np.sign(p.overlap("identifiers").shared),
    ),
    "distinct": Feature(
        "each has particulars of its own, and they share none", lambda p: -p.distinct
    ),
    "other employers": _different("different employers", "organisations"),
    "other company": _different("different company", "people"),
    "other places": _conflicting("different places", "places", 1),
    "other occupations": _conflicting("different occupations", "occupations", 1),
    "other births": _conflicting("different ages", "births", 3),
    "words beside": _terms("words that introduce the name", "words beside", None),
    "role": Feature("a similar role", lambda p: np.maximum(p.role, 0)),
    "role across": Feature(
        "a similar role in two languages", lambda p: p.across_languages * np.maximum(p.role, 0)
    ),
    "other roles": Feature("different roles", _other_roles),
    "close words": _terms("rare words beside the name", "close words", 0),
    "close pairs": _terms("wording beside the name", "close pairs", 0.15),
    "listing words": _terms(
        "words in title, snippet or URL", "listing words", 0, across_sites=True
    ),
    "near names": _terms("names near the name", "near names", None),
    "page words": _terms("words anywhere on the page", "page words", None, across_sites=True),
    "page pairs": _terms("wording anywhere on the page", "page pairs", 0.4, across_sites=True),
    "page phrases": _terms("capitalised phrases", "page phrases", 0.4, across_sites=True),
    "page names": _terms("names anywhere on the page", "page names", None, across_sites=True),
    "links": _terms("links", "links", 0.6, across_sites=True),
    "site": Feature(
        "one site",
        lambda p: same_site(p.collection),
        lambda pair, _: [registered_domain(pair.entries[0].page.url)],
    ),
    "details": Feature(
        "the same details",
        lambda p: compare_all(list(map(_details, p.collection.entries)), frozenset.intersection),
        lambda pair, _: sorted(frozenset.intersection(*map(_details, pair.entries))),
    ),
    "other names": Feature("each names other people and places", _other_names),
    "introductions": Feature("each introduces the person differently", _introductions),
    "middle name": _only_one("only one gives a middle name", has_middle),
    "longer name": _only_one("only one gives a longer name", has_longer_name),
    "loose name": Feature("one gives only a looser form of the name", _loose_name),
    "thing": _only_one("only one is about a thing", lambda entry: entry.is_thing),
    "era": Feature(
        "years far apart",
        _era,
        lambda pair, _: [_span(*years) for years in pair.years],
    ),
    "gender": Feature(
        "he on one page, she on the other",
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

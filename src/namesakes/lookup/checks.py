"""Compares each known thing with each entry: it agrees, conflicts, or is not stated."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from namesakes.entries import Entry
from namesakes.language.urls import URL
from namesakes.language.words import rarity, standard_words
from namesakes.lookup.criteria import PROPERTIES, Alternative, Criterion
from namesakes.lookup.wording import EntryWords, patterns_of, town_in
from namesakes.statements import (
    DISTANT,
    LIKELY,
    NEARBY,
    STATED,
    SURE,
    Statement,
    TextSpan,
    conflict,
)
from namesakes.values.comparison import CONFLICT, UNKNOWN, Comparison, Value, agreement
from namesakes.values.organisation import Organisation
from namesakes.values.place import Place
from namesakes.values.site import Site

# How far a field that agrees in full goes towards singling out one bearer of a name.
_WEIGHTS = {"occupation": 0.7, "nationality": 0.4, "words": 0.7, "born": 1.15, "died": 1.15}
_WEIGHTS |= {"affiliation": 1.2}
_WEIGHTS |= dict.fromkeys(("location", "origin", "birthplace"), 0.7)
_IN_FULL = 0.75
_RARE_NAME = 0.85
_SAME_TITLE = 0.33
"""However common, the known title itself counts for more than a kindred trade."""
_DATES = ("born", "died")


class Check(NamedTuple):
    comparison: Comparison = UNKNOWN
    confidence: float = 0.0
    field: str = ""
    text: str = ""
    statement: Statement | None = None
    span: TextSpan | None = None
    in_full: bool = False
    """False where the page says less than is known: only the country of a known town."""

    @property
    def support(self) -> float:
        """The agreement's weight, less for what only stands near the name."""
        trust = min(1.0, 0.2 + 2 * self.confidence) if self.comparison.agrees else 0.0
        if self.field == "affiliation" and self.comparison.weight >= _RARE_NAME and trust:
            trust = max(trust, 0.7)  # by chance, it would not be on a namesake's page at all
        return trust * min(1.0, self.comparison.weight * _WEIGHTS.get(self.field, 1.0))

    @property
    def is_specific(self) -> bool:
        """False for what many namesakes may share."""
        return self.field not in ("occupation", "nationality")

    @property
    def is_named(self) -> bool:
        """False also for common words, which mostly describe a trade: "care home"."""
        return self.is_specific and not (self.field == "words" and self.text.islower())

    @property
    def rules_out(self) -> bool:
        """People move and change jobs, but are born once."""
        sure = self.confidence >= SURE and self.comparison.rules_out
        return sure and self.field in (*_DATES, "identifier", "denied")


def check_all(criteria: Sequence[Criterion], entries: Sequence[Entry]) -> list[list[Check]]:
    """For each entry, one check for each criterion."""
    return [[_check(one, e, said) for one in criteria] for e in entries for said in [EntryWords(e)]]


def _check(criterion: Criterion, entry: Entry, said: EntryWords) -> Check:
    found = [c for one in criterion.alternatives for c in _compared(one, entry)]
    if not any(c.in_full and c.confidence >= NEARBY for c in found):
        found += (c for one in criterion.alternatives for c in _by_words(one, entry, said))
    agreeing = [c for c in found if c.comparison.agrees]
    best = max(agreeing, key=lambda c: (c.in_full, c.support), default=Check())
    if criterion.denied:
        holds = best.in_full and best.confidence >= NEARBY
        return (
            best._replace(comparison=CONFLICT, confidence=SURE, field="denied")
            if holds
            else Check()
        )
    # To be in England is no answer to living in Leeds, if Bristol is known.
    stated = [c for c in found if c.confidence >= LIKELY and (c.in_full or not c.comparison.agrees)]
    conflicting = [c for c in stated if c.comparison.conflicts]
    # One who lives in Ohio is not from Texas for having fought there.
    outweighed = best.confidence < (LIKELY if best.field != "affiliation" else NEARBY)
    outweighed |= not best.in_full
    if conflicting and len(conflicting) == len(stated) and outweighed and "words" not in best.field:
        return max(conflicting, key=lambda c: (c.rules_out, c.confidence))
    return best


def _compared(known: Alternative, entry: Entry) -> Iterator[Check]:
    if known.value is None:
        return
    stating, supporting = PROPERTIES[known.field]
    own_weight = _comparison(known.value, known.value).weight
    for statement in entry.stated(*stating, *(() if known.strict else supporting)):
        comparison = _comparison(known.value, statement.value)
        if known.field == "occupation" and comparison.agrees:
            same = known.value.head == statement.value.head
            comparison = agreement(max(comparison.weight, _SAME_TITLE * same))
        if statement.prop in stating or comparison.agrees:
            loose = known.field in ("occupation", "affiliation", "school", *_DATES)
            in_full = comparison.agrees and (loose or comparison.weight >= _IN_FULL * own_weight)
            text, confidence, span = statement[2:5]
            yield Check(comparison, confidence, known.field, text, statement, span, in_full)
    if known.field in ("affiliation", "school"):
        # A body that is named after its district is often taken for a place.
        for place in (s for s in entry.stated("place") if not s.value.listed):
            body = Organisation.parse(place.text)
            if body and body.words[1:] and (comparison := known.value.compare(body)).agrees:
                yield Check(
                    comparison, place.confidence, known.field, place.text, place, place.span, True
                )
    if known.field == "born":
        for death in entry.stated("date_of_death"):
            if conflict((("born", known.value),), (("died", death.value),)):
                yield Check(CONFLICT, death.confidence, "born", f"died {death.text}", death)


@lru_cache(maxsize=1 << 12, typed=True)
def _comparison(known: Value, stated: Value) -> Comparison:
    return known.compare(stated)


def _by_words(known: Alternative, entry: Entry, said: EntryWords) -> Iterator[Check]:
    field, value, text, _ = known
    if field in ("website", "identifier"):
        if confidence := _has_address(known, entry):
            yield Check(agreement(1.0), confidence, field, text, in_full=True)
        return
    if field in _DATES:  # elsewhere a date is anyone's
        return
    if isinstance(value, Place):
        text = text.partition(",")[0]
        if value.listed:
            if value.is_local and (span := town_in(entry, text, value)):
                yield Check(value.compare(value), DISTANT, field, text, None, span, True)
            return
    if found := said.find(patterns_of(text, field not in ("words", "occupation")), text):
        confidence, span = found
        weight = value.compare(value).weight if value else sum(map(rarity, standard_words(text)))
        # An occupation outside the bearer's own sentences is mostly someone else's.
        if field != "occupation" or confidence >= DISTANT:
            weight = max(weight, _SAME_TITLE * (field == "occupation"))
            yield Check(agreement(weight), confidence, field, text, None, span, True)


def _has_address(known: Alternative, entry: Entry) -> float:
    """How surely the page is in the known site, gives the address, or links to it."""
    page, whole = entry.page, not entry.listing
    if known.field == "identifier":
        return STATED * (known.value.code in (page.emails if whole else entry.text.lower()))

    def holds(links: Sequence[str]) -> bool:
        wanted = [link for link in links if known.value.host in link.lower()]
        return any(known.value.holds(site) for site in map(Site.parse, wanted) if site)

    if whole and holds([page.url]):
        return STATED
    written = f"{entry.text} {page.snippet if whole else ''}"
    return NEARBY * holds(
        [
            *URL.findall(written),
            *(w.strip("<>()[],;.") for w in written.split()),
            *page.links * whole,
        ]
    )

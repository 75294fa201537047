"""Seeded clustering: what is known becomes constraints on the method's own groups.

Entries that bear it out are seeds. Groups whose seeds share something specific must link, and an
entry that conflicts cannot link with its group's seeds. Any other group stays as it is.
"""

from collections.abc import Sequence
from heapq import nlargest
from itertools import chain, product
from typing import NamedTuple

from namesakes.agglomeration.constraints import Constraints
from namesakes.agglomeration.sparse import both_ways
from namesakes.agglomeration.splitting import split
from namesakes.entries import Entry
from namesakes.lookup.checks import check_all
from namesakes.lookup.criteria import Criterion
from namesakes.lookup.fit import Fit, fit_of
from namesakes.people import Result
from namesakes.statements import DISTANT, LIKELY, NEARBY, conflict

_TELLING = 0.5
_FULL_FILE = 3
_FIRM_LINK = 0.68
"""The mean of a page's two best affinities at which the method's word is enough."""
_PARTICULARS = (
    ("affiliation", "school", "organisation"),
    ("coauthor", "person"),
)

_PLACES = ("location", "birthplace", "place")
_NAMED = (*chain(*_PARTICULARS), *_PLACES)


class Suspect(NamedTuple):
    """A group, as the constraints leave it."""

    entries: list[int]
    fit: Fit


class Seeding:
    def __init__(self, result: Result, criteria: Sequence[Criterion]) -> None:
        self.result, self.criteria, self._entries = result, criteria, result.entries
        self.checks = check_all(criteria, result.entries)
        self._own_fits = [fit_of(criteria, self.checks, [n]) for n in range(len(result.entries))]
        self._home = {n: home for home, person in enumerate(result.people) for n in person.group}
        self._links = both_ways(result.clustering.affinities, {})
        decisions = result.case.decisions if result.case else ()
        pages = {page for decision in decisions for page in decision.pages}
        self._decided = {h for n, h in self._home.items() if self._entries[n].page.id in pages}
        """The people on whom a human has ruled. They are neither split nor joined."""

    def fit(self, group: Sequence[int]) -> Fit:
        return (
            self._own_fits[group[0]]
            if len(group) == 1
            else fit_of(self.criteria, self.checks, group)
        )

    def groups(self) -> list[Suspect]:
        """The method's own groups."""
        return [Suspect(list(p.group), self.fit(p.group)) for p in self.result.people]

    def suspects(self) -> list[Suspect]:
        """Every group, the best fit first."""
        groups = [part for person in self.result.people for part in self._split(list(person.group))]
        found = sorted((Suspect(g, self.fit(g)) for g in groups), key=self._rank, reverse=True)
        joined: list[Suspect] = []
        for one in found:
            takers = (n for n, other in enumerate(joined) if self._must_link(other, one))
            if one.fit.is_specific and (taker := next(takers, None)) is not None:
                entries = joined[taker].entries + one.entries
                joined[taker] = Suspect(entries, self.fit(entries))
            else:
                joined.append(one)
        return joined

    def seeds(self, group: Sequence[int]) -> list[int]:
        """The entries that bear out something known, and conflict with none of it."""
        fits = ((n, self.fit([n])) for n in group)
        return [
            n for n, fit in fits if any(c.in_full for c in fit.agreeing) and not fit.conflicting
        ]

    def barrier(self, one: Sequence[int], other: Sequence[int], by_trade: bool = True) -> str:
        """Why two groups are two people, by what they state themselves, or ""."""
        first, second = ([self._entries[n] for n in group] for group in (one, other))
        identities = product(
            *({entry.identity: None for entry in side} for side in (first, second))
        )
        if found := next(filter(None, (conflict(*pair) for pair in identities)), ""):
            return found
        if {entry.roster for entry in first} & {entry.roster for entry in second} - {""}:
            return "one page lists them as two people"
        return _other_trade(first, second) if by_trade else ""

    def _rank(self, one: Suspect) -> tuple[bool, float, float]:
        """Any word turns up somewhere on a famous person's pages, so size is discounted."""
        support = sum(check.support**2 for n in one.entries for check in self.checks[n])
        return one.fit.is_match, round(one.fit.score, 1), support / len(one.entries) ** 0.5

    def _split(self, group: list[int]) -> list[list[int]]:
        seeds = self.seeds(group)
        if not seeds or self._home[group[0]] in self._decided:
            return [group]
        surest, fit = max(seeds, key=lambda n: self.fit([n]).score), self.fit(seeds)
        if self.fit(group).conflicting and not self.fit([surest]).is_match:
            return [group]
        identity, known = self._entries[surest].identity, [self._entries[n] for n in seeds]

        def conflicts(position: int) -> bool:
            entry, own = self._entries[position], self.fit([position])
            if position != surest and not own.is_specific and self.has_no_tie(position, group):
                return fit.is_specific
            if position in seeds:  # the published methods do not look at sure statements
                traded = not entry.page.text and _other_trade([entry], [self._entries[surest]])
                return bool(traded or conflict(identity, entry.identity))
            if own.is_ruled_out:
                return True
            # People move and change jobs, so something else in common outweighs that.
            loose = not self._is_held_firmly(position, group) and _other_trade([entry], known)
            return bool(own.conflicting or loose) and not (
                own.is_specific or _share(entry, known, _PARTICULARS, LIKELY)
            )

        constraints = Constraints[str]()
        apart = list(filter(conflicts, group))
        firm = {surest, *(n for n in seeds if self.fit([n]).is_specific)}.difference(apart)
        for seed, position in product(sorted(firm), apart):
            constraints.add_cannot_link(seed, position, ())
        return split(group, self._home, self._links, constraints)

    def has_no_tie(self, position: int, group: Sequence[int]) -> bool:
        """Whether a snippet tells of its own people and places, and shares only a subject."""
        entry, others = self._entries[position], [self._entries[n] for n in group if n != position]
        if entry.page.text or not others or not entry.stated(*_NAMED):
            return False
        if self._is_held_firmly(position, group):
            return False
        agrees = any(check.in_full and check.is_specific for check in self.fit([position]).agreeing)
        own, theirs = (
            {s.text for e in side for s in e.stated(*_NAMED)} for side in ([entry], others)
        )
        return not (
            agrees or own & theirs or _share(entry, others, (*_PARTICULARS, _PLACES), DISTANT)
        )

    def _is_held_firmly(self, position: int, group: Sequence[int]) -> bool:
        links = self._links.get(position, {})
        return sum(nlargest(2, (links.get(n, 0.0) for n in group))) >= 2 * _FIRM_LINK

    def _must_link(self, one: Suspect, other: Suspect) -> bool:
        """Two namesakes seldom share an employer, or a town and a year of birth."""
        if not self._decided.isdisjoint(self._home[group[0]] for group, *_ in (one, other)):
            return False
        pairs = zip(one.fit.checks, other.fit.checks, strict=True)
        shared = [b if a.support >= b.support or a.confidence >= NEARBY else a for a, b in pairs]
        in_common = Fit(self.criteria, shared, other.fit.entries)
        # Two full files that the method kept apart may well be two people at one large employer.
        if len(in_common.agreeing) == 1 and min(len(one.entries), len(other.entries)) >= _FULL_FILE:
            return False
        # Or each bears out two known things, though not the same two.
        corroborated = all(fit.is_specific and fit.agreeing[1:] for fit in (one.fit, other.fit))
        return (in_common.is_specific or corroborated) and not self.barrier(
            one.entries, other.entries
        )


def _other_trade(one: Sequence[Entry], other: Sequence[Entry]) -> str:
    """If each states a known trade, and no occupation of one is like any of the other's."""
    first, second = (
        {s.value: s for e in side for s in e.stated("occupation")} for side in (one, other)
    )
    sides = [
        [s.text for v, s in own.items() if v.trades and s.confidence >= LIKELY]
        for own in (first, second)
    ]
    if all(sides) and all(a.compare(b).conflicts for a, b in product(first, second)):
        return f"{sides[0][0]} against {sides[1][0]}"
    return ""


def _share(
    entry: Entry, others: Sequence[Entry], kinds: Sequence[Sequence[str]], confidence: float
) -> bool:
    """Whether they name something rare in common, on one side at least this surely."""
    return any(
        (found := own.value.compare(theirs.value)).agrees and found.weight > _TELLING
        for props in kinds
        for own in entry.stated(*props)
        for other in others
        for theirs in other.stated(*props)
        if max(own.confidence, theirs.confidence) >= confidence or own.prop == "person"
    )

"""Seeded clustering: what is known becomes constraints on the method's own groups.

Entries that bear it out are seeds. Groups whose seeds share something specific must link, and an
entry that is ruled out cannot link with its group's seeds. A group without seeds stays as it is.
"""

from collections.abc import Collection, Sequence
from heapq import nlargest
from itertools import chain, product
from math import sqrt
from typing import NamedTuple

from namesakes.agglomeration.constraints import Constraints
from namesakes.agglomeration.sparse import both_ways
from namesakes.agglomeration.splitting import split
from namesakes.entries import Entry
from namesakes.lookup.checks import check_all
from namesakes.lookup.criteria import Criterion
from namesakes.lookup.fit import Fit, fit_of
from namesakes.lookup.overlap import NAMED, SharedNames
from namesakes.people import Result
from namesakes.statements import LIKELY, NEARBY, conflict, parse_value

_FULL_FILE = 3
_SNIPPET = 300
_PASSING_SHARE = 0.1
_DOUBTFUL_SHARE = 1 / 3
_FIRM_LINK = 0.68
"""The mean of a page's two best affinities at which the method's word is enough."""


class Suspect(NamedTuple):
    """A group, as the constraints leave it."""

    entries: list[int]
    fit: Fit


class Seeding:
    def __init__(
        self, result: Result, criteria: Sequence[Criterion], same: Collection[tuple[str, str]] = ()
    ) -> None:
        self.result, self.criteria, self._entries = result, criteria, result.entries
        self.checks = check_all(criteria, result.entries)
        self.overlap = SharedNames(result.entries, same)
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
        return self._with_corroborated(joined)

    def _with_corroborated(self, suspects: list[Suspect]) -> list[Suspect]:
        """A group that says a known town or birth joins the one fit with which it shares a name."""
        fitting = [one for one in suspects if one.fit.is_specific]
        if len(fitting) != 1 or self._home[fitting[0].entries[0]] in self._decided:
            return suspects
        entries, others = list(fitting[0].entries), []
        for one in (one for one in suspects if one is not fitting[0]):
            if self._is_corroborated(one, entries):
                entries += one.entries
            else:
                others.append(one)
        return sorted([Suspect(entries, self.fit(entries)), *others], key=self._rank, reverse=True)

    def _is_corroborated(self, one: Suspect, match: Sequence[int]) -> bool:
        if one.fit.conflicting or len(one.entries) >= _FULL_FILE:
            return False
        if self._home[one.entries[0]] in self._decided:
            return False
        if not any(check.in_full and check.is_named for check in one.fit.agreeing):
            return False
        known = {word for criterion in self.criteria for word in criterion.words}
        shared = (self.overlap.shared(n, match, known) for n in one.entries)
        return any(shared) and not self.barrier(match, one.entries)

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

    def density(self, one: Suspect) -> float:
        """Any word turns up somewhere on a famous person's pages, so size is discounted."""
        by_page: dict[str, float] = {}
        for n in one.entries:
            page = self._entries[n].page.id
            support = sum(check.support for check in self.checks[n] if check.in_full)
            by_page[page] = max(by_page.get(page, 0.0), support)
        return sum(by_page.values()) / sqrt(len(by_page))

    def _rank(self, one: Suspect) -> tuple[bool, float, float]:
        return one.fit.is_match, round(one.fit.score, 1), self.density(one)

    def _split(self, group: list[int]) -> list[list[int]]:
        if self._home[group[0]] in self._decided:
            return [group]
        return [side for part in self._split_at_conflicts(group) for side in self._trim(part)]

    def _surest(self, group: list[int]) -> int | None:
        """The best seed, if the group is worth splitting for it."""
        if not group[1:] or not (seeds := self.seeds(group)):
            return None
        best = max(seeds, key=lambda n: self.fit([n]).score)
        return best if self.fit([best]).is_match or not self.fit(group).conflicting else None

    def _split_at_conflicts(self, group: list[int]) -> list[list[int]]:
        """Another birth or name is another person, who takes the pages like theirs along."""
        if (surest := self._surest(group)) is None:
            return [group]
        seeds, best = self.seeds(group), self._entries[surest]

        def is_another(position: int) -> bool:
            entry = self._entries[position]
            if position == surest or position not in seeds:
                return self.fit([position]).is_ruled_out
            # The published methods do not look at sure statements.
            by_trade = _is_snippet(entry) and not (_is_academic(entry) or _is_academic(best))
            traded = by_trade and _other_trade([entry], [best])
            return bool(traded or conflict(best.identity, entry.identity))

        apart = list(filter(is_another, group))
        firm = {surest, *(n for n in seeds if self.fit([n]).is_specific)}.difference(apart)
        constraints = Constraints[str]()
        for seed, position in product(sorted(firm), apart):
            constraints.add_cannot_link(seed, position, ())
        return split(group, self._home, self._links, constraints)

    def _trim(self, group: list[int]) -> list[list[int]]:
        """People move and change jobs, so such a page leaves only if no shared name holds it."""
        if (surest := self._surest(group)) is None:
            return [group]
        firm = [n for n in group if n == surest or self.fit([n]).is_specific]
        agreeing = set(filter(self._bears_out, group)).union(firm)
        known = [self._entries[n] for n in agreeing]
        specific = self.fit(self.seeds(group)).is_specific

        def is_doubtful(position: int) -> bool:
            entry = self._entries[position]
            if self.fit([position]).conflicting:
                return True
            held = self._is_held_firmly(position, group)
            # Two snippets of one trade are much alike, so likeness alone holds only a bare one.
            if specific and _is_snippet(entry) and (entry.stated(*NAMED) or not held):
                return True
            return not held and bool(_other_trade([entry], known))

        if not (doubtful := {n for n in group if n not in agreeing and is_doubtful(n)}):
            return [group]
        # No name holds a snippet that gives both another job and another home.
        strangers = {n for n in doubtful if self.fit([n]).is_another_life}
        linkable = [n for n in group if not (n in strangers and _is_snippet(self._entries[n]))]
        loose, parts = set(group) - self.overlap.connected(firm, linkable), []
        while loose & doubtful:
            loose -= (part := self.overlap.connected([min(loose & doubtful)], loose))
            # One odd page does not take a whole file along.
            against = len(part & doubtful)
            if against >= _DOUBTFUL_SHARE * len(part) and against > len(part & agreeing):
                parts.append(sorted(part))
            elif part & strangers:
                parts.append(sorted(part & strangers))
        gone = set(chain(*parts))
        return [[n for n in group if n not in gone], *parts]

    def _bears_out(self, position: int) -> bool:
        """Whether the entry says something known that is more than a trade."""
        fit = self.fit([position])
        named = any(check.in_full and check.is_named for check in fit.agreeing)
        return fit.is_specific or (named and not fit.tells_of_another)

    def has_firm_place(self, position: int, group: Sequence[int]) -> bool:
        """Whether more than a subject holds the entry in its group."""
        if not group[1:] or self._home[position] in self._decided:
            return True
        if not _is_snippet(self._entries[position]) and self._is_held_firmly(position, group):
            return True
        return bool(self.overlap.shared(position, group))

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
        if min(len(one.entries), len(other.entries)) >= _FULL_FILE:
            telling = [c for c in in_common.agreeing if c.is_named or c.field == "occupation"]
            if len(telling) <= 1 or any(map(self._says_it_in_passing, (one, other))):
                return False
        # Or each bears out two known things, though not the same two.
        corroborated = all(fit.is_specific and fit.agreeing[1:] for fit in (one.fit, other.fit))
        return (in_common.is_specific or corroborated) and not self.barrier(
            one.entries, other.entries
        )

    def _says_it_in_passing(self, one: Suspect) -> bool:
        return sum(map(self._bears_out, one.entries)) < _PASSING_SHARE * len(one.entries)


def _is_snippet(entry: Entry) -> bool:
    """Many services give their snippet as the page's text."""
    return len(entry.page.text) <= _SNIPPET


def _is_academic(entry: Entry) -> bool:
    """One page calls a professor what the next calls a chemist."""
    academic = parse_value("occupation", "professor").trades
    return any(academic & s.value.trades for s in entry.stated("occupation"))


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

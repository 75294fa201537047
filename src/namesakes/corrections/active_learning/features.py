"""Features of a candidate split or merge. Strengths are relative, so any method's will do."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain, product

from namesakes.corrections.active_learning.candidates import Candidate, Side
from namesakes.corrections.outcome import Corrected
from namesakes.corrections.rules import Rules
from namesakes.language.urls import host
from namesakes.statements import Identity, conflict

FeatureValues = dict[str, float]
_MOST_COMPARED = 20


class CandidateFeatures:
    def __init__(self, corrected: Corrected, candidates: Sequence[Candidate]) -> None:
        self._corrected, self._layout = corrected, corrected.rules.layout
        self._strengths = sorted(candidate.strength for candidate in candidates)
        self._outer = sum(not candidate.whole for candidate in candidates)
        self._verdicts = _verdicts(corrected.rules)
        self._hosts, self._identities = cache(self._hosts_of), cache(self._identities_of)
        self._rosters = cache(self._rosters_of)

    def features(self, candidate: Candidate, representative: int) -> FeatureValues:
        """`representative` is the entry that is shown for the smaller part."""
        larger, smaller, strength, whole = candidate
        ranked, entry = self._strengths, self._layout.entries[representative]
        rank = (bisect_left(ranked, strength) + bisect_right(ranked, strength)) / 2
        features = {
            # If the method's cut were clean, just the candidate merges would rank below it.
            "rank": (rank - self._outer) / len(ranked),
            "strength": math.log(strength / (ranked[-1] or 1) + 0.01),
            "size of the smaller": math.log(len(smaller)),
            "share of the larger": self.share(larger),
            "people": math.log(len(self._corrected.groups)),
            "mentions": math.log1p(len(entry.mentions)),
            "list item": self._layout.is_item(representative),
            "others upheld": math.log1p(self._verdicts[bool(whole), True]),
            "others overturned": math.log1p(self._verdicts[bool(whole), False]),
        }
        if whole:
            return features
        pairs = list(product(self._identities(larger), self._identities(smaller)))
        listed_apart = not self._rosters(larger).isdisjoint(self._rosters(smaller))
        return features | {
            "same host": not self._hosts(larger).isdisjoint(self._hosts(smaller)),
            "same detail": any(_share_detail(one, other) for one, other in pairs),
            "clash": listed_apart or any(conflict(one, other) for one, other in pairs),
        }

    def share(self, part: Side) -> float:
        return math.log(len(part) / len(self._corrected.group_of))

    def _hosts_of(self, part: Side) -> set[str]:
        return {host(self._layout.entries[position].page.url) for position in part} - {""}

    def _rosters_of(self, part: Side) -> set[str]:
        return {self._layout.entries[position].roster for position in part} - {""}

    def _identities_of(self, part: Side) -> set[Identity]:
        return {self._layout.entries[position].identity for position in part[:_MOST_COMPARED]}


def _share_detail(one: Identity, other: Identity) -> bool:
    return any(detail in other for detail in one if detail[0] != "kind")


def _verdicts(rules: Rules) -> Counter[tuple[bool, bool]]:
    """The pairs that a human judged, by whether the method had them together, and was right."""
    home = rules.layout.home
    return Counter(
        (together := home[own] == home[other], together == same)
        for same, own, other, correction in chain.from_iterable(rules.claims.values())
        if isinstance(own, int) and isinstance(other, int) and own in home and other in home
        if correction.people or own < other  # `same` and `different` stand under both pages
    )

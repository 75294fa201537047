"""The signs that a seam is wrong. Strengths are relative, so no method's own scale matters."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain, product
from statistics import fmean

from namesakes.corrections.askable import Askable
from namesakes.corrections.outcome import Corrected
from namesakes.corrections.seams import Part, Seam
from namesakes.language.urls import host

Signs = dict[str, float]
_SAMPLE = 20
_USUAL_LINKS = 10


class SignReader:
    def __init__(self, corrected: Corrected, pages: Askable, seams: Sequence[Seam]) -> None:
        self._corrected, self._pages, self._entries = corrected, pages, corrected.entries
        self._strengths = sorted(seam.strength for seam in seams)
        self._top = max(self._strengths, default=0) or 1
        self._outer = sum(not seam.whole for seam in seams)
        self._best: dict[Part, float] = {}
        for seam in seams:
            self._best[seam.smaller] = max(seam.strength, self._best.get(seam.smaller, 0))
        self._of_case = _signs_of_case(corrected)
        self._outward, self._hosts = cache(self._outward_links), cache(self._hosts_of)

    def signs(self, seam: Seam, speaker: int) -> Signs:
        """`speaker` is the entry that is shown for the smaller part."""
        larger, smaller, strength, whole = seam
        ranked = self._strengths
        rank = (bisect_left(ranked, strength) + bisect_right(ranked, strength)) / 2
        common = self._of_case | {
            # If the method's cut were clean, just the outer seams would rank below it.
            "rank": (rank - self._outer) / len(ranked),
            "strength": self._relative(strength),
            "share of the larger": self.share(larger),
            "size of the smaller": math.log(len(smaller)),
            "list item": speaker in self._pages.items,
        }
        if whole:
            return common | {"judged": speaker in self._pages.judged}
        return common | self._signs_between(seam)

    def share(self, part: Part) -> float:
        return math.log(len(part) / len(self._corrected.group_of))

    def _signs_between(self, seam: Seam) -> Signs:
        larger, smaller, *_ = seam
        links, group_of = self._corrected.links, self._corrected.group_of
        reaching = sum(
            group_of.get(far) == group_of[larger[0]] for n in smaller for far in links.get(n, ())
        )
        sides = ({self._entries[n].identity for n in part[:_SAMPLE]} for part in (larger, smaller))
        return {
            "best strength of the smaller": self._relative(self._best[smaller]),
            "links across": reaching / len(smaller) / min(len(larger), _USUAL_LINKS),
            "outward links of the larger": self._outward(larger),
            "outward links of the smaller": self._outward(smaller),
            "same detail": any(one.agreement(other) for one, other in product(*sides)),
            "same host": not self._hosts(larger).isdisjoint(self._hosts(smaller)),
        }

    def _relative(self, strength: float) -> float:
        return math.log(strength / self._top + 0.01)

    def _outward_links(self, person: Part) -> float:
        """The mean weight of a page's links to other people."""
        links, group_of = self._corrected.links, self._corrected.group_of
        totals = (
            sum(w for far, w in links.get(n, {}).items() if group_of.get(far) != group_of[n])
            for n in person[:_SAMPLE]
        )
        return fmean(totals) / self._top

    def _hosts_of(self, part: Part) -> set[str]:
        return {host(self._entries[position].page.url) for position in part} - {""}


def _signs_of_case(corrected: Corrected) -> Signs:
    """How common the name is, and how the method has fared in the pairs that a human judged."""
    home, claims = corrected.rules.layout.home, corrected.rules.claims
    verdicts = Counter(
        (home[own] == home[other], same)
        for same, own, other, correction in chain.from_iterable(claims.values())
        if isinstance(own, int) and isinstance(other, int) and own in home and other in home
        if correction.people or own < other  # `same` and `different` stand under both pages
    )
    shares = [len(group) / len(corrected.group_of) for group in corrected.groups]
    return {
        "people": math.log(len(shares)),
        "concentration": math.log(sum(share**2 for share in shares)),
        "joins upheld": math.log1p(verdicts[True, True]),
        "joins overturned": math.log1p(verdicts[True, False]),
        "partings upheld": math.log1p(verdicts[False, False]),
        "partings overturned": math.log1p(verdicts[False, True]),
    }

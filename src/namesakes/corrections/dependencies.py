"""Which corrections would land on someone else if an earlier one were undone or redone.

A correction names people by their pages. If an earlier one made such a person, by taking pages out
of a file, then without it the same pages name the whole of that file.
"""

from collections.abc import Sequence, Set

from namesakes.corrections.correction import Correction
from namesakes.corrections.outcome import Corrected, applied
from namesakes.corrections.settling import Settled

_OF_PAGES_ALONE = ("different", "unsure", "not-a-person")
_MOVING_NOTHING = ("rename", "unsure")


class Replay:
    """Applies other lists of corrections to the method's clustering of one run."""

    def __init__(self, corrected: Corrected) -> None:
        self._layout = corrected.rules.layout
        self._settled: Settled = {}

    def dependents(
        self, before: Sequence[Correction], after: Sequence[Correction]
    ) -> list[Correction]:
        """Those in both lists that change their subject, once any earlier such are left out."""
        old, new = set(before), set(after)
        if all(correction.kind in _MOVING_NOTHING for correction in old ^ new):
            return []
        found: list[Correction] = []
        for correction in sorted(old & new, key=lambda c: c.number):
            earlier = [
                [c for c in side if c.number < correction.number] for side in (before, after)
            ]
            if self.strays(correction, earlier[0], [c for c in earlier[1] if c not in found]):
                found.append(correction)
        return found

    def strays(
        self, correction: Correction, made_on: Sequence[Correction], instead: Sequence[Correction]
    ) -> bool:
        """Whether someone that it names has, after `instead`, half or more of unseen pages."""
        if correction.kind in _OF_PAGES_ALONE or made_on == instead:
            return False
        seen, now = (self._subjects(correction, side) for side in (made_on, instead))
        return any(
            pages and 2 * len(pages & known) <= len(pages)
            for known, pages in zip(seen, now, strict=True)
        )

    def _subjects(self, correction: Correction, earlier: Sequence[Correction]) -> list[Set[str]]:
        """The pages of each person whom it names, just before it is applied."""
        corrected = applied(self._layout.afresh(), earlier, self._settled)
        refs = correction.pages if correction.kind == "same" else [p[0] for p in correction.people]
        return [
            corrected.pages_with(corrected.rules.place(ref))
            or ({ref.id} if correction.kind == "same" else set())
            for ref in refs
        ]

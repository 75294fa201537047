"""One verdict for each page. Only evidence rules a page out, and the rest are left to check."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from namesakes.findings import Verdict, VerdictKind
from namesakes.lookup.fit import Fit
from namesakes.lookup.reasons import field_checks, what_it_says, what_would_settle
from namesakes.lookup.seeding import Seeding, Suspect
from namesakes.people import Person

_ORDER = ("match", "candidate", "possible", "other")
_NEAR_MISS = 0.4


class _Judged(NamedTuple):
    verdict: Verdict
    likelihood: float


class Judge:
    def __init__(
        self, seeding: Seeding, chosen: Sequence[tuple[Person, Suspect]], certain: bool
    ) -> None:
        """`certain` is false if the chosen people fit only in part."""
        self._seeding, self._chosen, self._certain = seeding, chosen, certain
        self._result = seeding.result
        self._owner = {n: person for person in self._result.people for n in person.group}

    def verdicts(self, others: Sequence[Suspect]) -> tuple[Verdict, ...]:
        by_page: dict[str, list[_Judged]] = {}
        for one in (*self._of_chosen(), *(j for other in others for j in self._of_other(other))):
            by_page.setdefault(one.verdict.page, []).append(one)
        best = {page: _best(own) for page, own in by_page.items()}
        possible = sorted(
            (j for j in best.values() if j.verdict.verdict == "possible"),
            key=lambda j: -j.likelihood,
        )
        found = {page: judged.verdict for page, judged in best.items()}
        found |= {j.verdict.page: replace(j.verdict, rank=n) for n, j in enumerate(possible, 1)}
        unstated = field_checks(self._seeding.fit([]), self._result)
        found |= {
            a.page.id: Verdict(a.page.id, "set_aside", a.reason, (), unstated)
            for a in self._result.set_aside
        }
        redact = self._result.redact
        return tuple(
            replace(v, reason=redact(v.reason)) for v in (found[p.id] for p in self._result.pages)
        )

    def _judged(
        self,
        entry: int,
        verdict: VerdictKind,
        reason: str,
        likelihood: float = 0.0,
        person: str = "",
    ) -> _Judged:
        fit, own = self._seeding.fit([entry]), self._result.entries[entry]
        reason += " (one line of a list)" if own.listing and verdict != "other" else ""
        people = (person,) if person else ()
        checks = field_checks(fit, self._result)
        return _Judged(
            Verdict(own.page.id, verdict, reason, people, checks), likelihood + fit.score
        )

    def _of_chosen(self) -> Iterator[_Judged]:
        label: VerdictKind = "candidate" if self._chosen[1:] else "match"
        for person, suspect in self._chosen:
            for entry in suspect.entries:
                said = what_it_says(self._seeding.fit([entry]))
                said = said or f"goes with the other pages of {person.id}"
                if self._certain:
                    yield self._judged(entry, label, said, person=person.id)
                else:
                    reason = f"{said}; {what_would_settle(suspect.fit)}"
                    yield self._judged(entry, "possible", reason, suspect.fit.score, person.id)

    def _of_other(self, other: Suspect) -> Iterator[_Judged]:
        why_not = self._why_someone_else(other)
        near = {page.id: person.id for person, _ in self._chosen for page in person.possible}
        for entry in other.entries:
            owner, fit = self._owner[entry], self._seeding.fit([entry])
            thing = "" if owner.kind == "person" else f"{owner.kind}: "
            about = f"about {owner.id} ({thing}{owner.label})"
            # A page that agrees has no firm place in a stranger's file.
            agrees = any(check.in_full and check.is_specific for check in fit.agreeing)
            loose = fit.is_specific or (agrees and not fit.conflicting)
            loose |= not fit.conflicting and self._seeding.has_no_tie(entry, other.entries)
            if why_not and (fit.is_ruled_out or not loose):
                yield self._judged(entry, "other", f"{about}; {why_not}")
                continue
            missed = near.get(self._result.entries[entry].page.id)
            said = what_it_says(fit) or (f"is close to {missed}" if missed else about)
            reason = "; ".join(filter(None, (said, what_would_settle(fit))))
            yield self._judged(
                entry, "possible", reason, other.fit.score + _NEAR_MISS * bool(missed)
            )

    def _why_someone_else(self, other: Suspect) -> str:
        """Empty unless there is a real conflict, with what is known or with the match."""
        fit, kind = other.fit, self._owner[other.entries[0]].kind
        if fit.is_ruled_out or _has_another_life(fit):
            return what_it_says(fit)
        if fit.is_specific:
            return ""
        if kind != "person":
            return "it is no person"
        barriers = [
            self._seeding.barrier(s.entries, other.entries, len(other.entries) > 1)
            for _, s in self._chosen
        ]
        return barriers[0] if self._certain and barriers and all(barriers) else ""


def _has_another_life(fit: Fit) -> bool:
    """Anyone may change their job or move, but another job in another place is someone else's."""
    fields = {check.field for check in fit.conflicting}
    moved = fields & {"location", "origin", "birthplace", "nationality"}
    return bool(moved and fields - moved) and fit.score < 0


def _best(judged: Sequence[_Judged]) -> _Judged:
    """Of a list page, its most favourable line decides."""
    best = min(judged, key=lambda j: (_ORDER.index(j.verdict.verdict), -j.likelihood))
    people = tuple(dict.fromkeys(person for j in judged for person in j.verdict.people))
    return best._replace(verdict=replace(best.verdict, people=people))

"""One verdict for each page. Only evidence rules a page out, and the rest are left to check."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from namesakes.entries import Entry
from namesakes.findings import Verdict, VerdictKind
from namesakes.lookup.checks import check_all
from namesakes.lookup.fit import fit_of
from namesakes.lookup.overlap import SharedNames
from namesakes.lookup.reasons import field_checks, what_it_says, what_would_settle
from namesakes.lookup.seeding import Seeding, Suspect
from namesakes.lookup.unnamed import entries_under_other_names
from namesakes.people import Person
from namesakes.privacy.redactor import Redactor
from namesakes.statements import Statement
from namesakes.values.person_name import PersonName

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
        self._known_words = {word for one in seeding.criteria for word in one.words}
        self._theirs = [n for _, suspect in chosen for n in suspect.entries]
        self._owner = {n: person for person in self._result.people for n in person.group}

    def verdicts(self, others: Sequence[Suspect]) -> tuple[Verdict, ...]:
        by_page: dict[str, list[_Judged]] = {}
        judged = (j for other in others for j in self._of_other(other))
        for one in (*self._of_chosen(), *judged, *self._of_unnamed()):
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
            if a.page.id not in found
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
                fit = self._seeding.fit([entry])
                said = what_it_says(fit)
                if not fit.agreeing:
                    goes = f"goes with the other pages of {person.id}"
                    if shared := self._seeding.overlap.shared(entry, suspect.entries):
                        goes += f", sharing {self._shown(shared, self._result.entries[entry])}"
                    said = f"{goes}, though {said}" if said else goes
                if self._certain:
                    yield self._judged(entry, label, said, person=person.id)
                else:
                    reason = f"{said}; {what_would_settle(suspect.fit)}"
                    yield self._judged(entry, "possible", reason, suspect.fit.score, person.id)

    def _of_other(self, other: Suspect) -> Iterator[_Judged]:
        why_not = self._why_someone_else(other, by_trade=len(other.entries) > 1)
        near = {page.id: person.id for person, _ in self._chosen for page in person.possible}
        for entry in other.entries:
            owner, fit = self._owner[entry], self._seeding.fit([entry])
            thing = "" if owner.kind == "person" else f"{owner.kind}: "
            about = f"about {owner.id} ({thing}{owner.label})"
            # A page that agrees has no firm place in a stranger's file.
            agrees = any(check.in_full and check.is_specific for check in fit.agreeing)
            loose = fit.is_specific or (agrees and not fit.conflicting)
            loose = loose or not (why_not and self._is_theirs(entry, other))
            # Nor is a page that shares a rare name with the match ruled out on the match's word.
            loose = loose or (not other.fit.conflicting and bool(self._shared(entry)))
            if why_not and (fit.is_ruled_out or not loose):
                yield self._judged(entry, "other", f"{about}; {why_not}")
                continue
            shared = self._shared(entry)
            own = self._result.entries[entry]
            missed = near.get(own.page.id)
            said = "; ".join(filter(None, (what_it_says(fit), self._sharing(shared, own))))
            said = said or (
                f"is close to {missed}" if missed else f"grouped under {owner.id} ({owner.label})"
            )
            reason = "; ".join(filter(None, (said, what_would_settle(fit))))
            closeness = _NEAR_MISS * (bool(missed) + bool(shared))
            yield self._judged(entry, "possible", reason, other.fit.score + closeness)

    def _of_unnamed(self) -> Iterator[_Judged]:
        """A page with half of the name is possible if it also has something of the person's."""
        if not (unnamed := entries_under_other_names(self._result)):
            return
        criteria, entries = self._seeding.criteria, (*self._result.entries, *unnamed)
        checks, overlap = (
            [*self._seeding.checks, *check_all(criteria, unnamed)],
            SharedNames(entries),
        )
        result = replace(self._result, entries=entries)
        for position, entry in enumerate(unnamed, len(self._result.entries)):
            fit = fit_of(criteria, checks, [position])
            shared = overlap.shared(position, self._theirs)
            agrees = any(check.in_full and check.is_named for check in fit.agreeing)
            if (agrees or shared) and not fit.is_ruled_out:
                said = what_it_says(fit) if agrees else self._sharing(shared, entry)
                reason = f"names “{entry.name.written}” and {said}; if that is them, add the alias"
                fields = field_checks(fit, result)
                yield _Judged(Verdict(entry.page.id, "possible", reason, (), fields), fit.score)

    def _is_theirs(self, entry: int, other: Suspect) -> bool:
        """Whether what rules out the group holds for this entry, or would do by itself."""
        alone = Suspect([entry], self._seeding.fit([entry]))
        return self._seeding.has_firm_place(entry, other.entries) or bool(
            self._why_someone_else(alone, by_trade=True)
        )

    def _shared(self, entry: int) -> Statement | None:
        return self._seeding.overlap.shared(entry, self._theirs, self._known_words)

    def _sharing(self, name: Statement | None, entry: Entry) -> str:
        whom = "a candidate" if self._chosen[1:] else "".join(p.id for p, _ in self._chosen)
        return f"shares {self._shown(name, entry)} with {whom}" if name else ""

    def _shown(self, name: Statement, entry: Entry) -> str:
        """Out of its sentence, the name of a relative or a street would escape redaction."""
        redact = self._result.redact
        shown = bool(redact.terms([name.text], [entry.page]))
        if isinstance(name.value, PersonName) and isinstance(redact, Redactor):
            shown &= redact.shows_person(name.text)
        return f"“{name.text}”" if shown else "another rare name"

    def _why_someone_else(self, other: Suspect, by_trade: bool) -> str:
        """Empty unless there is a real conflict, with what is known or with the match."""
        fit, kind = other.fit, self._owner[other.entries[0]].kind
        if fit.is_ruled_out or fit.is_another_life:
            return what_it_says(fit)
        if fit.is_specific:
            return ""
        if kind != "person":
            return "it is no person"
        barriers = [
            self._seeding.barrier(s.entries, other.entries, by_trade) for _, s in self._chosen
        ]
        return barriers[0] if self._certain and barriers and all(barriers) else ""


def _best(judged: Sequence[_Judged]) -> _Judged:
    """Of a list page, its most favourable line decides."""
    best = min(judged, key=lambda j: (_ORDER.index(j.verdict.verdict), -j.likelihood))
    people = tuple(dict.fromkeys(person for j in judged for person in j.verdict.people))
    return best._replace(verdict=replace(best.verdict, people=people))

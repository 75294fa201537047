"""Chooses the candidates, and makes a finding of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from namesakes.clusters import Clustering
from namesakes.findings import Finding, Status
from namesakes.lookup.distinguishing import distinguishing_facts
from namesakes.lookup.passages import passages_of
from namesakes.lookup.reasons import field_checks, quoted, what_it_says, what_would_settle
from namesakes.lookup.seeding import Seeding, Suspect
from namesakes.lookup.verdicts import Judge
from namesakes.people import Person, Result
from namesakes.profiles.people import people_of
from namesakes.statements import NEARBY

_MOST_NAMED = 5
_CLEAR_LEAD = 0.35
_WELL_KNOWN_SEEDS = 5


def candidates_among(suspects: Sequence[Suspect], seeding: Seeding) -> tuple[list[Suspect], bool]:
    """The best first, and whether they match. If none does, those that fit in part."""
    entries = seeding.result.entries
    people = [s for s in suspects if not all(entries[n].is_thing for n in s.entries)]
    matches = [s for s in people if s.fit.is_match] or [s for s in suspects if s.fit.is_match]
    if not matches:
        return [suspect for suspect in people if suspect.fit.is_partial], False
    best, *rest = matches
    rivals = [best, *(other for other in rest if _is_rival(other, best, seeding))]
    return sorted(rivals, key=seeding.density, reverse=True), True


def _is_rival(other: Suspect, best: Suspect, seeding: Seeding) -> bool:
    if other.fit.score < best.fit.score - _CLEAR_LEAD or other.fit.firmness < min(
        NEARBY, best.fit.firmness
    ):
        return False
    # A lone page that tells of nothing to set it apart is no second person.
    lone = len(other.entries) == 1 and len(seeding.seeds(best.entries)) >= _WELL_KNOWN_SEEDS
    stated = any(
        s.prop == "affiliation" for n in other.entries for s in seeding.result.entries[n].statements
    )
    return not lone or stated or bool(seeding.barrier(best.entries, other.entries))


def finding_of(
    known: str,
    seeding: Seeding,
    suspects: Sequence[Suspect],
    candidates: Sequence[Suspect],
    certain: bool,
    reason: str = "",
) -> Finding:
    """`reason` replaces the one that what is known would give."""
    result = seeding.result
    chosen = list(zip(_people(result, candidates), candidates, strict=True))
    people = tuple(person for person, _ in chosen)
    words = {word for one in seeding.criteria for word in one.words}
    status: Status = "matched" if certain and len(people) == 1 else "ambiguous"
    status = status if people else "not_found"
    facts = distinguishing_facts(people, result, words) if people[1:] else []
    parted_by = {person.id: fact for person, fact in zip(people, facts, strict=False)}
    others = [suspect for suspect in suspects if not any(suspect is c for c in candidates)]
    shared: dict[str, Any] = {field.name: getattr(result, field.name) for field in fields(Result)}
    shared["people"] = people
    verdicts = Judge(seeding, chosen, certain).verdicts(others)
    reason = reason or _reason(known, chosen, certain, parted_by, others, result)
    if not people and seeding.criteria and (left := sum(bool(v.rank) for v in verdicts)):
        reason += f" {left} {'page is' if left == 1 else 'pages are'} not ruled out."
    return Finding(
        **shared,
        known=result.redact(known),
        status=status,
        reason=result.redact(reason),
        verdicts=verdicts,
        fields=field_checks(candidates[0].fit if candidates else seeding.fit([]), result),
        parted_by=parted_by,
        passages={
            person.id: passages_of(person, _surest_first(suspect, seeding), result, words)
            for person, suspect in chosen
        },
        grouping=result,
    )


def _surest_first(suspect: Suspect, seeding: Seeding) -> list[int]:
    entries = seeding.result.entries
    return sorted(
        suspect.entries, key=lambda n: (bool(entries[n].listing), -seeding.fit([n]).score, n)
    )


def _reason(
    known: str,
    chosen: Sequence[tuple[Person, Suspect]],
    certain: bool,
    parted_by: dict[str, str],
    others: Sequence[Suspect],
    result: Result,
) -> str:
    if not chosen:
        closest = next(
            (other for other in others if other.fit.agreeing or other.fit.conflicting), None
        )
        if closest is None:
            return f"No page says “{known}” of anyone with this name."
        owner = next(person for person in result.people if closest.entries[0] in person.group)
        said = what_it_says(closest.fit)
        return f"No one fits “{known}”. The closest is {owner.id} ({owner.label}): {said}."
    person, fit = chosen[0][0], chosen[0][1].fit
    if not certain:
        said = f"{person.id} {what_it_says(fit)}; {what_would_settle(fit)}"
        count = f"{len(chosen)} people fit" if chosen[1:] else "One person fits"
        return f"{count} “{known}” only in part: {said}."
    if chosen[1:]:
        named = [f"{own} “{fact}”" for own, fact in parted_by.items()]
        more = f" and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
        parts = ", ".join(named[:_MOST_NAMED])
        return f"{len(named)} people fit “{known}”. What parts them: {parts}{more}."
    reason = f"One person fits “{known}”: {person.id} {what_it_says(fit)}."
    unsaid = quoted((one.text for one in fit.unsettled), "or")
    return f"{reason} The pages do not say {unsaid}." if unsaid else reason


def _people(result: Result, candidates: Sequence[Suspect]) -> tuple[Person, ...]:
    """Each has the id of the method's person who gave most, and a profile from its own pages."""
    groups = [tuple(sorted(candidate.entries)) for candidate in candidates]
    described = {tuple(sorted(person.group)): person for person in result.people}
    if not described.keys() >= set(groups):
        described = _described_anew(result, groups) | described
    owners = {entry: number for number, p in enumerate(result.people) for entry in p.group}
    people, uses = [], Counter[str]()
    for group in groups:
        base = result.people[Counter(owners[n] for n in group).most_common(1)[0][0]]
        uses[base.id] += 1
        person = described[group]
        if _was_named_by_hand(person, result):
            person = replace(person, label=base.label, kind=base.kind)
        near = {page.id for page in (*base.pages, *base.possible)}
        near -= {page.id for page in person.pages}
        people.append(
            replace(
                person,
                id=base.id if uses[base.id] == 1 else f"{base.id}-{uses[base.id]}",
                former_ids=base.former_ids,
                possible=tuple(page for page in result.pages if page.id in near),
            )
        )
    return tuple(people)


def _was_named_by_hand(person: Person, result: Result) -> bool:
    decisions = result.case.decisions if result.case else ()
    pages = {page for d in decisions if d.kind in ("rename", "not-a-person") for page in d.pages}
    return any(page.id in pages for page in person.pages)


def _described_anew(result: Result, groups: list[tuple[int, ...]]) -> dict[tuple[int, ...], Person]:
    """A label sets a person off against the others, so they are all there."""
    taken = {entry for group in groups for entry in group}
    others = (tuple(n for n in person.group if n not in taken) for person in result.people)
    people = people_of(result.entries, Clustering((*groups, *filter(None, others))), result.redact)
    return {tuple(sorted(person.group)): person for person in people}

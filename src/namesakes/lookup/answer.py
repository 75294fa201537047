"""Turns candidates into a finding."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from typing import Any

from namesakes.clusters import Clustering
from namesakes.findings import Finding, Status, Verdict
from namesakes.lookup.candidates import Candidate
from namesakes.lookup.grounds import Grounds
from namesakes.lookup.parting import parting_facts
from namesakes.lookup.passages import marks_of, passages_of
from namesakes.people import Person, Result
from namesakes.profiles.people import people_of
from namesakes.profiles.privacy.hiding import Hiding

_MOST_NAMED = 5


def finding_of(result: Result, candidates: Sequence[Candidate], grounds: Grounds) -> Finding:
    doubts = {entry: why for c in reversed(candidates) for entry, why in c.left_out.items()}
    candidates = [candidate for candidate in candidates if candidate.entries]
    people = _people(result, candidates)
    status: Status
    parted_by = {}
    if not people:
        status = "not_found"
        reason, closest = grounds.why_not_found(result.people)
        doubts |= closest
    elif len(people) == 1:
        status, reason = "matched", grounds.why_matched(people[0])
    else:
        facts = parting_facts(people, result, grounds.words)
        parted_by = {person.id: fact for person, fact in zip(people, facts, strict=True)}
        status, reason = "ambiguous", _why_ambiguous(grounds.known, parted_by)
    passages, marks = {}, marks_of(result.people)
    for person, candidate in zip(people, candidates, strict=True):
        entries = _surest_first(result, candidate, grounds)
        passages[person.id] = passages_of(person, entries, result, grounds.words, marks)
    verdicts = _verdicts(result, list(zip(people, candidates, strict=True)), doubts, grounds)
    shared: dict[str, Any] = {field.name: getattr(result, field.name) for field in fields(Result)}
    shared["people"] = people
    return Finding(
        **shared,
        known=result.redact(grounds.known),
        status=status,
        reason=result.redact(reason),
        verdicts=tuple(replace(v, reason=result.redact(v.reason)) for v in verdicts),
        parted_by=parted_by,
        passages=passages,
        grouping=result,
    )


def _surest_first(result: Result, candidate: Candidate, grounds: Grounds) -> list[int]:
    def doubt(entry: int) -> tuple[bool, float, int]:
        return bool(result.entries[entry].listing), -grounds.sureness(entry, candidate), entry

    return sorted(candidate.entries, key=doubt)


def _why_ambiguous(known: str, parted_by: dict[str, str]) -> str:
    named = [f"{person} “{fact}”" for person, fact in parted_by.items()]
    more = f" and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
    listed = ", ".join(named[:_MOST_NAMED])
    return f"{len(named)} people fit “{known}”. What parts them: {listed}{more}."


def _people(result: Result, candidates: Sequence[Candidate]) -> tuple[Person, ...]:
    """Each has the id of the method's person who gave most, and a profile from its own pages."""
    groups = [tuple(sorted(candidate.entries)) for candidate in candidates]
    described = {tuple(sorted(person.group)): person for person in result.people}
    if not described.keys() >= set(groups):
        described = _described_anew(result, groups) | described
    owners = {entry: number for number, p in enumerate(result.people) for entry in p.group}
    people, uses = [], Counter[str]()
    for group, candidate in zip(groups, candidates, strict=True):
        base = result.people[Counter(owners[n] for n in group).most_common(1)[0][0]]
        uses[base.id] += 1
        person = described[group]
        if _was_named_by_hand(person, result):
            person = replace(person, label=base.label, kind=base.kind)
        near = {result.entries[n].page.id for n in candidate.left_out}
        near = near.union(page.id for page in base.possible) - {page.id for page in person.pages}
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
    contacts = not isinstance(result.redact, Hiding)
    people, _ = people_of(result.entries, Clustering((*groups, *filter(None, others))), contacts)
    return {tuple(sorted(person.group)): person for person in people}


def _verdicts(
    result: Result,
    chosen: Sequence[tuple[Person, Candidate]],
    doubts: dict[int, str],
    grounds: Grounds,
) -> Iterator[Verdict]:
    entries = result.entries
    inside: dict[str, dict[str, str]] = {}
    for person, candidate in chosen:
        for entry in person.group:
            part = " (one line of a list)" if entries[entry].listing else ""
            why = grounds.why_in(entry, candidate) + part
            inside.setdefault(entries[entry].page.id, {}).setdefault(person.id, why)
    possible = {page.id: f"fell just short of {p.id}" for p, _ in chosen for page in p.possible}
    possible |= {entries[entry].page.id: why for entry, why in sorted(doubts.items())}
    aside = {aside.page.id: aside.reason for aside in result.set_aside}
    others = _about_others(result, {person.id for person, _ in chosen}, grounds)
    for page in result.pages:
        if own := inside.get(page.id):
            why = next(iter(own.values()))
            yield Verdict(page.id, "candidate" if chosen[1:] else "match", why, tuple(own))
        elif page.id in aside:
            yield Verdict(page.id, "set_aside", aside[page.id])
        elif page.id in possible:
            yield Verdict(page.id, "possible", possible[page.id])
        else:
            yield Verdict(page.id, "other", others[page.id])


def _about_others(result: Result, candidates: set[str], grounds: Grounds) -> dict[str, str]:
    owners: dict[str, dict[str, str]] = {}
    for person in result.people:
        thing = "" if person.kind == "person" else f"{person.kind}: "
        for entry in person.group:
            remark = grounds.why_out(entry, person)
            why = f"about {person.id} ({thing}{person.label})" + (f"; {remark}" if remark else "")
            if person.id in candidates:
                why = (
                    f"the method groups it with {person.id}, but its facts are at odds with theirs"
                )
            owners.setdefault(result.entries[entry].page.id, {}).setdefault(person.id, why)
    return {
        page: next(iter(own.values())) if len(own) == 1 else f"a list of others: {', '.join(own)}"
        for page, own in owners.items()
    }

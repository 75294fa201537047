"""Turns what a user says, in ids of pages and people as they stand now, into a correction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from namesakes.corrections.correction import KINDS, Contradiction, Correction, Ref, Witnesses
from namesakes.corrections.roster import Roster
from namesakes.corrections.rules import TAKING_AWAY
from namesakes.errors import InputError

_MANY = 100_000
_COUNTS = {"confirm": (1, 2), "reject": (1, 2), "split": (1, 2), "rename": (1, 1)}
_COUNTS |= {"several": (1, _MANY), "not-a-person": (1, _MANY)}
_PAIRINGS = {
    "same": Correction.same,
    "different": Correction.different,
    "unsure": Correction.unsure,
}
_FAR_LARGER = 2


@dataclass(frozen=True)
class Drafter:
    roster: Roster

    def draft(self, kind: str, ids: Sequence[str], label: str = "") -> Correction:
        """Where a page and a person have one id, it means what `KINDS` has in its place.

        `person:p1` always means the person.
        """
        if kind not in KINDS:
            raise InputError(f"a correction must be one of {', '.join(KINDS)}, not {kind!r}")
        least, most = _COUNTS.get(kind, (2, 2))
        if not least <= len(ids) <= most or (label and kind != "rename"):
            raise InputError(f"{kind} takes {KINDS[kind]}")
        draft = self._draft(kind, ids, label)
        if draft.kind in TAKING_AWAY:
            draft = replace(draft, successors=self._successors(draft))
        # An answer about two pages is meant to improve the split that they are part of.
        return replace(draft, settles=kind not in _PAIRINGS or bool(draft.stand_ins))

    def _draft(self, kind: str, ids: Sequence[str], label: str) -> Correction:
        if kind == "rename":
            group = self.roster.group(ids[0])
            renaming = Correction.rename(self.roster.witnesses(group, named=ids), label)
            return self._naming(renaming, [group])
        if kind == "not-a-person":
            return self._dismissal(ids)
        if kind in _PAIRINGS:
            return self._pairing(kind, ids)
        if kind == "several":
            return self._sharing(self.roster.page(ids[0]), ids[1:])
        return self._placing(kind, self.roster.page(ids[0]), ids[1:])

    def _successors(self, taking: Correction) -> tuple[Witnesses, ...]:
        taken = set(taking.page_ids)
        if sole := tuple(person[0] for person in taking.people if person[0].id in taken):
            return (sole,)
        remaining = self.roster.remaining(taken)
        if taking.kind in ("reject", "split"):
            rest = remaining.get(taking.pages[0].id, ())
            return (tuple(dict.fromkeys((*taking.people[0], *rest))),)
        return tuple(remaining.get(page, ()) for page in taking.page_ids)

    def _naming(self, correction: Correction, groups: Sequence[int | None]) -> Correction:
        ids = tuple("" if group is None else self.roster.ids[group] for group in groups)
        return replace(correction, person_ids=ids)

    def _dismissal(self, ids: Sequence[str]) -> Correction:
        roster = self.roster
        dismissal = Correction.not_a_person(*(ref for id in ids for ref in roster.pages(id)))
        if not any(map(roster.is_page, ids)):
            dismissal = replace(dismissal, person_ids=tuple(map(roster.person_id, ids)))
        # The rules cannot see this: a confirmation rests once all its person's pages are gone.
        claims = roster.corrected.rules.claims
        held = [c.correction for id in dismissal.page_ids for c in claims.get(id, ()) if c.same]
        if held:
            raise Contradiction(dismissal, held)
        return dismissal

    def _sharing(self, page: Ref, people: Sequence[str]) -> Correction:
        roster = self.roster
        holders, named = roster.holders(page.id), list(dict.fromkeys(map(roster.group, people)))
        if len(named) < len(people):
            raise InputError("that names one person twice; split them first, with `different`")
        groups = named
        if len(named) == 1:  # "also this person"
            groups = list(dict.fromkeys(holders + named))
        elif not named and len(holders) > 1:
            groups = holders
        kept: dict[int, list[Ref]] = {}
        for group in groups:
            witnesses = roster.witnesses(group, page, people)
            if roster.has_more(group, page):
                kept[group] = witnesses
            elif group in named and group in holders:
                kept[group] = [roster.entry(group, page)]
        return self._naming(Correction.several(page, *kept.values()), list(kept))

    def _placing(self, kind: str, page: Ref, people: Sequence[str]) -> Correction:
        roster = self.roster
        holders = roster.holders(page.id)
        if not people and len(holders) != 1:
            where = "is under several people" if holders else "is set aside"
            raise InputError(f"page {page.id} {where}, so name the person")
        group = roster.group(people[0]) if people else holders[0]
        if kind in ("reject", "split"):
            if group not in holders:
                raise InputError(f"page {page.id} is not under {people[0]}")
            if not roster.has_more(group, page):
                raise InputError(f"page {page.id} is that person's only page of their own")
            placing = Correction.reject if kind == "reject" else Correction.split
        elif group in holders and (kind == "confirm" or len(holders) == 1):
            confirmation = Correction.confirm(page, roster.witnesses(group, named=people))
            return self._naming(confirmation, [group])
        else:
            placing = Correction.confirm if kind == "confirm" and holders[1:] else Correction.move
        draft = self._naming(placing(page, roster.witnesses(group, page, people)), [group])
        if len(holders) == 1 and roster.has_more(holders[0], page):
            claims = roster.claims_on(page)
            if held := [c.correction for c in claims if c.correction.kind == "confirm"]:
                raise Contradiction(draft, held)
        return draft

    def _pairing(self, kind: str, ids: Sequence[str]) -> Correction:
        roster = self.roster
        groups = [None if roster.is_page(id) else roster.group(id) for id in ids]
        if groups[0] is not None and groups[0] == groups[1]:
            raise InputError(f"{ids[0]} and {ids[1]} are one person now; give two of their pages")
        sides = [
            [roster.page(id)] if group is None else roster.witnesses(group, named=[id], most=_MANY)
            for id, group in zip(ids, groups, strict=True)
        ]
        pair = self._telling_pair(*sides)
        correction = _PAIRINGS[kind](*pair)
        if groups != [None, None]:
            stand_ins = tuple(
                () if group is None else (ref, *roster.witnesses(group, named=[id]))
                for id, group, ref in zip(ids, groups, pair, strict=True)
            )
            correction = self._naming(replace(correction, stand_ins=stand_ins), groups)
        return self._with_one_label(correction) if kind == "same" else correction

    def _telling_pair(self, one: list[Ref], other: list[Ref]) -> tuple[Ref, Ref]:
        """Two pages that were told apart come first, so that a contradiction is seen."""
        rules = self.roster.corrected.rules
        constraints = rules.constraints
        constrained = [
            [
                (ref, n)
                for ref in side
                if isinstance(n := rules.place(ref), int)
                if constraints.root(n) in constraints.cannot_links
            ]
            for side in (one, other)
        ]
        parted = (
            (a, b) for (a, n), (b, m) in product(*constrained) if constraints.cannot_link(n, m)
        )
        return next(parted, (one[0], other[0]))

    def _with_one_label(self, merge: Correction) -> Correction:
        """The smaller file's label gives way if the other has one, or is far larger."""
        corrected = self.roster.corrected
        places = [corrected.rules.place(ref) for ref in merge.pages]
        groups = {corrected.group_of.get(n) for n in places if isinstance(n, int)}
        files = sorted(
            (len(corrected.pages_with(corrected.groups[group][0])), group)
            for group in groups
            if group is not None
        )
        if len(files) < 2:
            return merge
        (few, smaller), (many, larger) = files
        renames = corrected.renames
        if smaller in renames and many > few * (1 if larger in renames else _FAR_LARGER):
            numbers = tuple(rename.number for rename in renames[smaller])
            label = corrected.label(smaller, self.roster.ids[smaller])
            return replace(merge, label=label, replaces=numbers)
        return merge

"""Corrections as rules about one run's entries. Of two that contradict, the earlier holds."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, combinations, product, zip_longest
from typing import NamedTuple

from namesakes.agglomeration.constraints import Constraints
from namesakes.corrections.correction import WHOLE, Contradiction, Correction, Ref, Witnesses
from namesakes.corrections.layout import Layout, Target

Chain = tuple[Correction, ...]

_PLACING = ("move", "several")
TAKING_AWAY = (*_PLACING, "reject", "split", "not-a-person")


class Claim(NamedTuple):
    """That a page is, or is not, about the same person as `other`."""

    same: bool
    own: Target
    other: Target
    correction: Correction


class _Taking(NamedTuple):
    """That a page was taken from its person."""

    turn: int
    successors: Witnesses | None


class Rules:
    def __init__(self, layout: Layout, corrections: Sequence[Correction]) -> None:
        self.layout = layout
        self.constraints = Constraints[Correction]()
        self.claims: dict[str, list[Claim]] = {}
        """By page. That of `same` or `different` stands under both pages."""
        self.dismissed: dict[str, Correction] = {}
        self.anchors: set[int] = set()
        """The entries that stand for a person in some correction."""
        self.renames: list[tuple[Target, Correction]] = []
        self.unsure: list[tuple[Target, Target]] = []
        self.in_force: list[Correction] = []
        self.contradictions: list[Contradiction] = []
        live = [correction for correction in corrections if not correction.undone]
        standing = self._standing(live)
        for correction in standing.values():
            for ref in chain(correction.pages, *correction.people, *correction.stand_ins):
                if (page := layout.page_id(ref)) is not None:
                    layout.admit(page)
        self.placed = {
            p: c for c in standing.values() if c.kind in _PLACING for p in self._pages(c)
        }
        """The pages that are where a human put them, whatever the method says."""
        self.kept = {n for page, c in self.placed.items() for n in self._sole_entries(page, c)}
        """Entries of pages about several people that are all that one of those people has."""
        self._takings = self._takings_of(live)
        for turn, correction in standing.items():
            try:
                self._add(correction, turn)
                self.in_force.append(correction)
            except Contradiction as contradiction:
                self.contradictions.append(contradiction.with_traceback(None))

    def pass_over(self, contradiction: Contradiction) -> None:
        """For a correction that proves impossible only once the people are known."""
        if contradiction.correction in self.in_force:
            self.in_force.remove(contradiction.correction)
            self.contradictions.append(contradiction)

    def _pages(self, correction: Correction) -> list[str]:
        return [page for page in map(self.layout.page_id, correction.pages) if page is not None]

    def _standing(self, live: Sequence[Correction]) -> dict[int, Correction]:
        """By turn. To place a page again is to change one's mind, so its last placing counts."""
        last = {page: c for c in live if c.kind in _PLACING for page in self._pages(c)}
        return {
            turn: c
            for turn, c in enumerate(live)
            if c.kind not in _PLACING or any(last[p] is c for p in self._pages(c))
        }

    def _takings_of(self, live: Sequence[Correction]) -> dict[str | None, list[_Taking]]:
        takings: dict[str | None, list[_Taking]] = {}
        for turn, correction in enumerate(live):
            if correction.kind in TAKING_AWAY:
                for ref, successors in zip_longest(correction.pages, correction.successors):
                    taking = _Taking(turn, successors)
                    takings.setdefault(self.layout.page_id(ref), []).append(taking)
        takings.pop(None, None)
        return takings

    def _sole_entries(self, page: str, placing: Correction) -> list[int]:
        refs = (person[0] for person in placing.people if self.layout.page_id(person[0]) == page)
        return [n for ref in refs if isinstance(n := self.layout.place(page, ref.item), int)]

    def place(self, ref: Ref) -> Target | None:
        if (page := self.layout.page_id(ref)) is None:
            return None
        entry = self.layout.place(page, ref.item)
        if (placing := self.placed.get(page)) and not (ref.item and entry in self.kept):
            return page if placing.kind == "several" else self.layout.place(page, "")
        return entry

    def ref(self, position: int) -> Ref:
        ref = self.layout.ref(position)
        return ref.as_entry() if position in self.kept else ref

    def _own_places(self, correction: Correction, turn: int) -> list[Target | None]:
        """Nobody chose the page that stands for a person in a pair, so another may take over."""
        places = list(map(self.place, correction.pages))
        for side, person in enumerate(correction.stand_ins):
            is_merge = correction.kind == "same"
            staying = (self._staying_on_side if is_merge else self._staying)(person, turn)
            if (standing := self._first_place(staying)) is not None:
                places[side] = standing
        return places

    def _anchor(self, person: Witnesses, turn: int) -> Target | None:
        anchor = self._first_place(self._staying(person, turn))
        if isinstance(anchor, int):
            self.anchors.add(anchor)
        return anchor

    def _first_place(self, refs: Iterable[Ref]) -> Target | None:
        places = [p for p in map(self.place, refs) if p is not None]
        return min(places, key=lambda place: isinstance(place, str), default=None)

    def _staying(self, person: Witnesses, turn: int) -> Iterator[Ref]:
        """A page that was taken from a person must not take what was said of them along."""
        for ref in person:
            if (taking := self._taking(ref, turn)) is None:
                yield ref
            elif taking.successors is not None:  # the next witness may be someone else's by now
                yield from self._staying(taking.successors, taking.turn)
                return

    def _staying_on_side(self, person: Witnesses, turn: int) -> Iterator[Ref]:
        """Once two people have merged, a page's successors may be of the other one."""
        beside: Container[Ref] = person
        for ref in person:
            if ref not in beside:
                continue
            if (taking := self._taking(ref, turn)) is None:
                yield ref
            elif taking.successors is not None:
                beside = taking.successors

    def _taking(self, ref: Ref, turn: int) -> _Taking | None:
        """The first time after the turn that the page was taken. An item of a list never is."""
        takings = self._takings.get(self.layout.page_id(ref), ()) if ref.item in ("", WHOLE) else ()
        return next((taking for taking in takings if taking.turn > turn), None)

    def _add(self, correction: Correction, turn: int) -> None:
        kind = correction.kind
        if kind == "not-a-person":
            self._dismiss(correction)
            return
        own = [place for place in self._own_places(correction, turn) if place is not None]
        found = (self._anchor(person, turn) for person in correction.people)
        people = [anchor for anchor in found if anchor is not None]
        if len(own) < len(correction.pages):
            return
        if kind == "rename":
            self.renames += [(anchor, correction) for anchor in people]
        elif kind == "unsure":
            self.unsure.append((own[0], own[1]))
        elif kind in ("same", "different"):
            self._claim(Claim(kind == "same", own[0], own[1], correction))
        else:
            for one, other in combinations(people, 2):
                self._constrain(False, one, other, correction, ())
            for anchor in people:
                self._claim(Claim(kind not in ("reject", "split"), own[0], anchor, correction))
            if kind == "split":
                self._keep_anchors(own[0], correction, turn)

    def _keep_anchors(self, page: Target, split: Correction, turn: int) -> None:
        """Whatever was said of the person stays with them, on whichever page it rests."""
        for place in map(self.place, self._staying(sum(split.successors, ()), turn)):
            if isinstance(place, int) and place in self.anchors and place != page:
                self._constrain(False, page, place, split, ())

    def _dismiss(self, correction: Correction) -> None:
        pages = self._pages(correction)
        if held := [c.correction for p in pages for c in self.claims.get(p, ()) if c.same]:
            raise Contradiction(correction, held)
        self.dismissed |= dict.fromkeys(pages, correction)

    def _claim(self, claim: Claim) -> None:
        same, own, other, correction = claim
        pages = self.layout.page_of(own), self.layout.page_of(other)
        if same and (aside := [self.dismissed[p] for p in pages if p in self.dismissed]):
            raise Contradiction(correction, aside)
        sides = [claim, Claim(same, other, own, correction)]
        # Nothing is said of the page that stands for a person, but a list gains a person by it.
        if (
            correction.people
            and isinstance(other, int)
            and not (same and self.layout.is_item(other))
        ):
            del sides[1]
        for side, page in zip(sides, pages, strict=False):
            for earlier in self.claims.get(page, ()):
                self._square(side, earlier)
            self._part_people_of_lists([*self.claims.get(page, ()), side], correction)
        self._constrain(same, own, other, correction, ())
        for side, page in zip(sides, pages, strict=False):
            self.claims.setdefault(page, []).append(side)

    def _square(self, claim: Claim, earlier: Claim) -> None:
        """What follows from two claims about one page."""
        new, old = claim.correction, earlier.correction
        if claim.same != earlier.same:
            if self._of_one_person(claim, earlier):
                raise Contradiction(new, [old])
            if isinstance(earlier.own, str) and not earlier.same:
                self._constrain(False, claim.other, earlier.other, new, (old,))
            elif isinstance(claim.own, str) and not claim.same:
                self._constrain(False, earlier.other, claim.other, new, (old,))
        elif claim.same and new.kind == "move" and claim.own == self.place(new.pages[0]):
            if self._of_one_person(claim, earlier):
                return
            raise Contradiction(new, [old])

    def _part_people_of_lists(self, claims: list[Claim], new: Correction) -> None:
        """If two pages about several people have none in common, all their people differ."""
        for cannot_link in claims:
            if (
                not cannot_link.same
                and isinstance(cannot_link.own, str)
                and isinstance(cannot_link.other, str)
            ):
                for one, other in product(claims, self.claims.get(cannot_link.other, ())):
                    if one.same and other.same:
                        cited = (claim.correction for claim in (one, cannot_link, other))
                        also = tuple(correction for correction in cited if correction is not new)
                        self._constrain(False, one.other, other.other, new, also)

    def _of_one_person(self, claim: Claim, earlier: Claim) -> bool:
        one, other = claim.other, earlier.other
        if (
            isinstance(one, int)
            and isinstance(other, int)
            and self.constraints.cannot_link(one, other)
        ):
            return False
        people = earlier.correction.people if claim.correction.people else ()
        witnesses = [self.place(ref) for ref in people[0]] if len(people) == 1 else []
        return one == other or one in witnesses

    def _constrain(
        self, same: bool, one: Target, other: Target, new: Correction, also: Chain
    ) -> None:
        if isinstance(one, str) or isinstance(other, str):
            return
        if same and self.constraints.cannot_link(one, other):
            raise Contradiction(new, self.constraints.why_cannot_link(one, other))
        if not same and self.constraints.must_link(one, other):
            raise Contradiction(new, (*self.constraints.why_must_link(one, other), *also))
        if same:
            self.constraints.add_must_link(one, other, new)
        else:
            self.constraints.add_cannot_link(one, other, (*also, new))

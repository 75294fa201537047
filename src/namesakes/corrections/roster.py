"""The pages and people of a corrected run, by the ids that a user knows them by."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass

from namesakes.corrections.correction import Correction, Ref, UnknownId, Witnesses
from namesakes.corrections.outcome import Corrected
from namesakes.corrections.rules import Claim
from namesakes.errors import InputError

_PERSON = "person:"
_WITNESSES = 5


@dataclass(frozen=True)
class Roster:
    corrected: Corrected
    ids: Sequence[str]
    """For each group."""
    group_of: Mapping[str, int]
    """Where each id leads, also those of people who have merged into others."""
    own_pages: Callable[[str], Set[str]]
    """The pages that an id stands for, apart from those that a merge has put beside them."""

    def page(self, id: str) -> Ref:
        if (page := self.corrected.rules.layout.pages.get(id)) is None:
            raise UnknownId(f"no page has the id {id!r}")
        return Ref(page.id, page.key)

    def is_page(self, id: str) -> bool:
        marked = id.startswith(_PERSON) and self.person_id(id) in self.group_of
        return id in self.corrected.rules.layout.pages and not marked

    @staticmethod
    def person_id(id: str) -> str:
        return id.removeprefix(_PERSON)

    def holders(self, page_id: str) -> list[int]:
        page_of, groups = self.corrected.rules.layout.page_of, self.corrected.group_of
        return sorted({group for n, group in groups.items() if page_of(n) == page_id})

    def group(self, id: str) -> int:
        """A person, by their own id or by that of a page that is theirs alone."""
        if (group := self.group_of.get(self.person_id(id))) is not None:
            return group
        if id not in self.corrected.rules.layout.pages:
            raise UnknownId(f"no page or person has the id {id!r}")
        if len(holders := self.holders(id)) != 1:
            where = "is under several people" if holders else "is set aside"
            raise InputError(f"page {id} {where}, so it cannot stand for a person")
        return holders[0]

    def pages(self, id: str) -> list[Ref]:
        """A page; or a person's pages, but for those that others have too.

        The id of someone who has merged into another gives only the pages that they brought.
        """
        if self.is_page(id):
            return [self.page(id)]
        group, page_of = self.group(id), self.corrected.rules.layout.page_of
        shared = {page_of(n) for n, other in self.corrected.group_of.items() if other != group}
        own = [page for page in map(page_of, self.corrected.groups[group]) if page not in shared]
        if (person := self.person_id(id)) != self.ids[group]:
            brought = self.own_pages(person)
            own = [page for page in own if page in brought]
        if not own:
            raise InputError(f"{person} has only pages that other people have too")
        return [self.page(page) for page in own]

    def has_more(self, group: int, page: Ref) -> bool:
        """Whether the person has an entry on another page that is theirs and nobody else's."""
        page_of = self.corrected.rules.layout.page_of
        return any(page_of(n) != page.id and self._is_own(n) for n in self.corrected.groups[group])

    def _is_own(self, position: int) -> bool:
        rules = self.corrected.rules
        return rules.place(rules.ref(position)) == position

    def entry(self, group: int, page: Ref) -> Ref:
        """The person's entry on one of their pages."""
        layout = self.corrected.rules.layout
        own = min(n for n in self.corrected.groups[group] if layout.page_of(n) == page.id)
        return layout.ref(own).as_entry()

    def remaining(self, taken: Set[str]) -> dict[str, Witnesses]:
        """For each of these that is one person's page, that person without them and copies."""
        corrected, page_of = self.corrected, self.corrected.rules.layout.page_of
        copies = (page_of(n) for n, leader in corrected.leader.items() if page_of(leader) in taken)
        gone = {*taken, *copies}
        found: dict[str, list[Witnesses]] = {}
        for group, members in enumerate(corrected.groups):
            if own := taken & set(map(page_of, members)):
                rest = self._without(group, gone)
                for page in own:
                    found.setdefault(page, []).append(rest)
        return {page: people[0] for page, people in found.items() if len(people) == 1}

    def _without(self, group: int, gone: Set[str]) -> Witnesses:
        """Beside the usual few, it has those on which earlier corrections rest."""
        rules = self.corrected.rules
        every = self.witnesses(group, most=len(self.corrected.groups[group]))
        rest = [ref for ref in every if ref.id not in gone and isinstance(rules.place(ref), int)]
        needed = {ref for c in rules.in_force for side in c.stand_ins for ref in side}
        needed.update(map(rules.ref, rules.anchors))
        return (*rest[:_WITNESSES], *(ref for ref in rest[_WITNESSES:] if ref in needed))

    def claims_on(self, page: Ref) -> list[Claim]:
        """Less those that pass to another page, as this one only stands for its person in them."""
        corrected = self.corrected
        beside = corrected.pages_with(corrected.rules.place(page.as_entry())) - {page.id}

        def is_about_it(correction: Correction) -> bool:
            sides = (side for side in correction.stand_ins if page.id in (r.id for r in side))
            is_last = any(beside.isdisjoint(ref.id for ref in side) for side in sides)
            return is_last or page.id in correction.chosen_ids

        return [c for c in corrected.rules.claims.get(page.id, ()) if is_about_it(c.correction)]

    def witnesses(
        self,
        group: int,
        about: Ref | None = None,
        named: Sequence[str] = (),
        most: int = _WITNESSES,
    ) -> list[Ref]:
        """The pages most surely this person's, after those linked to `about` or `named`."""
        corrected, rules = self.corrected, self.corrected.rules
        members, layout, constraints = set(corrected.groups[group]), rules.layout, rules.constraints
        subject = rules.place(about.as_entry()) if about else None
        claims = self.claims_on(about) if about else []
        related, is_held = {claim.other for claim in claims}, any(claim.same for claim in claims)
        usual = self._usual_pages(group, named)
        homes = Counter(layout.home.get(n) for n in members)

        def sureness(n: int) -> tuple[float, ...]:
            linked = isinstance(subject, int) and (
                (is_held and constraints.must_link(n, subject))
                or constraints.cannot_link(n, subject)
            )
            links, page = corrected.links.get(n, {}), layout.page_of(n)
            return (
                about is None or page != about.id,
                linked or n in related,
                page in named,
                page not in rules.placed,
                page in usual,
                2 * homes[layout.home.get(n)] > len(members),
                n in rules.anchors,
                layout.entries[n].listing is None,
                n not in corrected.leader,
                sum(weight for other, weight in links.items() if other in members),
                -n,
            )

        return [rules.ref(n) for n in sorted(members, key=sureness, reverse=True)[:most]]

    def _usual_pages(self, group: int, named: Sequence[str]) -> Set[str]:
        """What is said of a merged person should stay with the one meant, if they part again."""
        for id in map(self.person_id, named):
            if self.group_of.get(id) == group and id != self.ids[group]:
                return self.own_pages(id)
        own = self.own_pages(self.ids[group])
        return own if 2 * len(own) > len(self.corrected.groups[group]) else set()

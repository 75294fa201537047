"""Turns what a user says, in ids of pages and people as they stand now, into a correction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

from namesakes.corrections.correction import KINDS, Correction, Ref, UnknownId
from namesakes.corrections.outcome import Corrected
from namesakes.errors import InputError

_PERSON = "person:"
_WITNESSES = 5
_MANY = 100_000
_COUNTS = {"confirm": (1, 2), "reject": (1, 2), "rename": (1, 1)}
_COUNTS |= {"several": (1, _MANY), "not-a-person": (1, _MANY)}


@dataclass(frozen=True)
class Drafter:
    corrected: Corrected
    group_named: Callable[[str], int | None]
    """The group of the person with an id, if there is one."""

    def draft(self, kind: str, ids: Sequence[str], label: str = "") -> Correction:
        """Where a page and a person have one id, it means what `KINDS` has in its place.

        `person:p1` always means the person.
        """
        if kind not in KINDS:
            raise InputError(f"a correction must be one of {', '.join(KINDS)}, not {kind!r}")
        least, most = _COUNTS.get(kind, (2, 2))
        if not least <= len(ids) <= most or (label and kind != "rename"):
            raise InputError(f"{kind} takes {KINDS[kind]}")
        if kind == "rename":
            return Correction.rename(self._witnesses(self._group(ids[0]), named=ids), label)
        if kind == "not-a-person":
            return Correction.not_a_person(*(ref for id in ids for ref in self._pages(id)))
        if kind in ("same", "different", "unsure"):
            pairing = {"same": Correction.same, "different": Correction.different}
            return pairing.get(kind, Correction.unsure)(*self._pair(*ids))
        return self._placing(kind, self._page(ids[0]), ids[1:])

    def _placing(self, kind: str, page: Ref, people: Sequence[str]) -> Correction:
        holders, groups = self._holders(page.id), list(dict.fromkeys(map(self._group, people)))
        if kind == "several":
            if len(groups) < len(people):
                raise InputError("that names one person twice; split them first, with `different`")
            if len(groups) == 1:  # "also this person"
                groups = list(dict.fromkeys(holders + groups))
            elif not groups and len(holders) > 1:
                groups = holders
            named = [self._witnesses(group, page, people) for group in groups]
            return Correction.several(page, *(w for w in named if {r.id for r in w} != {page.id}))
        if not groups and len(holders) != 1:
            where = "is under several people" if holders else "is set aside"
            raise InputError(f"page {page.id} {where}, so name the person")
        group = (groups or holders)[0]
        if kind == "reject":
            if group not in holders:
                raise InputError(f"page {page.id} is not under {people[0]}")
            return Correction.reject(page, self._witnesses(group, page, people))
        if group in holders and (kind == "confirm" or len(holders) == 1):
            return Correction.confirm(page, self._witnesses(group, named=people))
        placing = Correction.confirm if kind == "confirm" and holders[1:] else Correction.move
        return placing(page, self._witnesses(group, page, people))

    def _page(self, id: str) -> Ref:
        if (page := self.corrected.rules.layout.pages.get(id)) is None:
            raise UnknownId(f"no page has the id {id!r}")
        return Ref(page.id, page.key)

    def _is_page(self, id: str) -> bool:
        marked = id.startswith(_PERSON) and self.group_named(id.removeprefix(_PERSON)) is not None
        return id in self.corrected.rules.layout.pages and not marked

    def _holders(self, page_id: str) -> list[int]:
        page_of, groups = self.corrected.rules.layout.page_of, self.corrected.group_of
        return sorted({group for n, group in groups.items() if page_of(n) == page_id})

    def _group(self, id: str) -> int:
        """A person, by their own id or by that of a page that is theirs alone."""
        if (group := self.group_named(id.removeprefix(_PERSON))) is not None:
            return group
        if id not in self.corrected.rules.layout.pages:
            raise UnknownId(f"no page or person has the id {id!r}")
        if len(holders := self._holders(id)) != 1:
            where = "is under several people" if holders else "is set aside"
            raise InputError(f"page {id} {where}, so it cannot stand for a person")
        return holders[0]

    def _pages(self, id: str) -> list[Ref]:
        """A page; or a person's pages, but for those that others have too."""
        layout = self.corrected.rules.layout
        if self._is_page(id):
            return [self._page(id)]
        group, groups = self._group(id), self.corrected.group_of
        shared = {layout.page_of(n) for n, other in groups.items() if other != group}
        own = [p for p in map(layout.page_of, self.corrected.groups[group]) if p not in shared]
        if not own:
            raise InputError(f"{id} has only pages that other people have too")
        return [self._page(page) for page in own]

    def _pair(self, first: str, second: str) -> tuple[Ref, Ref]:
        """For people, two pages that were told apart come first, so a contradiction is seen."""
        rules = self.corrected.rules
        groups = [None if self._is_page(id) else self._group(id) for id in (first, second)]
        if groups[0] is not None and groups[0] == groups[1]:
            raise InputError(f"{first} and {second} are one person now; give two of their pages")
        one, other = (
            [self._page(id)] if group is None else self._witnesses(group, most=_MANY)
            for id, group in zip((first, second), groups, strict=True)
        )
        ruled = [
            [(ref, n) for ref in side if isinstance(n := rules.place(ref), int)]
            for side in (one, other)
        ]
        ruled = [
            [x for x in side if rules.constraints.root(x[1]) in rules.constraints.cannot_links]
            for side in ruled
        ]
        parted = (
            (a, b) for (a, n), (b, m) in product(*ruled) if rules.constraints.cannot_link(n, m)
        )
        return next(parted, (one[0], other[0]))

    def _witnesses(
        self,
        group: int,
        about: Ref | None = None,
        named: Sequence[str] = (),
        most: int = _WITNESSES,
    ) -> list[Ref]:
        """The pages most surely this person's, after those linked to `about` or `named`."""
        corrected, rules = self.corrected, self.corrected.rules
        members, layout, constraints = set(corrected.groups[group]), rules.layout, rules.constraints
        subject = rules.place(about) if about else None
        claims = rules.claims.get(about.id, ()) if about else ()
        related = {claim.other for claim in claims}

        def sureness(n: int) -> tuple[float, ...]:
            linked = isinstance(subject, int) and (
                constraints.must_link(n, subject) or constraints.cannot_link(n, subject)
            )
            links = corrected.links.get(n, {})
            return (
                about is None or layout.page_of(n) != about.id,
                linked or n in related,
                layout.page_of(n) in named,
                layout.page_of(n) not in rules.placed,
                n in rules.anchors,
                layout.entries[n].listing is None,
                n not in corrected.leader,
                sum(weight for other, weight in links.items() if other in members),
                -n,
            )

        return [layout.ref(n) for n in sorted(members, key=sureness, reverse=True)[:most]]

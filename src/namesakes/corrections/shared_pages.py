"""Puts pages about several people under each of them, once the people themselves are settled."""

from namesakes.agglomeration.sparse import Links
from namesakes.corrections.correction import Contradiction, Correction
from namesakes.corrections.layout import Target
from namesakes.corrections.rules import Claim, Rules


def place_shared_pages(rules: Rules, groups: list[list[int]], links: Links) -> list[list[int]]:
    claims = [
        claim
        for page, own in rules.claims.items()
        for claim in own
        if claim.own == page and page not in rules.dismissed
    ]
    people = _People(rules, groups, links)
    # Claims between two such pages come last, as each must have its people by then.
    for claim in sorted(claims, key=lambda c: (isinstance(c.other, str), c.same)):
        (people.include if claim.same else people.exclude)(str(claim.own), claim.other)
    for claim in claims:
        if not claim.same and (holding := people.keeping_together(claim)):
            rules.pass_over(Contradiction(claim.correction, holding))
    return [group for group in people.groups if group]


class _People:
    def __init__(self, rules: Rules, groups: list[list[int]], links: Links) -> None:
        self.rules, self.layout, self.groups, self.links = rules, rules.layout, groups, links

    def _holding(self, place: Target) -> list[list[int]]:
        if isinstance(place, int):
            return [group for group in self.groups if place in group]
        return [group for group in self.groups if self._items(place, group)]

    def _items(self, page: str, group: list[int]) -> list[int]:
        return [position for position in group if self.layout.page_of(position) == page]

    def _barred(self, page: str) -> list[list[int]]:
        claims = (c for c in self.rules.claims.get(page, ()) if not c.same and c.own == page)
        return [group for claim in claims for group in self._holding(claim.other)]

    def include(self, page: str, other: Target) -> None:
        targets = self._holding(other)
        if any(self._items(page, group) for group in targets):
            return
        barred = self._barred(page) if isinstance(other, str) else []
        targets = [group for group in targets if group not in barred]
        if not targets:
            targets = [[self.layout.stand_in(self.layout.page_of(other))]]
            self.groups += targets
        # Only an item that is nobody else's may be taken.
        taken = {n for g in self._holding(page) if len(self._items(page, g)) < len(g) for n in g}
        taken |= self.rules.anchors | self.rules.constraints.must_links.keys()
        items = self.layout.of_page.get(page, [])
        free = [n for n in items if n not in taken and len(items) > 1]
        choices = [
            (self.links[item][far], item, number)
            for item in free
            for number, group in enumerate(targets)
            for far in self.links.get(item, {}).keys() & group
        ]
        if choices:
            _, item, number = max(choices)
            for group in self._holding(item):
                group.remove(item)
            targets[number].append(item)
        else:
            targets[0].append(self.layout.stand_in(page))

    def exclude(self, page: str, other: Target) -> None:
        for group in self._holding(other):
            items = self._items(page, group)
            if isinstance(other, str) and self._held_by(page, group):
                continue  # the other page leaves instead, when its side of the claim comes up
            if 0 < len(items) < len(group):
                group[:] = [position for position in group if position not in items]
                listed = any(self.layout.entries[n].listing == "people" for n in items)
                if listed or not self._holding(page):
                    self.groups.append(items)

    def keeping_together(self, cannot_link: Claim) -> list[Correction]:
        """What holds two shared pages under one person, although they were told apart."""
        pages = str(cannot_link.own), self.layout.page_of(cannot_link.other)
        both = (group for group in self._holding(cannot_link.other) if self._items(pages[0], group))
        return [held for group in both for page in pages for held in self._held_by(page, group)]

    def _held_by(self, page: str, group: list[int]) -> list[Correction]:
        claims = self.rules.claims.get(page, ())
        return [c.correction for c in claims if c.same and (c.own in group or c.other in group)]

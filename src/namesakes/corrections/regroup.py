"""The groups that keep every rule, and otherwise stay as near to the method's as they can."""

from collections.abc import Collection, Iterable, Mapping

from namesakes.agglomeration.sparse import Links, both_ways
from namesakes.agglomeration.splitting import split
from namesakes.corrections.rules import Rules
from namesakes.sets import Sets


def leaders(rules: Rules) -> dict[int, int]:
    """A copy on which nobody has ruled goes wherever its leader goes."""
    layout, sets = rules.layout, Sets()
    shared = {page for page, placing in rules.placed.items() if placing.kind == "several"}
    copies = [[n for n in same if layout.page_of(n) not in shared] for same in layout.copies()]
    for same in filter(None, copies):
        sets.join(*same)
    judged = rules.claims.keys() | rules.dismissed.keys() | rules.placed.keys()
    members = sorted({position for same in copies for position in same})
    ruled = [n for n in members if layout.page_of(n) in judged]
    ruled += [n for n in members if n in rules.anchors]
    first: dict[int, int] = {}
    for position in (*ruled, *members):
        first.setdefault(sets.root(position), position)
    followers = set(members).difference(ruled, first.values())
    return {position: first[sets.root(position)] for position in sorted(followers)}


def regroup(
    rules: Rules, home: Mapping[int, int], leader: dict[int, int], links: Links
) -> list[list[int]]:
    """Pages about several people are not dealt with here, since they join nobody."""
    layout = rules.layout
    linked = {n for own in rules.claims.values() for c in own if c.same for n in (c.own, c.other)}
    # A moved page stays in the result even if its person's other pages have all gone.
    linked |= {layout.place(p, "") for p, placing in rules.placed.items() if placing.kind == "move"}
    members = [
        position
        for position in range(len(layout.entries))
        if (position in layout.home or position in linked) and position not in leader
        if not _is_withdrawn(rules, position)
    ]
    regions = _regions(rules, home, members)
    groups = [g for region in regions for g in split(region, home, links, rules.constraints)]
    group_of = {position: group for group in groups for position in group}
    for follower, position in leader.items():
        if position in group_of:
            group_of[position].append(follower)
    return groups


def links_of(rules: Rules, leader: dict[int, int]) -> Links:
    """A method may give the links of several copies to one of them, so the others get them too."""
    links = both_ways(rules.layout.clustering.affinities, leader)
    for same in rules.layout.copies():
        own = sorted({leader.get(position, position) for position in same})
        shared = {far: w for near in own for far, w in links.get(near, {}).items()}
        for near in own:
            for far, weight in shared.items():
                if near != far:
                    links.setdefault(near, {})[far] = links[far][near] = weight
    return links


def _is_withdrawn(rules: Rules, position: int) -> bool:
    page = rules.layout.page_of(position)
    return page in rules.dismissed or (
        page in rules.placed and rules.place(rules.ref(position)) == page
    )


def _regions(rules: Rules, home: Mapping[int, int], members: list[int]) -> Iterable[list[int]]:
    """The method's groups, as must-links join them. Only `same` brings a page's group along."""
    about: dict[str, set[int]] = {"confirm": set(), "same": set()}
    rejections = []
    for claims in rules.claims.values():
        for same, own, other, correction in claims:
            if isinstance(own, str) and isinstance(other, int) and not same:
                items = rules.layout.of_page[own]
                rejections += [
                    (n, other)
                    for n in items
                    if n in rules.constraints.must_links or n in rules.anchors
                ]
            elif isinstance(own, int) and isinstance(other, int):
                if correction.kind == "reject":
                    rejections.append((own, other))
                elif correction.kind in about and rules.constraints.must_link(own, other):
                    about[correction.kind].add(own)
    alone = about["confirm"] - about["same"] - rules.anchors
    alone |= {n for n in members if rules.layout.page_of(n) in rules.placed}
    sets = _connected(rules, home, members, alone)
    alone |= {own for own, other in rejections if sets.root(own) == sets.root(other)}
    sets = _connected(rules, home, members, alone)
    regions: dict[int, list[int]] = {}
    for position in members:
        regions.setdefault(sets.root(position), []).append(position)
    return regions.values()


def _connected(
    rules: Rules, home: Mapping[int, int], members: list[int], alone: Collection[int]
) -> Sets:
    sets = Sets()
    first: dict[int, int] = {}
    for position in members:
        sets.join(rules.constraints.root(position), position)
        if position in home and position not in alone:
            sets.join(first.setdefault(home[position], position), position)
    return sets

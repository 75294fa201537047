"""The people whom a reader is most likely to take for one another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from namesakes.output.html.cards import SharedEvidence, evidence_between
from namesakes.output.html.dossiers import Dossier
from namesakes.people import Person

_MOST = 3
_SHARED_KEYS = ("occupation", "affiliation")


@dataclass(eq=False)
class LookAlike:
    other: Dossier
    entry: int
    other_entry: int
    """The two entries at which the people are closest."""
    shared_facts: tuple[str, ...]

    @property
    def page(self) -> str:
        return self.other.result.entries[self.entry].page.id

    @cached_property
    def shared(self) -> SharedEvidence:
        return evidence_between(self.other.result, self.entry, self.other_entry, self.other.in_full)

    @property
    def reason(self) -> str:
        return self.other.result.clustering.reason(self.entry, self.other_entry)


def look_alikes(
    dossiers: Sequence[Dossier], owners: Mapping[str, list[Dossier]]
) -> dict[str, list[LookAlike]]:
    """Those with a close link or a page that nearly joined, then those with the same main facts.

    A page that stands alone has at least the person nearest to it.
    """
    by_id = {dossier.id: dossier for dossier in dossiers if not dossier.only_listed}
    holders: dict[str, list[str]] = {}
    for dossier in by_id.values():
        for fact in _main_facts(dossier.person):
            holders.setdefault(fact, []).append(dossier.id)
    found: dict[str, list[LookAlike]] = {dossier.id: [] for dossier in dossiers}
    for dossier in by_id.values():
        rivals = dossier.links.rivals(dossier.person)
        near = {other.id for page in dossier.person.possible for other in owners[page.id]}
        close = [id for id, link in rivals.items() if id in near or dossier.links.is_close(link)]
        same = [id for fact in _main_facts(dossier.person) for id in holders[fact][: _MOST + 1]]
        nearest = list(rivals)[:1] if len(dossier.person.pages) == 1 and not close else []
        close += nearest
        settled = {dossier.id, *_told_apart(dossier, owners)}
        chosen = [id for id in dict.fromkeys(close + same) if id in by_id and id not in settled]
        found[dossier.id] = [_look_alike(dossier, by_id[id]) for id in chosen[:_MOST]]
    return found


def _told_apart(dossier: Dossier, owners: Mapping[str, list[Dossier]]) -> set[str]:
    """The people who were parted from this one by hand. A list page says nothing of which."""
    case, apart = dossier.result.case, set()
    for decision in case.decisions if case else ():
        sides = [owners.get(page, []) for page in decision.pages]
        if decision.kind == "different" and all(len(side) == 1 for side in sides):
            ids = {side[0].id for side in sides}
            apart |= ids if dossier.id in ids else set()
    return apart


def _main_facts(person: Person) -> dict[str, str]:
    values = (fact.value for key in _SHARED_KEYS for fact in person.profile.get(key, ())[:1])
    return {value.casefold(): value for value in values}


def _look_alike(dossier: Dossier, other: Dossier) -> LookAlike:
    link = dossier.links.rivals(dossier.person).get(other.id)
    entries = (link.entry, link.other) if link else (dossier.best.entry, other.best.entry)
    theirs = _main_facts(other.person)
    shared = (value for key, value in _main_facts(dossier.person).items() if key in theirs)
    return LookAlike(other, *entries, tuple(shared))

"""Countries, states and their main cities: enough to know that Columbus, OH is not in Texas."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from namesakes.language.words import words


@dataclass(frozen=True)
class Place:
    names: tuple[str, ...]
    within: "Place | None" = field(default=None, repr=False)
    is_city: bool = False

    @property
    def is_local(self) -> bool:
        """A city or a state. England lies in a country too, but is as large as one."""
        return self.within is not None and (self.is_city or "UK" not in self.within.names)

    def lies_in(self, other: "Place") -> bool:
        return self == other or (self.within is not None and self.within.lies_in(other))

    def rules_out(self, other: "Place") -> bool:
        return not (self.lies_in(other) or other.lies_in(self))


@cache
def places() -> tuple[Place, ...]:
    regions: dict[str, Place] = {}
    cities = []
    for line in Path(__file__).with_name("places.txt").read_text("utf-8").splitlines()[1:]:
        within, _, rest = line.partition("> ")
        names, _, towns = rest.partition(" | ")
        region = Place(tuple(names.split(", ")), regions.get(within.strip()))
        regions[region.names[0]] = region
        cities += [Place((town,), region, is_city=True) for town in towns.split(", ") if town]
    return (*regions.values(), *cities)


def place_named(text: str) -> Place | None:
    return _by_name().get(" ".join(words(text.replace(".", ""))))


@cache
def _by_name() -> dict[str, Place]:
    return {" ".join(words(name)): place for place in places() for name in place.names}

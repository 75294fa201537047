"""A piece of a page that the rules read, and what they find in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from namesakes.language.entities import Entity

Span = tuple[int, int]


class Found(NamedTuple):
    key: str
    start: int
    end: int


@dataclass(slots=True, eq=False)
class Passage:
    text: str
    names: list[Span] = field(default_factory=list)
    """Where it mentions the person."""
    entities: list[Entity] = field(default_factory=list)
    """Filled in later, since the tagger is quick only on many passages at once."""

    def tagged(self, start: int, end: int) -> str | None:
        """The kind of the entity that covers most of this span."""
        for entity in self.entities:
            if 2 * (min(end, entity.end) - max(start, entity.start)) > end - start:
                return entity.kind
        return None

    def names_at(self, start: int, end: int) -> bool:
        for first, last in self.names:  # noqa: SIM110 (twice as fast as any)
            if first < end and start < last:
                return True
        return False

    def strangers(self) -> list[Entity]:
        """The other people in it."""
        people = (entity for entity in self.entities if entity.kind == "person")
        return [one for one in people if not self.names_at(one.start, one.end)]

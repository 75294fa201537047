"""A piece of a page that the rules read, and what they find in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from namesakes.language.entities import Entity
from namesakes.language.sentences import Span
from namesakes.privacy import Private
from namesakes.statements import STATED, Field, TextSpan


class Extraction(NamedTuple):
    """A value's property, and its span in the segment."""

    key: str
    start: int
    end: int
    confidence: float = STATED


@dataclass(slots=True, eq=False)
class Segment:
    text: str
    names: list[Span] = field(default_factory=list)
    """Where it mentions the person."""
    origin: tuple[Field, int] | None = None
    """The field of the page that it is cut from, and where it starts there."""
    entities: list[Entity] = field(default_factory=list)
    """Filled in later, since the tagger is quick only on many segments at once."""
    private: list[Private] = field(default_factory=list)
    is_about_bearer: bool = False
    """Set for a sentence that names the person, or has a pronoun for them."""
    language: str = ""
    """Set if it is not in English, and so is kept from the English tagger and rules."""

    def on_page(self, start: int, end: int) -> TextSpan | None:
        return self.origin and TextSpan(
            self.origin[0], self.origin[1] + start, self.origin[1] + end
        )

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

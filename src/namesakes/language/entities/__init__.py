"""Named entities: people, places and organisations. Importing this module loads no model."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from namesakes.language.sentences import sentence_spans

EntityKind = Literal["person", "place", "organisation"]
KINDS: tuple[EntityKind, ...] = ("person", "place", "organisation")


class Entity(NamedTuple):
    start: int
    end: int
    kind: EntityKind


class Tagger(Protocol):
    def tag(self, sentences: Sequence[str]) -> Sequence[Sequence[Entity]]:
        """The entities of each sentence, in order, with offsets into that sentence."""


def default_tagger() -> Tagger:
    """The small English tagger that ships in the package. It is fastest on many sentences."""
    from namesakes.language.entities.network import shipped

    return shipped()


def entities_in(texts: Sequence[str], tagger: Tagger | None = None) -> list[list[Entity]]:
    """The entities of each text, of any length, with offsets into that text."""
    spans = [(number, *span) for number, text in enumerate(texts) for span in sentence_spans(text)]
    tagged = (tagger or default_tagger()).tag([texts[n][start:end] for n, start, end in spans])
    found: list[list[Entity]] = [[] for _ in texts]
    for (number, offset, _), entities in zip(spans, tagged, strict=True):
        found[number] += [Entity(offset + a, offset + b, kind) for a, b, kind in entities]
    return found

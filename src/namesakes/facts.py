"""What pages say about a person. Nothing here is inferred: every fact has its quotation."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    page: str
    text: str
    """The value as this page wrote it."""
    quote: str


@dataclass(frozen=True)
class Fact:
    value: str
    sources: tuple[Source, ...]
    """Every page that states it."""
    clash: bool = False
    """Whether another fact under the same key rules this one out."""

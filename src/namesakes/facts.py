"""What pages say about a person. Nothing here is inferred: every fact has its quotation."""

from dataclasses import dataclass

KEYS = (
    *("other_name", "occupation", "affiliation", "location", "nationality"),
    *("date_of_birth", "birthplace", "date_of_death"),
    *("school", "degree", "major", "mentor", "award", "website"),
    *("relatives", "phone", "fax", "email"),
)
"""A profile's keys, in the order in which it gives them. It has only those with a fact."""
PRIVATE_KEYS = frozenset({"relatives", "phone", "fax", "email"})
"""Left out unless a run asks for `contacts`."""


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
    past: bool = False
    """Whether every page that states this job, employer or home says that it was left."""

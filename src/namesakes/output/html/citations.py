"""The quotations behind a person's facts, page by page, so that each source can be linked to."""

from collections import defaultdict
from dataclasses import dataclass, field

from namesakes.people import Person


@dataclass
class Citation:
    """One quotation, with all that it states of the person."""

    quote: str
    number: int
    """Its place among the page's quotations for this person."""
    properties: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    """The values as the quotation writes them."""


def citations_of(person: Person) -> dict[str, dict[str, Citation]]:
    """By page id, and then by quotation."""
    found: dict[str, dict[str, Citation]] = defaultdict(dict)
    for key, facts in person.profile.items():
        for source in (source for fact in facts for source in fact.sources):
            own = found[source.page]
            citation = own.setdefault(source.quote, Citation(source.quote, len(own) + 1))
            citation.properties += [key] * (key not in citation.properties)
            citation.texts += [source.text] * bool(source.text)
    return dict(found)

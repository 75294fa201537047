"""Statements: what one entry says of its bearer, as typed values.

Every later stage goes by these, and compares them through their values' own `compare`.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from typing import Any, Literal, NamedTuple

from namesakes.values.comparison import Value
from namesakes.values.date import Date
from namesakes.values.identifier import Identifier
from namesakes.values.occupation import Occupation
from namesakes.values.organisation import Organisation
from namesakes.values.person_name import PersonName
from namesakes.values.phrase import Phrase
from namesakes.values.place import Place
from namesakes.values.site import Site

Field = Literal["title", "snippet", "text", "url"]

_PROPERTIES: dict[Any, str] = {
    PersonName: "name other_name relatives mentor coauthor person",
    Date: "date_of_birth age date_of_death",
    Place: "birthplace location nationality place",
    Organisation: "affiliation school organisation work",
    Occupation: "occupation",
    Site: "website",
    Identifier: "identifier phone fax email",
    Phrase: "kind degree major award",
}
VALUE_TYPES: dict[str, Callable[..., Value]] = {
    prop: kind for kind, props in _PROPERTIES.items() for prop in props.split()
}
"""The type of each property's values. Those of `age` are ranges of birth dates. A `person`,
`place`, `organisation` or `work` is named with the bearer, in no known relation."""

SURE = 0.9
"""The confidence that a statement needs to rule out a merge."""
STATED = 0.7
"""A rule read it as said of the bearer. From here up it may be shown as a fact."""
LIKELY = 0.5
"""The layout suggests it, as with the words after a name in a byline."""
NEARBY = 0.3
"""It only stands in a sentence about the bearer."""
DISTANT = 0.15
"""It stands in another sentence of a short page."""

_LONGEST_LIFE = 110
_ONE_EACH = {"name": "name", "kind": "kind", "identifier": "identifier", "date_of_death": "died"}
_ONE_EACH |= {"date_of_birth": "born", "age": "born"}


class TextSpan(NamedTuple):
    """Offsets are into the page's attribute that `field` names."""

    field: Field
    start: int
    end: int


class Statement(NamedTuple):
    prop: str
    value: Any
    """Of the property's type in `VALUE_TYPES`."""
    text: str
    """The value as the page wrote it."""
    confidence: float
    span: TextSpan | None = None
    """None for what a page gives outside its text: in structured data, or by its address."""
    quote: str = ""
    redacted_quote: str = ""
    """The quotation without contact details and relatives, if it holds any."""
    past: bool = False
    """Whether the page says that this job or home has been left."""


Identity = tuple[tuple[str, Any], ...]
"""The sure values of which a person has only one: name, kind, identifier, born and died."""


def parse_value(prop: str, text: str, language: str = "") -> Any:
    """None if the text is no value of the property's type. Without a language, one is guessed."""
    return _parsed(VALUE_TYPES[prop], text, language)


@lru_cache(maxsize=1 << 14)
def _parsed(kind: Any, text: str, language: str) -> Any:
    translated = language and kind in (Occupation, Organisation, Place)
    return kind.parse(text, language) if translated else kind.parse(text)


def identity_of(statements: Iterable[Statement]) -> Identity:
    sure = (s for s in statements if s.confidence >= SURE and s.prop in _ONE_EACH)
    return tuple(dict.fromkeys((_ONE_EACH[s.prop], s.value) for s in sure))


def conflict(one: Identity, other: Identity) -> str:
    """Why the two cannot be one person, or ""."""
    for (what, value), (other_what, other_value) in product(one, other):
        if what == other_what and value.compare(other_value).rules_out:
            if what == "identifier":
                return f"two different profiles on {value.scheme}"
            return (
                f"{'' if what in ('name', 'kind') else what} {value} against {other_value}".strip()
            )
        if {what, other_what} == {"born", "died"}:
            born, died = (value, other_value) if what == "born" else (other_value, value)
            if died.last < born.first or died.years[0] - born.years[-1] > _LONGEST_LIFE:
                return f"born {born} against died {died}"
    return ""

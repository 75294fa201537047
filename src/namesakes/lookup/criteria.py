"""What is known of the person, as values to compare with each entry's statements."""

from typing import Any, NamedTuple

from namesakes.language.words import standard_words
from namesakes.record import Record
from namesakes.statements import parse_value
from namesakes.values.date import Date

# For each field: the properties that state it, then those that can only bear it out.
PROPERTIES = {
    "born": (("date_of_birth", "age"), ()),
    "died": (("date_of_death",), ()),
    "occupation": (("occupation",), ()),
    "affiliation": (("affiliation",), ("school", "organisation")),
    "school": (("school",), ("affiliation", "organisation")),
    "location": (("location",), ("birthplace", "place", "nationality")),
    "origin": (("birthplace", "location"), ("place", "nationality")),
    "birthplace": (("birthplace",), ("place",)),
    "nationality": (("nationality",), ("birthplace", "location", "place")),
    "website": (("website",), ()),
    "identifier": (("identifier", "email"), ()),
}


class Alternative(NamedTuple):
    field: str
    value: Any
    """None for the field `words`, which is only looked for as it is written."""
    text: str


class Criterion(NamedTuple):
    """One known thing. It holds if any alternative does: "Sheffield" is a town or an employer."""

    text: str
    alternatives: tuple[Alternative, ...]
    denied: bool = False

    @property
    def field(self) -> str:
        return self.alternatives[0].field

    @property
    def words(self) -> set[str]:
        return set(standard_words(self.text))


def criterion(text: str, *fields: str, denied: bool = False) -> Criterion:
    """As the first of these fields whose type can read the text, and as each later one."""
    read = (Alternative(field, _value(field, text), text) for field in fields if field != "words")
    alternatives = tuple(one for one in read if one.value)
    if "words" in fields or not alternatives:
        alternatives += (Alternative("words", None, text),)
    return Criterion(text, alternatives, denied)


def criteria_of(record: Record) -> list[Criterion]:
    return [criterion(text, field) for field, text in record.given().items()]


def _value(field: str, text: str) -> Any:
    if field in ("born", "died"):
        return Date.parse_whole(text)
    # Files hold country codes in either case.
    code = field in ("location", "nationality", "origin") and len(text) == 2
    return parse_value(PROPERTIES[field][0][0], text.upper() if code else text)

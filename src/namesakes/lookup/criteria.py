"""What is known of the person, as values to compare with each entry's statements."""

import re
import unicodedata
from typing import Any, NamedTuple

from namesakes.language.lexicon import word_list
from namesakes.language.words import standard_words, words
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
_BETWEEN_VALUES = re.compile(r"[;|]|(?<= )/(?= )")
_BETWEEN_NATIONALITIES = re.compile(r"[;|/,&]|(?<= )and(?= )")


class Alternative(NamedTuple):
    field: str
    value: Any
    """None for what is only looked for as it is written, such as the field `words`."""
    text: str
    strict: bool = False
    """Whether only the field's own property counts: to live in Leeds is not to be British."""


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
    return [_of_field(field, text) for field, text in record.given().items()]


def _of_field(field: str, text: str) -> Criterion:
    """A cell may hold several values, of which any will do: "British; Irish"."""
    if field == "born":
        return criterion(text, field)
    plain = unicodedata.normalize("NFKC", text)
    if " ".join(words(plain)) in word_list("no_employment"):
        return Criterion(text, (Alternative(field, None, plain),))
    between = _BETWEEN_NATIONALITIES if field == "nationality" else _BETWEEN_VALUES
    parts = [part.strip() for part in between.split(plain) if words(part)]
    if field == "nationality" and (whole := _value(field, plain)) and whole.listed:
        parts = [plain]  # "Trinidad and Tobago"
    if field == "location":
        parts = list(map(_without_street, parts))
    read = (one for part in parts or [plain] for one in criterion(part, field).alternatives)
    return Criterion(text, tuple(one._replace(strict=field == "nationality") for one in read))


def _without_street(address: str) -> str:
    """From the first listed town on, if a house number comes before it."""
    parts = address.split(",")
    for start in range(1, len(parts)):
        town = _value("location", rest := ",".join(parts[start:]).strip())
        street = ",".join(parts[:start])
        if town and town.listed and town.is_local and any(map(str.isdigit, street)):
            whole = _value("location", address)
            return address if whole and whole.listed else rest
    return address


def _value(field: str, text: str) -> Any:
    if field in ("born", "died"):
        return Date.parse_whole(text)
    # Files hold country codes in either case.
    code = field in ("location", "nationality", "origin") and len(text) == 2
    return parse_value(PROPERTIES[field][0][0], text.upper() if code else text)

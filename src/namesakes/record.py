"""What an analyst holds on a person, field by field."""

import datetime
import re
from dataclasses import dataclass, fields
from typing import TypeVar

from namesakes.errors import InputError
from namesakes.language.words import clean
from namesakes.values.date import Date

MAX_KNOWN_LENGTH = 500
_FLOAT_YEAR = re.compile(r"\d{4}[.,]0")


@dataclass(frozen=True, kw_only=True)
class Record:
    """Every field is optional, and is text as a file holds it: "1972-04-11", "GB", "Acme, Inc."."""

    born: str | int | datetime.date | None = None
    occupation: str | None = None
    affiliation: str | None = None
    location: str | None = None
    nationality: str | None = None
    school: str | None = None

    def __post_init__(self) -> None:
        for name, text in self.given().items():
            if len(text) > MAX_KNOWN_LENGTH:
                raise InputError(f"{name} is longer than {MAX_KNOWN_LENGTH} characters")
            if name == "born" and not Date.parse_whole(text):
                raise InputError(f"born must be a date such as 1972 or 1972-04-11, not {text!r}")

    def given(self) -> dict[str, str]:
        """The fields that are not blank, as text."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        # A data frame has NaN for an empty cell, and 1972.0 for a year.
        texts = {
            k: f"{v:.0f}" if isinstance(v, float) else clean(str(v))
            for k, v in values.items()
            if v is not None and v == v
        }
        if _FLOAT_YEAR.fullmatch(texts.get("born", "")):  # and so has the CSV that it writes
            texts["born"] = texts["born"][:4]
        return {name: text for name, text in texts.items() if any(map(str.isalnum, text))}

    def __str__(self) -> str:
        return "; ".join(f"{name}: {text}" for name, text in self.given().items())


RECORD_FIELDS = tuple(field.name for field in fields(Record))
FIELD_HINTS = {
    "born": "The date or year of birth, such as 1972-04-11",
    "occupation": "The job or trade",
    "affiliation": "The employer, or another organisation",
    "location": "The town, region or country of residence",
    "nationality": "A nationality, a country or its code",
    "school": "A school or university attended",
}

_Facts = TypeVar("_Facts")


def facts_or_record(facts: _Facts | None, record: Record) -> _Facts | Record:
    """For the interfaces that take the two apart."""
    if record.given() and facts:
        raise InputError("give either what is known in words or the fields of a record, not both")
    if facts is None and not record.given():
        raise InputError("give what is known, or a record with at least one field")
    return record if record.given() or facts is None else facts

"""Telephone numbers inside web addresses, where most digits are only an article's id."""

import re
from collections.abc import Iterator

from namesakes.privacy import Private

_PATH = re.compile(r"\.[a-z]{2,24}(?::\d+)?[/?#]\S+", re.IGNORECASE)
_GAP = r"(?:[-._+()]|%2[089BbDd]){1,3}"
_OPENING = r"(?:\(|%28)?"
_CUE = (
    r"(?<![a-z])(?:(?:tele|cell)?phone|tel|fax|mobile|cell|call|sms|whatsapp|wa\.me)"
    r"(?:[-_]?(?:number|num|no|lookup|search|us|me))*[=/:_-]"
)
_NUMBER = re.compile(
    # An escape is passed over whole, so that its digits never start a number.
    rf"{_CUE}(?P<cued>(?:\+|%2B)?{_OPENING}\d(?:(?:{_GAP})?\d){{6,14}})(?![\da-z])"
    rf"|(?<=[/=])(?P<international>(?:\+|%2B)[1-9](?:(?:{_GAP})?\d){{7,14}})(?![\da-z])"
    rf"|(?P<american>(?:1{_GAP})?{_OPENING}[2-9]\d\d{_GAP}[2-9]\d\d{_GAP}\d{{4}})(?![\da-z]|-\d)"
    r"|%[\da-f]{2}|\d+(?:[-._]\d+)*",
    re.IGNORECASE,
)
_DATE = re.compile(r"(?:19|20)\d\d[-._]?[01]\d[-._]?[0-3]\d$")


def numbers_in_links(text: str) -> Iterator[Private]:
    """Those after a word such as "phone" or a plus, and those grouped as 541-555-0123."""
    for path in _PATH.finditer(text) if "/" in text else ():
        for found in _NUMBER.finditer(text, max(0, path.start() - len("wa")), path.end()):
            if found.lastgroup and not _DATE.match(found[found.lastgroup]):
                yield Private(*found.span(found.lastgroup), "phone")

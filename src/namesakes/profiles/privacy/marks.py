"""Replaces what a text itself shows to be private with a mark."""

from collections.abc import Iterable

from namesakes.entries import Name
from namesakes.language.nicknames import nicknames
from namesakes.language.words import words
from namesakes.profiles.privacy import Private

MARKS = {"phone": "[phone]", "fax": "[fax]", "email": "[e-mail]", "relatives": "[relative]"}


def private_in(text: str, name: Name) -> list[Private]:
    """The searched name is never private, though a parent or child may share it."""
    # Their patterns take a while to compile, and a case's stored quotations do not need them.
    from namesakes.profiles.privacy.contacts import contacts_in
    from namesakes.profiles.privacy.kin import relatives_in

    kin = (one for one in relatives_in(text) if not is_searched(text[one.start : one.end], name))
    return [*contacts_in(text), *kin]


def is_searched(written: str, name: Name) -> bool:
    parts = {word for word in words(written) if word[1:]} - {"mr", "mrs", "ms", "dr", "jr", "sr"}
    named = name.surname[-1] in parts and not parts.isdisjoint({name.given, *nicknames(name.given)})
    return named or parts <= name.words


def marked(text: str, private: Iterable[Private]) -> str:
    pieces, position = [], 0
    for start, end, key, _ in sorted(private, key=lambda one: (one.start, -one.end)):
        if start >= position:
            pieces += [text[position:start], MARKS[key]]
        position = max(position, end)
    return "".join(pieces) + text[position:]

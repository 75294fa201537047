"""Replaces what a text itself shows to be private with a mark."""

from collections.abc import Iterable

from namesakes.entries import Name
from namesakes.language.nicknames import nicknames
from namesakes.language.words import words
from namesakes.profiles.occupations import is_occupation
from namesakes.profiles.privacy import Private

MARKS = {"phone": "[phone]", "fax": "[fax]", "email": "[e-mail]", "relatives": "[relative]"}
_GIVEN_TOO = frozenset("mason dean hunter taylor carter parker cooper earl duke".split())
_TITLES = frozenset("mr mrs ms miss dr rev sir".split())


def private_in(text: str, name: Name) -> list[Private]:
    """The searched name is never private, though a parent or child may share it."""
    # Their patterns take a while to compile, and a case's stored quotations do not need them.
    from namesakes.profiles.privacy.contacts import contacts_in
    from namesakes.profiles.privacy.forms import relatives_in_fields
    from namesakes.profiles.privacy.kin import relatives_in

    found = list(relatives_in(text))
    starts = {one.start for one in found}
    found += (one for one in relatives_in_fields(text) if one.start not in starts)
    kin = (one for one in found if not is_searched(text[one.start : one.end], name))
    return [*contacts_in(text), *kin]


def is_searched(written: str, name: Name) -> bool:
    parts = {word for word in words(untitled(written)) if word[1:]} - {"jr", "sr"}
    if not parts and not written.isascii():  # vowel signs may have cut it into single letters
        parts = set(words(written))
    named = name.surname[-1] in parts and not parts.isdisjoint({name.given, *nicknames(name.given)})
    return named or parts <= name.words


def untitled(name: str) -> str:
    """Without the "Mrs." or "Major General" before it."""
    parts = name.split(" ")
    while parts[1:] and (parts[0].rstrip(".").lower() in _TITLES or _is_rank(parts[0])):
        del parts[0]
    return " ".join(parts)


def _is_rank(word: str) -> bool:
    """Mason and Dean are given names too."""
    return is_occupation(word) and word.lower() not in _GIVEN_TOO


def marked(text: str, private: Iterable[Private]) -> str:
    pieces, position = [], 0
    for start, end, key, _ in sorted(private, key=lambda one: (one.start, -one.end)):
        if start >= position:
            pieces += [text[position:start], MARKS[key]]
        position = max(position, end)
    return "".join(pieces) + text[position:]

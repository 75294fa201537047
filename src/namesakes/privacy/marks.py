"""Replaces what a text itself shows to be private with a mark."""

from collections.abc import Iterable
from typing import cast

from namesakes.entries import Entry
from namesakes.language.vocabulary import HONORIFICS
from namesakes.privacy import Private, PrivateKind
from namesakes.statements import TextSpan
from namesakes.values.name import Name
from namesakes.values.name_forms import forms_of
from namesakes.values.occupation import is_occupation

MARKS = {"phone": "[phone]", "fax": "[fax]", "email": "[e-mail]", "relatives": "[relative]"}
_GIVEN_TOO = frozenset("mason dean hunter taylor carter parker cooper earl duke".split())


def private_in(text: str, name: Name) -> list[Private]:
    """The searched name is never private, though a parent or child may share it."""
    # Their patterns take a while to compile, and a case's stored quotations do not need them.
    from namesakes.privacy.contacts import contacts_in
    from namesakes.privacy.fields import relatives_in_fields
    from namesakes.privacy.relatives import relatives_in

    found, forms = list(relatives_in(text)), forms_of(name)
    starts = {one.start for one in found}
    found += (one for one in relatives_in_fields(text) if one.start not in starts)
    kin = (one for one in found if not forms.is_name(untitled(text[one.start : one.end])))
    return [*contacts_in(text), *kin]


def untitled(name: str) -> str:
    """Without the "Mrs." or "Major General" before it."""
    parts = name.split(" ")
    while parts[1:] and (parts[0].rstrip(".").lower() in HONORIFICS or _is_rank(parts[0])):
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


def quoted_span(entry: Entry, span: TextSpan, redacted: bool) -> str:
    """The span's text. Its private parts were judged in context, so a cut cannot hide their cue."""
    inside = (
        Private(max(0, start - span.start), end - span.start, cast(PrivateKind, kind))
        for (field, start, end), kind, _ in (entry.private if redacted else ())
        if field == span.field and start < span.end and span.start < end
    )
    return " ".join(marked(entry.text_of(span), inside).split())

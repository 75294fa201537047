"""Replaces what a text itself shows to be private with a mark."""

from collections.abc import Iterable
from typing import cast

from namesakes.entries import Entry
from namesakes.language.words import UNSPACED
from namesakes.privacy import Private, PrivateKind
from namesakes.privacy.plain_words import untitled
from namesakes.statements import TextSpan
from namesakes.values.name import Name
from namesakes.values.name_forms import forms_of

MARKS = {"phone": "[phone]", "fax": "[fax]", "email": "[e-mail]", "relatives": "[relative]"}


def private_in(text: str, name: Name) -> list[Private]:
    """The searched name is never private, though a parent or child may share it."""
    # Their patterns take a while to compile, and a case's stored quotations do not need them.
    from namesakes.privacy.emails import addresses_in
    from namesakes.privacy.fields import relatives_in_fields
    from namesakes.privacy.phones import numbers_in
    from namesakes.privacy.relatives import relatives_in

    found, forms = list(relatives_in(text, frozenset(name.surname))), forms_of(name)
    starts = {one.start for one in found}
    found += (one for one in relatives_in_fields(text) if one.start not in starts)
    if not text.isascii() and UNSPACED.search(text):
        from namesakes.privacy.unspaced import relatives_in_unspaced

        found += relatives_in_unspaced(text)
    kin = (one for one in found if not forms.is_name(untitled(text[one.start : one.end])))
    return [*addresses_in(text), *numbers_in(text), *kin]


def marked(text: str, private: Iterable[Private]) -> str:
    pieces, position = [], 0
    for start, end, key, _ in sorted(private, key=lambda one: (one.start, -one.end)):
        if start >= position:
            pieces += [text[position:start], MARKS[key]]
        position = max(position, end)
    return "".join(pieces) + text[position:]


def quoted_span(entry: Entry, span: TextSpan, redacted: bool) -> str:
    return " ".join(marked_span(entry, span, redacted).split())


def marked_span(entry: Entry, span: TextSpan, redacted: bool) -> str:
    """The span's text. Its private parts were judged in context, so a cut cannot hide their cue."""
    inside = (
        Private(max(0, start - span.start), end - span.start, cast(PrivateKind, kind))
        for (field, start, end), kind, _ in (entry.private if redacted else ())
        if field == span.field and start < span.end and span.start < end
    )
    return marked(entry.text_of(span), inside)

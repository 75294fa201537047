"""Entries as JSON values, for caches. The layout may change with any version."""

from collections.abc import Sequence
from typing import Any

from namesakes.entries import Entry, Mention, PrivateSpan
from namesakes.pages import Page
from namesakes.statements import VALUE_TYPES, Statement, TextSpan
from namesakes.values.name import Name


def entry_row(entry: Entry) -> list[Any]:
    """Without its page and name."""
    return list(vars(entry).values())[2:]


def entry_from(row: Sequence[Any], page: Page, name: Name) -> Entry:
    mentions, start, end, field, listing, statements, sentences, others, private, *rest = row
    return Entry(
        page,
        name,
        tuple(Mention(*_frozen(mention)) for mention in mentions),
        *(start, end, field, listing),
        tuple(map(_statement, statements)),
        tuple(map(TextSpan._make, sentences)),
        tuple(map(TextSpan._make, others)),
        tuple(PrivateSpan(TextSpan(*span), *more) for span, *more in private),
        *_frozen(rest),
    )


def _statement(row: Sequence[Any]) -> Statement:
    prop, value, text, confidence, span, *quotes = row
    typed = VALUE_TYPES[prop](*_frozen(value))
    return Statement(prop, typed, text, confidence, span and TextSpan(*span), *quotes)


def _frozen(values: Sequence[Any]) -> tuple[Any, ...]:
    return tuple([_frozen(value) if type(value) is list else value for value in values])

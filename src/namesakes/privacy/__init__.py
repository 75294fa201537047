"""Finds contact details and relatives, and redacts them. Facts and redaction share these rules."""

from typing import Literal, NamedTuple

PrivateKind = Literal["phone", "fax", "email", "relatives"]


class Private(NamedTuple):
    start: int
    end: int
    key: PrivateKind
    cue: int = 0
    """For a relative, where the word of kinship starts."""

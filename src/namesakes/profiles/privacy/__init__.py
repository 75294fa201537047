"""Finds contact details and relatives, and hides them. Facts and redaction share these rules."""

from typing import Literal, NamedTuple


class Private(NamedTuple):
    start: int
    end: int
    key: Literal["phone", "fax", "email", "relatives"]
    cue: int = 0
    """For a relative, where the word of kinship starts."""

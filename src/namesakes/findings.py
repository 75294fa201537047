"""The result of looking for one person."""

from dataclasses import dataclass
from typing import Literal

from namesakes.people import Result

Status = Literal["matched", "ambiguous", "not_found"]


@dataclass(frozen=True)
class Verdict:
    page: str
    verdict: Literal["match", "candidate", "possible", "other", "set_aside"]
    reason: str


@dataclass(frozen=True, kw_only=True)
class Finding(Result):
    """Its `people` are only the candidates, best first."""

    known: str
    status: Status
    reason: str
    """In a sentence, why. If it is ambiguous, this gives the fact that parts the candidates."""
    verdicts: tuple[Verdict, ...]
    """One for every page."""

"""What a human decided, applied after any method. It needs no numeric library, so it is quick."""

from namesakes.corrections.active_learning.ranking import Question
from namesakes.corrections.correction import KINDS, Contradiction, Correction, Dependency, UnknownId
from namesakes.corrections.outcome import Corrected, apply_corrections

__all__ = [
    "KINDS",
    "Contradiction",
    "Corrected",
    "Correction",
    "Dependency",
    "Question",
    "UnknownId",
    "apply_corrections",
]

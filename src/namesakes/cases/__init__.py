"""Cases: pages and corrections that are kept, one SQLite file for each."""

from namesakes.cases.about import PageChange
from namesakes.cases.case import Case
from namesakes.cases.contents import Summary
from namesakes.cases.errors import CaseError, CaseExists, StaleRevision, UnknownCase
from namesakes.cases.intake import Added

__all__ = [
    "Added",
    "Case",
    "CaseError",
    "CaseExists",
    "PageChange",
    "StaleRevision",
    "Summary",
    "UnknownCase",
]

"""What can go wrong with a case. After any of these, the case is as it was."""

from namesakes.errors import NamesakesError


class CaseError(NamesakesError):
    """A case cannot be read or written."""


class UnknownCase(CaseError):
    """No case has the name."""


class CaseExists(CaseError):
    """A case has the name already."""


class StaleRevision(CaseError):
    """What a write is about has changed since the revision that it was made on."""

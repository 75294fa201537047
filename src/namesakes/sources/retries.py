"""When to try a request again. Sites and search providers are treated alike."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx2

ATTEMPTS = 3
LONGEST_WAIT = 30.0
"""Seconds. A server that asks for more is left alone, never asked again sooner."""
PASSING_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
_FIRST_BACKOFF = 0.5


def backoff(attempt: int) -> float:
    """Seconds to wait after the failure of the attempt with this number, counted from 1."""
    return _FIRST_BACKOFF * 2.0 ** (attempt - 1)


def retry_after(headers: httpx2.Headers) -> float | None:
    """The seconds that Retry-After asks for, as a number or as a date (RFC 9110, 10.2.3)."""
    value = headers.get("Retry-After", "").strip()
    if value.replace(".", "", 1).isdecimal():
        return float(value)
    try:
        date = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    return max(0.0, (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds())

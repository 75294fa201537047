"""The ddgs library, which needs no key because it scrapes several search engines."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from ddgs import DDGS
from ddgs.exceptions import DDGSException, RatelimitException, TimeoutException

from namesakes.pages import Capture
from namesakes.sources.search import NothingFound, QuotaExceeded, SearchError, hit


@dataclass(frozen=True)
class Ddgs:
    client: DDGS = field(repr=False)
    name: str = "ddgs"

    def pages(self, query: str) -> Iterator[list[Capture]]:
        for page in count(1):
            try:
                # With a maximum, ddgs drops the rest of the page, and the next page skips them.
                rows = self.client.text(query, max_results=None, page=page)
            except DDGSException as error:
                failure = _failure(error)
                # Past the last page, ddgs raises the error of any one engine that is down.
                if page > 1 and not isinstance(failure, QuotaExceeded):
                    return
                raise failure from None
            yield [hit(row.get("href"), row.get("title"), row.get("body")) for row in rows]


def _failure(error: DDGSException) -> SearchError:
    """An engine's own message is left out, as it may hold the address and login of a proxy."""
    cause = error.args[0] if error.args else None
    if isinstance(error, RatelimitException) or isinstance(cause, RatelimitException):
        return QuotaExceeded("ddgs's quota or rate limit is used up; wait, or use another provider")
    if isinstance(error, TimeoutException) or isinstance(cause, Exception):
        return SearchError("ddgs cannot be reached: its search engines failed or did not answer")
    return NothingFound("ddgs gave no results: either there are none, or its engines block you")


def from_environment() -> Ddgs:
    return Ddgs(DDGS())

"""Wikipedia's own full-text search."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import quote

from namesakes.pages import Capture
from namesakes.sources import retries
from namesakes.sources.identity import CONTACT_VARIABLE
from namesakes.sources.search.api import Api, Reply, endpoint
from namesakes.sources.tables.replies import WIKIPEDIA, member

_PAGE_SIZE = 100
_BUSY = ("ratelimited", "maxlag", "cirrussearch-too-busy-error")


@dataclass(frozen=True)
class Wikipedia:
    api: Api
    name: str = "wikipedia"

    def pages(self, query: str) -> Iterator[list[Capture]]:
        fixed = {"action": "query", "list": "search", "format": "json", "srprop": "snippet"}
        offset = 0
        while offset is not None:
            paging = {"srsearch": query, "srlimit": _PAGE_SIZE, "sroffset": offset}
            reply = self.api.ask("GET", params=fixed | paging)
            data = self.api.check(reply)
            if "error" in data:  # it comes with HTTP 200
                code, info = (member(data, "error", key) for key in ("code", "info"))
                if code == "readapidenied":
                    raise self.api.refusal(str(info))
                raise (self.api.quota if code == "ratelimited" else self.api.failure)(str(info))
            results = reply.results(WIKIPEDIA, "snippet")
            yield [replace(result, url=self._article(result.title)) for result in results]
            offset = member(data, "continue", "sroffset")

    def _article(self, title: str) -> str:
        path = "/wiki/" + quote(title.replace(" ", "_"), safe=";@$!*(),/~:", errors="ignore")
        return str(self.api.url.copy_with(userinfo=b"", raw_path=path.encode()))


def _asked_wait(reply: Reply) -> float | None:
    busy = member(reply.data, "error", "code") in _BUSY
    if not (busy or reply.status in retries.PASSING_STATUSES):
        return None
    asked = retries.retry_after(reply.headers)
    return retries.backoff(retries.ATTEMPTS) if busy and asked is None else asked


def from_environment() -> Wikipedia:
    url = endpoint("NAMESAKES_WIKIPEDIA_URL", "https://en.wikipedia.org").copy_with(
        path="/w/api.php"
    )
    remedy = f"set {CONTACT_VARIABLE} to an e-mail address or URL at which it can reach you"
    # It throttles clients with no contact. One default for all users would share one counter.
    throttled = "" if os.environ.get(CONTACT_VARIABLE, "").strip() else remedy
    return Wikipedia(Api("wikipedia", url, remedy, asked_wait=_asked_wait, quota_remedy=throttled))

"""Serper, which resells Google's results."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from namesakes.pages import Capture
from namesakes.sources.search.api import Api, endpoint, required
from namesakes.sources.tables.replies import SERPER, member

_PAGE_SIZE = 10
"""Free accounts refuse a quoted query that asks for more."""


@dataclass(frozen=True)
class Serper:
    api: Api
    name: str = "serper"

    def pages(self, query: str) -> Iterator[list[Capture]]:
        # Correcting the spelling would search for another name.
        fixed = {"q": query, "num": _PAGE_SIZE, "autocorrect": False}
        for page in count(1):
            reply = self.api.ask("POST", json=fixed | {"page": page})
            message = str(member(reply.data, "message") or "")
            if reply.status == 400 and "credit" in message.lower():
                raise self.api.quota(message)
            self.api.check(reply, message)
            if not (results := reply.results(SERPER, "snippet", url="link")):
                return
            yield results


def from_environment() -> Serper:
    key = {"X-API-KEY": required("SERPER_API_KEY", "your Serper API key")}
    url = endpoint("NAMESAKES_SERPER_URL", "https://google.serper.dev/search")
    return Serper(Api("serper", url, "check SERPER_API_KEY", key))

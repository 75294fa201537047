"""The user's own SearXNG or searx server."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from namesakes.pages import Capture
from namesakes.sources.search.api import Api, endpoint
from namesakes.sources.tables.replies import SEARXNG, member


@dataclass(frozen=True)
class Searxng:
    api: Api
    name: str = "searxng"

    def pages(self, query: str) -> Iterator[list[Capture]]:
        failing_before: set[str] = set()
        for page in count(1):
            reply = self.api.ask("GET", params={"q": query, "format": "json", "pageno": page})
            if reply.status == 429:
                raise self.api.quota("HTTP 429: the server's limiter turns away scripts")
            data = self.api.check(reply, member(reply.data, "error"))
            if "results" not in data:
                raise self.api.failure(str(data.get("error", "its reply has no list of results")))
            failing = _unresponsive(data.get("unresponsive_engines"))
            if not (results := reply.results(SEARXNG, "content", date="publishedDate")):
                # Engines that were already failing do not make the end of the results a failure.
                if failing.keys() - failing_before:
                    causes = "; ".join(f"{engine}: {why}" for engine, why in failing.items())
                    raise self.api.failure(f"its engines did not answer: {causes}")
                return
            failing_before = set(failing)
            yield results


def _unresponsive(listed: object) -> dict[str, str]:
    pairs = listed if isinstance(listed, list) else []
    return {str(pair[0]): str(pair[-1]) for pair in pairs if isinstance(pair, list) and pair}


def from_environment() -> Searxng:
    base = endpoint("SEARXNG_URL")
    url = base.copy_with(path=base.path.rstrip("/").removesuffix("/search") + "/search")
    remedy = "add json to search.formats in its settings.yml, and check any login in SEARXNG_URL"
    limited = "add your address to botdetection.ip_lists.pass_ip in its limiter.toml"
    return Searxng(Api("searxng", url, remedy, quota_remedy=limited))

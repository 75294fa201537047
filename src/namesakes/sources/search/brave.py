"""The Brave Search API."""

from collections.abc import Iterator
from dataclasses import dataclass

from namesakes.pages import Capture
from namesakes.sources.search.api import Api, Reply, endpoint, required
from namesakes.sources.tables.replies import BRAVE, member

_PAGE_SIZE, _PAGES = 20, 10


@dataclass(frozen=True)
class Brave:
    api: Api
    name: str = "brave"

    def pages(self, query: str) -> Iterator[list[Capture]]:
        # Spell-checking would search for another name.
        fixed = {"q": query, "count": _PAGE_SIZE, "spellcheck": False, "text_decorations": False}
        for page in range(_PAGES):
            reply = self.api.ask("GET", params=fixed | {"offset": page})
            detail = member(reply.data, "error", "detail")
            if member(reply.data, "error", "code") == "SUBSCRIPTION_TOKEN_INVALID":
                raise self.api.refusal(str(detail))
            data = self.api.check(reply, detail)
            yield reply.results(BRAVE, "description", date="page_age")
            if not member(data, "query", "more_results_available"):
                return


def _asked_wait(reply: Reply) -> float | None:
    """The headers list one number for each window, such as the second and the month."""
    if reply.status != 429:
        return None
    sizes, left, resets = (
        [part.strip() for part in reply.headers.get(f"X-RateLimit-{name}", "").split(",")]
        for name in ("Limit", "Remaining", "Reset")
    )
    # A window of size 0 has no limit, and so always shows nothing remaining.
    unlimited = {index for index, size in enumerate(sizes) if size == "0"}
    spent = [r for i, r in enumerate(resets) if left[i : i + 1] == ["0"] and i not in unlimited]
    return max((float(reset) for reset in spent or resets[:1] if reset.isdecimal()), default=None)


def from_environment() -> Brave:
    key = {"X-Subscription-Token": required("BRAVE_API_KEY", "your Brave Search API key")}
    url = endpoint("NAMESAKES_BRAVE_URL", "https://api.search.brave.com/res/v1/web/search")
    return Brave(Api("brave", url, "check BRAVE_API_KEY", key, _asked_wait))

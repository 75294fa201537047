"""The engines of the ddgs library, which need no key because they scrape.

They are asked directly, since `DDGS.text` drops the slower ones once a few others have failed.
"""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, count, zip_longest

from ddgs.base import BaseSearchEngine
from ddgs.engines import ENGINES
from ddgs.results import TextResult

from namesakes.errors import InputError
from namesakes.language.redirects import destination
from namesakes.pages import Capture
from namesakes.sources.search import NothingFound, SearchError, hit

_TIMEOUT = 5
_ENCYCLOPEDIAS = ("wikipedia", "grokipedia")
"""They ignore the page number, and Wikipedia is a provider of its own."""
_TOR = {"tb": "socks5h://127.0.0.1:9150"}
"""The library's short name for the proxy of the Tor Browser."""

Engine = BaseSearchEngine[TextResult]


class _ExactResult(TextResult):
    """The library unquotes a URL and turns its spaces to "+", which makes it another address."""

    def __setattr__(self, name: str, value: str) -> None:
        if name != "href":
            super().__setattr__(name, value)
        elif value.startswith("/url?"):
            vars(self)[name] = destination(f"https://www.google.com{value}")
        else:
            vars(self)[name] = value


@dataclass(frozen=True)
class Ddgs:
    engines: tuple[Engine, ...] = field(repr=False)
    name: str = "ddgs"

    def pages(self, query: str) -> Iterator[list[Capture]]:
        engines = self.engines
        for page in count(1):
            with ThreadPoolExecutor() as pool:
                answers = list(pool.map(partial(_ask, query, page), engines))
            engines = tuple(e for e, answer in zip(engines, answers, strict=True) if answer)
            if not engines:
                if page == 1:
                    raise _failure(answered=[] in answers)
                return
            in_turns = chain.from_iterable(zip_longest(*filter(None, answers)))
            yield [hit(row.href, row.title, row.body) for row in in_turns if row]


def _ask(query: str, page: int, engine: Engine) -> list[TextResult] | None:
    """None if it fails. Its message is left out, as that may hold the login of a proxy."""
    try:
        return engine.search(query, page=page) or []
    except Exception:  # a scraper fails in any way when its site changes
        return None


def _failure(answered: bool) -> SearchError:
    if answered:
        return NothingFound("ddgs gave no results: either there are none, or its engines block you")
    return SearchError("ddgs cannot be reached: its search engines failed or did not answer")


def from_environment() -> Ddgs:
    proxy = os.environ.get("DDGS_PROXY", "")
    kinds = (kind for name, kind in ENGINES["text"].items() if name not in _ENCYCLOPEDIAS)
    exact = [type(kind.__name__, (kind,), {"result_type": _ExactResult}) for kind in kinds]
    try:
        return Ddgs(tuple(kind(_TOR.get(proxy, proxy) or None, _TIMEOUT) for kind in exact))
    except Exception:  # its HTTP client has no public class of error for this
        raise InputError("ddgs cannot start: check DDGS_PROXY, if it is set") from None

"""Takes results in turn from each provider and query, until there are enough or no more."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from urllib.parse import unquote

from namesakes.language.urls import canonical
from namesakes.pages import Capture
from namesakes.progress import track
from namesakes.sources.search import (
    NothingFound,
    Provider,
    QuotaExceeded,
    SearchError,
    SearchRefused,
)

_EXACT_TURN, _RELAXED_TURN = 8, 1
# Past its first results, Wikipedia gives passing mentions, so the web gets longer turns.
_WEB_TURN, _WIKIPEDIA_TURN = 3, 1


@dataclass(frozen=True)
class Found:
    results: list[Capture]
    """Each has its rank as its id."""
    warnings: list[str]


def collect(
    providers: Sequence[Provider],
    queries: Sequence[str],
    limit: int,
    relevant: Callable[[Capture], bool],
) -> Found:
    """The first query is exact. Results of the others count only if they are `relevant`.

    A provider's failure is a warning, unless it leaves no results at all.
    """
    search = _Search(queries, relevant)
    turns = [
        (search.provider_keys(p), _WIKIPEDIA_TURN if p.name == "wikipedia" else _WEB_TURN)
        for p in providers
    ]
    keys = list(track(islice(_in_turns(turns), limit), "Searching", limit))
    failures = list(search.failures.values())
    warnings = list(map(str, failures))
    fatal = [failure for failure in failures if not isinstance(failure, NothingFound)]
    if fatal and not keys:
        raise type(fatal[0])("; ".join(warnings))
    if not keys and (quiet := [p.name for p in providers if p.name not in search.failures]):
        warnings.append(f"no results for {queries[0]} from {' or '.join(quiet)}")
    results = [replace(search.hits[key], id=str(rank)) for rank, key in enumerate(keys, 1)]
    return Found(results, warnings)


class _Search:
    def __init__(self, queries: Sequence[str], relevant: Callable[[Capture], bool]) -> None:
        self._queries, self._relevant = queries, relevant
        self.hits: dict[str, Capture] = {}
        self.failures: dict[str, SearchError] = {}
        self._taken: set[str] = set()
        self._stopped: set[str] = set()

    def provider_keys(self, provider: Provider) -> Iterator[str]:
        exact, *relaxed = self._queries
        turns = [(self._query_keys(provider, exact, exact=True), _EXACT_TURN)]
        turns += [(self._query_keys(provider, q, exact=False), _RELAXED_TURN) for q in relaxed]
        return _in_turns(turns)

    def _query_keys(self, provider: Provider, query: str, *, exact: bool) -> Iterator[str]:
        """Paging ends at a page that adds nothing, as some servers repeat their last one."""
        seen: set[str] = set()
        for page in self._pages(provider, query, exact):
            kept = [hit for hit in page if hit.url and (exact or self._relevant(hit))]
            keys = [key for key in map(self._merge, kept) if key not in seen]
            if not keys:
                return
            seen.update(keys)
            for key in keys:
                if key not in self._taken:
                    self._taken.add(key)
                    yield key

    def _pages(self, provider: Provider, query: str, exact: bool) -> Iterator[list[Capture]]:
        pages = provider.pages(query)
        try:
            while provider.name not in self._stopped and (page := next(pages, None)) is not None:
                yield page
        except NothingFound as error:
            if exact:
                self.failures[provider.name] = error
        except SearchError as error:
            self.failures[provider.name] = error
            if exact or isinstance(error, SearchRefused | QuotaExceeded):
                self._stopped.add(provider.name)

    def _merge(self, hit: Capture) -> str:
        """A repeated URL keeps its first spelling and title, and its longest snippet."""
        key = unquote(canonical(hit.url))
        first = self.hits.get(key, hit)
        snippet = max(first.snippet, hit.snippet, key=len)
        title, date = first.title or hit.title, first.date or hit.date
        self.hits[key] = replace(first, title=title, snippet=snippet, date=date)
        return key


def _in_turns(turns: Sequence[tuple[Iterator[str], int]]) -> Iterator[str]:
    """So many items from each iterator, round after round."""
    more = True
    while more:
        more = False
        for items, length in turns:
            for item in islice(items, length):
                more = True
                yield item

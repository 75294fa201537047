"""Search providers. Each is imported when it is chosen."""

from collections.abc import Iterator
from importlib import import_module
from typing import Protocol

from namesakes.errors import InputError, SourceError
from namesakes.language.redirects import destination
from namesakes.pages import Capture

PROVIDERS = ("ddgs", "wikipedia", "searxng", "brave", "serper")
DEFAULT_PROVIDERS = ("ddgs", "wikipedia")
DEFAULT_LIMIT = 100


class Provider(Protocol):
    @property
    def name(self) -> str: ...

    def pages(self, query: str) -> Iterator[list[Capture]]:
        """Each page of results, requested only when it is asked for. Raises `SearchError`."""


class SearchError(SourceError):
    """A provider cannot be reached, or its reply makes no sense."""


class SearchRefused(SearchError):
    """A provider turns down the key or the client."""


class QuotaExceeded(SearchError):
    """A provider's rate limit or credit is used up."""


class NothingFound(SearchError):
    """A provider has no results, and cannot tell whether that is because it is blocked."""


def hit(url: object, title: object, snippet: object, date: object = None) -> Capture:
    url, title, snippet, date = (str(value or "") for value in (url, title, snippet, date))
    return Capture(url=destination(url.strip()), title=title, snippet=snippet, date=date)


def provider_named(name: str) -> Provider:
    """The provider, set up from the environment."""
    name = name.strip().lower()
    if name not in PROVIDERS:
        raise InputError(f"provider must be one of {', '.join(PROVIDERS)}, not {name!r}")
    provider: Provider = import_module(f"{__name__}.{name}").from_environment()
    return provider

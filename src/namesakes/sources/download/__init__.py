"""Downloads pages politely. This module holds the settings, and loads no network library."""

import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from namesakes.errors import InputError
from namesakes.pages import Capture

Resolver = Callable[[str], Sequence[str]]
"""Gives the IP addresses of a host name, or raises OSError."""


def system_resolver(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


@dataclass(frozen=True, kw_only=True)
class Downloader:
    connections: int = 40
    per_host: int = 2
    timeout: float = 15.0
    """Seconds for one whole request, so that a trickle cannot hold a connection."""
    allow_private: bool | Sequence[str] = False
    """Also fetch from addresses that are not public: from all, or from these networks."""
    resolver: Resolver = system_resolver

    def __post_init__(self) -> None:
        for name in ("connections", "per_host", "timeout"):
            if not getattr(self, name) > 0:
                raise InputError(f"{name} must be above 0, not {getattr(self, name)!r}")

    def fill(self, captures: Sequence[Capture]) -> list[Capture]:
        """Each capture with the body at its URL and the URL after redirects, or with a problem."""
        from namesakes.sources.download.crawl import fetch_all

        return fetch_all(self, captures)


class Unavailable(Exception):
    """A page cannot be had. The message becomes its `problem`."""

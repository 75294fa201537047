"""Search results choose where we connect, so they must not reach the user's own network."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx2

from namesakes.errors import InputError
from namesakes.language.urls import is_url
from namesakes.sources.download import Resolver, Unavailable

_NAT64 = ip_network("64:ff9b::/96")


def web_url(written: str, base: httpx2.URL | None = None) -> httpx2.URL:
    """The URL to request: as it was listed, or as a redirect from `base` gave it."""
    if base is None and "://" not in written and is_url(f"{written}/"):
        written = f"https://{written}"
    try:
        url = base.join(written) if base else httpx2.URL(written)
        if url.scheme not in ("http", "https") or not url.host:
            raise Unavailable("only http and https addresses are downloaded")
        if not 0 <= (url.port or 0) <= 65535:
            raise ValueError(url.port)
    except (httpx2.InvalidURL, ValueError) as error:
        raise Unavailable("the URL is malformed") from error
    if url.userinfo:
        raise Unavailable("the URL holds a login, which is not used")
    return url


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if inner := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(inner)
        if address.is_site_local:
            return False
    return address.is_global and not (address.is_multicast or address.is_reserved)


class Guard:
    def __init__(self, resolver: Resolver, allow_private: bool | Sequence[str]) -> None:
        if isinstance(allow_private, bool):
            allow_private = ("0.0.0.0/0", "::/0") if allow_private else ()
        networks = [allow_private] if isinstance(allow_private, str) else allow_private
        try:
            self._allowed = [ip_network(network, strict=False) for network in networks]
        except ValueError as error:
            raise InputError(f"allow_private: {error}") from error
        self._resolver = resolver

    def addresses(self, host: str) -> list[str]:
        """Where the host may be reached. Connect to these, as a second look-up could differ."""
        found = self._resolve(host)
        if not found:
            raise Unavailable("the host name was not found")
        for address in found:
            if not (is_public(address) or any(address in net for net in self._allowed)):
                raise Unavailable("the address is private or local; --allow-private permits it")
        return list(map(str, found))

    def _resolve(self, host: str) -> list[IPv4Address | IPv6Address]:
        try:
            return [ip_address(host)]
        except ValueError:
            pass
        try:
            return list(map(ip_address, self._resolver(host)))
        except (OSError, UnicodeError):
            return []

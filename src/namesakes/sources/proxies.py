"""The proxy that the environment names for an address. Searches and downloads follow one rule."""

import ssl
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

import httpx2

from namesakes.errors import InputError

_PORTS = {"http": 80, "https": 443}


def transport_for(url: httpx2.URL, tls: ssl.SSLContext) -> httpx2.AsyncHTTPTransport:
    try:
        return httpx2.AsyncHTTPTransport(verify=tls, proxy=proxy_for(url))
    except (ImportError, ValueError, httpx2.InvalidURL):
        raise InputError(
            "the proxy in the environment is malformed, or is SOCKS and needs socksio"
        ) from None


def proxy_for(url: httpx2.URL) -> str | None:
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or _is_exempt(url, proxies.get("no", "")):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _is_exempt(url: httpx2.URL, no_proxy: str) -> bool:
    """As curl reads NO_PROXY, an entry may also be a range of addresses."""
    for entry in no_proxy.split(","):
        with suppress(ValueError):
            if ip_address(url.host) in ip_network(entry.strip(), strict=False):
                return True
    host = f"[{url.host}]" if ":" in url.host else url.host
    return bool(proxy_bypass(f"{host}:{url.port or _PORTS[url.scheme]}"))

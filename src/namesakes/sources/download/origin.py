"""Connections to one scheme, host and port, made only to addresses that the guard has passed."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio.to_thread
import httpx2

from namesakes.sources.download.guard import Guard
from namesakes.sources.proxies import proxy_for, transport_for

_CONNECT_TIMEOUT = 4.0
"""Seconds for an address, when the host has another to try."""


class Origin:
    """It uses a bare transport, which keeps no cookies, sends no login and follows no redirect."""

    def __init__(self, url: httpx2.URL, guard: Guard, tls: ssl.SSLContext) -> None:
        self._host, self._guard = url.raw_host.decode(), guard
        self._addresses: list[str] = []
        self._resolving = asyncio.Lock()
        self._proxied = bool(proxy_for(url))
        self._transport = transport_for(url, tls)

    @asynccontextmanager
    async def get(self, url: httpx2.URL, headers: dict[str, str]) -> AsyncIterator[httpx2.Response]:
        response = await self._send(url, headers)
        try:
            yield response
        finally:
            await response.aclose()

    async def close(self) -> None:
        await self._transport.aclose()

    async def _send(self, url: httpx2.URL, headers: dict[str, str]) -> httpx2.Response:
        async with self._resolving:
            self._addresses = self._addresses or await anyio.to_thread.run_sync(
                self._guard.addresses, self._host, abandon_on_cancel=True
            )
        if self._proxied:
            request = httpx2.Request("GET", url, headers=headers)
            return await self._transport.handle_async_request(request)
        *others, last = self._addresses
        for address in others:
            with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                return await self._send_to(address, url, headers, _CONNECT_TIMEOUT)
        return await self._send_to(last, url, headers, None)

    async def _send_to(
        self, address: str, url: httpx2.URL, headers: dict[str, str], patience: float | None
    ) -> httpx2.Response:
        request = httpx2.Request(
            "GET",
            url.copy_with(host=address),
            headers={"Host": url.netloc.decode(), **headers},
            # The certificate is still checked against the name.
            extensions={"sni_hostname": self._host, "timeout": {"connect": patience}},
        )
        response = await self._transport.handle_async_request(request)
        self._addresses = list(dict.fromkeys([address, *self._addresses]))
        return response

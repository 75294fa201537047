"""Calls a provider's JSON API. No secret leaves here in a message, a result or a traceback."""

import asyncio
import json
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from ssl import SSLContext
from typing import Any

import httpx2
from anyio.from_thread import start_blocking_portal

from namesakes import limits
from namesakes.errors import InputError
from namesakes.pages import Capture
from namesakes.sources import retries
from namesakes.sources.identity import user_agent
from namesakes.sources.proxies import transport_for
from namesakes.sources.responses import status_text
from namesakes.sources.search import QuotaExceeded, SearchError, SearchRefused, hit
from namesakes.sources.tables.replies import rows_at

_TIMEOUT = 20.0
"""Seconds for one whole request, so that a reply that drips comes to an end."""
_LONGEST_DETAIL = 200


def required(variable: str, what: str) -> str:
    value = os.environ.get(variable, "").strip().strip("\"'")
    if not value:
        raise InputError(f"set {variable} to {what}")
    if not (value.isascii() and value.isprintable()):
        raise InputError(f"{variable} holds a line break or another character that cannot be sent")
    return value


def endpoint(variable: str, default: str = "") -> httpx2.URL:
    try:
        url = httpx2.URL(os.environ.get(variable, "").strip() or default)
        if url.scheme in ("http", "https") and url.host:
            return url
    except (httpx2.InvalidURL, ValueError):
        pass
    raise InputError(f"set {variable} to the server's address, starting with http:// or https://")


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx2.Headers
    data: dict[str, Any] | None
    """None unless the body is a JSON object."""

    def results(
        self, layout: tuple[str, ...], snippet: str, url: str = "url", date: str = "date"
    ) -> list[Capture]:
        """`snippet`, `url` and `date` are the provider's names for those fields."""
        rows = [row for row in rows_at(self.data, layout) or [] if isinstance(row, Mapping)]
        return [hit(*map(row.get, (url, "title", snippet, date))) for row in rows]


def _asked_wait(reply: Reply) -> float | None:
    return retries.retry_after(reply.headers) if reply.status in retries.PASSING_STATUSES else None


@dataclass(frozen=True)
class Api:
    name: str
    url: httpx2.URL = field(repr=False)
    remedy: str
    """What the user can do about a refusal."""
    key_header: Mapping[str, str] = field(default_factory=dict, repr=False)
    asked_wait: Callable[[Reply], float | None] = _asked_wait
    """The seconds that a reply asks us to wait, if it does."""
    quota_remedy: str = ""

    def ask(self, method: str, **request: Any) -> Reply:
        """The last reply, after the retries that the provider allows."""
        for attempt in count(1):
            last, wait = attempt == retries.ATTEMPTS, retries.backoff(attempt)
            try:
                # The loop gets its own thread, so this also works where one is running.
                with start_blocking_portal() as portal:
                    reply: Reply = portal.call(self._send, method, request)
            except (httpx2.RequestError, TimeoutError) as error:
                if last or isinstance(error, TimeoutError):
                    cause = self._safe(f"{self.url.host}: {str(error) or 'no answer in time'}")
                    raise SearchError(f"{self.name} cannot be reached ({cause})") from None
            else:
                asked = self.asked_wait(reply)
                passing = asked is not None or reply.status in retries.PASSING_STATUSES
                if last or not passing or (asked or 0) > retries.LONGEST_WAIT:
                    break
                wait = wait if asked is None else asked
            time.sleep(wait)
        return reply

    def check(self, reply: Reply, detail: object = "") -> dict[str, Any]:
        """The data of a good reply. `detail` is the provider's own word on a bad one."""
        cause = ": ".join(filter(None, (status_text(reply.status), str(detail or ""))))
        if reply.status in (402, 429):
            raise self.quota(cause)
        if reply.status in (401, 403):
            raise self.refusal(cause)
        if reply.status != 200:
            raise self.failure(cause)
        if reply.data is None:
            raise self.failure("its reply is not a JSON object")
        return reply.data

    def quota(self, cause: str) -> QuotaExceeded:
        used_up = f"{self.name}'s quota or rate limit is used up ({self._safe(cause)})"
        return QuotaExceeded("; ".join(filter(None, (used_up, self.quota_remedy))))

    def refusal(self, cause: str) -> SearchRefused:
        return SearchRefused(f"{self.name} refused the search ({self._safe(cause)}); {self.remedy}")

    def failure(self, cause: str) -> SearchError:
        return SearchError(f"{self.name} failed ({self._safe(cause)})")

    def _safe(self, text: str) -> str:
        for secret in filter(None, (*self.key_header.values(), self.url.password)):
            text = text.replace(secret, "[hidden]")
        return " ".join(text.split())[:_LONGEST_DETAIL]

    def _client(self) -> httpx2.AsyncClient:
        try:
            return httpx2.AsyncClient(transport=transport_for(self.url, _tls()), timeout=None)
        except InputError as error:
            raise SearchError(f"{self.name} cannot be reached ({error})") from None

    async def _send(self, method: str, request: dict[str, Any]) -> Reply:
        # httpx2 logs each URL, so a login moves out of it. It follows no redirect with the key.
        login = (self.url.username, self.url.password) if self.url.userinfo else None
        url = self.url.copy_with(userinfo=b"")
        headers = {"User-Agent": user_agent(), "Accept": "application/json", **self.key_header}
        body = bytearray()
        async with (
            asyncio.timeout(_TIMEOUT),
            self._client() as client,
            client.stream(method, url, headers=headers, auth=login, **request) as response,
        ):
            async for piece in response.aiter_bytes():
                body += piece
                if len(body) > limits.MAX_PAGE_BYTES:
                    raise self.failure(f"its reply is {limits.over(limits.MAX_PAGE_BYTES)}")
        try:
            data = json.loads(body)
        except (ValueError, RecursionError):
            data = None
        return Reply(
            response.status_code, response.headers, data if isinstance(data, dict) else None
        )


@cache
def _tls() -> SSLContext:
    return httpx2.create_ssl_context()

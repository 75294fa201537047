"""One request at a time, as a page's download sees it: paced, timed, capped and retried."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from itertools import count

import httpx2

from namesakes import limits
from namesakes.pages import Capture
from namesakes.sources import retries
from namesakes.sources.download import Downloader, Unavailable
from namesakes.sources.download.guard import Guard
from namesakes.sources.download.origin import Origin
from namesakes.sources.download.pace import Pace
from namesakes.sources.identity import user_agent
from namesakes.sources.responses import READABLE, typed

_ROBOTS_BYTES = 512 * 1024
"""RFC 9309 asks that at least 500 KiB be read."""
_ACCEPT = "text/html,application/xhtml+xml,application/pdf;q=0.9,text/plain;q=0.8,*/*;q=0.1"


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx2.Headers
    body: bytes
    """Decompressed. Reading stops once it is past the cap, and never starts on other media."""


def origin_of(url: httpx2.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


class Session:
    def __init__(self, settings: Downloader) -> None:
        connections = asyncio.Semaphore(settings.connections)
        self.paces: dict[str, Pace] = defaultdict(lambda: Pace(settings.per_host, connections))
        self._timeout = settings.timeout
        self._guard = Guard(settings.resolver, settings.allow_private)
        self._origins: dict[str, Origin] = {}
        self._tls = httpx2.create_ssl_context()
        self._headers = {
            "User-Agent": user_agent(),
            "Accept": _ACCEPT,
            "Accept-Encoding": "gzip, deflate",
        }

    async def get(self, url: httpx2.URL, *, page: bool) -> Reply:
        """`page` is false for robots.txt, which is read whatever type it claims to be."""
        pace = self.paces[url.host]
        for attempt in count(1):
            last, wait = attempt == retries.ATTEMPTS, retries.backoff(attempt)
            try:
                async with pace.turn(self._timeout) as seconds, asyncio.timeout(seconds):
                    reply = await self._request(url, page)
            except TimeoutError:
                raise Unavailable("the site did not answer in time") from None
            except httpx2.DecodingError:
                raise Unavailable("the page's compression is damaged") from None
            except (httpx2.TransportError, OSError) as error:
                if "certificate" in str(error).lower():
                    raise Unavailable("the site's certificate is not valid") from None
                if last:
                    raise Unavailable("the connection failed") from None
            else:
                if reply.status not in retries.PASSING_STATUSES:
                    break
                asked = retries.retry_after(reply.headers)
                if asked is not None or reply.status == 429:
                    pace.pause(wait if asked is None else asked)
                    wait = 0
                if last:
                    break
            await asyncio.sleep(wait)
        return reply

    async def close(self) -> None:
        for origin in self._origins.values():
            await origin.close()

    async def _request(self, url: httpx2.URL, page: bool) -> Reply:
        cap = limits.MAX_PAGE_BYTES if page else _ROBOTS_BYTES
        key = origin_of(url)
        if key not in self._origins:
            self._origins[key] = Origin(url, self._guard, self._tls)
        body = bytearray()
        async with self._origins[key].get(url, self._headers) as response:
            media_type = typed(Capture(), response.headers.get("Content-Type", "")).media_type
            if response.is_success and (media_type in READABLE or not page):
                async for piece in response.aiter_bytes():
                    body += piece
                    if len(body) > cap:
                        break
        return Reply(response.status_code, response.headers, bytes(body[: cap + 1]))

"""Fetches many pages at once. Every step of a redirect is checked like the first."""

import asyncio
import re
from collections.abc import Sequence
from concurrent.futures import as_completed
from dataclasses import replace

import httpx2
from anyio.from_thread import start_blocking_portal
from protego import Protego

from namesakes import limits
from namesakes.pages import Capture
from namesakes.progress import track
from namesakes.sources.download import Downloader, Unavailable
from namesakes.sources.download.guard import web_url
from namesakes.sources.download.session import Reply, Session, origin_of
from namesakes.sources.identity import ROBOT_NAME
from namesakes.sources.responses import READABLE, status_problem, status_text, typed

_MOST_REDIRECTS = 10
_REDIRECTS = (301, 302, 303, 307, 308)
_AGENT = re.compile(r"(?i)(user[ -]?agent[ \t:]++)(\w++)(?![*\w])")


def fetch_all(settings: Downloader, captures: Sequence[Capture]) -> list[Capture]:
    crawl = _Crawl(settings)
    # The loop gets its own thread, so this also works where one is running, as in a notebook.
    with start_blocking_portal() as portal:
        futures = [portal.start_task_soon(crawl.fill, capture) for capture in captures]
        try:
            for _ in track(as_completed(futures), "Downloading", len(futures)):
                pass
            return [future.result() for future in futures]
        finally:
            for future in futures:
                future.cancel()
            portal.call(crawl.close)


def _set_apart(agent: re.Match[str]) -> str:
    """Protego matches by prefix, so it would take the rules for a robot called "name" as ours."""
    token = agent[2].lower()
    is_prefix = token != ROBOT_NAME and ROBOT_NAME.startswith(token)
    return f"{agent[1]}other-{token}" if is_prefix else agent[0]


class _Crawl:
    def __init__(self, settings: Downloader) -> None:
        self._session = Session(settings)
        self._robots: dict[str, asyncio.Task[Protego]] = {}
        self._size = 0

    async def fill(self, capture: Capture) -> Capture:
        try:
            return await self._fetched(capture)
        except Unavailable as reason:
            return replace(capture, problem=f"not downloaded: {reason}")

    async def close(self) -> None:
        for task in self._robots.values():
            task.cancel()
        await asyncio.gather(*self._robots.values(), return_exceptions=True)
        await self._session.close()

    async def _fetched(self, capture: Capture) -> Capture:
        url, reply = await self._follow(web_url(capture.url), page=True)
        if not 200 <= reply.status < 300:
            raise Unavailable(status_problem(reply.status))
        page = typed(capture, reply.headers.get("Content-Type", ""))
        if page.media_type not in READABLE:
            raise Unavailable(f"pages of type {page.media_type} cannot be read")
        if len(reply.body) > limits.MAX_PAGE_BYTES:
            raise Unavailable(limits.page_too_large())
        self._size += len(reply.body)
        if self._size > limits.MAX_ARCHIVE_BYTES:
            raise Unavailable(f"the downloads are {limits.over(limits.MAX_ARCHIVE_BYTES)} in all")
        return replace(page, url=str(url), body=reply.body, problem="")

    async def _follow(self, url: httpx2.URL, *, page: bool) -> tuple[httpx2.URL, Reply]:
        for _ in range(_MOST_REDIRECTS + 1):
            if page and not (await self._rules(url)).can_fetch(str(url), ROBOT_NAME):
                raise Unavailable("the site's robots.txt forbids it")
            reply = await self._session.get(url, page=page)
            if reply.status not in _REDIRECTS or "Location" not in reply.headers:
                return url, reply
            url = web_url(reply.headers["Location"], url)
        raise Unavailable(f"it redirects more than {_MOST_REDIRECTS} times")

    async def _rules(self, url: httpx2.URL) -> Protego:
        origin = origin_of(url)
        if origin not in self._robots:
            self._robots[origin] = asyncio.create_task(self._read_robots(httpx2.URL(origin)))
        return await asyncio.shield(self._robots[origin])

    async def _read_robots(self, origin: httpx2.URL) -> Protego:
        """By RFC 9309, a missing file allows everything, and an unreachable one nothing."""
        _, reply = await self._follow(origin.join("/robots.txt"), page=False)
        if reply.status >= 500 or reply.status == 429:
            raise Unavailable(f"the site's robots.txt is unreachable ({status_text(reply.status)})")
        rules = Protego.parse(_AGENT.sub(_set_apart, reply.body.decode("utf-8-sig", "replace")))
        pace = self._session.paces[origin.host]
        pace.crawl_delay = max(pace.crawl_delay, rules.crawl_delay(ROBOT_NAME) or 0)
        return rules

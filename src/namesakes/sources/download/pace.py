"""Takes turns at one host: few requests at once, the pauses that it asks for, and giving up."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from namesakes.sources.download import Unavailable
from namesakes.sources.retries import LONGEST_WAIT

_MOST_TIMEOUTS_IN_A_ROW = 4
_PATIENCE_AFTER_TIMEOUT = 0.25
_LONGEST_PAUSES = 60.0
"""Seconds, in all, that one host may keep a run waiting."""


class Pace:
    def __init__(self, at_once: int, connections: asyncio.Semaphore) -> None:
        """`connections` is shared by all hosts."""
        self._connections = connections
        self.crawl_delay = 0.0
        self._slots = asyncio.Semaphore(at_once)
        self._queue = asyncio.Lock()
        self._last_start = self._not_before = float("-inf")
        self._paused = 0.0
        self._timeouts = 0
        self._given_up = ""

    @asynccontextmanager
    async def turn(self, timeout: float) -> AsyncIterator[float]:
        """Gives the seconds allowed, which are fewer for a host whose last request timed out."""
        async with self._slots:
            async with self._queue:
                await self._take_connection()
            try:
                yield timeout * (_PATIENCE_AFTER_TIMEOUT if self._timeouts else 1)
            except TimeoutError:
                self._timeouts += 1
                if self._timeouts >= _MOST_TIMEOUTS_IN_A_ROW:
                    self._given_up = "the site stopped answering"
                raise
            finally:
                self._connections.release()
            self._timeouts = 0

    def pause(self, seconds: float) -> None:
        """Holds back every request to the host, not only the one that was told to wait."""
        if seconds > LONGEST_WAIT:
            self._given_up = f"the site asks for a wait of over {LONGEST_WAIT:g} s"
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    async def _take_connection(self) -> None:
        """Pauses are judged with the connection in hand, and sat out without it."""
        while not self._given_up:
            await self._connections.acquire()
            now = time.monotonic()
            wait = max(self._not_before, self._last_start + self.crawl_delay) - now
            if wait <= 0 and not self._given_up:
                self._last_start = now
                return
            self._connections.release()
            if self._given_up:
                break
            self._paused += wait
            if self._paused > _LONGEST_PAUSES:
                self._given_up = f"the site's pauses add up to over {_LONGEST_PAUSES:g} s"
            else:
                await asyncio.sleep(wait)
        raise Unavailable(self._given_up)

"""Reads something again once it is stale, with one read for all who are waiting."""

import asyncio
import time
from collections.abc import Awaitable, Callable


class Refresher:
    def __init__(self, read: Callable[[], Awaitable[None]], fresh_seconds: float) -> None:
        self._read = read
        self._fresh_seconds = fresh_seconds
        self._stale_at = 0.0
        self._reading: asyncio.Task[None] | None = None

    async def refresh_if_stale(self) -> None:
        if time.monotonic() >= self._stale_at:
            # Those who arrive meanwhile share the read, or its failure.
            if self._reading is None or self._reading.done():
                self._reading = asyncio.create_task(self._refresh())
            await asyncio.shield(self._reading)

    async def _refresh(self) -> None:
        await self._read()
        self._stale_at = time.monotonic() + self._fresh_seconds

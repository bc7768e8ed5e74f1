"""Lets only so many turns ask at once, so that a crowd waits here and misses no deadline."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


class Pacing:
    def __init__(self, places: int, patience: float) -> None:
        self._places = asyncio.Semaphore(places)
        self._patience = patience

    @property
    def is_full(self) -> bool:
        return self._places.locked()

    @asynccontextmanager
    async def in_turn(self) -> AsyncIterator[None]:
        """After `patience` seconds it goes on with no place, in case those ahead are stuck."""
        has_place = False
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                has_place = await self._places.acquire()
        try:
            yield
        finally:
            if has_place:
                self._places.release()

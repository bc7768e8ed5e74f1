"""Notices a Postgres that keeps its connections open and answers nothing.

No statement has a deadline, since an import's may be long and another may wait for its lock. So
when a connection has been in use for a while, the server is asked whether it is there at all.
"""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Protocol

import asyncpg

log = logging.getLogger(__name__)

_SUSPECT_SECONDS = 2
_ANSWER_SECONDS = 4


class Breakable(Protocol):
    def terminate(self) -> None: ...


class SilenceWatch:
    def __init__(self, url: str) -> None:
        self._url = url
        # Each connection that is in use, and since when. The oldest is first.
        self.in_use: dict[Breakable, float] = {}

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_SUSPECT_SECONDS)
            # Twice, because this process may have been the one that stood still.
            if self._is_waiting() and await self._is_silent() and await self._is_silent():
                log.warning("Postgres is silent, so %d connections are cut", len(self.in_use))
                for connection in list(self.in_use):
                    with suppress(asyncpg.InterfaceError):
                        connection.terminate()

    def _is_waiting(self) -> bool:
        now = time.monotonic()
        return now - next(iter(self.in_use.values()), now) > _SUSPECT_SECONDS

    async def _is_silent(self) -> bool:
        # A refusal is an answer too.
        with suppress(Exception):
            try:
                probe = await asyncpg.connect(self._url, timeout=_ANSWER_SECONDS)
            except TimeoutError:
                return True
            await probe.close(timeout=_ANSWER_SECONDS)
        return False

"""Bounds the jobs that wait in the outbox, for every account together."""

import asyncio
import time

from historian_database.outbox import Kind
from historian_database.pool import Database
from historian_gateway.admission.capacity import OverloadedError

_FRESH_SECONDS = 1
_RETRY_SECONDS = 10


class Backlog:
    """Counted once a second. In between, this gateway adds what it lets in."""

    def __init__(self, database: Database, kind: Kind, most: int, things: str) -> None:
        self._database = database
        self._kind = kind
        self._most = most
        self._things = things
        self._jobs = 0
        self._stale_at = 0.0
        self._counting: asyncio.Task[None] | None = None

    async def admit(self) -> None:
        if time.monotonic() >= self._stale_at:
            # Those who arrive meanwhile share the count, or its failure.
            if self._counting is None or self._counting.done():
                self._counting = asyncio.create_task(self._count())
            await asyncio.shield(self._counting)
        if self._jobs >= self._most:
            raise OverloadedError(self._things, _RETRY_SECONDS)
        self._jobs += 1

    async def _count(self) -> None:
        async with self._database.no_tenant() as connection:
            query = "SELECT count(*) FROM work.outbox WHERE kind = $1"
            self._jobs = await connection.fetchval(query, self._kind)
        self._stale_at = time.monotonic() + _FRESH_SECONDS

"""Which turns have not ended. One query serves every stream that is waiting for a model."""

import asyncio
import time
from functools import cache
from uuid import UUID

from historian_database import outbox
from historian_database.pool import Database

_FRESH_SECONDS = 0.4


class OpenTurns:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._ids: frozenset[UUID] = frozenset()
        self._read_at = 0.0
        self._reading: asyncio.Task[None] | None = None

    async def has(self, turn_id: UUID) -> bool:
        if time.monotonic() - self._read_at > _FRESH_SECONDS:
            if self._reading is None or self._reading.done():
                self._reading = asyncio.create_task(self._read())
            await asyncio.shield(self._reading)
        return turn_id in self._ids

    async def _read(self) -> None:
        async with self._database.no_tenant() as connection:
            self._ids = await outbox.open_jobs(connection, "turn")
        self._read_at = time.monotonic()


@cache
def open_turns(database: Database) -> OpenTurns:
    return OpenTurns(database)

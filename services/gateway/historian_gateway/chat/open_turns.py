"""Which turns have not ended. One query serves every stream that is waiting for a model."""

from functools import cache
from uuid import UUID

from historian_database import outbox
from historian_database.pool import Database
from historian_gateway.refresher import Refresher

_FRESH_SECONDS = 0.4


class OpenTurns:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._ids: frozenset[UUID] = frozenset()
        self._refresher = Refresher(self._read, _FRESH_SECONDS)

    async def has(self, turn_id: UUID) -> bool:
        await self._refresher.refresh_if_stale()
        return turn_id in self._ids

    async def _read(self) -> None:
        async with self._database.no_tenant() as connection:
            self._ids = await outbox.open_jobs(connection, "turn")


@cache
def open_turns(database: Database) -> OpenTurns:
    return OpenTurns(database)

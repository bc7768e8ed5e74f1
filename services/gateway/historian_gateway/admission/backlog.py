"""Bounds the jobs that wait in the outbox, for every account together."""

from historian_database.outbox import Kind
from historian_database.pool import Database
from historian_gateway.admission.capacity import OverloadedError
from historian_gateway.refresher import Refresher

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
        self._refresher = Refresher(self._count, _FRESH_SECONDS)

    async def admit(self) -> None:
        await self._refresher.refresh_if_stale()
        if self._jobs >= self._most:
            raise OverloadedError(self._things, _RETRY_SECONDS)
        self._jobs += 1

    async def _count(self) -> None:
        async with self._database.no_tenant() as connection:
            query = "SELECT count(*) FROM work.outbox WHERE kind = $1"
            self._jobs = await connection.fetchval(query, self._kind)

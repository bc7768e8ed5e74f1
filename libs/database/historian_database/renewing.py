"""Renews all the leases that a worker holds, in one statement however many they are."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from historian_database.pool import Database, DatabaseDownError

log = logging.getLogger(__name__)
OnRenewal = Callable[[bool], Awaitable[None]]

# A locked row is being finished or withdrawn, and waiting for it would hold up the rest.
_RENEW = """
WITH held AS (
  SELECT id, stop_requested FROM work.outbox
  JOIN unnest($1::uuid[], $2::int[]) mine (id, attempt) USING (id, attempt)),
renewed AS (
  UPDATE work.outbox SET leased_until = now() + make_interval(secs => $3) WHERE id IN (
    SELECT id FROM work.outbox o
    JOIN unnest($1::uuid[], $2::int[]) mine (id, attempt) USING (id, attempt)
    FOR UPDATE OF o SKIP LOCKED))
SELECT id FROM held WHERE NOT stop_requested"""


class Renewer:
    def __init__(self, database: Database, lease_seconds: float) -> None:
        self._database = database
        self._lease_seconds = lease_seconds
        self._held: dict[tuple[UUID, int], OnRenewal | None] = {}
        self._task: asyncio.Task[None] | None = None

    @contextmanager
    def holding(self, job_id: UUID, attempt: int, on_renewal: OnRenewal | None) -> Iterator[None]:
        self._held[job_id, attempt] = on_renewal
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep())
        try:
            yield
        finally:
            del self._held[job_id, attempt]

    async def _keep(self) -> None:
        while self._held:
            await asyncio.sleep(self._lease_seconds / 4)
            try:
                with suppress(DatabaseDownError):
                    await self._renew(list(self._held))
            except Exception:
                log.exception("the leases were not renewed")

    async def _renew(self, leases: list[tuple[UUID, int]]) -> None:
        if not leases:
            return
        ids, attempts = zip(*leases, strict=True)
        async with self._database.no_tenant() as connection:
            rows = await connection.fetch(_RENEW, ids, attempts, self._lease_seconds)
        wanted = {row["id"] for row in rows}
        for lease in leases:
            if on_renewal := self._held.get(lease):
                await on_renewal(lease[0] in wanted)

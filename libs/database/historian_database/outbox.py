"""Work is a row here first and a message second, so nothing accepted is lost.

A worker leases a job and renews the lease while it works. Each lease is a numbered attempt, and
only the latest attempt can finish, so a frozen worker that wakes up can't write a second result.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args
from uuid import UUID

import asyncpg

from historian_contracts.base import Tenant
from historian_contracts.messages import Job
from historian_database.pool import Connection, Database, DatabaseDownError
from historian_database.renewing import Renewer
from historian_telemetry import tracing

log = logging.getLogger(__name__)
Kind = Literal["turn", "import", "episode", "unindex"]

MAX_ATTEMPTS = 3
_SWEEP_SECONDS = 1
_RESEND_SECONDS = 3
# A long queue takes long to reach a job, and copies of it would only make the queue longer.
_SECONDS_PER_WAITING_JOB = 0.05
_LONGEST_RESEND_SECONDS = 30


class SupersededError(Exception):
    """The job was withdrawn, or a later attempt has it."""


@dataclass(frozen=True)
class Lease:
    job: Job
    attempt: int
    lane: UUID


@dataclass(frozen=True)
class Backlog:
    waiting: int
    running: int


async def enqueue(connection: Connection, kind: Kind, job: Job, lane: UUID) -> None:
    await connection.execute(
        "INSERT INTO work.outbox (id, kind, record_id, account_id, lane, trace)"
        " VALUES ($1, $2, $3, $4, $5, $6)",
        job.id,
        kind,
        job.tenant.record_id,
        job.tenant.account_id,
        lane,
        tracing.traceparent(),
    )


async def ask_to_stop(connection: Connection, job_id: UUID) -> None:
    """Its worker hears of it at the next renewal."""
    await connection.execute(
        "UPDATE work.outbox SET stop_requested = true"
        " WHERE id = $1 AND record_id = tenancy.record_id() AND account_id = tenancy.account_id()",
        job_id,
    )


async def open_jobs(connection: Connection, kind: Kind) -> frozenset[UUID]:
    query = "SELECT ARRAY(SELECT id FROM work.outbox WHERE kind = $1)"
    return frozenset(await connection.fetchval(query, kind))


async def backlogs(connection: Connection) -> dict[Kind, Backlog]:
    rows = await connection.fetch(
        """SELECT kind, count(*) FILTER (WHERE leased_until < now()) AS waiting,
                        count(*) FILTER (WHERE leased_until >= now()) AS running
           FROM work.outbox GROUP BY kind"""
    )
    found = {row["kind"]: Backlog(row["waiting"], row["running"]) for row in rows}
    return {kind: found.get(kind, Backlog(0, 0)) for kind in get_args(Kind)}


async def withdraw(connection: Connection, job_ids: list[UUID]) -> None:
    await connection.execute(
        "DELETE FROM work.outbox WHERE id = ANY($1) AND record_id = tenancy.record_id()", job_ids
    )


@dataclass(frozen=True)
class Outbox:
    """The worker's side. `send` puts a job on the bus."""

    database: Database
    kind: Kind
    lease_seconds: float
    send: Callable[[Job], Awaitable[None]]

    async def claim(self, connection: Connection, job: Job) -> Lease | None:
        """None if the job has ended, is leased, or must wait for an earlier one in its lane."""
        row = await connection.fetchrow(
            """UPDATE work.outbox o
               SET attempt = attempt + 1, leased_until = now() + make_interval(secs => $2)
               WHERE id = $1 AND leased_until < now() AND NOT EXISTS (
                 SELECT FROM work.outbox WHERE lane = o.lane AND position < o.position)
               RETURNING attempt, lane""",
            job.id,
            self.lease_seconds,
        )
        return Lease(job, row["attempt"], row["lane"]) if row else None

    async def renew(self, connection: Connection, lease: Lease) -> bool:
        renewed = await connection.fetchval(
            "UPDATE work.outbox SET leased_until = now() + make_interval(secs => $3)"
            " WHERE id = $1 AND attempt = $2 RETURNING true",
            lease.job.id,
            lease.attempt,
            self.lease_seconds,
        )
        return bool(renewed)

    @asynccontextmanager
    async def holding(
        self, lease: Lease, on_renewal: Callable[[bool], Awaitable[None]] | None = None
    ) -> AsyncIterator[None]:
        """Keeps the lease, telling `on_renewal` each time whether the work should go on."""
        with self._renewer.holding(lease.job.id, lease.attempt, on_renewal):
            yield

    @cached_property
    def _renewer(self) -> Renewer:
        return Renewer(self.database, self.lease_seconds)

    async def finish(self, connection: Connection, lease: Lease) -> None:
        """Call in the transaction that writes the result."""
        if not await connection.fetchval(
            "DELETE FROM work.outbox WHERE id = $1 AND attempt = $2 RETURNING true",
            lease.job.id,
            lease.attempt,
        ):
            raise SupersededError

    async def send_next(self, lease: Lease) -> None:
        async with self.database.no_tenant() as connection:
            row = await connection.fetchrow(
                "SELECT id, record_id, account_id, trace FROM work.outbox"
                " WHERE lane = $1 ORDER BY position LIMIT 1",
                lease.lane,
            )
        if row:
            await self.send(_job(row))

    @asynccontextmanager
    async def sweeping(self) -> AsyncIterator[None]:
        """Meanwhile, sends again each job that no one is working on."""
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeper.cancel()

    async def _sweep(self) -> None:
        while True:
            try:
                for row in await self._overdue():
                    await self.send(_job(row))
            except DatabaseDownError:
                log.warning("can't sweep: Postgres is not reachable")
            except Exception:
                log.exception("the sweep failed")
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _overdue(self) -> list[asyncpg.Record]:
        async with self.database.no_tenant() as connection:
            return await connection.fetch(
                """WITH waiting AS MATERIALIZED (
                     SELECT id, lane, position, attempt, sent_at FROM work.outbox
                     WHERE kind = $1 AND leased_until < now())
                   UPDATE work.outbox SET sent_at = now() WHERE id IN (
                     SELECT id FROM work.outbox WHERE id IN (
                       SELECT id FROM waiting w
                       WHERE sent_at < now() - make_interval(secs => CASE
                           WHEN attempt > 0 THEN $2::float
                           ELSE least($4::float, $2 + $3::float * (SELECT count(*) FROM waiting))
                           END)
                         AND NOT EXISTS (
                           SELECT FROM work.outbox WHERE lane = w.lane AND position < w.position)
                       ORDER BY position LIMIT 500)
                     FOR UPDATE SKIP LOCKED)
                   RETURNING id, record_id, account_id, trace""",
                self.kind,
                _RESEND_SECONDS,
                # Where no job is leased, nothing but the sweep may ever send one.
                _SECONDS_PER_WAITING_JOB if self.lease_seconds else 0,
                _LONGEST_RESEND_SECONDS,
            )


def _job(row: asyncpg.Record) -> Job:
    tenant = Tenant(record_id=row["record_id"], account_id=row["account_id"])
    return Job(id=row["id"], tenant=tenant, trace=row["trace"])

"""The msp-archive service."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import asyncpg

from historian_archive import store
from historian_archive.appending import append_batch
from historian_bus import subjects
from historian_bus.environment import required
from historian_bus.service import Service
from historian_contracts.episodes import ForTenant, Verification
from historian_contracts.messages import Done, Job
from historian_database.outbox import Outbox
from historian_database.pool import Database
from historian_episodes import exporting, keys
from historian_episodes.verification import Verifier


class MspArchive(Service):
    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._key = keys.read_signing_key(Path(required("HISTORIAN_SIGNING_KEY_FILE")))
        former = os.environ.get("HISTORIAN_FORMER_KEYS", "").replace(",", " ").split()
        own = keys.fingerprint(self._key.public_key())
        self._trusted = {own, *map(keys.named_fingerprint, former)}
        url, role = required("HISTORIAN_DATABASE_URL"), self.bus.interface.database_role
        async with Database.open(url, role, size=8) as self._database:
            send = partial(self.bus.publish, subjects.EPISODES)
            # The chain's lock keeps replicas apart, so no job is leased, and none is given up on.
            async with Outbox(self._database, "episode", 0, send).sweeping():
                yield

    async def archive(self, job: Job) -> None:
        async with self._database.no_tenant() as connection:
            # The first job of a backlog archives all of it.
            if not await store.is_open(connection, job):
                return
        # The account may have been deleted since.
        with suppress(asyncpg.ForeignKeyViolationError):
            await self.settle(ForTenant(tenant=job.tenant))
        async with self._database.transaction(job.tenant) as connection:
            await store.close(connection, job)

    async def settle(self, request: ForTenant) -> Done:
        after: int | None = 0
        while after is not None:
            async with self._database.transaction(request.tenant) as connection:
                batch = await append_batch(connection, request.tenant, self._key, after)
            if batch.changed:
                await self.bus.publish(subjects.ARCHIVED, request)
            after = batch.next_after
        return Done()

    async def verify(self, request: ForTenant) -> Verification:
        verifier = Verifier(self._trusted, request.tenant)
        settle = partial(self.settle, request)
        async with exporting.settled_snapshot(self._database, request.tenant, settle) as connection:
            async for line in exporting.episode_lines(connection):
                verifier.add(line)
            head = await exporting.head_line(connection)
        return verifier.finish(head).verification()

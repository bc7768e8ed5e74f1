"""The memory service."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path

from historian_bus import subjects
from historian_bus.environment import required
from historian_bus.service import Service
from historian_contracts.episodes import ForTenant
from historian_contracts.messages import Done, Job
from historian_contracts.recall import Candidates, DeepRecall, QuickRecall, ReadAhead, Recalled
from historian_database.outbox import Outbox, SupersededError
from historian_database.pool import Database
from historian_memory.deep import deep_recall
from historian_memory.following import Follower
from historian_memory.index import Index
from historian_memory.model_supply import ModelSupply
from historian_memory.quick import quick_recall

# How long a recall waits for the index. Whoever asked gives up after about 2 s.
_PATIENCE_SECONDS = 1.0
_LEASE_SECONDS = 6


class Memory(Service):
    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        url, role = required("HISTORIAN_DATABASE_URL"), self.bus.interface.database_role
        with closing(_open_index()) as self._index:
            async with Database.open(url, role, size=6) as self._database:
                self._models = ModelSupply()
                self._follower = Follower(self._database, self._index, self._models)
                send = partial(self.bus.publish, subjects.FORGOTTEN)
                self._outbox = Outbox(self._database, "unindex", _LEASE_SECONDS, send)
                try:
                    async with self._outbox.sweeping():
                        yield
                finally:
                    await self._follower.stop()

    async def read_ahead(self, coming: ReadAhead) -> Done:
        if embedder := self._models.embedder:
            await asyncio.to_thread(embedder.read_ahead, coming.text)
        return Done()

    async def recall_quickly(self, cue: QuickRecall) -> Candidates:
        complete = await self._follower.make_whole(cue.tenant, _PATIENCE_SECONDS)
        found = await asyncio.to_thread(quick_recall, self._index, self._models.embedder, cue)
        return found.model_copy(update={"complete": complete})

    async def recall_deeply(self, ask: DeepRecall) -> Recalled:
        return await asyncio.to_thread(deep_recall, self._index, ask)

    async def index_now(self, request: ForTenant) -> Done:
        await self._follower.make_whole(request.tenant)
        return Done()

    async def hear_archived(self, news: ForTenant) -> None:
        await self._follower.catch_up(news.tenant)

    async def unindex(self, job: Job) -> None:
        async with self._database.transaction(job.tenant) as connection:
            lease = await self._outbox.claim(connection, job)
        if lease is None:
            return
        async with self._outbox.holding(lease):
            await self._follower.catch_up(job.tenant)
        with suppress(SupersededError):
            async with self._database.transaction(job.tenant) as connection:
                await self._outbox.finish(connection, lease)


def _open_index() -> Index:
    if url := os.environ.get("HISTORIAN_QDRANT_URL", "").strip():
        from historian_memory.index.server import connect

        return connect(url, os.environ.get("HISTORIAN_QDRANT_API_KEY") or None)
    from historian_memory.index.embedded import EmbeddedIndex

    return EmbeddedIndex(Path(required("HISTORIAN_INDEX_DIR")))

"""Keeps the index up with the archive, one tenant at a time."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from functools import partial
from typing import Any, TypeVar
from uuid import UUID
from weakref import WeakValueDictionary

from historian_contracts.base import Tenant
from historian_database.pool import Connection, Database
from historian_episodes import reading
from historian_episodes.reading import Kept
from historian_memory import indexing
from historian_memory.embedding import Embedder
from historian_memory.index import Index, Vector, Where, key_of
from historian_memory.indexing import Bookmark
from historian_memory.model_supply import ModelSupply

log = logging.getLogger(__name__)
Result = TypeVar("Result")

_BATCH, _EMBEDDING_BATCH = 64, 32
# Changes with no more text than this are embedded at once, and others in the background.
_AT_ONCE_CHARACTERS = 3_000
_FLUSH_SECONDS = 20


class Follower:
    def __init__(self, database: Database, index: Index, models: ModelSupply) -> None:
        self._database, self._index, self._models = database, index, models
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._counted: set[str] = set()
        self._filling: dict[str, asyncio.Task[None]] = {}
        # However many people need it, embedding in the background takes one core.
        self._embedding = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._written = asyncio.Event()
        self.start(models.run())
        self.start(self._flush_after_writes())

    def start(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        """Runs it until it ends or the service does, whoever has stopped waiting."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def make_whole(self, tenant: Tenant, seconds: float | None = None) -> bool:
        """Whether the index is whole by then. If it is not, the work goes on."""
        task = self.start(self._make_whole(tenant))
        await asyncio.wait([task], timeout=seconds)
        return task.done() and task.result()

    async def catch_up(self, tenant: Tenant) -> int:
        """Afterwards every episode is found by its words, and no forgotten one at all.

        Gives how many still lack their meaning, counting no further than a batch.
        """
        key = key_of(tenant)
        async with self._lock(key):
            bookmark, pending = await asyncio.to_thread(self._look, key)
            while True:
                async with self._database.snapshot(tenant) as connection:
                    changes = await _changes_after(connection, bookmark)
                if changes is None:
                    log.warning("a chain was erased or has gone back, so its index is cleared")
                    await asyncio.to_thread(indexing.clear, self._index, key)
                    # The flush sweeps the removed points out of the index's files.
                    self._written.set()
                    bookmark, pending = Bookmark(), 0
                    continue
                if changes:
                    bookmark, pending = await asyncio.to_thread(self._apply, key, bookmark, changes)
                    self._written.set()
                if len(changes) < _BATCH:
                    break
            if pending and key not in self._filling:
                self._filling[key] = self.start(self._fill(tenant))
            return pending

    async def _make_whole(self, tenant: Tenant) -> bool:
        had_model = self._models.embedder is not None
        pending = await self.catch_up(tenant)
        await self._models.settled()
        if not self._models.embedder:
            return True
        if not had_model:
            pending = await self.catch_up(tenant)
        # A long wait would end at the deadline anyway, and slow each turn until the work is done.
        if pending >= _BATCH:
            return False
        if filling := self._filling.get(key_of(tenant)):
            await asyncio.shield(filling)
        return True

    def _look(self, key: str) -> tuple[Bookmark, int]:
        bookmark, embedder = indexing.bookmark_of(self._index, key), self._models.embedder
        is_stale = bookmark.format != indexing.current_format()
        is_stale |= bool(embedder and not bookmark.suits(embedder.name))
        # A crash may have kept the bookmark and lost points. Counting is slow, so it is done once.
        if key not in self._counted:
            is_stale |= self._index.count(Where(key)) != bookmark.points
            self._counted.add(key)
        if is_stale and (bookmark.revision or self._index.read(Where(key), 1)):
            indexing.clear(self._index, key)
            bookmark = Bookmark()
        return bookmark, len(indexing.pending(self._index, key, _BATCH))

    def _apply(self, key: str, bookmark: Bookmark, changes: list[Kept]) -> tuple[Bookmark, int]:
        if indexing.bookmark_of(self._index, key).revision < bookmark.revision:
            raise OSError("the index was set back while it was being written")
        meanings, embedder = {}, self._models.embedder
        size = sum(len(change.episode.user_text) for change in changes if change.episode)
        is_small = size <= _AT_ONCE_CHARACTERS and len(changes) <= _EMBEDDING_BATCH
        if embedder and is_small and bookmark.suits(embedder.name):
            meanings, bookmark = _embed(embedder, changes), bookmark._replace(model=embedder.name)
        bookmark = indexing.apply(self._index, key, bookmark, changes, meanings)
        return bookmark, len(indexing.pending(self._index, key, _BATCH))

    async def _fill(self, tenant: Tenant) -> None:
        try:
            embedder = await self._models.arrival()
            # The vectors that are there may be another model's.
            await self.catch_up(tenant)
            while await self._fill_some(tenant, embedder):
                self._written.set()
        finally:
            del self._filling[key_of(tenant)]

    async def _fill_some(self, tenant: Tenant, embedder: Embedder) -> bool:
        key = key_of(tenant)
        async with self._lock(key):
            ids = await asyncio.to_thread(indexing.pending, self._index, key, _EMBEDDING_BATCH)
        if not ids:
            return False
        async with self._database.snapshot(tenant) as connection:
            found = await reading.fetch(connection, ids)
        async with self._embedding:
            meanings = await asyncio.to_thread(_embed, embedder, list(found.values()))
        # One that the archive no longer has is for `catch_up` to remove.
        if meanings:
            async with self._lock(key):
                write = partial(indexing.add_meanings, self._index, key, meanings, embedder.name)
                await asyncio.to_thread(write)
        return bool(meanings)

    async def _flush_after_writes(self) -> None:
        """Writes are logged at once. A flush only shortens the next start, and stalls recall."""
        while await self._written.wait():
            await asyncio.sleep(_FLUSH_SECONDS)
            self._written.clear()
            try:
                await asyncio.to_thread(self._index.flush)
            except Exception:
                log.exception("can't flush the index")

    def _lock(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("indexing failed", exc_info=error)


async def _changes_after(connection: Connection, bookmark: Bookmark) -> list[Kept] | None:
    """None if the bookmark is not in this archive's past, as after a restore.

    A restored archive can reach the same revision again, so the bookmark's own change is read too.
    """
    if not bookmark.revision:
        return await reading.changes(connection, 0, _BATCH)
    changes = await reading.changes(connection, bookmark.revision - 1, _BATCH + 1)
    last = UUID(bookmark.episode_id)
    if not changes:
        return None
    if changes[0].revision == bookmark.revision:
        return changes[1:] if changes[0].id == last else None
    # That episode has changed again, if it is here at all.
    kept = (await reading.fetch(connection, [last])).get(last)
    if kept:
        return changes if kept.revision > bookmark.revision else None
    return changes if await reading.forgotten_among(connection, [last]) else None


def _embed(embedder: Embedder, episodes: Sequence[Kept]) -> dict[UUID, list[Vector]]:
    return embedder.episodes([kept.episode for kept in episodes if kept.episode])

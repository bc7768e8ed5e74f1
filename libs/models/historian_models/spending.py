"""Keeps each account's tokens and turns in Postgres. They are written in batches, off any turn."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from typing import Literal
from uuid import UUID

from historian_contracts.base import Tenant
from historian_contracts.settings import ProviderName
from historian_database.pool import Database, DatabaseDownError
from historian_models.metering import metered_by
from historian_models.quotas import Quotas, TokenLimitError, is_hosted, refusal_now

log = logging.getLogger(__name__)
_Column = Literal["tokens", "local_tokens", "turns"]

_COLUMNS: tuple[_Column, ...] = ("tokens", "local_tokens", "turns")
_BATCH_SECONDS = 0.5
_LAST_WRITE_SECONDS = 3


class Spending:
    def __init__(self, database: Database, quotas: Quotas) -> None:
        self.quotas = quotas
        self._database = database
        self._unwritten: Counter[tuple[UUID, _Column]] = Counter()
        self._has_news = asyncio.Event()
        self._writing = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, database: Database) -> AsyncIterator["Spending"]:
        spending = cls(database, Quotas.from_environment())
        writer = asyncio.create_task(spending._keep_writing())
        try:
            yield spending
        finally:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LAST_WRITE_SECONDS):
                    await spending._write()
            writer.cancel()

    def charged_to(self, account_id: UUID) -> AbstractContextManager[None]:
        def meter(provider: ProviderName, tokens: int) -> None:
            self._add(account_id, "tokens" if is_hosted(provider) else "local_tokens", tokens)

        return metered_by(meter)

    def count_turn(self, account_id: UUID) -> None:
        self._add(account_id, "turns", 1)

    async def refusal(self, tenant: Tenant) -> TokenLimitError | None:
        async with self._database.snapshot(tenant) as connection:
            return await refusal_now(connection, self.quotas)

    def _add(self, account_id: UUID, column: _Column, amount: int) -> None:
        self._unwritten[account_id, column] += amount
        self._has_news.set()

    async def _keep_writing(self) -> None:
        while True:
            await self._has_news.wait()
            await asyncio.sleep(_BATCH_SECONDS)
            await self._write()

    async def _write(self) -> None:
        """What can't be written stays for the next batch."""
        async with self._writing:
            if not (batch := self._unwritten.copy()):
                return self._has_news.clear()
            ids = list({account_id for account_id, _ in batch})
            columns = [[batch[each, column] for each in ids] for column in _COLUMNS]
            try:
                async with self._database.no_tenant() as connection:
                    await connection.execute("SELECT usage.add($1, $2, $3, $4)", ids, *columns)
            except DatabaseDownError:
                log.warning("can't write usage yet: Postgres is not reachable")
            except Exception:
                log.exception("writing usage failed")
            else:
                self._unwritten -= batch

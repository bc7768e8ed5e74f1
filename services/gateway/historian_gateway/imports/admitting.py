"""Whether a file may be sent, which is settled before any of it is read."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Request

from historian_contracts.errors import HistorianError
from historian_database.pool import Connection
from historian_gateway.accounts.caller import Caller
from historian_gateway.usage.storage import confirm_room, require_room

_RETRY_SECONDS = 30
# A large file keeps its connection for minutes, and other requests need the rest of the pool.
_storing = asyncio.Semaphore(8)


async def admit_file(request: Request, caller: Caller) -> None:
    await caller.backend.load.open_upload(request, caller.tenant.account_id)
    await require_room(caller, int(request.headers.get("content-length", 0)))
    await admit_job(caller)


async def admit_job(caller: Caller) -> None:
    """An account has a share of the backlog, so that it can't fill it for everyone."""
    policy = caller.backend.policy
    if policy.quotas.are_on:
        async with caller.transaction() as connection:
            waiting = await connection.fetchval("SELECT usage.pending('import')")
        if waiting >= (most := policy.bounds.account_imports):
            message = f"The limit is {most:,} files waiting to be read. Try again once some are."
            raise HistorianError(message, "rate_limited", 429, _RETRY_SECONDS)
    await caller.backend.load.imports.admit()


@asynccontextmanager
async def storing(caller: Caller) -> AsyncIterator[Connection]:
    """The transaction that stores a file. It is undone if the file does not fit."""
    async with _storing, caller.transaction() as connection:
        yield connection
        await confirm_room(connection, caller)

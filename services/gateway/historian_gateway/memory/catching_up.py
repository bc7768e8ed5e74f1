"""Asking the other services to catch up with what the gateway has committed."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING
from uuid import UUID

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_contracts.base import Model
from historian_contracts.episodes import DropContexts, ForTenant
from historian_contracts.messages import Done
from historian_episodes import reading

if TYPE_CHECKING:
    from historian_gateway.accounts.caller import Caller

_SECONDS = 2
# The first note may wait for the embedding model to load.
_INDEX_SECONDS = 10


async def settle(caller: Caller, seconds: float = _SECONDS) -> bool:
    """False if the archive did not answer. Its sweeper then does the work when it is back."""
    return await _ask(caller, subjects.SETTLE, ForTenant(tenant=caller.tenant), seconds)


async def settle_if_pending(caller: Caller, episode_id: UUID | None = None) -> None:
    async with caller.transaction() as connection:
        is_pending = await reading.is_pending(connection, episode_id)
    if is_pending:
        await settle(caller)


async def index(caller: Caller, seconds: float = _INDEX_SECONDS) -> bool:
    return await _ask(caller, subjects.INDEX, ForTenant(tenant=caller.tenant), seconds)


async def announce_forgetting(caller: Caller, turn_ids: Sequence[UUID]) -> None:
    await asyncio.gather(settle(caller), drop_copies(caller, turn_ids))


async def drop_copies(caller: Caller, turn_ids: Sequence[UUID]) -> None:
    """Of what was erased: in the index, and in these turns' predictions and streams."""
    drops = DropContexts.in_batches(caller.tenant, turn_ids)
    await asyncio.gather(
        index(caller, _SECONDS),
        *(_ask(caller, subjects.DROP_CONTEXTS, drop, _SECONDS) for drop in drops),
    )


async def _ask(caller: Caller, subject: str, message: Model, seconds: float) -> bool:
    try:
        await caller.backend.bus.request(subject, message, Done, seconds)
    except BusError:
        return False
    return True

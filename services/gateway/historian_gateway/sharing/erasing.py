"""Erases a share, a record or an account: in Postgres at once, then wherever copies are."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_contracts.base import Tenant
from historian_contracts.messages import CancelTurn
from historian_database.pool import Connection
from historian_episodes import writing as chain
from historian_gateway.accounts.caller import Caller
from historian_gateway.memory import catching_up
from historian_record.store import erasing
from historian_record.store.erasing import Erased as Erased
from historian_record.store.erasing import stop_files as stop_files


async def end_share(connection: Connection, guest: Tenant) -> Erased:
    return await erasing.end_share(connection, guest, chain.lock)


async def delete_record(connection: Connection, owner: Tenant) -> list[Erased]:
    return await erasing.delete_record(connection, owner, chain.lock)


async def delete_account(connection: Connection, caller: Tenant) -> list[Erased]:
    return await erasing.delete_account(connection, caller, chain.lock)


async def announce(caller: Caller, erased: Sequence[Erased]) -> None:
    """After the commit. If no one hears, the index has its job, and the other copies expire."""
    with suppress(BusError):
        for turn_id in (turn_id for each in erased for turn_id in each.running_turns):
            await caller.backend.bus.publish(subjects.CANCEL_TURN, CancelTurn(turn_id=turn_id))
    await asyncio.gather(
        *(
            catching_up.drop_copies(replace(caller, tenant=each.tenant), each.recent_turns)
            for each in erased
        )
    )

"""The storage quota. What goes into a record is charged to its owner, whoever sends it."""

import time
from uuid import UUID

from fastapi import Depends, Request

from historian_contracts.errors import HistorianError
from historian_contracts.limits import MEGABYTE
from historian_database.pool import Connection
from historian_gateway.accounts.caller import Caller, SignedIn

# Measuring reads every event's row, so what was found free is drawn on for this long.
_FRESH_SECONDS = 10
# An account that is full can still correct a value, or make an event private.
_SMALL_EDIT_BYTES = 4096


async def require_room(caller: Caller, size: int, *, is_own: bool = False) -> None:
    """In the record that the caller picked, or with `is_own` in their own account."""
    if not caller.backend.policy.quotas.are_on:
        return
    room, now = caller.backend.room, time.monotonic()
    key = caller.tenant.account_id if is_own else caller.tenant.record_id
    _forget_stale(room, now)
    free, stale_at = room.get(key, (-1, now))
    if size > free or stale_at <= now:
        room.pop(key, None)
        async with caller.transaction() as connection:
            free = await _free(connection, caller, size, is_own=is_own)
        stale_at = now + _FRESH_SECONDS
    room[key] = free - size, stale_at


async def confirm_room(connection: Connection, caller: Caller) -> None:
    """Last in the transaction that stores a file, so that files sent at once can't all fit."""
    if caller.backend.policy.quotas.are_on:
        await connection.execute(
            """SELECT pg_advisory_xact_lock(hashtext('historian.storage'),
                                            hashtext(account_id::text))
               FROM record.members WHERE record_id = tenancy.record_id() AND role = 'owner'"""
        )
        await _free(connection, caller, 0, is_own=False)


async def _free(connection: Connection, caller: Caller, wanted: int, *, is_own: bool) -> float:
    measure = "own_storage" if is_own else "owners_storage"
    (row,) = await connection.fetch(f"SELECT * FROM usage.{measure}()")
    limit = caller.backend.policy.quotas.storage_bytes(row["quota_mb"])
    if limit is None:
        return float("inf")
    free: int = limit - row["files"] - row["events"]
    if wanted <= free:
        return free
    if is_own or caller.access.role == "owner":
        message = (
            f"This would take your account past its {limit // MEGABYTE:,} MB of storage, so it was "
            "not saved. Delete files that you don't need, or ask the operator for more room."
        )
    else:
        message = "The record's owner has no room left for this, so it was not saved. Tell them."
    raise HistorianError(message, "storage_full", 413)


def _forget_stale(room: dict[UUID, tuple[float, float]], now: float) -> None:
    while room and room[oldest := next(iter(room))][1] <= now:
        del room[oldest]


async def _owners_room(request: Request, caller: SignedIn) -> None:
    size = len(await request.body())
    if request.method == "POST" or size > _SMALL_EDIT_BYTES:
        await require_room(caller, size)


async def _own_room(request: Request, caller: SignedIn) -> None:
    await require_room(caller, len(await request.body()), is_own=True)


ROOM_FOR_EVENT = ROOM_FOR_PROFILE = (Depends(_owners_room),)
ROOM_FOR_RECORD = ROOM_FOR_NOTE = (Depends(_own_room),)

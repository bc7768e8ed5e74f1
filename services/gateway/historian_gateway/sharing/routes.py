"""The routes of records and their shares."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal
from uuid import UUID, uuid4

from fastapi import APIRouter
from pydantic import Field

from historian_contracts.addresses import Email
from historian_contracts.base import Input, Name, Tenant
from historian_contracts.errors import HistorianError, NotFoundError
from historian_contracts.profile import Profile
from historian_database.pool import Connection
from historian_gateway.accounts import store as accounts
from historian_gateway.accounts.caller import Caller, InPerson, SignedIn
from historian_gateway.sharing import erasing, store
from historian_gateway.sharing.store import Record, Share
from historian_gateway.usage.storage import ROOM_FOR_RECORD
from historian_record.store.members import admit
from historian_record.store.writing import create_record, save_profile

router = APIRouter(prefix="/api/records", tags=["records"])

# Sharing tells whether an address has an account.
_SHARES_PER_MINUTE = 20


class NewRecord(Profile):
    """Any of the profile's fields may come with it."""

    name: Name | None = Field(None, description='Such as "Mum". Else the `displayName`.')


class RecordName(Input):
    name: Name


class NewShare(Input):
    email: Email
    role: Literal["read", "edit"]


@router.get("")
async def list_records(caller: SignedIn) -> dict[str, list[Record]]:
    """Yours, and those shared with you. Your own comes first."""
    async with caller.transaction() as connection:
        return {"data": await store.records(connection)}


@router.post("", status_code=201, dependencies=ROOM_FOR_RECORD)
async def add_record(given: NewRecord, caller: SignedIn) -> Record:
    """An empty record that you own. Send its id as X-Record to use it."""
    if not given.name and not (given.display_name or "").strip():
        raise HistorianError("name: say whose record it is")
    tenant = Tenant(record_id=uuid4(), account_id=caller.tenant.account_id)
    async with caller.backend.database.transaction(tenant) as connection:
        account = await accounts.hold(connection)
        await create_record(connection)
        await admit(connection, tenant.account_id, account["email"], "owner")
        await save_profile(connection, Profile.model_validate(given.model_dump(exclude={"name"})))
        if given.name:
            await store.rename(connection, given.name)
        return await store.record(connection, tenant.record_id)


@router.get("/{record_id}")
async def get_record(record_id: UUID, caller: SignedIn) -> Record:
    async with _opened(caller, record_id) as (_, record):
        return record


@router.patch("/{record_id}")
async def rename_record(record_id: UUID, given: RecordName, caller: SignedIn) -> Record:
    async with _opened(caller, record_id) as (connection, record):
        _only_its_owner(record, "rename it")
        await store.rename(connection, given.name)
        return await store.record(connection, record_id)


@router.delete("/{record_id}", status_code=204)
async def delete_record(record_id: UUID, caller: InPerson) -> None:
    """Erases it with its originals, and everyone's conversations and memories on it."""
    async with _opened(caller, record_id) as (connection, record):
        _only_its_owner(record, "delete it")
        if record.is_default:
            message = "An account's own record is deleted with it, by DELETE /api/account."
            raise HistorianError(message, "own_record", 409)
        owner = Tenant(record_id=record_id, account_id=record.owner.id)
        erased = await erasing.delete_record(connection, owner)
    await erasing.announce(caller, erased)


@router.get("/{record_id}/shares")
async def list_shares(record_id: UUID, caller: SignedIn) -> dict[str, list[Share]]:
    """The owner sees every share, and a guest their own."""
    async with _opened(caller, record_id) as (connection, record):
        shares = await store.shares(connection)
    own = [share for share in shares if share.account_id == caller.tenant.account_id]
    return {"data": shares if record.role == "owner" else own}


@router.post("/{record_id}/shares", status_code=201)
async def share_record(record_id: UUID, given: NewShare, caller: InPerson) -> Share:
    """Sent again for the same address, it changes the role."""
    owner_id = caller.tenant.account_id
    await caller.backend.rate_limits.spend("shares", owner_id.hex, _SHARES_PER_MINUTE)
    async with _opened(caller, record_id) as (connection, record):
        _only_its_owner(record, "share it")
        found = await accounts.credentials(connection, given.email)
        if found is None:
            message = (
                f"No account here has the address {given.email}. Check its spelling, or ask the "
                "operator to make one with `historian users add EMAIL`."
            )
            raise HistorianError(message, "no_such_account", 404)
        guest = Tenant(record_id=record_id, account_id=found[0].account_id)
        if guest.account_id == owner_id:
            raise HistorianError("email: that is your own address, and you own this record")
        await admit(connection, guest.account_id, given.email, given.role)
        if given.role == "read":
            await erasing.stop_files(connection, guest)
        return next(s for s in await store.shares(connection) if s.account_id == guest.account_id)


@router.delete("/{record_id}/shares/{account_id}", status_code=204)
async def end_share(record_id: UUID, account_id: UUID, caller: InPerson) -> None:
    """The owner takes it back, or the guest leaves. The guest's conversations on it are erased."""
    async with _opened(caller, record_id) as (connection, record):
        if account_id != caller.tenant.account_id:
            _only_its_owner(record, "end another's share")
        if all(share.account_id != account_id for share in await store.shares(connection)):
            raise NotFoundError("share")
        guest = Tenant(record_id=record_id, account_id=account_id)
        erased = await erasing.end_share(connection, guest)
    await erasing.announce(caller, [erased])


@asynccontextmanager
async def _opened(caller: Caller, record_id: UUID) -> AsyncIterator[tuple[Connection, Record]]:
    """A transaction on the record in the path, whichever one X-Record picks."""
    tenant = Tenant(record_id=record_id, account_id=caller.tenant.account_id)
    async with caller.backend.database.transaction(tenant) as connection:
        yield connection, await store.record(connection, record_id)


def _only_its_owner(record: Record, action: str) -> None:
    if record.role != "owner":
        raise HistorianError(f"Only the record's owner can {action}.", "not_owner", 403)

"""Where an account is signed in. Each session is one device."""

import datetime as dt
from uuid import UUID

from fastapi import APIRouter
from pydantic import Field

from historian_contracts.base import Model
from historian_contracts.errors import NotFoundError
from historian_gateway.accounts import store
from historian_gateway.accounts.caller import InPerson, SignedIn

router = APIRouter(prefix="/api/auth/devices", tags=["accounts"])


class Device(Model):
    id: UUID
    browser: str | None = Field(description="As its User-Agent said when it signed in.")
    system: str | None
    signed_in_at: dt.datetime
    last_used_at: dt.datetime | None = Field(description="To within ten minutes.")
    is_current: bool


@router.get("")
async def list_devices(caller: SignedIn) -> dict[str, list[Device]]:
    async with caller.transaction() as connection:
        rows = await store.sessions(connection, current=caller.token)
    return {"data": [Device.model_validate(dict(row)) for row in rows]}


@router.delete("", status_code=204)
async def sign_out_others(caller: InPerson) -> None:
    """Ends every other session, and every sign-in link. API tokens go on working."""
    async with caller.transaction() as connection:
        await store.hold_as(connection, caller.token)
        await store.end_others(connection, keep=caller.token)


@router.delete("/{device_id}", status_code=204)
async def sign_out_device(device_id: UUID, caller: InPerson) -> None:
    async with caller.transaction() as connection:
        await store.hold_as(connection, caller.token)
        if not await store.end_session(connection, device_id):
            raise NotFoundError("device")

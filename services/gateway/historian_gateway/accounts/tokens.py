"""Named tokens, for scripts and other tools."""

import datetime as dt
from uuid import UUID

from fastapi import APIRouter
from pydantic import Field

from historian_contracts.base import Input, Model, Name
from historian_contracts.errors import HistorianError, NotFoundError
from historian_gateway.accounts import store
from historian_gateway.accounts.caller import InPerson, SignedIn

router = APIRouter(prefix="/api/tokens", tags=["accounts"])

# They never expire, and no quota counts them.
_MOST = 100


class NewToken(Input):
    name: Name
    read_only: bool = False


class ApiToken(Model):
    id: UUID
    name: str
    read_only: bool
    created_at: dt.datetime
    last_used_at: dt.datetime | None = Field(description="To within a minute.")


class IssuedToken(ApiToken):
    token: str = Field(repr=False, description="Shown only this once.")


@router.get("")
async def list_tokens(caller: SignedIn) -> dict[str, list[ApiToken]]:
    async with caller.transaction() as connection:
        rows = await store.api_tokens(connection)
    return {"data": [ApiToken.model_validate(dict(row)) for row in rows]}


@router.post("", status_code=201)
async def make_token(given: NewToken, caller: InPerson) -> IssuedToken:
    """It opens every record that you can, and lasts until it is revoked."""
    async with caller.transaction() as connection:
        await store.hold_as(connection, caller.token)
        if len(await store.api_tokens(connection)) >= _MOST:
            message = f"An account may have {_MOST} API tokens. Revoke one that you don't use."
            raise HistorianError(message, "too_many_tokens", 409)
        token, row = await store.issue_api_token(connection, given.name, given.read_only)
    return IssuedToken(**row, token=token)


@router.delete("/{token_id}", status_code=204)
async def revoke_token(token_id: UUID, caller: InPerson) -> None:
    async with caller.transaction() as connection:
        if not await store.revoke_api_token(connection, token_id):
            raise NotFoundError("token")

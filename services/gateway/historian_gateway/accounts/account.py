"""Who is signed in, and the two things that need their password again."""

from uuid import UUID

import asyncpg
from fastapi import APIRouter, Response
from pydantic import Field

from historian_contracts.base import Input, Model
from historian_contracts.errors import HistorianError
from historian_contracts.passwords import MAX_PASSWORD, check_new_password
from historian_database.pool import Connection
from historian_gateway.accounts import passwords, store
from historian_gateway.accounts.caller import Caller, InPerson, SignedIn
from historian_gateway.accounts.cookies import COOKIE
from historian_gateway.sharing import erasing

router = APIRouter(prefix="/api", tags=["accounts"])

_ATTEMPTS_PER_MINUTE = 5


class Account(Model):
    id: UUID
    email: str
    record_id: UUID = Field(description="Its own record.")


class PasswordChange(Input):
    current_password: str = Field(max_length=MAX_PASSWORD, repr=False)
    new_password: str = Field(max_length=MAX_PASSWORD, repr=False)


class Farewell(Input):
    password: str = Field(max_length=MAX_PASSWORD, repr=False)


@router.get("/account")
async def get_account(caller: SignedIn) -> Account:
    async with caller.transaction() as connection:
        return Account.model_validate(dict(await store.account(connection)))


@router.post("/auth/password", status_code=204)
async def change_password(given: PasswordChange, caller: InPerson) -> None:
    """Ends every other session, and every sign-in link. API tokens go on working."""
    check_new_password(given.new_password, "newPassword")
    proven = await prove(caller, given.current_password)
    password_hash = await passwords.hashed(given.new_password)
    async with caller.transaction() as connection:
        await hold_proven(connection, proven)
        await store.change_password(connection, password_hash, keep=caller.token)


@router.delete("/account", status_code=204)
async def delete_account(given: Farewell, caller: InPerson, response: Response) -> None:
    """Erases the account and every record that it owns. This can't be undone."""
    proven = await prove(caller, given.password)
    async with caller.transaction() as connection:
        await hold_proven(connection, proven)
        erased = await erasing.delete_account(connection, caller.tenant)
    await erasing.announce(caller, erased)
    response.delete_cookie(COOKIE)


async def prove(caller: Caller, password: str) -> str:
    """Gives the hash that the password matched."""
    who = caller.tenant.account_id.hex
    await caller.backend.rate_limits.spend("password attempts", who, _ATTEMPTS_PER_MINUTE)
    async with caller.transaction() as connection:
        stored: str = (await store.account(connection))["password_hash"]
    if not await passwords.matches(password, stored):
        raise _wrong_password()
    return stored


async def hold_proven(connection: Connection, proven: str) -> asyncpg.Record:
    """The account, unless its password was changed while `prove` was checking it."""
    account = await store.hold(connection)
    if account["password_hash"] != proven:
        raise _wrong_password()
    return account


def _wrong_password() -> HistorianError:
    # Not a 401, which would tell a client that its token is no good.
    return HistorianError("The password is wrong. Nothing was changed.", "wrong_password", 403)

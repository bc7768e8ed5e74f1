"""`historian users`, for whoever holds the data folder or the database's URL."""

import asyncio
from uuid import uuid4

from argon2 import PasswordHasher

from historian_cli import prompts
from historian_cli.local.folder import DataFolder
from historian_cli.local.lone_database import database_of, failing_cleanly
from historian_cli.terminal import one_line, say, sendable
from historian_contracts.addresses import normal_address
from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_database.pool import Database
from historian_record.store.members import open_account

_ROLE = "historian_gateway"


def add(folder: DataFolder, email: str, from_stdin: bool) -> None:
    address = _address(email)
    with failing_cleanly("No account was made"), database_of(folder) as url:
        if asyncio.run(_account(url, address)):
            raise HistorianError(
                f"{one_line(address)} already has an account. If its password is lost, use "
                "`historian users reset-password`."
            )
        password_hash = PasswordHasher().hash(prompts.new_password(from_stdin))
        asyncio.run(_open(url, address, password_hash))
    say(
        f"Made an account for {one_line(address)}. They sign in with `historian login`, and can "
        "then choose their own password with `historian password`."
    )


def reset_password(folder: DataFolder, email: str, from_stdin: bool) -> None:
    address = _address(email)
    with failing_cleanly("The password was not changed"), database_of(folder) as url:
        tenant = asyncio.run(_account(url, address))
        if tenant is None:
            raise HistorianError(
                f"No account has the address {one_line(address)}. `historian users add` makes one."
            )
        password_hash = PasswordHasher().hash(prompts.new_password(from_stdin))
        asyncio.run(_reset(url, tenant, password_hash))
    say(f"Set the password of {one_line(address)}, and ended its sessions and API tokens.")


def _address(email: str) -> str:
    try:
        return normal_address(sendable(email))
    except ValueError as fault:
        raise HistorianError(f'"{one_line(email)}" {fault}.') from None


async def _account(url: str, address: str) -> Tenant | None:
    async with Database.open(url, _ROLE, size=1) as database, database.no_tenant() as connection:
        row = await connection.fetchrow("SELECT * FROM accounts.credentials($1)", address)
    return Tenant(record_id=row["record_id"], account_id=row["account_id"]) if row else None


async def _open(url: str, address: str, password_hash: str) -> None:
    async with (
        Database.open(url, _ROLE, size=1) as database,
        database.transaction(Tenant(record_id=uuid4(), account_id=uuid4())) as connection,
    ):
        await open_account(connection, address, password_hash)


async def _reset(url: str, tenant: Tenant, password_hash: str) -> None:
    async with (
        Database.open(url, _ROLE, size=1) as database,
        database.transaction(tenant) as connection,
    ):
        # First, so that a sign-in under way ends before the tokens do.
        await connection.execute(
            "UPDATE accounts.accounts SET password_hash = $1 WHERE id = tenancy.account_id()",
            password_hash,
        )
        await connection.execute(
            "DELETE FROM accounts.tokens WHERE account_id = tenancy.account_id()"
        )

"""`historian users`, for whoever holds the data folder or the database's URL."""

import asyncio
from uuid import uuid4

from argon2 import PasswordHasher

from historian_cli import prompts
from historian_cli.local.folder import DataFolder
from historian_cli.people.reaching import (
    account_of,
    address_of,
    as_account,
    database_for,
    find_account,
)
from historian_cli.terminal import one_line, say
from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_record.store import members


def add(folder: DataFolder, email: str, from_stdin: bool) -> None:
    address = address_of(email)
    with database_for(folder, "No account was made") as url:
        if asyncio.run(find_account(url, address)):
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
    address = address_of(email)
    with database_for(folder, "The password was not changed") as url:
        tenant = asyncio.run(account_of(url, address))
        password_hash = PasswordHasher().hash(prompts.new_password(from_stdin))
        asyncio.run(_reset(url, tenant, password_hash))
    say(f"Set the password of {one_line(address)}, and ended its sessions and API tokens.")


def disable(folder: DataFolder, email: str) -> None:
    if _changed(
        folder,
        email,
        """UPDATE accounts.accounts SET disabled_at = now()
           WHERE id = tenancy.account_id() AND disabled_at IS NULL RETURNING true""",
    ):
        say(f"Disabled {one_line(email)}. Its password, sessions, tokens and links open nothing.")
    else:
        say(f"{one_line(email)} is disabled already.")


def enable(folder: DataFolder, email: str) -> None:
    if _changed(
        folder,
        email,
        """UPDATE accounts.accounts SET disabled_at = NULL
           WHERE id = tenancy.account_id() AND disabled_at IS NOT NULL RETURNING true""",
    ):
        say(f"Enabled {one_line(email)}. Its password, sessions, tokens and links work again.")
    else:
        say(f"{one_line(email)} is not disabled.")


def clear_two_step(folder: DataFolder, email: str) -> None:
    if _changed(
        folder,
        email,
        """DELETE FROM accounts.second_steps WHERE account_id = tenancy.account_id()
           RETURNING confirmed_at IS NOT NULL""",
    ):
        say(f"Turned off two-step sign-in for {one_line(email)}. Its password alone signs in.")
    else:
        say(f"{one_line(email)} has no two-step sign-in.")


def _changed(folder: DataFolder, email: str, statement: str) -> bool:
    address = address_of(email)

    async def change(url: str) -> bool:
        async with as_account(url, await account_of(url, address)) as connection:
            return bool(await connection.fetchval(statement))

    with database_for(folder, "Nothing was changed") as url:
        return asyncio.run(change(url))


async def _open(url: str, address: str, password_hash: str) -> None:
    async with as_account(url, Tenant(record_id=uuid4(), account_id=uuid4())) as connection:
        await members.open_account(connection, address, password_hash)


async def _reset(url: str, tenant: Tenant, password_hash: str) -> None:
    async with as_account(url, tenant) as connection:
        await members.reset_password(connection, password_hash)

"""`historian users reset-password`, for whoever holds the data folder or the database's URL."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from argon2 import PasswordHasher

from historian_cli import prompts
from historian_cli.local.folder import DataFolder
from historian_cli.local.lone_database import failing_cleanly, lone_database
from historian_cli.local.programs import POSTGRES
from historian_cli.terminal import one_line, say
from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_database.pool import Database

_ROLE = "historian_gateway"


def reset_password(folder: DataFolder, email: str, from_stdin: bool) -> None:
    address = email.strip().lower().encode(errors="replace").decode()
    with failing_cleanly("The password was not changed"), _database(folder) as url:
        tenant = asyncio.run(_account(url, address))
        password_hash = PasswordHasher().hash(prompts.new_password(from_stdin))
        asyncio.run(_reset(url, tenant, password_hash))
    say(f"Set the password of {one_line(address)}, and ended its sessions and API tokens.")


@contextmanager
def _database(folder: DataFolder) -> Iterator[str]:
    running = folder.running()
    if url := POSTGRES.own_url or (running and running.database_url):
        yield url
    elif (folder.path / "postgres" / "data").exists():
        with lone_database(folder) as url:
            yield url
    else:
        raise HistorianError(
            f"There is no database in {folder.path}. Name the installation's folder with "
            "--data-dir, or set HISTORIAN_DATABASE_URL if it uses a server of your own."
        )


async def _account(url: str, address: str) -> Tenant:
    async with Database.open(url, _ROLE, size=1) as database, database.no_tenant() as connection:
        row = await connection.fetchrow("SELECT * FROM accounts.credentials($1)", address)
    if row is None:
        raise HistorianError(f"No account has the address {one_line(address)}.")
    return Tenant(record_id=row["record_id"], account_id=row["account_id"])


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

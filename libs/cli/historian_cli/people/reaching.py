"""How the operator's commands reach the database, and find an account in it."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg

from historian_cli.local.folder import DataFolder
from historian_cli.local.lone_database import database_of, failing_cleanly
from historian_cli.terminal import one_line, sendable
from historian_contracts.addresses import normal_address
from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_database.pool import Connection, Database

_GATEWAY = "historian_gateway"
_SIGNIN = "historian_signin"


@contextmanager
def database_for(folder: DataFolder, failure: str) -> Iterator[str]:
    """Its URL. `failure` starts the error, as in "No account was made"."""
    with failing_cleanly(failure), database_of(folder) as url:
        try:
            yield url
        except (asyncpg.UndefinedTableError, asyncpg.UndefinedColumnError):
            raise HistorianError(
                f"{failure}, because the database is older than this release. Run `historian up` "
                "or `historian migrate` first."
            ) from None


@asynccontextmanager
async def as_account(url: str, tenant: Tenant) -> AsyncIterator[Connection]:
    """One transaction, with the gateway's rights."""
    async with (
        Database.open(url, _GATEWAY, size=1) as database,
        database.transaction(tenant) as connection,
    ):
        yield connection


@asynccontextmanager
async def across_accounts(url: str) -> AsyncIterator[Connection]:
    """As the role that sees every account and invitation, and no event, file or conversation."""
    async with Database.open(url, _SIGNIN, size=1) as database, database.no_tenant() as connection:
        yield connection


def address_of(email: str) -> str:
    try:
        return normal_address(sendable(email))
    except ValueError as fault:
        raise HistorianError(f'"{one_line(email)}" {fault}.') from None


async def find_account(url: str, address: str) -> Tenant | None:
    async with Database.open(url, _GATEWAY, size=1) as database, database.no_tenant() as connection:
        row = await connection.fetchrow("SELECT * FROM accounts.credentials($1)", address)
    return Tenant(record_id=row["record_id"], account_id=row["account_id"]) if row else None


async def account_of(url: str, address: str) -> Tenant:
    tenant = await find_account(url, address)
    if tenant is None:
        raise HistorianError(
            f"No account has the address {one_line(address)}. `historian users add` makes one."
        )
    return tenant

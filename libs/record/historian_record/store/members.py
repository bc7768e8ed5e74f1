"""Accounts and their records: what both the gateway and the operator do to them."""

from typing import Literal
from uuid import UUID

import asyncpg

from historian_contracts.addresses import check_new_address
from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_database.pool import Connection
from historian_record.store.writing import create_record

Role = Literal["owner", "edit", "read"]


async def open_account(connection: Connection, email: str, password_hash: str) -> None:
    """The account and the record take the tenant's ids."""
    check_new_address(email)
    await create_record(connection)
    try:
        account_id = await connection.fetchval(
            "INSERT INTO accounts.accounts (id, record_id, email, password_hash)"
            " VALUES (tenancy.account_id(), tenancy.record_id(), $1, $2) RETURNING id",
            email,
            password_hash,
        )
    except asyncpg.UniqueViolationError:
        message = "That address already has an account. Sign in instead."
        raise HistorianError(message, "email_taken", 409) from None
    await admit(connection, account_id, email, "owner")


async def reset_password(connection: Connection, password_hash: str) -> None:
    """Ends every session, link and API token."""
    # First, so that a sign-in under way ends before the tokens do.
    await connection.execute(
        "UPDATE accounts.accounts SET password_hash = $1 WHERE id = tenancy.account_id()",
        password_hash,
    )
    await connection.execute("DELETE FROM accounts.tokens WHERE account_id = tenancy.account_id()")


async def admit(connection: Connection, account_id: UUID, email: str, role: Role) -> None:
    """Someone who is a member already gets the new role."""
    await connection.execute(
        "INSERT INTO record.authors (account_id, email) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        account_id,
        email,
    )
    await connection.execute(
        """INSERT INTO record.members (account_id, role) VALUES ($1, $2)
           ON CONFLICT (record_id, account_id) DO UPDATE SET role = $2""",
        account_id,
        role,
    )


async def act_as(connection: Connection, tenant: Tenant) -> None:
    """Changes the tenant for the rest of the transaction."""
    await connection.execute(
        "SELECT set_config('historian.record_id', $1, true),"
        " set_config('historian.account_id', $2, true)",
        str(tenant.record_id),
        str(tenant.account_id),
    )


async def ever_joined(connection: Connection) -> list[tuple[Tenant, Role | None]]:
    """Each record that the account is or was a member of: as its owner's tenant, with the role."""
    rows = await connection.fetch("SELECT id, owner_id, role FROM accounts.records() ORDER BY id")
    return [(Tenant(record_id=row[0], account_id=row[1]), row[2]) for row in rows]

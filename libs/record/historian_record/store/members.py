"""Makes an account with its own record, and lets an account into a record."""

from typing import Literal
from uuid import UUID

import asyncpg

from historian_contracts.errors import HistorianError
from historian_database.pool import Connection
from historian_record.store.writing import create_record

Role = Literal["owner", "edit", "read"]


async def open_account(connection: Connection, email: str, password_hash: str) -> None:
    """The account and the record take the tenant's ids."""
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

"""The rows of accounts and tokens."""

import datetime as dt
import hashlib
import secrets
from typing import Literal

import asyncpg

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_contracts.settings import AISettings
from historian_database.pool import Connection

TokenKind = Literal["session", "link"]
LIFETIMES: dict[TokenKind, dt.timedelta] = {
    "session": dt.timedelta(days=90),
    "link": dt.timedelta(hours=1),
}


async def any_exist(connection: Connection) -> bool:
    return bool(await connection.fetchval("SELECT accounts.any_exist()"))


async def lock_signup(connection: Connection) -> None:
    """So that two people can't both be the first."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext('historian.signup'))")


async def create(connection: Connection, email: str, password_hash: str) -> None:
    try:
        await connection.execute(
            "INSERT INTO accounts.accounts (id, record_id, email, password_hash)"
            " VALUES (tenancy.account_id(), tenancy.record_id(), $1, $2)",
            email,
            password_hash,
        )
    except asyncpg.UniqueViolationError:
        message = "That address already has an account. Sign in instead."
        raise HistorianError(message, "email_taken", 409) from None


async def credentials(connection: Connection, email: str) -> tuple[Tenant, str] | None:
    row = await connection.fetchrow("SELECT * FROM accounts.credentials($1)", email)
    return (_tenant(row), row["password_hash"]) if row else None


async def issue_token(connection: Connection, kind: TokenKind) -> str:
    token = f"hh_{secrets.token_urlsafe(32)}"
    await connection.execute(
        """WITH expired AS (DELETE FROM accounts.tokens WHERE expires_at < now())
           INSERT INTO accounts.tokens (hash, account_id, kind, expires_at)
           VALUES ($1, tenancy.account_id(), $2, now() + $3)""",
        _digest(token),
        kind,
        LIFETIMES[kind],
    )
    return token


async def authenticate(
    connection: Connection, token: str, kind: TokenKind
) -> tuple[Tenant, AISettings] | None:
    row = await connection.fetchrow(
        "SELECT * FROM accounts.authenticate($1, $2)", _digest(token), kind
    )
    return (_tenant(row), AISettings.model_validate_json(row["settings"])) if row else None


async def revoke_token(connection: Connection, token: str) -> bool:
    revoked = await connection.fetchval(
        "DELETE FROM accounts.tokens WHERE hash = $1 RETURNING true", _digest(token)
    )
    return bool(revoked)


async def change_settings(connection: Connection, changes: AISettings) -> AISettings:
    """A model belongs to its provider, so a change of provider alone drops it."""
    stored = await connection.fetchval(
        """UPDATE accounts.accounts SET settings = CASE
             WHEN $1::jsonb -> 'provider' <> settings -> 'provider' THEN settings - 'model'
             ELSE settings END || $1::jsonb
           RETURNING settings""",
        changes.model_dump_json(exclude_unset=True),
    )
    return AISettings.model_validate_json(stored)


def _tenant(row: asyncpg.Record) -> Tenant:
    return Tenant(record_id=row["record_id"], account_id=row["account_id"])


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()

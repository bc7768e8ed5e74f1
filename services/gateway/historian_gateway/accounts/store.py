"""The rows of accounts and tokens."""

import datetime as dt
from typing import Literal
from uuid import UUID

import asyncpg

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_contracts.settings import AISettings
from historian_contracts.tokens import digest, new_token
from historian_database.pool import Connection
from historian_gateway.accounts.user_agent import browser_of, system_of

TokenKind = Literal["session", "link"]
LIFETIMES: dict[TokenKind, dt.timedelta] = {
    "session": dt.timedelta(days=90),
    "link": dt.timedelta(hours=1),
}
_API_TOKEN = "id, name, read_only, created_at, last_used_at"
_ACCOUNT = """SELECT id, email, record_id, password_hash, disabled_at FROM accounts.accounts
  WHERE id = tenancy.account_id()"""


class UnknownTokenError(HistorianError):
    def __init__(self) -> None:
        message = "The token is unknown, expired or revoked. Sign in again."
        super().__init__(message, "unauthorized", 401)


async def any_exist(connection: Connection) -> bool:
    return bool(await connection.fetchval("SELECT accounts.any_exist()"))


async def lock_signup(connection: Connection) -> None:
    """So that two people can't both be the first."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext('historian.signup'))")


async def account(connection: Connection) -> asyncpg.Record:
    return _still_there(await connection.fetchrow(_ACCOUNT))


async def hold(connection: Connection) -> asyncpg.Record:
    """The account, which no one else can change or delete until the transaction ends."""
    return _still_there(await connection.fetchrow(f"{_ACCOUNT} FOR NO KEY UPDATE"))


async def hold_as(connection: Connection, token: str) -> None:
    """`hold`, unless the session was ended meanwhile: it must leave itself no way back in."""
    await hold(connection)
    await identify(connection, token, None)


async def change_password(connection: Connection, password_hash: str, *, keep: str) -> None:
    """Call `hold` first."""
    await connection.execute(
        """WITH ended AS (DELETE FROM accounts.tokens WHERE kind <> 'api' AND hash <> $2)
           UPDATE accounts.accounts SET password_hash = $1""",
        password_hash,
        digest(keep),
    )


async def end_others(connection: Connection, *, keep: str) -> None:
    """Every other session, and every sign-in link. Call `hold` first."""
    query = "DELETE FROM accounts.tokens WHERE kind IN ('session', 'link') AND hash <> $1"
    await connection.execute(query, digest(keep))


async def end_session(connection: Connection, session_id: UUID) -> bool:
    """The sign-in links go too, since it may have made them. Call `hold` first."""
    query = "DELETE FROM accounts.tokens WHERE id = $1 AND kind = 'session' RETURNING true"
    if not await connection.fetchval(query, session_id):
        return False
    await connection.execute("DELETE FROM accounts.tokens WHERE kind = 'link'")
    return True


async def sessions(connection: Connection, *, current: str) -> list[asyncpg.Record]:
    return await connection.fetch(
        """SELECT id, browser, system, created_at AS signed_in_at, last_used_at,
                  hash = $1 AS is_current
           FROM accounts.tokens WHERE kind = 'session' AND expires_at > now()
           ORDER BY is_current DESC, coalesce(last_used_at, created_at) DESC""",
        digest(current),
    )


async def credentials(connection: Connection, email: str) -> tuple[Tenant, str] | None:
    row = await connection.fetchrow("SELECT * FROM accounts.credentials($1)", email)
    return (_tenant(row), row["password_hash"]) if row else None


async def issue_token(connection: Connection, kind: TokenKind, user_agent: str = "") -> str:
    token = new_token()
    await connection.execute(
        """WITH expired AS (DELETE FROM accounts.tokens WHERE expires_at < now())
           INSERT INTO accounts.tokens
             (hash, account_id, kind, expires_at, browser, system, last_used_at)
           VALUES ($1, tenancy.account_id(), $2, now() + $3, $4, $5, now())""",
        digest(token),
        kind,
        LIFETIMES[kind],
        browser_of(user_agent),
        system_of(user_agent),
    )
    return token


async def issue_api_token(
    connection: Connection, name: str, read_only: bool
) -> tuple[str, asyncpg.Record]:
    token = new_token()
    (row,) = await connection.fetch(
        f"""INSERT INTO accounts.tokens (hash, account_id, kind, expires_at, name, read_only)
            VALUES ($1, tenancy.account_id(), 'api', 'infinity', $2, $3) RETURNING {_API_TOKEN}""",
        digest(token),
        name,
        read_only,
    )
    return token, row


async def api_tokens(connection: Connection) -> list[asyncpg.Record]:
    return await connection.fetch(
        f"SELECT {_API_TOKEN} FROM accounts.tokens WHERE kind = 'api' ORDER BY created_at"
    )


async def revoke_api_token(connection: Connection, token_id: UUID) -> bool:
    query = "DELETE FROM accounts.tokens WHERE id = $1 AND kind = 'api' RETURNING true"
    return bool(await connection.fetchval(query, token_id))


async def identify(connection: Connection, token: str, record_id: UUID | None) -> asyncpg.Record:
    """The token's account, and its role on that record or, with none, on its own."""
    query = "SELECT * FROM accounts.identify($1, $2)"
    return _still_there(await connection.fetchrow(query, digest(token), record_id))


async def authenticate(
    connection: Connection, token: str, kind: TokenKind | Literal["reset"]
) -> tuple[Tenant, AISettings] | None:
    row = await connection.fetchrow(
        "SELECT * FROM accounts.authenticate($1, $2)", digest(token), kind
    )
    return (_tenant(row), AISettings.model_validate_json(row["settings"])) if row else None


async def revoke_token(connection: Connection, token: str) -> bool:
    revoked = await connection.fetchval(
        "DELETE FROM accounts.tokens WHERE hash = $1 RETURNING true", digest(token)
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


def _still_there(row: asyncpg.Record | None) -> asyncpg.Record:
    if row is None:
        raise UnknownTokenError
    return row


def _tenant(row: asyncpg.Record) -> Tenant:
    return Tenant(record_id=row["record_id"], account_id=row["account_id"])

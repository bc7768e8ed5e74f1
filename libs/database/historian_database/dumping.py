"""Reads every row of a database as it was at one moment."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import asyncpg

from historian_contracts.errors import HistorianError
from historian_database.provision import MIGRATION_LOCK, MIGRATIONS_TABLE, connect_as_owner
from historian_database.tables import (
    BACKUP_ROLE,
    Table,
    bypasses_policies,
    list_sequences,
    list_tables,
)

# Whatever a server's defaults are, values are written exactly and a long copy is not cut off.
COPY_SETTINGS = """
    SET DateStyle = ISO; SET IntervalStyle = postgres; SET extra_float_digits = 3;
    SET statement_timeout = 0; SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0"""
_LOCK_ATTEMPTS = 60


@dataclass(frozen=True)
class Snapshot:
    migrations: list[str]
    tables: list[Table]
    # The last value of each sequence that has given one.
    sequences: dict[str, int]
    pauses_others: bool
    _connection: asyncpg.Connection
    _needs_role: bool

    async def copy(self, table: Table, write: Callable[[bytes], Coroutine[Any, Any, None]]) -> int:
        """Writes COPY's text format, which every version of Postgres reads. Returns the rows."""
        # With row_security off, Postgres fails a query that a policy would filter.
        await self._connection.execute(
            f"SET LOCAL ROLE {BACKUP_ROLE}; SET LOCAL row_security = on"
            if self._needs_role and table.is_protected
            else "RESET ROLE; SET LOCAL row_security = off"
        )
        status = await self._connection.copy_from_table(
            table.name, schema_name=table.schema, columns=table.columns, output=write
        )
        return int(status.split()[-1])


@asynccontextmanager
async def snapshot_of(admin_url: str) -> AsyncIterator[Snapshot]:
    connection = await connect_as_owner(admin_url)
    try:
        await connection.execute(COPY_SETTINGS)
        await connection.execute(f"SELECT pg_advisory_lock_shared({MIGRATION_LOCK})")
        everything = await list_tables(connection)
        tables = [table for table in everything if table.sql != MIGRATIONS_TABLE]
        if len(tables) == len(everything):
            raise HistorianError(
                "The database holds no Health Historian installation, so there is nothing to "
                "back up. Check --data-dir and HISTORIAN_DATABASE_URL."
            )
        is_bound = not await bypasses_policies(connection)
        needs_role = is_bound and await _role_sees_all(connection, tables)
        lifted = [table for table in tables if table.is_forced and is_bound and not needs_role]
        await _begin(connection, tables, lifted)
        applied = await connection.fetch(f"SELECT name FROM {MIGRATIONS_TABLE} ORDER BY name")
        yield Snapshot(
            [row["name"] for row in applied],
            tables,
            await _sequence_values(connection),
            bool(lifted),
            connection,
            needs_role,
        )
    finally:
        # The transaction is never committed, so whatever was lifted is in force again.
        connection.terminate()


async def _role_sees_all(connection: asyncpg.Connection, tables: list[Table]) -> bool:
    protected = [table for table in tables if table.is_protected]
    return all(t.has_backup_policy and not t.restricts_backup for t in protected) and bool(
        await connection.fetchval("SELECT pg_has_role(to_regrole($1)::oid, 'MEMBER')", BACKUP_ROLE)
    )


async def _begin(connection: asyncpg.Connection, tables: list[Table], lifted: list[Table]) -> None:
    """Locks come before the first query, which fixes the moment."""
    mode = "ACCESS EXCLUSIVE" if lifted else "ACCESS SHARE"
    for _ in range(_LOCK_ATTEMPTS):
        try:
            # Giving way within deadlock_timeout spares the services' own transactions.
            await connection.execute(
                "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL lock_timeout = '500ms';"
                f" LOCK {', '.join(table.sql for table in tables)} IN {mode} MODE"
            )
        except (asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError):
            await connection.execute("ROLLBACK")
            await asyncio.sleep(0.5)
            continue
        for table in lifted:
            await connection.execute(f"ALTER TABLE {table.sql} NO FORCE ROW LEVEL SECURITY")
        return
    raise HistorianError("Other work kept the database's tables locked for a minute. Try again.")


async def _sequence_values(connection: asyncpg.Connection) -> dict[str, int]:
    """Read after the moment is fixed, so none is behind a row of the snapshot."""
    values = {}
    for name in await list_sequences(connection):
        last = await connection.fetchval(f"SELECT last_value FROM {name} WHERE is_called")
        if last is not None:
            values[name] = last
    return values

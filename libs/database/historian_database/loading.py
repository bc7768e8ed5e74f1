"""Fills an empty database with a backup's rows, in one transaction.

The schema comes from the migrations and never from the backup, so roles, grants, policies and
owners are those of a fresh installation.
"""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import asyncpg

from historian_contracts.errors import HistorianError
from historian_database.dumping import COPY_SETTINGS
from historian_database.provision import (
    MIGRATION_LOCK,
    MIGRATIONS_TABLE,
    apply_migrations,
    connect_as_owner,
)
from historian_database.tables import Table, list_sequences, list_tables, open_to_backup, qualified

# For each foreign key and trigger, the statement that lifts it and the one that puts it back.
_RULES = """
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
           format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
                  pg_get_constraintdef(oid))
    FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])
    UNION ALL
    SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
           format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
    FROM pg_trigger
    WHERE NOT tgisinternal AND tgenabled = 'O' AND tgrelid = ANY($1::text[]::regclass[])"""


@dataclass(frozen=True)
class Rows:
    """One table's, in COPY's text format."""

    schema: str
    name: str
    columns: Sequence[str]
    count: int
    read: Callable[[], AsyncIterator[bytes]]


async def load(
    admin_url: str,
    migrations: Mapping[str, Path],
    applied: Sequence[str],
    saved: Sequence[Rows],
    sequences: Mapping[str, int],
) -> list[Rows]:
    """`applied` are the backup's migrations. Returns the tables that none of them makes."""
    connection = await connect_as_owner(admin_url)
    try:
        await connection.execute(COPY_SETTINGS)
        await connection.execute(f"BEGIN; SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        if present := await list_tables(connection):
            raise HistorianError(
                "The database in HISTORIAN_DATABASE_URL is not empty: it has the table "
                f"{present[0].schema}.{present[0].name}. Restore into a new database."
            )
        await apply_migrations(connection, {name: migrations[name] for name in applied})
        tables = {t.sql: t for t in await list_tables(connection) if t.sql != MIGRATIONS_TABLE}
        by_name = {qualified(rows.schema, rows.name): rows for rows in saved}
        if missing := tables.keys() - by_name.keys():
            raise HistorianError(f"The backup lacks the table {min(missing)}. Use another one.")
        async with _rules_lifted(connection, list(tables.values())):
            # A migration may have put in rows that the backup has too.
            await connection.execute(f"TRUNCATE {', '.join(tables)}")
            for name in tables:
                await _fill(connection, by_name[name])
        for name in sequences.keys() & set(await list_sequences(connection)):
            await connection.execute("SELECT setval($1::text, $2)", name, sequences[name])
        await connection.execute(f"ANALYZE {', '.join(tables)}")
        await apply_migrations(connection, migrations)
        await open_to_backup(connection)
        await connection.execute("COMMIT")
        return [rows for name, rows in by_name.items() if name not in tables]
    finally:
        connection.terminate()


@asynccontextmanager
async def _rules_lifted(connection: asyncpg.Connection, tables: list[Table]) -> AsyncIterator[None]:
    """Tables then load in any order. Putting a foreign key back checks every row against it."""
    rules = [tuple(row) for row in await connection.fetch(_RULES, [t.sql for t in tables])]
    rules += [
        (
            f"ALTER TABLE {table.sql} NO FORCE ROW LEVEL SECURITY",
            f"ALTER TABLE {table.sql} FORCE ROW LEVEL SECURITY",
        )
        for table in tables
        if table.is_forced
    ]
    for lift, _ in rules:
        await connection.execute(lift)
    yield
    for _, put_back in rules:
        await connection.execute(put_back)


async def _fill(connection: asyncpg.Connection, rows: Rows) -> None:
    status = await connection.copy_to_table(
        rows.name, schema_name=rows.schema, columns=list(rows.columns), source=rows.read()
    )
    if (loaded := int(status.split()[-1])) != rows.count:
        raise HistorianError(
            f"The backup lists {rows.count:,} rows of {rows.schema}.{rows.name}, and holds "
            f"{loaded:,}. Use another one."
        )

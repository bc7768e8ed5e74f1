"""Brings a database up to date, and makes each service's login."""

import hmac
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote, urlsplit

import asyncpg

from historian_contracts.errors import HistorianError
from historian_database.tables import open_to_backup, qualified

MIGRATION_LOCK = "hashtext('historian.migrate')"
MIGRATIONS_TABLE = qualified("public", "historian_migrations")
_OWN_MIGRATIONS = Path(__file__).parent / "migrations"


async def provision(
    admin_url: str, migration_folders: Sequence[Path], roles: Sequence[str], secret: str
) -> dict[str, str]:
    """Returns a URL for each role. Safe to run again, and from several places at once."""
    connection = await connect_as_owner(admin_url)
    try:
        async with connection.transaction():
            await connection.execute(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            await apply_migrations(connection, migration_files(migration_folders))
            await open_to_backup(connection)
            return {role: await _login(connection, admin_url, role, secret) for role in roles}
    except asyncpg.InsufficientPrivilegeError as error:
        raise HistorianError(
            f"Postgres refused to set up the database: {error}. "
            "The user in HISTORIAN_DATABASE_URL must own the database and have CREATEROLE."
        ) from error
    finally:
        await connection.close()


async def connect_as_owner(admin_url: str) -> asyncpg.Connection:
    try:
        return await asyncpg.connect(admin_url, timeout=10)
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise HistorianError(
            f"Can't connect to Postgres: {error}. Check HISTORIAN_DATABASE_URL."
        ) from error


def migration_files(folders: Sequence[Path]) -> dict[str, Path]:
    # One numbering runs through every folder, because schemas refer to each other.
    return {path.name: path for each in (_OWN_MIGRATIONS, *folders) for path in each.glob("*.sql")}


async def apply_migrations(connection: asyncpg.Connection, files: Mapping[str, Path]) -> None:
    await connection.execute(
        "CREATE TABLE IF NOT EXISTS public.historian_migrations"
        " (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"
    )
    rows = await connection.fetch("SELECT name FROM public.historian_migrations")
    applied = {row["name"] for row in rows}
    if unknown := applied - files.keys():
        raise HistorianError(
            f"This database was last used by a newer Health Historian (it has {max(unknown)}). "
            "Upgrade before you start it again."
        )
    for name in sorted(files.keys() - applied):
        await connection.execute(files[name].read_text(encoding="utf-8"))
        await connection.execute("INSERT INTO public.historian_migrations VALUES ($1)", name)


async def _login(connection: asyncpg.Connection, admin_url: str, role: str, secret: str) -> str:
    database = await connection.fetchval("SELECT current_database()")
    login, password = _credentials(role, database, secret)
    exists = await connection.fetchval("SELECT true FROM pg_roles WHERE rolname = $1", login)
    script = await connection.fetchval(
        """SELECT format('%s ROLE %2$I LOGIN PASSWORD %3$L; GRANT %4$I TO %2$I;
                          REVOKE CONNECT ON DATABASE %5$I FROM PUBLIC;
                          GRANT CONNECT ON DATABASE %5$I TO %2$I',
                         $1::text, $2::text, $3::text, $4::text, current_database())""",
        "ALTER" if exists else "CREATE",
        login,
        password,
        role,
    )
    await connection.execute(script)
    return url_for(admin_url, database, role, secret)


def _credentials(role: str, database: str, secret: str) -> tuple[str, str]:
    """Logins are named for the database, so installations that share a cluster stay apart."""
    login = f"{role}@{database}"[:63]
    return login, hmac.new(secret.encode(), login.encode(), "sha256").hexdigest()


def url_for(admin_url: str, database: str, role: str, secret: str) -> str:
    login, password = _credentials(role, database, secret)
    url = urlsplit(admin_url)
    netloc = f"{quote(login, safe='')}:{password}@{url.netloc.rpartition('@')[2]}"
    return url._replace(netloc=netloc, path=f"/{quote(database, safe='')}").geturl()

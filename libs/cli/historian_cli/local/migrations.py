"""Brings a database up to date, and makes each service's login."""

import asyncio
import os
import time
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote, urlsplit

import asyncpg

from historian_bus.environment import required
from historian_bus.interface import load_interfaces, service_packages
from historian_cli.terminal import note, one_line, say
from historian_contracts.errors import HistorianError
from historian_database.provision import (
    MIGRATION_LOCK,
    MIGRATIONS_TABLE,
    connect_as_owner,
    migration_files,
    provision,
    url_for,
)


def migration_folders() -> list[Path]:
    record = find_spec("historian_record")
    assert record
    assert record.origin
    packages = [Path(record.origin).parent, *service_packages().values()]
    return [folder for package in packages if (folder := package / "migrations").is_dir()]


def provision_services(admin_url: str, secret: str) -> dict[str, str]:
    """The database URL of each service that has a role."""
    roles = {i.component: i.database_role for i in load_interfaces() if i.database_role}
    distinct = list(dict.fromkeys(roles.values()))
    urls = _provision(admin_url, distinct, secret)
    return {service: urls[role] for service, role in roles.items()}


def login_url(admin_url: str, role: str, secret: str) -> str:
    """What `provision` will give the role, known before the database exists."""
    try:
        url = urlsplit(admin_url)
    except ValueError:
        url = urlsplit("")
    database = unquote(url.path.removeprefix("/"))
    if not (database and url.hostname):
        raise HistorianError(
            "HISTORIAN_DATABASE_URL must name a host and a database, as in "
            "postgresql://USER:PASSWORD@HOST/historian."
        )
    return url_for(admin_url, database, role, secret)


def _provision(admin_url: str, roles: list[str], secret: str) -> dict[str, str]:
    try:
        return asyncio.run(provision(admin_url, migration_folders(), roles, secret))
    except asyncpg.PostgresError as error:
        raise HistorianError(
            f"The database was left as it was, because updating it failed: {one_line(str(error))}"
        ) from None


def migrate(print_urls: bool) -> None:
    admin_url = os.environ.get("HISTORIAN_DATABASE_URL")
    secret = os.environ.get("HISTORIAN_SECRET")
    if not admin_url:
        raise HistorianError("Set HISTORIAN_DATABASE_URL to the database to migrate.")
    if print_urls and not secret:
        raise HistorianError(
            "Set HISTORIAN_SECRET to a long random text, and keep it: the services' passwords "
            "come from it."
        )
    # With no secret, any logins that exist keep their passwords.
    urls = provision_services(admin_url, secret) if secret else _provision(admin_url, [], "")
    asyncio.run(_show_migrations_to_services(admin_url))
    if print_urls:
        for service, url in urls.items():
            say(f"{service} {url}")
    else:
        say("The database is up to date.")


async def _show_migrations_to_services(admin_url: str) -> None:
    roles = ", ".join({f'"{i.database_role}"' for i in load_interfaces() if i.database_role})
    connection = await connect_as_owner(admin_url)
    try:
        async with connection.transaction():
            # Two grants at once on one table fail.
            await connection.execute(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            await connection.execute(f"GRANT SELECT ON {MIGRATIONS_TABLE} TO {roles}")
    finally:
        await connection.close()


def await_migration() -> None:
    """With a service's own login, so that a new version's replica never meets an old schema."""
    url, wanted = required("HISTORIAN_DATABASE_URL"), set(migration_files(migration_folders()))
    said = None
    while lack := asyncio.run(_lack(url, wanted)):
        if lack != said:
            note(f"Waiting for `historian migrate`: {lack}")
            said = lack
        time.sleep(1)


async def _lack(url: str, wanted: set[str]) -> str | None:
    try:
        connection = await asyncpg.connect(url, timeout=10)
        try:
            rows = await connection.fetch(f"SELECT name FROM {MIGRATIONS_TABLE}", timeout=10)
        finally:
            await connection.close(timeout=10)
    except ValueError:
        raise HistorianError("HISTORIAN_DATABASE_URL is not a PostgreSQL URL.") from None
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        return one_line(str(error)) or "Postgres doesn't answer"
    missing = wanted - {row["name"] for row in rows}
    return f"the database lacks {min(missing)}" if missing else None

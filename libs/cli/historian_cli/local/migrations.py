"""Brings a database up to date, and makes each service's login."""

import asyncio
import os
from importlib.util import find_spec
from pathlib import Path

import asyncpg

from historian_bus.interface import load_interfaces, service_packages
from historian_cli.terminal import one_line, say
from historian_contracts.errors import HistorianError
from historian_database.provision import provision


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
    if print_urls:
        for service, url in urls.items():
            say(f"{service} {url}")
    else:
        say("The database is up to date.")

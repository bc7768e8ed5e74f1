"""Each container's share of the secrets, as the files that are mounted in it."""

import json
from collections.abc import Mapping

from historian_bus.interface import Interface, load_interfaces
from historian_cli.local.folder import DataFolder
from historian_cli.local.migrations import login_url
from historian_cli.local.nats_server import PING_INTERVAL, authorization, nats_password
from historian_cli.local.postgres import DATABASE, SETTINGS
from historian_cli.local.programs import NATS, POSTGRES, REDIS
from historian_cli.local.redis_server import redis_config
from historian_cli.local.services import (
    ARCHIVE,
    GATEWAY,
    MEMORY,
    ORCHESTRATOR,
    SIGNING_KEY_FILE,
    service_launch,
)

MOUNT = "/run/secrets/historian"
_ANY_ADDRESS = "0.0.0.0"
_QDRANT_URL = "HISTORIAN_QDRANT_URL"

Files = dict[str, str]


def shares(keys: DataFolder, settings: Mapping[str, str]) -> dict[str, Files]:
    """By container. A server that `settings` names is used in place of the one here."""
    interfaces = load_interfaces()
    owner_url = settings.get(POSTGRES.url_variable) or (
        f"postgresql://postgres:{keys.password('postgres')}@postgres:5432/{DATABASE}"
        "?sslmode=disable"
    )
    secret = settings.get("HISTORIAN_SECRET") or keys.password("database logins")
    owner = {POSTGRES.url_variable: owner_url, "HISTORIAN_SECRET": secret}
    own = {"migrate": owner, "admin": dict(owner)}
    for interface in interfaces:
        own[interface.component] = _logins(interface, keys, settings)
        if role := interface.database_role:
            own[interface.component][POSTGRES.url_variable] = login_url(owner_url, role, secret)

    dealt = _servers(keys, interfaces)
    for name, variables in own.items():
        dealt[name] = {}
        if name in (ARCHIVE, "admin"):
            dealt[name]["signing.key"] = keys.signing_key().read_text()
            variables[SIGNING_KEY_FILE] = f"{MOUNT}/signing.key"
        given = dict(service_launch(name, settings, variables).env or {})
        # Python has started by the time that it reads the file.
        given.pop("PYTHONUNBUFFERED", None)
        dealt[name]["variables.json"] = _json(given)
    return dealt


def _logins(interface: Interface, keys: DataFolder, settings: Mapping[str, str]) -> dict[str, str]:
    name = interface.component
    urls = {NATS.url_variable: f"nats://{name}:{nats_password(keys, name)}@nats:4222"}
    if name in (GATEWAY, ORCHESTRATOR):
        urls[REDIS.url_variable] = f"redis://:{keys.password('redis')}@redis:6379/0"
    if name == MEMORY and _QDRANT_URL not in settings:
        urls[_QDRANT_URL] = "http://qdrant:6333"
        urls["HISTORIAN_QDRANT_API_KEY"] = keys.password("qdrant")
    return {
        variable: settings.get(variable, url) if variable.endswith("_URL") else url
        for variable, url in urls.items()
    }


def _servers(keys: DataFolder, interfaces: list[Interface]) -> dict[str, Files]:
    # The image sets a new database up through its socket.
    postgres = SETTINGS | {
        "listen_addresses": _ANY_ADDRESS,
        "unix_socket_directories": "/var/run/postgresql",
    }
    nats = {
        "listen": f"{_ANY_ADDRESS}:4222",
        # For the health check. It asks for no password, so only the container itself may reach it.
        "http": "127.0.0.1:8222",
        "ping_interval": PING_INTERVAL,
        "jetstream": {"store_dir": "/data"},
        "authorization": authorization(keys, interfaces),
    }
    qdrant = {"service": {"api_key": keys.password("qdrant")}, "telemetry_disabled": True}
    return {
        "postgres": {
            "password": keys.password("postgres"),
            "postgresql.conf": "".join(f"{k} = '{v}'\n" for k, v in postgres.items()),
        },
        "nats": {"nats.conf": _json(nats)},
        "redis": {
            "password": keys.password("redis"),
            "redis.conf": redis_config(keys, _ANY_ADDRESS, 6379, "256mb"),
        },
        "qdrant": {"qdrant.json": _json(qdrant)},
    }


def _json(value: object) -> str:
    """In one order, since Kubernetes restarts whatever mounts a file that has changed."""
    return json.dumps(value, indent=2, sort_keys=True) + "\n"

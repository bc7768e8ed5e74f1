"""The installation's own nats-server, where each service has a login of its own."""

import json
from collections.abc import Sequence
from pathlib import Path

from historian_bus.interface import Interface
from historian_bus.permissions import permissions
from historian_cli.local.child import Launch
from historian_cli.local.folder import DataFolder
from historian_cli.local.ports import LOOPBACK
from historian_cli.private_file import write_private

ADMIN = "admin"
# A frozen replica is given its share of requests until it has missed two pings.
PING_INTERVAL = "10s"


def nats_password(folder: DataFolder, user: str) -> str:
    return folder.password(f"nats {user}")


def nats_url(folder: DataFolder, port: int, user: str = ADMIN) -> str:
    return f"nats://{user}:{nats_password(folder, user)}@{LOOPBACK}:{port}"


def authorization(
    folder: DataFolder, interfaces: Sequence[Interface], unlimited: Sequence[str] = ()
) -> dict[str, object]:
    def login(user: str) -> dict[str, object]:
        return {"user": user, "password": nats_password(folder, user)}

    users = [login(i.component) | {"permissions": permissions(i)} for i in interfaces]
    return {"timeout": 10, "users": [*map(login, unlimited), *users]}


def nats_launch(
    program: Path, folder: DataFolder, port: int, interfaces: Sequence[Interface]
) -> Launch:
    config = {
        "listen": f"{LOOPBACK}:{port}",
        "ping_interval": PING_INTERVAL,
        # Relative, because the server's parser doesn't know all of JSON's escapes.
        "jetstream": {"store_dir": "nats"},
        "authorization": authorization(folder, interfaces, [ADMIN]),
    }
    write_private(folder.path / "nats.conf", json.dumps(config, indent=2))
    return Launch("nats", (str(program), "--config", "nats.conf"), cwd=folder.path)

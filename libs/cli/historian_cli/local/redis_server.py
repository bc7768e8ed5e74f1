"""The installation's own Redis. It holds only what may be lost, so it saves nothing."""

from pathlib import Path

from historian_cli.local.child import Launch
from historian_cli.local.folder import DataFolder
from historian_cli.local.ports import LOOPBACK
from historian_cli.private_file import write_private


def redis_url(folder: DataFolder, port: int) -> str:
    return f"redis://:{folder.password('redis')}@{LOOPBACK}:{port}/0"


def redis_launch(program: Path, folder: DataFolder, port: int) -> Launch:
    config = {
        "bind": LOOPBACK,
        "port": port,
        "requirepass": folder.password("redis"),
        "save": '""',
        "appendonly": "no",
        "maxmemory": "64mb",
        "maxmemory-policy": "volatile-ttl",
    }
    write_private(folder.path / "redis.conf", "".join(f"{k} {v}\n" for k, v in config.items()))
    return Launch("redis", (str(program), "./redis.conf"), cwd=folder.path)

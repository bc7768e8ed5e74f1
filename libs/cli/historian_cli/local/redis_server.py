"""The installation's own Redis. It holds only what may be lost, so it saves nothing."""

from pathlib import Path

from historian_cli.local.child import Launch
from historian_cli.local.folder import DataFolder
from historian_cli.local.ports import LOOPBACK
from historian_cli.private_file import write_private


def redis_url(folder: DataFolder, port: int) -> str:
    return f"redis://:{folder.password('redis')}@{LOOPBACK}:{port}/0"


def redis_config(folder: DataFolder, address: str, port: int, memory: str) -> str:
    config = {
        "bind": address,
        "port": port,
        "requirepass": folder.password("redis"),
        "save": '""',
        "appendonly": "no",
        "maxmemory": memory,
        "maxmemory-policy": "volatile-ttl",
    }
    return "".join(f"{name} {value}\n" for name, value in config.items())


def redis_launch(program: Path, folder: DataFolder, port: int) -> Launch:
    write_private(folder.path / "redis.conf", redis_config(folder, LOOPBACK, port, "64mb"))
    return Launch("redis", (str(program), "./redis.conf"), cwd=folder.path)

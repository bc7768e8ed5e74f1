"""The three server programs, and where systems keep them."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from historian_contracts.errors import HistorianError


@dataclass(frozen=True)
class Program:
    name: str
    title: str
    commands: tuple[str, ...]
    oldest: tuple[int, ...]
    url_variable: str

    @property
    def own_url(self) -> str | None:
        return os.environ.get(self.url_variable) or None

    @property
    def wanted(self) -> str:
        return f"{self.title} {dotted(self.oldest)} or newer"


@dataclass(frozen=True)
class Installed:
    path: Path
    version: tuple[int, ...]


NATS = Program("nats", "nats-server", ("nats-server",), (2, 9), "HISTORIAN_NATS_URL")
POSTGRES = Program("postgres", "PostgreSQL", ("postgres",), (14,), "HISTORIAN_DATABASE_URL")
REDIS = Program("redis", "Redis", ("redis-server", "valkey-server"), (6,), "HISTORIAN_REDIS_URL")
PROGRAMS = (NATS, POSTGRES, REDIS)

# Where packages put servers that an ordinary user's PATH leaves out.
_SYSTEM_FOLDERS = (
    "usr/local/sbin",
    "usr/sbin",
    "usr/lib/postgresql/*/bin",
    "usr/libexec/postgresql*",
    "usr/pgsql-*/bin",
    "opt/homebrew/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
)


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def installed(program: Program) -> list[Installed]:
    """Every copy that runs, newest first."""
    folders = _folders()
    paths = dict.fromkeys(
        Path(found)
        for folder in folders
        for command in program.commands
        if (found := shutil.which(command, path=folder))
    )
    # Redis behaves by the name it is called with, so links are followed only to drop repeats.
    distinct = {path.resolve(): path for path in reversed(paths)}
    if program is POSTGRES:
        distinct = {real: real for real in distinct if real.with_name("initdb").exists()}
    copies = [Installed(path.absolute(), _version(path)) for path in reversed(distinct.values())]
    return sorted((c for c in copies if c.version), key=lambda c: c.version, reverse=True)


def usable(program: Program) -> list[Installed]:
    copies = installed(program)
    if copies and copies[0].version >= program.oldest:
        return [copy for copy in copies if copy.version >= program.oldest]
    found = f"{copies[0].path} is {dotted(copies[0].version)}" if copies else "none is installed"
    raise HistorianError(
        f"Health Historian needs {program.wanted}, and {found}. Run `historian doctor --fix`, "
        f"or set {program.url_variable} to a server of your own."
    )


def _folders() -> list[str]:
    if chosen := os.environ.get("HISTORIAN_PROGRAM_PATH"):
        return chosen.split(os.pathsep)
    system = [str(found) for pattern in _SYSTEM_FOLDERS for found in Path("/").glob(pattern)]
    return [*os.get_exec_path(), *system]


def _version(path: Path) -> tuple[int, ...]:
    try:
        printed = subprocess.run(
            [path, "--version"], capture_output=True, text=True, timeout=30, check=True
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return ()
    found = re.search(r"\d+(\.\d+)*", printed)
    return tuple(map(int, found[0].split("."))) if found else ()

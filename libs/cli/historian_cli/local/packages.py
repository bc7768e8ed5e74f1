"""Installs the server programs with the system's package manager."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from historian_cli.local.programs import Program
from historian_cli.terminal import note

Command = tuple[str, ...]


@dataclass(frozen=True)
class PackageTool:
    name: str
    install: Command
    packages: Mapping[str, str]
    refresh: Command = ()
    needs_root: bool = True

    def command(self, *words: str) -> Command:
        return ("sudo", *words) if self.needs_root and os.geteuid() != 0 else words

    def install_command(self, program: Program) -> Command:
        return self.command(*self.install, *self.packages[program.name].split())


_APT = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300")
_TOOLS = (
    PackageTool(
        "apt-get",
        ("env", "DEBIAN_FRONTEND=noninteractive", *_APT, "install", "--no-install-recommends"),
        {"nats": "nats-server", "postgres": "postgresql", "redis": "redis-server"},
        refresh=(*_APT, "update"),
    ),
    PackageTool(
        "dnf",
        ("dnf", "install", "-y"),
        {
            "nats": "nats-server",
            "postgres": "postgresql-server postgresql-contrib",
            "redis": "redis",
        },
    ),
    PackageTool(
        "pacman",
        ("pacman", "-S", "--needed", "--noconfirm"),
        {"nats": "nats-server", "postgres": "postgresql", "redis": "valkey"},
    ),
    PackageTool(
        "apk",
        ("apk", "add", "--no-cache"),
        {"nats": "nats-server", "postgres": "postgresql postgresql-contrib", "redis": "redis"},
    ),
    PackageTool(
        "brew",
        ("brew", "install"),
        {"nats": "nats-server", "postgres": "postgresql@17", "redis": "redis"},
        needs_root=False,
    ),
)


def package_tool() -> PackageTool | None:
    return next((tool for tool in _TOOLS if shutil.which(tool.name)), None)


def install(tool: PackageTool, programs: Sequence[Program]) -> None:
    """One at a time, so that a package the system lacks doesn't hold back the others."""
    if tool.refresh:
        _run(tool.command(*tool.refresh))
    for program in programs:
        # Debian alone starts a daemon for each, named as its package is. We run our own, but one
        # that the person had before is theirs.
        unit = tool.packages[program.name]
        brings_daemon = tool.name == "apt-get" and _has_systemd() and not _has_unit(unit)
        if _run(tool.install_command(program)) and brings_daemon:
            _run(tool.command("systemctl", "disable", "--now", unit))


def _has_systemd() -> bool:
    return Path("/run/systemd/system").is_dir()


def _has_unit(name: str) -> bool:
    return subprocess.run(["systemctl", "cat", name], capture_output=True).returncode == 0


def _run(command: Command) -> bool:
    note(f"Running: {shlex.join(command)}")
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL).returncode == 0
    except FileNotFoundError:
        note(f"{command[0]} is not installed. Have an administrator run that command.")
        return False

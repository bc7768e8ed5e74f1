"""The installation's own PostgreSQL cluster."""

import locale
import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import asyncpg

from historian_cli.local.child import Launch
from historian_cli.local.folder import DataFolder, take_lock
from historian_cli.local.ports import LOOPBACK
from historian_cli.local.postgres_user import Identity, identity_for
from historian_cli.local.programs import POSTGRES, usable
from historian_cli.local.supervisor import Supervisor
from historian_cli.terminal import note
from historian_contracts.errors import HistorianError

DATABASE = "historian"
# The largest pool, and one to ask whether the server is there.
_CONNECTIONS_PER_REPLICA = 21
SETTINGS = {
    "listen_addresses": LOOPBACK,
    # A socket's path may be 107 bytes at most, and the data folder's may be longer.
    "unix_socket_directories": "",
    "max_connections": "150",
    "shared_buffers": "128MB",
    "work_mem": "8MB",
    "max_wal_size": "512MB",
    "random_page_cost": "1.1",
    "fsync": "on",
    "jit": "off",
    "timezone": "UTC",
    # An error's own text can quote a value, so only the levels above ERROR are logged.
    "log_min_messages": "log",
    "log_error_verbosity": "terse",
    "log_min_error_statement": "panic",
    "log_statement": "none",
    "log_parameter_max_length": "0",
    "log_checkpoints": "off",
    "logging_collector": "off",
}


@dataclass(frozen=True)
class Cluster:
    folder: DataFolder
    program: Path
    identity: Identity
    descriptor: int

    def url(self, port: int, database: str = DATABASE) -> str:
        password = self.folder.password("postgres")
        return f"postgresql://postgres:{password}@{LOOPBACK}:{port}/{database}?sslmode=disable"

    def launch(self, port: int, extra_replicas: int = 0) -> Launch:
        connections = int(SETTINGS["max_connections"]) + extra_replicas * _CONNECTIONS_PER_REPLICA
        given = SETTINGS | {"max_connections": str(connections)}
        settings = [f"--{name}={value}" for name, value in given.items()]
        return self._launch("postgres", "-D", self._seen("data"), "-p", str(port), *settings)

    def initialise(self, supervisor: Supervisor) -> None:
        """Builds beside its final place, so that an interrupted attempt is simply done again."""
        home = self.folder.path / "postgres"
        if (home / "data").exists():
            return
        note(f"Making a new database in {self.folder.path}")
        shutil.rmtree(home / "unfinished", ignore_errors=True)
        password = home / "password"
        password.unlink(missing_ok=True)
        try:
            with password.open("x") as file:
                os.fchmod(file.fileno(), 0o600)
                if self.identity.user:
                    os.fchown(file.fileno(), *self.identity.user)
                file.write(self.folder.password("postgres"))
            supervisor.run(
                self._launch(
                    "initdb",
                    f"--pgdata={self._seen('unfinished')}",
                    f"--pwfile={self._seen('password')}",
                    "--username=postgres",
                    "--auth=scram-sha-256",
                    "--encoding=UTF8",
                    "--locale=C",
                    f"--lc-ctype={_unicode_locale()}",
                    "--no-instructions",
                )
            )
        finally:
            password.unlink()
        (home / "unfinished").rename(home / "data")

    def _seen(self, name: str) -> str:
        """A path as Postgres must be given it."""
        if self.identity.user:
            # Another user can't walk down to the folder, but can use a descriptor that we opened.
            return f"/proc/self/fd/{self.descriptor}/{name}"
        return str(self.folder.path / "postgres" / name)

    def _launch(self, name: str, *arguments: str) -> Launch:
        return Launch(
            name,
            (*self.identity.wrapper, str(self.program.with_name(name)), *arguments),
            cwd=Path("/"),
            # SIGTERM would wait for every client to leave, and SIGKILL would strand the backends.
            stop_signal=signal.SIGINT,
            orphan_signal=signal.SIGINT,
            user=self.identity.user,
            descriptors=(self.descriptor,),
        )


def program_for(folder: DataFolder) -> Path:
    """Only the major version that made a cluster can open it."""
    copies = usable(POSTGRES)
    data = folder.path / "postgres" / "data"
    try:
        if not data.exists():
            return copies[0].path
        made_by = (data / "PG_VERSION").read_text().strip()
    except PermissionError:
        raise HistorianError(
            f"The database in {folder.path} belongs to another user. Run as that user, or take "
            f"it over: sudo chown -R $(id -un) '{folder.path}'"
        ) from None
    if not (folder.path / "secret").exists():
        raise HistorianError(
            f"{folder.path / 'secret'} is missing, and the database's password comes from it. "
            "Put it back from a copy of the data folder."
        )
    for copy in copies:
        if str(copy.version[0]) == made_by:
            return copy.path
    raise HistorianError(
        f"The database in {data} was made by PostgreSQL {made_by}, and this machine has "
        f"{copies[0].version[0]}. Install PostgreSQL {made_by} beside it, or convert the "
        "folder with pg_upgrade. Nothing was changed."
    )


@contextmanager
def open_cluster(folder: DataFolder) -> Iterator[Cluster]:
    program = program_for(folder)
    home = folder.path / "postgres"
    home.mkdir(mode=0o700, exist_ok=True)
    descriptor = os.open(home, os.O_RDONLY | os.O_DIRECTORY)
    try:
        # Every Postgres process inherits this lock. Once we have it none is left, so a pid file
        # is stale even if, after a reboot, some other process has that pid.
        if not take_lock(descriptor, patience=30):
            raise HistorianError(
                f"A PostgreSQL from an earlier run still has {home} open. End the process whose "
                "id is on the first line of data/postmaster.pid there, and start again."
            )
        (home / "data" / "postmaster.pid").unlink(missing_ok=True)
        yield Cluster(folder, program, identity_for(program, home, descriptor), descriptor)
    finally:
        os.close(descriptor)


async def create_database(maintenance_url: str) -> None:
    connection = await asyncpg.connect(maintenance_url)
    try:
        if not await connection.fetchval("SELECT 1 FROM pg_database WHERE datname = $1", DATABASE):
            await connection.execute(f"CREATE DATABASE {DATABASE}")
    finally:
        await connection.close()


def _unicode_locale() -> str:
    """One in which lower() and text search know letters beyond ASCII."""
    before = locale.setlocale(locale.LC_CTYPE)
    for name in ("C.UTF-8", "en_US.UTF-8"):
        try:
            locale.setlocale(locale.LC_CTYPE, name)
        except locale.Error:
            continue
        locale.setlocale(locale.LC_CTYPE, before)
        return name
    return "C"

"""An installation's database with no service on it, for the operator's commands."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from historian_cli.local.checks import server_faults
from historian_cli.local.folder import DataFolder, Running
from historian_cli.local.ports import free_ports
from historian_cli.local.postgres import create_database, open_cluster
from historian_cli.local.programs import POSTGRES
from historian_cli.local.supervisor import Supervisor
from historian_cli.terminal import one_line
from historian_contracts.errors import HistorianError


@contextmanager
def database_of(folder: DataFolder) -> Iterator[str]:
    """The administrator's URL for an installation, whether it is running or stopped."""
    running = folder.running()
    check_installed(folder, running)
    if url := running.database_url if running else POSTGRES.own_url:
        yield url
    else:
        with lone_database(folder) as url:
            yield url


def check_installed(folder: DataFolder, running: Running | None) -> None:
    if running and POSTGRES.own_url not in (None, running.database_url):
        raise HistorianError(
            f"The installation on {folder.path} runs on another database than the one in "
            "HISTORIAN_DATABASE_URL. Unset the variable, or name the right --data-dir."
        )
    if not (running or POSTGRES.own_url or (folder.path / "postgres" / "data").exists()):
        raise HistorianError(
            f"There is no database in {folder.path}. Name the installation's folder with "
            "--data-dir, and set HISTORIAN_DATABASE_URL if it uses a server of your own."
        )


@contextmanager
def lone_database(folder: DataFolder) -> Iterator[str]:
    """Runs the folder's own cluster, made if need be, and gives the administrator's URL."""
    with folder.claimed(), open_cluster(folder) as cluster:
        supervisor = Supervisor(folder)
        try:
            cluster.initialise(supervisor)
            (port,) = free_ports(1)
            supervisor.start(cluster.launch(port))
            maintenance = {"postgres": cluster.url(port, "postgres")}
            supervisor.wait_for(lambda: list(asyncio.run(server_faults(maintenance))))
            asyncio.run(create_database(maintenance["postgres"]))
            yield cluster.url(port)
        finally:
            supervisor.stop()


@contextmanager
def failing_cleanly(outcome: str) -> Iterator[None]:
    """A signal to stop unwinds as Ctrl-C does, and Postgres's errors follow `outcome`."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    try:
        yield
    except asyncpg.InsufficientPrivilegeError as error:
        raise HistorianError(
            f"{outcome}: {_reason(error)}. The user in HISTORIAN_DATABASE_URL must own the "
            "database and its tables, and have CREATEROLE."
        ) from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError, ConnectionError) as error:
        raise HistorianError(f"{outcome}, because Postgres failed: {_reason(error)}.") from None


def _reason(error: Exception) -> str:
    """The lines after the first may quote a row."""
    return one_line(str(error).partition("\n")[0]).rstrip(".")

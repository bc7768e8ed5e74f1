"""An installation's database with no service on it, for a backup or a restore."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg

from historian_cli.local.checks import server_faults
from historian_cli.local.folder import DataFolder
from historian_cli.local.ports import free_ports
from historian_cli.local.postgres import create_database, open_cluster
from historian_cli.local.supervisor import Supervisor
from historian_cli.terminal import one_line
from historian_contracts.errors import HistorianError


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

"""A whole installation, from its data folder to `ready`."""

import asyncio
import os
import signal
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from historian_bus.interface import load_interfaces, service_packages
from historian_cli.local.checks import gateway_status, server_faults
from historian_cli.local.folder import DataFolder, Running
from historian_cli.local.migrations import provision_services
from historian_cli.local.nats_server import nats_launch, nats_url
from historian_cli.local.ports import free_ports, listen, url_of
from historian_cli.local.postgres import Cluster, create_database, open_cluster
from historian_cli.local.programs import NATS, POSTGRES, PROGRAMS, REDIS, usable
from historian_cli.local.redis_server import redis_launch, redis_url
from historian_cli.local.replicas import names_of, service_of, silent_replicas
from historian_cli.local.services import (
    ARCHIVE,
    GATEWAY,
    INDEX_DIR,
    MEMORY,
    ORCHESTRATOR,
    SIGNING_KEY_FILE,
    service_launch,
)
from historian_cli.local.supervisor import Supervisor
from historian_cli.terminal import note, say
from historian_contracts.errors import HistorianError

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)


@dataclass(frozen=True)
class Servers:
    """The administrator's URL for each server, and a service's for NATS."""

    urls: Mapping[str, str]
    nats_url_for: Callable[[str], str]


def up(
    folder: DataFolder,
    host: str,
    port: int,
    when_ready: Callable[[str], None] | None = None,
    scale: Mapping[str, int] | None = None,
) -> None:
    """Runs until a signal asks it to stop. `when_ready` is given the gateway's URL."""
    scale = scale or {}
    with suppress(KeyboardInterrupt), ExitStack() as held:
        _stop_on_signals()
        held.enter_context(folder.claimed())
        port = port or free_ports(1)[0]
        # Held here and shared by the gateways, so a connection waits while one restarts.
        listener = held.enter_context(listen(host, port))
        url = url_of(host, port)

        cluster = None if POSTGRES.own_url else held.enter_context(open_cluster(folder))
        supervisor = held.enter_context(_supervising(folder))
        servers = _start_servers(supervisor, folder, cluster, port, scale)
        _start_services(supervisor, folder, servers, listener, scale)
        _announce(supervisor, folder, servers, url)
        supervisor.wait_for(lambda: _not_ready(supervisor, servers, url))
        say(f"ready: {url}")
        if when_ready:
            when_ready(url)

        while True:
            if supervisor.tend():
                # A full disk is when supervision matters most.
                with suppress(OSError):
                    _announce(supervisor, folder, servers, url)
            time.sleep(0.2)


def _stop_on_signals() -> None:
    def stop(number: int, frame: object) -> None:
        _ignore_signals()
        note("Stopping.")
        raise KeyboardInterrupt

    for number in _STOP_SIGNALS:
        under_nohup = number == signal.SIGHUP and signal.getsignal(number) == signal.SIG_IGN
        if not under_nohup:
            signal.signal(number, stop)


def _ignore_signals() -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


@contextmanager
def _supervising(folder: DataFolder) -> Iterator[Supervisor]:
    supervisor = Supervisor(folder)
    try:
        yield supervisor
    finally:
        _ignore_signals()
        supervisor.stop()


def _start_servers(
    supervisor: Supervisor,
    folder: DataFolder,
    cluster: Cluster | None,
    gateway_port: int,
    scale: Mapping[str, int],
) -> Servers:
    urls = {program.name: url for program in PROGRAMS if (url := program.own_url)}
    faults = asyncio.run(server_faults(urls))
    for program in PROGRAMS:
        if fault := faults.get(program.name):
            raise HistorianError(f"Can't use the server in {program.url_variable}: {fault}.")

    nats_port, postgres_port, redis_port = free_ports(3, besides=gateway_port)
    launches = []
    if not NATS.own_url:
        launches.append(nats_launch(usable(NATS)[0].path, folder, nats_port, load_interfaces()))
        urls["nats"] = nats_url(folder, nats_port)
    if not REDIS.own_url:
        launches.append(redis_launch(usable(REDIS)[0].path, folder, redis_port))
        urls["redis"] = redis_url(folder, redis_port)
    if cluster:
        cluster.initialise(supervisor)
        launches.append(cluster.launch(postgres_port, sum(scale.values()) - len(scale)))
        urls["postgres"] = cluster.url(postgres_port, "postgres")

    supervisor.start(*launches)
    supervisor.wait_for(lambda: list(asyncio.run(server_faults(urls))))
    if cluster:
        asyncio.run(create_database(urls["postgres"]))
        urls["postgres"] = cluster.url(postgres_port)
    if NATS.own_url:
        return Servers(urls, lambda service: urls["nats"])
    return Servers(urls, partial(nats_url, folder, nats_port))


def _start_services(
    supervisor: Supervisor,
    folder: DataFolder,
    servers: Servers,
    listener: socket.socket,
    scale: Mapping[str, int],
) -> None:
    secret = os.environ.get("HISTORIAN_SECRET") or folder.password("database logins")
    database_urls = provision_services(servers.urls["postgres"], secret)
    launches = []
    for service in service_packages():
        own = {NATS.url_variable: servers.nats_url_for(service)}
        if service in database_urls:
            own[POSTGRES.url_variable] = database_urls[service]
        if service in (GATEWAY, ORCHESTRATOR):
            own[REDIS.url_variable] = servers.urls["redis"]
        if service == GATEWAY:
            own["HISTORIAN_LISTEN_FD"] = str(listener.fileno())
        elif service == ARCHIVE:
            own[SIGNING_KEY_FILE] = os.environ.get(SIGNING_KEY_FILE) or str(folder.signing_key())
        elif service == MEMORY:
            own[INDEX_DIR] = os.environ.get(INDEX_DIR) or str(folder.path / "index")
        launch = service_launch(service, os.environ, own)
        if service == GATEWAY:
            launch = replace(launch, descriptors=(listener.fileno(),))
        launches += [replace(launch, name=n) for n in names_of(service, scale.get(service, 1))]
    supervisor.start(*launches)


def _not_ready(supervisor: Supervisor, servers: Servers, url: str) -> list[str]:
    pids = {child.launch.name: child.pid for child in supervisor.children}
    replicas = {name: pid for name, pid in pids.items() if service_of(name) in service_packages()}
    if silent := asyncio.run(silent_replicas(servers.urls["nats"], replicas)):
        # Asking again at once would take time from their start.
        time.sleep(0.1)
        return silent
    return [] if gateway_status(url, "/readyz") == 200 else [GATEWAY]


def _announce(supervisor: Supervisor, folder: DataFolder, servers: Servers, url: str) -> None:
    key_file = os.environ.get(SIGNING_KEY_FILE) or folder.path / "signing.key"
    folder.announce(
        Running(
            supervisor=os.getpid(),
            url=url,
            nats_url=servers.urls["nats"],
            database_url=servers.urls["postgres"],
            redis_url=servers.urls["redis"],
            pids={child.launch.name: child.pid for child in supervisor.children},
            external=tuple(program.name for program in PROGRAMS if program.own_url),
            signing_key_file=Path(key_file).absolute(),
            public_url=os.environ.get("HISTORIAN_PUBLIC_URL"),
        )
    )

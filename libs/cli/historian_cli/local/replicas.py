"""How many processes each service has, what they are called, and restarting them in turn."""

import asyncio
import os
import signal
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from historian_bus.health import answering_pids
from historian_bus.interface import load_interface, service_packages
from historian_cli.local.folder import DataFolder, Running
from historian_cli.local.services import MEMORY
from historian_cli.terminal import one_line, say
from historian_contracts.errors import HistorianError

MAX_REPLICAS = 16
# The longest drain that is waited for, and a start.
_RESTART_SECONDS = 20 * 60


def read_scale(options: Sequence[str]) -> dict[str, int]:
    """Each option is SERVICE=COUNT, or several with commas between."""
    scale: dict[str, int] = {}
    for option in (part.strip() for each in options for part in each.split(",")):
        service, _, count = option.partition("=")
        if not count.isdecimal() or not 1 <= int(count) <= MAX_REPLICAS:
            raise HistorianError(
                f'--scale "{one_line(option)}" must be a service and a count from 1 to '
                f"{MAX_REPLICAS}, such as chat-orchestrator=3."
            )
        if scale.setdefault(load_interface(service).component, int(count)) != int(count):
            raise HistorianError(f"--scale gives {service} two different counts.")
    if scale.get(MEMORY, 1) > 1 and not os.environ.get("HISTORIAN_QDRANT_URL"):
        raise HistorianError(
            "Only one memory service can open the embedded index. "
            "To run more, name a Qdrant server in HISTORIAN_QDRANT_URL."
        )
    return scale


def names_of(service: str, count: int) -> list[str]:
    return [service, *(f"{service}.{number}" for number in range(2, count + 1))]


def service_of(name: str) -> str:
    return name.partition(".")[0]


async def silent_replicas(nats_url: str, pids: Mapping[str, int | None]) -> list[str]:
    """Those of these processes that don't answer on the bus."""
    replicas = defaultdict(list)
    for name, pid in pids.items():
        replicas[service_of(name)].append(pid)
    answering = await answering_pids(nats_url, replicas)
    return [name for name, pid in pids.items() if pid not in answering]


def restart(folder: DataFolder, services: Iterable[str]) -> None:
    """Each replica drains, and the supervisor starts it again, before the next is touched."""
    wanted = [load_interface(service).component for service in services] or list(service_packages())
    for name in [name for name in _running(folder).pids if service_of(name) in wanted]:
        _restart(folder, name)
        say(f"Restarted {name}.")


def _restart(folder: DataFolder, name: str) -> None:
    def is_back() -> bool:
        running = _running(folder)
        alike = {n: pid for n, pid in running.pids.items() if service_of(n) == service_of(name)}
        is_new = alike[name] not in (old, None)
        return is_new and name not in asyncio.run(silent_replicas(running.nats_url, alike))

    if old := _running(folder).pids[name]:
        with suppress(ProcessLookupError):
            os.kill(old, signal.SIGTERM)
    if not _comes_true(is_back):
        raise HistorianError(f"{name} did not come back. Its log is {folder.log(name)}")


def _comes_true(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + _RESTART_SECONDS
    while not (is_true := condition()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return is_true


def _running(folder: DataFolder) -> Running:
    if running := folder.running():
        return running
    raise HistorianError(
        f"Health Historian is not running on {folder.path}. Start it with `historian up`."
    )

"""Runs one service from its interface file."""

import asyncio
import gc
import logging
import resource
import signal
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from importlib import import_module

import uvloop

from historian_bus.bus import Bus
from historian_bus.environment import required, whole_number
from historian_bus.interface import Interface, load_interface
from historian_bus.logs import start_logging
from historian_bus.probes import answering_probes
from historian_bus.service import Service, Stopping
from historian_bus.subscriptions import Subscriptions
from historian_contracts.errors import HistorianError
from historian_telemetry.exporting import exporting

log = logging.getLogger(__name__)

# After SIGINT. Work that is cut off then is taken again at the next start.
DRAIN_SECONDS = 5
_OPEN_FILES = 10_240


def run(service: str) -> int:
    # From the start, since imports make many objects and little garbage.
    gc.set_threshold(20_000)
    interface = load_interface(service)
    start_logging(service)
    allow_many_sockets()
    try:
        with exporting(service):
            uvloop.run(_serve(interface))
    except HistorianError as error:
        # No request has been served by code that raises this far, so it holds no health data.
        log.error("%s", error.message)
        return 1
    return 0


def allow_many_sockets() -> None:
    """The usual limit is 1,024 open files, and each stream and each request to a model is one."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if 0 < soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def _serve(interface: Interface) -> None:
    bus = Bus(interface)
    service = _load(bus)
    service.hosted = {part.component: _load(bus.shared_with(part)) for part in interface.hosts}
    components = [*service.hosted.values(), service]
    stops = {
        signal.SIGTERM: Stopping(whole_number("HISTORIAN_DRAIN_SECONDS", 60), is_replaced=True),
        signal.SIGINT: Stopping(DRAIN_SECONDS, is_replaced=False),
    }
    asked: asyncio.Queue[Stopping] = asyncio.Queue()
    takes_work = False
    async with AsyncExitStack() as running:
        await running.enter_async_context(answering_probes(lambda: takes_work))
        await bus.connect(required("HISTORIAN_NATS_URL"))
        running.push_async_callback(bus.close)
        for component in components:
            await running.enter_async_context(component.running())
        for number, stopping in stops.items():
            asyncio.get_running_loop().add_signal_handler(number, asked.put_nowait, stopping)
        subscriptions = [Subscriptions(component) for component in components]
        for each in subscriptions:
            await each.start()
        # What is loaded by now stays, and scanning it again and again would stall requests.
        gc.freeze()
        takes_work = True
        log.info("started")
        stopping = await asked.get()
        takes_work = False
        log.info("draining")
        deadline = time.monotonic() + stopping.seconds
        await asyncio.gather(*(each.drain(stopping.seconds) for each in subscriptions))
        left = replace(stopping, seconds=max(0, deadline - time.monotonic()))
        await asyncio.gather(*(component.drain(left) for component in components))
    log.info("stopped")


def _load(bus: Bus) -> Service:
    hook = bus.interface.runtime_hook
    service: Service = getattr(import_module(hook.module), hook.class_name)(bus)
    return service

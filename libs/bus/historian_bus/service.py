"""What a runtime hook names."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from historian_bus.bus import Bus
from historian_contracts.messages import Health, Ping


@dataclass(frozen=True)
class Stopping:
    seconds: float
    # Another replica takes over, so requests go on coming.
    is_replaced: bool


class Service:
    """Each `handler` in the interface file is a method here, which takes that binding's message."""

    def __init__(self, bus: Bus) -> None:
        self.bus = bus
        # By component. The runner fills it from `hosts`, and starts those first.
        self.hosted: dict[str, Service] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Opens what the handlers need. They are called only while this is held."""
        yield

    async def drain(self, stopping: Stopping) -> None:
        """Ends work that is no handler's. It is called once the handlers have ended."""

    async def health(self, ping: Ping) -> Health:
        return Health(service=self.bus.interface.component, pid=os.getpid())

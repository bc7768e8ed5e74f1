"""One SDK client for each endpoint, so that turns share its open connections."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from historian_models.endpoints import Endpoint

Client = TypeVar("Client")

_all: list["SharedClient[Any]"] = []
# Two threads that import one SDK at once can each see it half loaded.
_building = threading.Lock()


@dataclass
class _Built(Generic[Client]):
    address: tuple[str, str]
    client: Client
    loop: asyncio.AbstractEventLoop | None = None


class SharedClient(Generic[Client]):
    def __init__(
        self,
        endpoint: Endpoint,
        build: Callable[[str, str], Client],
        close: Callable[[Client], Awaitable[None]],
    ) -> None:
        """`build` takes the URL and the key."""
        self._endpoint = endpoint
        self._build = build
        self._close = close
        self._built: _Built[Client] | None = None
        _all.append(self)

    def warm_up(self) -> None:
        self._ensure(None)

    async def get(self) -> Client:
        loop = asyncio.get_running_loop()
        if (built := self._usable(loop)) is None:
            await self.close()
            # Importing an SDK takes a second, which other people's turns must not wait for.
            built = await asyncio.to_thread(self._ensure, loop)
        built.loop = loop
        return built.client

    async def close(self) -> None:
        built, self._built = self._built, None
        if built and built.loop is asyncio.get_running_loop():
            await self._close(built.client)

    def _usable(self, loop: asyncio.AbstractEventLoop | None) -> _Built[Client] | None:
        built = self._built
        if built is None or built.address != (self._endpoint.url, self._endpoint.key):
            return None
        # Connections belong to the loop that opened them.
        return built if loop is None or built.loop in (None, loop) else None

    def _ensure(self, loop: asyncio.AbstractEventLoop | None) -> _Built[Client]:
        with _building:
            address = (self._endpoint.url, self._endpoint.key)
            self._built = self._usable(loop) or _Built(address, self._build(*address))
            return self._built


async def close_all() -> None:
    for shared in _all:
        await shared.close()

"""The HTTP server: its socket, and how it stops without dropping a request."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import cast

import uvicorn
from starlette.types import ASGIApp

from historian_bus.environment import whole_number
from historian_contracts.errors import HistorianError
from historian_contracts.proxies import TRUSTED_PROXIES, trusted_networks
from historian_gateway.admission.bounds import Bounds
from historian_gateway.admission.connections import Impatient

# For this long an open connection is still served, and told to close, so none is cut mid-request.
_LAME_DUCK_SECONDS = 1


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, stall_seconds: float = Bounds.stall_seconds) -> None:
        protocol = partial(Impatient, stall_seconds=stall_seconds)
        config = uvicorn.Config(
            app,
            http=cast(type[asyncio.Protocol], protocol),
            ws="none",
            forwarded_allow_ips=trusted_networks(os.environ.get(TRUSTED_PROXIES, "")),
            lifespan="off",
            log_config=None,
            # A URL's query names markers and search words.
            access_log=False,
            server_header=False,
            timeout_keep_alive=65,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        self._serving = asyncio.create_task(self.serve([_listen()]))
        try:
            yield
        finally:
            self.should_exit = True
            await self._serving

    async def drain(self, seconds: float, *, is_replaced: bool) -> None:
        """Accepts no more connections, and gives the requests in hand this long to end."""
        for listener in self.servers if self.started else ():
            listener.close()
        self.config.timeout_lame_duck = _LAME_DUCK_SECONDS if is_replaced else 0
        self.config.timeout_graceful_shutdown = int(seconds)
        self.should_exit = True
        await self._serving

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The runner handles signals."""
        yield


def _listen() -> socket.socket:
    if descriptor := whole_number("HISTORIAN_LISTEN_FD", 0):
        os.set_inheritable(descriptor, False)
        return socket.socket(fileno=descriptor)
    host = os.environ.get("HISTORIAN_HOST") or "127.0.0.1"
    port = whole_number("HISTORIAN_PORT", 8080)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise HistorianError(f"Can't listen on {host}:{port}: {error}.") from error

"""Answers a container runtime's probes, about this process alone.

A probe that failed whenever a server was down would restart every replica for no gain.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress

from historian_bus.environment import whole_number
from historian_contracts.errors import HistorianError

_READ_SECONDS = 5


@asynccontextmanager
async def answering_probes(is_ready: Callable[[], bool]) -> AsyncIterator[None]:
    """`/livez` says that the event loop turns, and `/readyz` that the service takes work."""
    port = whole_number("HISTORIAN_PROBE_PORT", 0)
    if not port:
        yield
        return

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError, asyncio.LimitOverrunError):
            request = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), _READ_SECONDS)
            status = _status(request.partition(b" ")[2].partition(b" ")[0], is_ready())
            writer.write(b"HTTP/1.1 %b\r\nContent-Length: 0\r\nConnection: close\r\n\r\n" % status)

    host = os.environ.get("HISTORIAN_HOST") or "127.0.0.1"
    try:
        server = await asyncio.start_server(answer, host, port)
    except (OSError, OverflowError) as error:
        raise HistorianError(f"Can't answer probes on {host}:{port}: {error}.") from error
    with closing(server):
        yield


def _status(path: bytes, is_ready: bool) -> bytes:
    if path not in (b"/livez", b"/readyz"):
        return b"404 Not Found"
    return b"200 OK" if is_ready or path == b"/livez" else b"503 Service Unavailable"

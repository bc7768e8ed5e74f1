"""The gateway's server and body guard, around an application that only reads and writes."""

import asyncio
import socket
from contextlib import suppress

import pytest

from historian_gateway.guard import BodyGuard
from historian_gateway.server import Server

STALL = 0.6


@pytest.fixture
async def served(monkeypatch):
    """A connection, and an event that is set when a response has ended."""
    ended = asyncio.Event()

    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})
        for _ in range(40 if scope["path"] == "/large" else 1):
            await send({"type": "http.response.body", "body": bytes(2**20), "more_body": True})
        await send({"type": "http.response.body"})
        ended.set()

    listener = socket.create_server(("127.0.0.1", 0))
    address = listener.getsockname()
    monkeypatch.setenv("HISTORIAN_LISTEN_FD", str(listener.detach()))
    async with Server(BodyGuard(app, 1, STALL), STALL).serving():
        reader, writer = await asyncio.open_connection(*address)
        yield reader, writer, ended
        writer.close()


async def drip(reader, writer, piece):
    """Sends `piece` again and again, and gives the reply's first bytes."""
    reply = asyncio.ensure_future(reader.read(4096))
    while not (await asyncio.wait([reply], timeout=STALL / 6))[0]:
        writer.write(piece)
    with suppress(ConnectionError):
        return reply.result()
    return b""


@pytest.mark.parametrize("piece", [b"", b"a"], ids=["silent", "trickling"])
async def test_a_head_that_never_ends_is_hung_up_on(served, piece):
    reader, writer, _ = served
    writer.write(b"GET / HTTP/1.1\r\nX-Slow: ")
    assert await drip(reader, writer, piece) == b""


async def test_a_head_has_a_size_limit(served):
    reader, writer, _ = served
    writer.write(b"GET / HTTP/1.1\r\nX-Large: " + b"a" * 66_000)
    assert b"over the limit of 64 kB" in await reader.read(4096)


@pytest.mark.parametrize(("piece", "status"), [(b" ", b"408"), (b" " * 1000, b"200")], ids=len)
async def test_a_body_may_be_slow_but_not_a_trickle(served, piece, status):
    reader, writer, _ = served
    writer.write(b"POST / HTTP/1.1\r\nContent-Length: 10000\r\n\r\n")
    assert (await drip(reader, writer, piece)).split()[1] == status


async def test_a_client_that_reads_nothing_does_not_hold_its_response_open(served):
    _, writer, ended = served
    writer.write(b"GET /large HTTP/1.1\r\n\r\n")
    assert await asyncio.wait_for(ended.wait(), 60)

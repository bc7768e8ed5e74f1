"""Asks services whether they are up, from outside any of them."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

import nats.errors
from nats.aio.client import Client

from historian_bus import subjects
from historian_contracts.messages import Health

DEADLINE_SECONDS = 2
# A replica is then passed over twice in a thousand million times.
_PINGS_EACH = 20
_PINGS_IF_SHARED = 400


async def probe(nats_url: str, services: Sequence[str]) -> dict[str, bool]:
    replies = await _ping(nats_url, services)
    return {service: reply is not None for service, reply in zip(services, replies, strict=True)}


async def answering_pids(nats_url: str, replicas: Mapping[str, Collection[int | None]]) -> set[int]:
    """NATS gives each ping to one replica at random, so finding each takes many pings."""
    answering: set[int] = set()
    pings = {name: 1 if len(own) == 1 else len(own) * _PINGS_EACH for name, own in replicas.items()}
    for _ in range(2):
        asked = [service for service, count in pings.items() for _ in range(count)]
        replies = [reply for reply in await _ping(nats_url, asked) if reply] if asked else []
        answering |= {reply.pid for reply in replies}
        # Replicas on other machines take a share of the pings, and their number is not known.
        shared = {reply.service for reply in replies if reply.pid not in replicas[reply.service]}
        pings = {name: _PINGS_IF_SHARED for name in shared if not answering >= set(replicas[name])}
    return answering


async def _ping(nats_url: str, services: Sequence[str]) -> Sequence[Health | None]:
    client = Client()

    async def ask(service: str) -> Health | None:
        try:
            reply = await client.request(subjects.health(service), b"{}", DEADLINE_SECONDS)
            return Health.model_validate_json(reply.data)
        except (nats.errors.Error, ValueError):
            return None

    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            await client.connect(nats_url, allow_reconnect=False, error_cb=_ignore)
    except (OSError, nats.errors.Error):
        return [None] * len(services)
    try:
        return await asyncio.gather(*map(ask, services))
    finally:
        with suppress(OSError, nats.errors.Error):
            await client.close()


async def _ignore(error: Exception) -> None:
    """Being unreachable is the probe's answer, not a fault to log."""

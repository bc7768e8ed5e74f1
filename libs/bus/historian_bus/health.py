"""Asks services whether they are up, from outside any of them."""

import asyncio
from collections.abc import Sequence

import nats.errors
from nats.aio.client import Client

from historian_bus import subjects

DEADLINE_SECONDS = 2


async def probe(nats_url: str, services: Sequence[str]) -> dict[str, bool]:
    client = Client()

    async def answers(service: str) -> bool:
        try:
            await client.request(subjects.health(service), b"{}", DEADLINE_SECONDS)
        except nats.errors.Error:
            return False
        return True

    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            await client.connect(nats_url, allow_reconnect=False, error_cb=_ignore)
    except (OSError, nats.errors.Error):
        return dict.fromkeys(services, False)
    try:
        return dict(zip(services, await asyncio.gather(*map(answers, services)), strict=True))
    finally:
        await client.close()


async def _ignore(error: Exception) -> None:
    """Being unreachable is the probe's answer, not a fault to log."""

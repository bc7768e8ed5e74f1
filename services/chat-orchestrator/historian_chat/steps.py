"""One step of a session, taken again when the provider's failure may pass."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from historian_chat.stream import TurnStream
from historian_models.provider import Addition, ProviderError, Session, Step

_RETRY_WAITS = (0.5, 2.0)
_LONGEST_WAIT = 10


async def take_step(
    session: Session,
    stream: TurnStream,
    additions: Sequence[Addition],
    tools: Literal["auto", "none"],
    force: str | None,
) -> Step:
    waits = list(_RETRY_WAITS)
    while True:
        await stream.discard_text()
        try:
            if force:
                return await session.step(additions, stream.hear, tools, force=force)
            return await session.step(additions, stream.hear, tools)
        except ProviderError as error:
            # A timeout has kept the person waiting long enough, and a forced call can be skipped.
            hopeless = ("provider_timeout", "provider_incomplete" if force else None)
            if not waits or not error.retryable or error.code in hopeless:
                raise
            wait = max(waits.pop(0), error.retry_after or 0)
            if wait > _LONGEST_WAIT:
                raise
            await asyncio.sleep(wait)

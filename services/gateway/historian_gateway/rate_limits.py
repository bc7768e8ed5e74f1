"""Counts actions per minute, in Redis. While Redis is down, nothing is limited."""

import hashlib
import logging

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from historian_contracts.errors import HistorianError

log = logging.getLogger(__name__)

_COUNT = """
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], 60) end
return {count, redis.call('TTL', KEYS[1])}
"""


class RateLimits:
    def __init__(self, url: str, *, enabled: bool) -> None:
        self._redis = Redis.from_url(
            url, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1)
        )
        self._count = self._redis.register_script(_COUNT)
        self._enabled = enabled

    async def spend(self, actions: str, who: str, per_minute: int) -> None:
        if not self._enabled:
            return
        try:
            count, seconds = await self._count(keys=[_key(actions, who)])
        except RedisError as error:
            log.warning("not limiting %s: %s", actions, type(error).__name__)
            return
        if count > per_minute:
            wait = max(1, seconds)
            message = f"The limit is {per_minute} {actions} a minute. Try again in {wait} s."
            raise HistorianError(message, "rate_limited", 429, wait)

    async def is_up(self) -> bool:
        try:
            return bool(await self._redis.ping())
        except RedisError:
            return False

    async def aclose(self) -> None:
        await self._redis.aclose()


def _key(actions: str, who: str) -> str:
    return f"historian:limit:{hashlib.sha256(f'{actions} {who}'.encode()).hexdigest()}"

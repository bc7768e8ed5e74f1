"""Counts actions per minute, in Redis. While Redis is down, each gateway counts by itself."""

import hashlib
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from historian_contracts.errors import HistorianError
from historian_gateway.admission.minutes import Minutes

log = logging.getLogger(__name__)

# Gives the count with this action, and the seconds that are left of its minute.
COUNT_FUNCTION = """
local function count(key)
  local n = redis.call('INCR', key)
  if n == 1 then redis.call('EXPIRE', key, 60) end
  return n, math.ceil(redis.call('PTTL', key) / 1000)
end
"""
# After a failure, so that not every request waits for a Redis that is frozen.
_REST_SECONDS = 2


@dataclass(frozen=True)
class Rate:
    actions: str
    who: str
    per_minute: int

    @cached_property
    def key(self) -> str:
        return key_of(self.actions, self.who)

    def check(self, count: int, seconds: int) -> None:
        if count > self.per_minute:
            wait = max(1, seconds)
            limit = f"The limit is {self.per_minute} {self.actions} a minute."
            raise HistorianError(f"{limit} Try again in {wait} s.", "rate_limited", 429, wait)


class RateLimits:
    def __init__(self, url: str, *, enabled: bool) -> None:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=32,
            timeout=2,
            socket_timeout=1,
            socket_connect_timeout=1,
            retry=Retry(NoBackoff(), 1),
        )
        self.redis = Redis.from_pool(pool)
        self.enabled = enabled
        self._count = self.redis.register_script(f"{COUNT_FUNCTION} return {{count(KEYS[1])}}")
        self._minutes = Minutes()
        self._rests_until = 0.0

    async def spend(self, actions: str, who: str, per_minute: int) -> None:
        if not self.enabled:
            return
        rate = Rate(actions, who, per_minute)
        self.spend_here(rate)
        if counted := await self.ask(lambda: self._count(keys=[rate.key])):
            rate.check(*counted)

    def spend_here(self, rate: Rate) -> None:
        rate.check(*self._minutes.count(rate.key))

    async def ask(self, command: Callable[[], Awaitable[Any]]) -> Any:
        """Redis's reply, or None while it is down."""
        if time.monotonic() < self._rests_until:
            return None
        try:
            return await command()
        except RedisError as error:
            if time.monotonic() >= self._rests_until:
                log.warning("limiting without Redis: %s", type(error).__name__)
            self._rests_until = time.monotonic() + _REST_SECONDS
            return None

    async def is_up(self) -> bool:
        try:
            return bool(await self.redis.ping())
        except RedisError:
            return False

    async def aclose(self) -> None:
        await self.redis.aclose()


def key_of(things: str, who: str) -> str:
    named = f"{things} {who}".encode(errors="replace")
    return f"historian:limit:{hashlib.sha256(named).hexdigest()}"

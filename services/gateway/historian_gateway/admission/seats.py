"""What an account has open at once, across gateways.

Each seat is a lease in Redis that its gateway renews, so those of a killed gateway lapse.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from itertools import chain

from historian_contracts.errors import HistorianError
from historian_gateway.rate_limits import COUNT_FUNCTION, Rate, RateLimits, key_of

_LEASES = """
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local function lease(key, seat)
  redis.call('ZADD', key, now + ARGV[1], seat)
  redis.call('PEXPIRE', key, ARGV[1])
end
"""
# The rate is counted here too, which spares a turn a second round trip.
_TAKE = f"""{COUNT_FUNCTION} {_LEASES}
local n, seconds = 0, 0
if KEYS[2] then n, seconds = count(KEYS[2]) end
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
local others = redis.call('ZCARD', KEYS[1])
if others < tonumber(ARGV[3]) and n <= tonumber(ARGV[4]) then lease(KEYS[1], ARGV[2]) end
return {{others, n, seconds}}
"""
_RENEW = f"{_LEASES} for i, key in ipairs(KEYS) do lease(key, ARGV[i + 1]) end"
_FREE = "for i, key in ipairs(KEYS) do redis.call('ZREM', key, ARGV[i]) end"
_RETRY_SECONDS = 5


class Seats:
    def __init__(self, limits: RateLimits, lease_seconds: float = 20) -> None:
        self._limits = limits
        self._lease_seconds = lease_seconds
        self._lease_ms = round(lease_seconds * 1000)
        self._take, self._renew, self._free = map(
            limits.redis.register_script, (_TAKE, _RENEW, _FREE)
        )
        self._held: dict[str, set[str]] = {}
        self._left: list[tuple[str, str]] = []
        self._someone_left = asyncio.Event()

    async def take(
        self, until: ExitStack, things: str, who: str, most: int, rate: Rate | None = None
    ) -> None:
        """Holds a seat until `until` closes, and spends one of `rate`."""
        if not self._limits.enabled:
            return
        # A rate may have the same name, and its key holds another type.
        key, seat = key_of(f"{things} at once", who), secrets.token_hex(8)
        keys, allowed = ([key, rate.key], rate.per_minute) if rate else ([key], 0)
        if rate:
            self._limits.spend_here(rate)
        given: list[int | str] = [self._lease_ms, seat, most, allowed]
        reply = await self._limits.ask(partial(self._take, keys, given))
        others, count, seconds = reply or (0, 0, 0)
        if rate:
            rate.check(count, seconds)
        if max(others, len(self._held.get(key, ()))) >= most:
            self._tell_redis(key, seat)
            message = f"The limit for {things} is {most} at once. Let one end, and try again."
            raise HistorianError(message, "rate_limited", 429, _RETRY_SECONDS)
        self._held.setdefault(key, set()).add(seat)
        until.callback(self._leave, key, seat)

    @asynccontextmanager
    async def kept(self) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep())
        try:
            yield
        finally:
            keeper.cancel()
            await self._free_those_left()

    def _leave(self, key: str, seat: str) -> None:
        self._held[key].remove(seat)
        if not self._held[key]:
            del self._held[key]
        self._tell_redis(key, seat)

    def _tell_redis(self, key: str, seat: str) -> None:
        self._left.append((key, seat))
        self._someone_left.set()

    async def _keep(self) -> None:
        """One task does both, so that no renewal brings back a seat that was freed."""
        while True:
            due = time.monotonic() + self._lease_seconds / 4
            while (seconds := due - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await self._someone_left.wait()
                await self._free_those_left()
            if self._held:
                keys = [key for key, seats in self._held.items() for _ in seats]
                given: list[int | str] = [self._lease_ms, *chain(*self._held.values())]
                await self._limits.ask(partial(self._renew, keys, given))

    async def _free_those_left(self) -> None:
        left, self._left = self._left, []
        self._someone_left.clear()
        if left:
            keys, seats = zip(*left, strict=True)
            await self._limits.ask(partial(self._free, keys, seats))

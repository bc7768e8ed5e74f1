"""Predictions, by the id of the turn that made them. They may be lost, so they are in Redis."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from uuid import UUID

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from historian_contracts.base import Tenant
from historian_contracts.embodied_calls import Prediction

log = logging.getLogger(__name__)
Predict = Callable[[], Awaitable[Prediction | None]]

_REDIS_SECONDS = 0.5
_POLL_SECONDS = 0.05
_MAKING_SECONDS = 60
_BEING_MADE = ":being-made"


class Predictions:
    """Each expires with its session. With no Redis, none is made."""

    def __init__(self, url: str | None, session_seconds: int) -> None:
        self._session_seconds = session_seconds
        self._making: dict[str, asyncio.Task[None]] = {}
        self._redis: Redis | None = None
        if url:
            self._redis = Redis.from_url(
                url,
                socket_timeout=_REDIS_SECONDS,
                socket_connect_timeout=_REDIS_SECONDS,
                retry=Retry(NoBackoff(), 1),
            )

    def make(self, tenant: Tenant, context_id: UUID, predict: Predict) -> None:
        """Returns at once: no one waits for a prediction."""
        if self._redis:
            key = _key(tenant, context_id)
            self._making[key] = asyncio.create_task(self._make(self._redis, key, predict))
            self._making[key].add_done_callback(lambda _: self._making.pop(key, None))

    async def get(self, tenant: Tenant, context_id: UUID, patience: float) -> Prediction | None:
        """Gives one that is still being made, on any replica, `patience` seconds to end."""
        if self._redis is None:
            return None
        key, deadline = _key(tenant, context_id), time.monotonic() + patience
        if making := self._making.get(key):
            await asyncio.wait([making], timeout=patience)
        try:
            while True:
                stored, is_being_made = await self._redis.mget(key, key + _BEING_MADE)
                if stored is not None or not is_being_made or time.monotonic() >= deadline:
                    return Prediction.model_validate_json(stored) if stored else None
                await asyncio.sleep(_POLL_SECONDS)
        except RedisError as error:
            log.warning("can't read a prediction: %s", type(error).__name__)
            return None

    async def drop(self, tenant: Tenant, context_ids: Sequence[UUID]) -> None:
        """Leaves an empty value, which keeps out a prediction that is still being made."""
        if self._redis is None:
            return
        try:
            async with self._redis.pipeline(transaction=False) as pipeline:
                for context_id in context_ids:
                    pipeline.set(_key(tenant, context_id), "", ex=self._session_seconds)
                await pipeline.execute()
        except RedisError as error:
            log.warning("can't drop a prediction: %s", type(error).__name__)

    async def finish(self, seconds: float) -> None:
        """Waits for those that are being made."""
        if self._making:
            await asyncio.wait(list(self._making.values()), timeout=seconds)

    async def aclose(self) -> None:
        for making in list(self._making.values()):
            making.cancel()
        if self._redis:
            await self._redis.aclose()

    async def _make(self, redis: Redis, key: str, predict: Predict) -> None:
        try:
            await redis.set(key + _BEING_MADE, 1, _MAKING_SECONDS)
            prediction = await predict()
            made = prediction.model_dump_json() if prediction else ""
            await redis.set(key, made, self._session_seconds, nx=True)
            await redis.delete(key + _BEING_MADE)
        except RedisError as error:
            log.warning("can't keep a prediction: %s", type(error).__name__)
        except Exception:
            log.exception("a prediction failed")


def _key(tenant: Tenant, context_id: UUID) -> str:
    return f"historian:prediction:{tenant.record_id}:{tenant.account_id}:{context_id}"

"""Predictions, by the id of the turn that made them. They may be lost, so they are in Redis."""

import asyncio
import logging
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
        """Gives one that this replica is still making `patience` seconds to end."""
        key = _key(tenant, context_id)
        if making := self._making.get(key):
            await asyncio.wait([making], timeout=patience)
        try:
            stored = await self._redis.get(key) if self._redis else None
        except RedisError as error:
            log.warning("can't read a prediction: %s", type(error).__name__)
            return None
        return Prediction.model_validate_json(stored) if stored else None

    async def drop(self, tenant: Tenant, context_ids: Sequence[UUID]) -> None:
        """Leaves an empty value, which keeps out a prediction that is still being made."""
        if self._redis is None:
            return
        async with self._redis.pipeline(transaction=False) as pipeline:
            for context_id in context_ids:
                pipeline.set(_key(tenant, context_id), "", ex=self._session_seconds)
            await pipeline.execute()

    async def aclose(self) -> None:
        for making in list(self._making.values()):
            making.cancel()
        if self._redis:
            await self._redis.aclose()

    async def _make(self, redis: Redis, key: str, predict: Predict) -> None:
        try:
            if prediction := await predict():
                await redis.set(key, prediction.model_dump_json(), self._session_seconds, nx=True)
        except RedisError as error:
            log.warning("can't keep a prediction: %s", type(error).__name__)
        except Exception:
            log.exception("a prediction failed")


def _key(tenant: Tenant, context_id: UUID) -> str:
    return f"historian:prediction:{tenant.record_id}:{tenant.account_id}:{context_id}"

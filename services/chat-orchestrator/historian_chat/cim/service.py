"""CIM's edge: the body and recall over the bus, and the predictions in Redis."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import TypeVar

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_bus.environment import whole_number
from historian_bus.service import Service, Stopping
from historian_chat.cim.pacing import Pacing
from historian_chat.cim.predictions import Predictions
from historian_contracts.base import Model
from historian_contracts.body import BodyReading, BodyRequest, Stimulate
from historian_contracts.messages import Done, Predicted, PredictionRequest
from historian_contracts.recall import Candidates, DeepRecall, QuickRecall, ReadAhead, Recalled

log = logging.getLogger(__name__)
Reply = TypeVar("Reply", bound=Model)

_SNAPSHOT_SECONDS = 1
_GAP_SECONDS = 3
_ASKED_FOR_SECONDS = 5
_GAPS_AT_ONCE = 16
_WAIT_FOR_GAP_SECONDS = 30


class CIM(Service):
    """A service that does not answer gives None, and the turn goes on without it."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        timeout = whole_number("HISTORIAN_SESSION_TIMEOUT", 30 * 60, least=1)
        self.predictions = Predictions(os.environ.get("HISTORIAN_REDIS_URL"), timeout)
        self._unawaited: set[asyncio.Task[Done | None]] = set()
        self._gaps = Pacing(_GAPS_AT_ONCE, _WAIT_FOR_GAP_SECONDS)
        async with aclosing(self.predictions):
            yield

    async def drain(self, stopping: Stopping) -> None:
        if stopping.is_replaced:
            await self.predictions.finish(stopping.seconds)

    async def prediction(self, request: PredictionRequest) -> Predicted:
        found = await self.predictions.get(request.tenant, request.context_id, _ASKED_FOR_SECONDS)
        return Predicted(prediction=found)

    def read_ahead(self, message: str) -> None:
        """Embedding it is the slowest part of recall, and needs nothing from the model."""
        # A memory that is behind gains nothing by it, and would lose the reading before its use.
        if self._gaps.is_full or len(self._unawaited) >= _GAPS_AT_ONCE:
            return
        asking = self._ask(subjects.READ_AHEAD, ReadAhead(text=message), Done, _GAP_SECONDS)
        self._unawaited.add(task := asyncio.create_task(asking))
        task.add_done_callback(self._unawaited.discard)

    async def snapshot(self, request: BodyRequest) -> BodyReading | None:
        return await self._ask(subjects.BODY, request, BodyReading, _SNAPSHOT_SECONDS)

    async def gap(
        self, stimulus: Stimulate, cue: QuickRecall, anchor: str, limit: int
    ) -> tuple[BodyReading | None, Recalled | None]:
        async with self._gaps.in_turn():
            return await self._gap(stimulus, cue, anchor, limit)

    async def _gap(
        self, stimulus: Stimulate, cue: QuickRecall, anchor: str, limit: int
    ) -> tuple[BodyReading | None, Recalled | None]:
        """The body runs beside quick recall. Deep recall needs both."""
        body, candidates = await asyncio.gather(
            self._ask(subjects.STIMULUS, stimulus, BodyReading, _GAP_SECONDS),
            self._ask(subjects.QUICK_RECALL, cue, Candidates, _GAP_SECONDS),
        )
        if candidates is None:
            return body, None
        deep = DeepRecall(cue=cue, candidates=candidates, body=body, anchor=anchor, limit=limit)
        return body, await self._ask(subjects.DEEP_RECALL, deep, Recalled, _GAP_SECONDS)

    async def _ask(
        self, subject: str, request: Model, reply: type[Reply], seconds: float
    ) -> Reply | None:
        try:
            return await self.bus.request(subject, request, reply, seconds)
        except BusError:
            log.warning("going on without an answer on %s", subject)
            return None

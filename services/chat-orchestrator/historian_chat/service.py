"""The chat-orchestrator service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from uuid import UUID

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_bus.environment import required, whole_number
from historian_bus.service import Service
from historian_chat import store
from historian_chat.prompt import tool_specs
from historian_chat.stream import TurnStream
from historian_chat.turn import Attempt
from historian_contracts.messages import CancelTurn, Job
from historian_database.outbox import MAX_ATTEMPTS, Lease, Outbox, SupersededError
from historian_database.pool import Database
from historian_models import registry
from historian_record.store.reading import PostgresReader
from historian_record.warm_up import warm_up

_LEASE_SECONDS = 6
_TURN_MINUTES = 15


class ChatOrchestrator(Service):
    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._max_iterations = whole_number("AI_MAX_TOOL_ITERATIONS", 10, least=1)
        self._stops: dict[UUID, asyncio.Future[None]] = {}
        url, role = required("HISTORIAN_DATABASE_URL"), self.bus.interface.database_role
        await asyncio.to_thread(registry.warm_up)
        warm_up()
        tool_specs()
        async with Database.open(url, role, size=20) as self._database:
            send = partial(self.bus.publish, subjects.TURNS)
            self._outbox = Outbox(self._database, "turn", _LEASE_SECONDS, send)
            async with self._outbox.sweeping():
                yield
        await registry.close()

    async def cancel_turn(self, cancel: CancelTurn) -> None:
        stop = self._stops.get(cancel.turn_id)
        if stop and not stop.done():
            stop.set_result(None)

    async def take_turn(self, job: Job) -> None:
        if job.id in self._stops:
            return
        # Made before the row is read, so a cancellation is either in the row or heard here.
        self._stops[job.id] = asyncio.get_running_loop().create_future()
        try:
            with suppress(SupersededError):
                await self._take(job)
        finally:
            del self._stops[job.id]

    async def _take(self, job: Job) -> None:
        async with self._database.transaction(job.tenant) as connection:
            lease = await self._outbox.claim(connection, job)
            if lease is None:
                return
            turn = await store.load(connection, job.id, lease.lane)
            if turn is None:
                await self._outbox.finish(connection, lease)
                return
            profile = await PostgresReader(connection, include_private=False).profile()
        publish = partial(self.bus.publish, subjects.frames(job.id))
        stream = TurnStream(lease.attempt, publish)
        if lease.attempt > 1:
            await stream.send("content_reset", {})
        attempt = Attempt(
            self.bus, self._database, job.tenant, turn, profile, stream, self._max_iterations
        )
        async with self._outbox.holding(lease, partial(self._check_on, job)):
            ending = await self._ending(attempt, lease)
        async with self._database.transaction(job.tenant) as connection:
            await self._outbox.finish(connection, lease)
            await store.end(connection, job.id, ending)
        # An ending too large for the bus reaches the gateway through the row.
        with suppress(BusError):
            await publish(ending.frame)
        await self._outbox.send_next(lease)

    async def _ending(self, attempt: Attempt, lease: Lease) -> store.Ending:
        if lease.attempt > MAX_ATTEMPTS:
            return await attempt.failed("The turn was interrupted too many times.", "internal")
        stop = self._stops[lease.job.id]
        if not attempt.turn.cancel_requested:
            work = asyncio.create_task(attempt.run())
            either: list[asyncio.Future[store.Ending] | asyncio.Future[None]] = [work, stop]
            try:
                await asyncio.wait(
                    either, timeout=_TURN_MINUTES * 60, return_when=asyncio.FIRST_COMPLETED
                )
                if work.done():
                    return work.result()
            finally:
                if work.cancel():
                    await asyncio.wait([work])
            if not stop.done():
                message = f"The turn took over {_TURN_MINUTES} minutes, and was stopped."
                return await attempt.failed(message, "provider_timeout")
        return await attempt.failed("The turn was cancelled.", "cancelled")

    async def _check_on(self, job: Job, is_held: bool) -> None:
        """Catches a cancellation that the bus lost, and stops work that another replica has."""
        async with self._database.transaction(job.tenant) as connection:
            if not is_held or await store.is_cancelled(connection, job.id):
                await self.cancel_turn(CancelTurn(turn_id=job.id))

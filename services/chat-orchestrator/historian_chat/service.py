"""The chat-orchestrator service."""

import asyncio
import datetime as dt
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from uuid import UUID

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_bus.environment import required, whole_number
from historian_bus.service import Service
from historian_chat import checking, store
from historian_chat.answer import lacking
from historian_chat.awaiting_review import waiting_rows
from historian_chat.cim.service import CIM
from historian_chat.embodiment.mind import Mind
from historian_chat.perception import Perceiver
from historian_chat.prompt import embodied_tool_specs, tool_specs
from historian_chat.safety.advice import dose_advice
from historian_chat.stream import TurnStream
from historian_chat.telemetry import count_turn
from historian_chat.turn import Attempt
from historian_contracts.base import Tenant
from historian_contracts.episodes import DropContexts, EpisodeLineage, ForTenant
from historian_contracts.messages import CancelTurn, Done, Job
from historian_contracts.settings import ConnectionReport, ConnectionTest
from historian_contracts.turns import Answer, Frame
from historian_database.outbox import MAX_ATTEMPTS, Lease, Outbox, SupersededError
from historian_database.pool import Database
from historian_episodes.writing import accept
from historian_models import registry
from historian_models.builtin.emergencies import emergency_advice
from historian_models.connection import try_connection
from historian_models.quotas import is_hosted
from historian_models.spending import Spending
from historian_record.store.reading import PostgresReader
from historian_record.warm_up import warm_up

_LEASE_SECONDS = 6
_TURN_MINUTES = 15
# Less than the second for which a gateway leaves a new ending in the turn's row unsent.
_ARCHIVE_SECONDS = 0.8


class ChatOrchestrator(Service):
    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._max_iterations = whole_number("AI_MAX_TOOL_ITERATIONS", 10, least=1)
        self._stops: dict[UUID, asyncio.Future[None]] = {}
        url, role = required("HISTORIAN_DATABASE_URL"), self.bus.interface.database_role
        await asyncio.to_thread(registry.warm_up)
        warm_up()
        checking.warm_up()
        # Each compiles its patterns on first use, which no turn should wait for.
        emergency_advice("No chest pain. My potassium was 4.1 in 2019.", dt.date(2024, 3, 1))
        dose_advice("You should stop taking atorvastatin.")
        tool_specs()
        embodied_tool_specs()
        async with (
            Perceiver.open() as self._perceiver,
            Database.open(url, role, size=20) as self._database,
            Spending.open(self._database) as self._spending,
        ):
            send = partial(self.bus.publish, subjects.TURNS)
            self._outbox = Outbox(self._database, "turn", _LEASE_SECONDS, send)
            async with self._outbox.sweeping():
                yield
        await registry.close()

    @property
    def _cim(self) -> CIM:
        cim = self.hosted["cim"]
        assert isinstance(cim, CIM)
        return cim

    async def drop_contexts(self, forgotten: DropContexts) -> Done:
        await self._cim.predictions.drop(forgotten.tenant, forgotten.context_ids)
        for context_id in forgotten.context_ids:
            await self.bus.purge(subjects.frames(context_id), Frame)
        return Done()

    async def test_connection(self, test: ConnectionTest) -> ConnectionReport:
        if test.tenant is None:
            return await try_connection(test)
        if is_hosted(registry.chosen_provider(test.settings)) and (
            refusal := await self._spending.refusal(test.tenant)
        ):
            return ConnectionReport(ok=False, error=refusal.message, code=refusal.code)
        with self._spending.charged_to(test.tenant.account_id):
            return await try_connection(test)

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
            with suppress(SupersededError), self._spending.charged_to(job.tenant.account_id):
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
            # Before the lookups, since a row that is confirmed after them is still left out.
            waiting = await waiting_rows(connection) if turn.has_waiting_rows else {}
        publish = partial(self.bus.publish, subjects.frames(job.id))
        stream = TurnStream(lease.attempt, publish, lambda: len(self._stops))
        if lease.attempt > 1:
            await stream.send("content_reset", {})
        database, tenant, mind = self._database, job.tenant, None
        if turn.settings.embodied_mode:
            zone = profile.time_zone
            mind = Mind(self._cim, self._perceiver, database, tenant, turn, zone, stream)
        given = self.bus, database, tenant, turn, profile, stream, self._max_iterations
        attempt = Attempt(*given, mind, waiting, self._spending.quotas)
        async with self._outbox.holding(lease, partial(self._check_on, job)):
            ending = await self._ending(attempt, lease)
        await self._end(lease, ending)
        # A plain episode is left to the archive's sweeper: in batches, it slows no later turn.
        if ending.episode and mind:
            ending = await self._archived(tenant, job.id, ending)
        if ending.continuation:
            self._cim.predictions.make(tenant, job.id, ending.continuation.predict)
        # An ending too large for the bus reaches the gateway through the row.
        with suppress(BusError):
            await publish(ending.frame)
        # The client writes only when this task yields, and the person is waiting.
        await asyncio.sleep(0)
        count_turn(turn, ending)
        self._spending.count_turn(tenant.account_id)
        await self._outbox.send_next(lease)

    async def _end(self, lease: Lease, ending: store.Ending) -> None:
        """The answer and its episode are stored together, so neither is there alone."""
        async with self._database.transaction(lease.job.tenant) as connection:
            await self._outbox.finish(connection, lease)
            await store.end(connection, lease.job.id, ending)
            if ending.episode:
                lineage = EpisodeLineage(**vars(ending.lineage))
                await accept(connection, lease.job.tenant, ending.episode, lineage)

    async def _archived(self, tenant: Tenant, turn_id: UUID, ending: store.Ending) -> store.Ending:
        """If the archive is down, the answer says so. Its sweeper finds the episode later."""
        with suppress(BusError):
            request = ForTenant(tenant=tenant)
            await self.bus.request(subjects.SETTLE, request, Done, _ARCHIVE_SECONDS)
            return ending
        if ending.status == "complete":
            answer = lacking(Answer.model_validate(ending.frame.data), ["msp-archive"])
            data = answer.model_dump(mode="json")
            ending = replace(ending, frame=ending.frame.model_copy(update={"data": data}))
            async with self._database.transaction(tenant) as connection:
                await store.end(connection, turn_id, ending)
        return ending

    async def _ending(self, attempt: Attempt, lease: Lease) -> store.Ending:
        if lease.attempt > MAX_ATTEMPTS:
            message = "The turn was interrupted too many times. Ask again."
            return await attempt.failed(message, "interrupted")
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

    async def _check_on(self, job: Job, is_wanted: bool) -> None:
        """Catches a cancellation that the bus lost, and stops work that another replica has."""
        if not is_wanted:
            await self.cancel_turn(CancelTurn(turn_id=job.id))

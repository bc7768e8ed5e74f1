"""One attempt at a turn, from its row to its ending."""

import logging
import time
from dataclasses import dataclass

from historian_bus.bus import Bus
from historian_chat import privacy
from historian_chat.answer import assemble
from historian_chat.prompt import history_that_fits, system_prompt, tool_specs
from historian_chat.reasoning import Reasoning, Trace
from historian_chat.record_access import RecordAccess
from historian_chat.store import Ending, Lineage, PastTurn, Turn
from historian_chat.stream import TurnStream
from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_contracts.profile import Profile
from historian_contracts.turns import Failure
from historian_database.pool import Database, DatabaseDownError
from historian_models.builtin.emergencies import emergency_advice
from historian_models.provider import Opening, Provider
from historian_models.registry import chosen_provider, provider_for
from historian_record.store.reading import PostgresReader

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempt:
    bus: Bus
    database: Database
    tenant: Tenant
    turn: Turn
    profile: Profile
    stream: TurnStream
    max_iterations: int

    async def run(self) -> Ending:
        try:
            return await self._answer()
        except DatabaseDownError:
            raise  # The turn is taken again once Postgres is back.
        except HistorianError as error:
            log.warning("turn %s failed: %s", self.turn.id, error.code)
            return await self.failed(error.message, error.code)
        except Exception:
            log.exception("turn %s failed", self.turn.id)
            return await self.failed("A fault in the server stopped this turn.", "internal")

    async def failed(self, message: str, code: str) -> Ending:
        await self.stream.flush()
        failure = Failure(
            message=self.stream.lead + message,
            code=code,
            conversation_id=self.turn.conversation_id,
            turn_id=self.turn.id,
            partial_content=self.stream.text,
        )
        frame = self.stream.frame("error", failure.model_dump(mode="json"))
        return Ending("cancelled" if code == "cancelled" else "failed", frame)

    async def _answer(self) -> Ending:
        began, turn, today = time.monotonic(), self.turn, self.profile.today()
        # First, so that it is said even if the provider is down. `builtin` says it by itself.
        is_model = chosen_provider(turn.settings) != "builtin"
        if is_model and (advice := emergency_advice(turn.question, today)):
            await self.stream.lead_with(f"{advice}\n\n")
        provider = provider_for(turn.settings)
        include_private = privacy.sees_private(provider.name, turn.settings)
        past, withheld = await self._history(provider, include_private)
        history = [earlier.exchange for earlier in past]
        opening = Opening(system_prompt(self.profile, today), history, tool_specs(), today)
        record = RecordAccess(self.bus, self.database, self.tenant, include_private)
        trace = await Reasoning(provider, opening, record, self.stream).answer(
            turn.question, agentic=turn.settings.agentic_mode, max_iterations=self.max_iterations
        )
        await self.stream.flush()
        lineage = await self._lineage(trace, include_private)
        for earlier in past:
            lineage |= earlier.lineage
        answer = assemble(turn, provider, trace, self.stream, time.monotonic() - began, withheld)
        frame = self.stream.frame("complete", answer.model_dump(mode="json"))
        return Ending("complete", frame, trace.steps[-1].memo, lineage)

    async def _history(
        self, provider: Provider, include_private: bool
    ) -> tuple[list[PastTurn], int]:
        """The earlier turns to send, and how many were withheld for privacy."""
        past = list(self.turn.past)
        if provider.name == "builtin" or not past:
            return past, 0
        async with self.database.snapshot(self.tenant) as connection:
            reader = PostgresReader(connection, include_private=include_private)
            allowed = await privacy.shareable(past, reader, include_private=include_private)
        fitting = history_that_fits([t.exchange for t in allowed], provider.context_window)
        return allowed[len(allowed) - fitting :], len(past) - len(allowed)

    async def _lineage(self, trace: Trace, include_private: bool) -> Lineage:
        retrieved = [source for reply in trace.replies for source in reply.sources]
        retrieved += trace.context.sources if trace.context else ()
        saw_private = False
        if include_private and (trace.context or trace.replies):
            async with self.database.snapshot(self.tenant) as connection:
                reader = PostgresReader(connection, include_private=True)
                saw_private = await reader.holds_private_events()
        return Lineage(frozenset(source.event_id for source in retrieved), saw_private)

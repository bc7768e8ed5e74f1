"""One attempt at a turn, from its row to its ending."""

import logging
import time
from dataclasses import dataclass

from historian_bus.bus import Bus
from historian_chat import privacy
from historian_chat.answer import assemble, noting, with_memory
from historian_chat.awaiting_review import review_notice, waiting_rows
from historian_chat.cim.budgets import Briefing
from historian_chat.embodiment.hydration import plain_episode
from historian_chat.embodiment.mind import Mind
from historian_chat.history import History, sendable
from historian_chat.reasoning import Reasoning, Trace
from historian_chat.record_access import RecordAccess
from historian_chat.start import embodied_start, plain_start
from historian_chat.store import Ending, Lineage, Turn
from historian_chat.stream import TurnStream
from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_contracts.profile import Profile
from historian_contracts.turns import Answer, Failure
from historian_database.pool import Database, DatabaseDownError
from historian_models.builtin.emergencies import emergency_advice
from historian_models.provider import Provider, TextDelta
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
    # None with `embodiedMode` off.
    mind: Mind | None = None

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
        episode = self.mind.episode(None) if self.mind else None
        return Ending("cancelled" if code == "cancelled" else "failed", frame, episode=episode)

    async def _answer(self) -> Ending:
        began, turn, mind, today = time.monotonic(), self.turn, self.mind, self.profile.today()
        # First, so that it is said even if the provider is down. `builtin` says it by itself.
        is_model = chosen_provider(turn.settings) != "builtin"
        if is_model and (advice := emergency_advice(turn.question, today)):
            await self.stream.lead_with(f"{advice}\n\n")
        briefing = await mind.perceive() if mind else Briefing()
        provider = provider_for(turn.settings)
        include_private = privacy.sees_private(provider.name, turn.settings)
        history = await self._history(provider, include_private)
        given = provider, self.profile, today, history.turns
        if mind:
            start = await embodied_start(*given, mind, briefing, include_private=include_private)
        else:
            start = plain_start(*given)
        record = RecordAccess(self.bus, self.database, self.tenant, include_private)
        trace = await Reasoning(
            provider, start.opening, record, self.stream, start.dialogue
        ).answer(
            turn.question, agentic=turn.settings.agentic_mode, max_iterations=self.max_iterations
        )
        await self.stream.flush()
        final = trace.steps[-1]
        lineage = start.lineage | await self._lineage(trace, include_private)
        seconds = time.monotonic() - began
        answer = assemble(turn, provider, trace, self.stream, seconds, history.withheld)
        if history.turns and not start.opening.history:
            answer = noting(answer, "The earlier turns did not fit, and were not sent.")
        archived = final.unquoted_text or answer.content
        if mind:
            answer = with_memory(answer, mind, final.episode_ids)
            lineage |= mind.lineage(final.episode_ids)
        episode = mind.episode(archived) if mind else plain_episode(turn, archived)
        # After the episode is made: a model may recall that, and must not see this.
        answer = await self._with_what_was_not_seen(answer, trace)
        frame = self.stream.frame("complete", answer.model_dump(mode="json"))
        return Ending("complete", frame, final.memo, lineage, episode, trace.continuation)

    async def _with_what_was_not_seen(self, answer: Answer, trace: Trace) -> Answer:
        async with self.database.snapshot(self.tenant) as connection:
            waiting = await waiting_rows(connection)
            if not await connection.fetchval("SELECT tenancy.is_owner()"):
                answer = noting(answer, privacy.GUESTS_NOTICE)
        calls = [call for step in trace.steps for call in step.calls]
        notice = review_notice(waiting, self.turn.question, calls, answer.sources)
        if not notice:
            return answer
        await self.stream.hear(TextDelta(f"\n\n{notice}"))
        await self.stream.flush()
        content = f"{answer.content}\n\n{notice}"
        return noting(answer.model_copy(update={"content": content}), notice)

    async def _history(self, provider: Provider, include_private: bool) -> History:
        if not self.turn.past:
            return History([])
        async with self.database.snapshot(self.tenant) as connection:
            return await sendable(
                connection,
                list(self.turn.past),
                is_builtin=provider.name == "builtin",
                include_private=include_private,
            )

    async def _lineage(self, trace: Trace, include_private: bool) -> Lineage:
        retrieved = [source for reply in trace.replies for source in reply.sources]
        retrieved += trace.context.sources if trace.context else ()
        saw_private = False
        if include_private and (trace.context or trace.replies):
            async with self.database.snapshot(self.tenant) as connection:
                reader = PostgresReader(connection, include_private=True)
                saw_private = await reader.holds_private_events()
        return Lineage(frozenset(source.event_id for source in retrieved), saw_private)

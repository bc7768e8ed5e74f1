"""One attempt at a turn, from its row to its ending."""

import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from historian_bus.bus import Bus
from historian_chat import privacy
from historian_chat.answer import assemble, noting, with_memory
from historian_chat.awaiting_review import review_notice
from historian_chat.checked_answer import Examiner
from historian_chat.cim.budgets import Briefing
from historian_chat.disclosure import Ledger
from historian_chat.embodiment.hydration import plain_episode
from historian_chat.embodiment.mind import Mind
from historian_chat.history import History, sendable
from historian_chat.lineage import behind_quotations, own_lineage
from historian_chat.proposals import proposed_events
from historian_chat.reasoning import Reasoning
from historian_chat.record_access import RecordAccess
from historian_chat.safety.critical import critical_in, critical_on_record, may_concern_results
from historian_chat.start import Start, embodied_start, plain_start
from historian_chat.store import Ending, Lineage, Turn
from historian_chat.stream import TurnStream
from historian_chat.trace import Trace
from historian_chat.verdict import Verdict
from historian_contracts.base import Tenant
from historian_contracts.episodes import EpisodeDraft
from historian_contracts.errors import HistorianError
from historian_contracts.profile import Profile
from historian_contracts.turns import Answer, Failure, TurnStatus
from historian_database.pool import Database, DatabaseDownError
from historian_models.builtin.emergencies import emergency_advice
from historian_models.provider import Provider, TextDelta
from historian_models.quotas import Quotas, is_hosted
from historian_models.registry import chosen_provider, provider_for
from historian_record.reader import Label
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
    # The uploaded rows that await review.
    waiting: Mapping[Label, int] = field(default_factory=dict)
    quotas: Quotas = field(default_factory=Quotas)

    @cached_property
    def _ledger(self) -> Ledger:
        return Ledger(self.database, self.tenant, self.turn)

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
        if code != "cancelled" and not self.stream.lead:
            await self._warn_without_an_answer()
        await self.stream.flush()
        failure = Failure(
            message=self.stream.lead + message,
            code=code,
            conversation_id=self.turn.conversation_id,
            turn_id=self.turn.id,
            partial_content=self.stream.text,
            urgent_advice=self.stream.urgent_advice,
        )
        frame = self.stream.frame("error", failure.model_dump(mode="json"))
        episode = self.mind.episode(None) if self.mind else None
        status: TurnStatus = "cancelled" if code == "cancelled" else "failed"
        return Ending(status, frame, episode=episode, sent=self._ledger.close())

    async def _warn_without_an_answer(self) -> None:
        question, today = self.turn.question, self.profile.today()
        advice = emergency_advice(question, today)
        if not advice and may_concern_results(question):
            # A failed turn is never sent to a provider, so this may read private events.
            async with self.database.snapshot(self.tenant) as connection:
                reader = PostgresReader(connection, include_private=True)
                alarm = await critical_on_record(reader, question, today)
            advice = alarm.text if alarm else None
        if advice:
            await self.stream.lead_with(f"{advice}\n\n")

    async def _answer(self) -> Ending:
        began, turn, mind, today = time.monotonic(), self.turn, self.mind, self.profile.today()
        # First, so that it is said even if the provider is down. `builtin` says it by itself.
        advice = emergency_advice(turn.question, today)
        if advice and chosen_provider(turn.settings) != "builtin":
            await self.stream.lead_with(f"{advice}\n\n")
        briefing = await mind.perceive() if mind else Briefing()
        provider = provider_for(turn.settings)
        # The gateway checked too, but the limit may have been reached while this turn waited.
        if is_hosted(provider.name) and (refusal := self.quotas.refusal(*turn.tokens_spent)):
            raise refusal
        include_private = privacy.sees_private(provider.name, turn.settings)
        history = await self._history(provider, include_private)
        given = provider, self.profile, today, history.turns
        if mind:
            start = await embodied_start(*given, mind, briefing, include_private=include_private)
        else:
            start = plain_start(*given)
        record = RecordAccess(self.bus, self.database, self.tenant, include_private)
        trace, verdict = await self._checked_answer(provider, start, record, advice)
        if not advice and (alarm := critical_in(verdict.retrieved)):
            await self.stream.lead_with(f"{alarm.text}\n\n")
        await self.stream.flush()
        final = verdict.step
        seconds = time.monotonic() - began
        answer = assemble(turn, provider, trace, self.stream, seconds, history.withheld, verdict)
        if advice and answer.content.startswith(advice):
            answer = answer.model_copy(update={"urgent_advice": advice})
        answer, named = await self._with_proposals(answer, verdict, record)
        lineage = start.lineage | named | await own_lineage(trace, answer.proposed_events, record)
        if history.turns and not start.opening.history:
            answer = noting(answer, "The earlier turns did not fit, and were not sent.")
        if mind:
            answer = with_memory(answer, mind, final.episode_ids)
            lineage |= mind.lineage(final.episode_ids)
            lineage |= await behind_quotations(final.episode_ids, record)
        episode = self._episode(provider, verdict)
        # After the episode is made: a model may recall that, and must not see this.
        answer = await self._with_what_was_not_seen(answer, trace)
        frame = self.stream.frame("complete", answer.model_dump(mode="json"))
        sent = self._ledger.close()
        return Ending("complete", frame, final.memo, lineage, episode, trace.continuation, sent)

    async def _checked_answer(
        self, provider: Provider, start: Start, record: RecordAccess, advice: str | None
    ) -> tuple[Trace, Verdict]:
        def note(trace: Trace) -> None:
            shown = self.mind.shown if self.mind else ()
            self._ledger.note(provider, trace.sources, start.past, shown)

        reasoning = Reasoning(provider, start.opening, record, self.stream, start.dialogue, note)
        examiner = Examiner(
            self.turn, self.profile, start, self.stream, self.mind, self.max_iterations
        )
        # Asked again, rules would say the same.
        may_repair = provider.name != "builtin"
        return await examiner.checked_answer(reasoning, advice, may_repair=may_repair)

    async def _with_proposals(
        self, answer: Answer, verdict: Verdict, record: RecordAccess
    ) -> tuple[Answer, Lineage]:
        try:
            proposed, named = await proposed_events(self.turn, verdict.retrieved, record)
        except DatabaseDownError:
            raise
        except Exception:
            log.exception("turn %s proposed nothing", self.turn.id)
            notice = "A fault in the server kept this turn from offering any event."
            return noting(answer, notice), Lineage()
        return answer.model_copy(update={"proposed_events": proposed}), named

    def _episode(self, provider: Provider, verdict: Verdict) -> EpisodeDraft | None:
        text = verdict.archived_text
        if not verdict.step.unquoted_text:
            text = self.stream.lead + text
        if self.mind is None:
            return plain_episode(self.turn, text, verdict.epistemic_weight)
        if provider.name != "builtin" or verdict.unsupported:
            self.mind.proposal = verdict.borne_out(self.mind.proposal)
        return self.mind.episode(text, verdict.epistemic_weight)

    async def _with_what_was_not_seen(self, answer: Answer, trace: Trace) -> Answer:
        if self.turn.is_guest:
            answer = noting(answer, privacy.GUESTS_NOTICE)
        calls = [call for step in trace.steps for call in step.calls]
        notice = review_notice(self.waiting, self.turn.question, calls, answer.sources)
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

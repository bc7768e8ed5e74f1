"""Gets an answer, checks it, and has the model repair it once."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from historian_chat.checking.retrieved import Retrieved, Said
from historian_chat.embodiment.mind import Mind
from historian_chat.reasoning import Reasoning
from historian_chat.start import Start
from historian_chat.store import Turn
from historian_chat.stream import TurnStream
from historian_chat.trace import Trace
from historian_chat.verdict import Verdict, is_only_an_apology, verdict_on
from historian_contracts.profile import Profile
from historian_models.provider import ProviderError, Step, TextDelta
from historian_telemetry import tracing

log = logging.getLogger(__name__)

# Checking more characters than this would hold up the other turns, and their leases.
_LONG_ANSWER = 5_000


@dataclass(frozen=True)
class Examiner:
    turn: Turn
    profile: Profile
    start: Start
    stream: TurnStream
    mind: Mind | None
    max_iterations: int

    async def checked_answer(
        self, reasoning: Reasoning, advice: str | None, *, may_repair: bool
    ) -> tuple[Trace, Verdict]:
        question, agentic = self.turn.question, self.turn.settings.agentic_mode
        limit = self.max_iterations
        trace = await reasoning.answer(question, agentic=agentic, max_iterations=limit)
        await self.stream.flush()
        # The last words go out now, and not after the check.
        await asyncio.sleep(0)
        first = await self._verdict(trace.steps[-1], trace, advice)
        if not first.unsupported or not may_repair:
            return trace, first
        try:
            await reasoning.repair(question, first.repair_order, agentic=agentic, limit=limit)
        except ProviderError as error:
            log.warning("turn %s was not repaired: %s", self.turn.id, error.code)
        else:
            # No answer at all is better than an order to change a dose.
            advises = any(claim.kind == "advice" for claim in first.unsupported)
            if advises or not is_only_an_apology(trace.steps[-1].text):
                second = await self._verdict(trace.steps[-1], trace, None)
                return trace, replace(second, repaired=True)
        await self.stream.discard_text()
        await self.stream.hear(TextDelta(first.step.text))
        # What the repair looked up may bear the first answer out, or hold a critical value.
        return trace, await self._verdict(first.step, trace, advice)

    async def _verdict(self, step: Step, trace: Trace, advice: str | None) -> Verdict:
        today, question = self.start.opening.today, self.turn.question
        retrieved = Retrieved(trace.lookups(), today, question, self.profile, self._said())
        with tracing.span("check claims"):
            if len(step.text) > _LONG_ANSWER:
                return await asyncio.to_thread(verdict_on, step, retrieved, advice)
            return verdict_on(step, retrieved, advice)

    def _said(self) -> Sequence[Said]:
        said = [Said(earlier.exchange.question) for earlier in self.start.past]
        for memory in self.mind.shown if self.mind else ():
            shown = memory.shown
            words = [shown.said, *(correction.said for correction in shown.corrections)]
            said += [Said(text, shown.date) for text in words]
        return said

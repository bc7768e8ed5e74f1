"""The agentic loop, and the one-shot fallback that catches it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import orjson

from historian_chat.call_arguments import read_arguments
from historian_chat.embodiment.dialogue import Dialogue
from historian_chat.embodiment.prediction import Continuation
from historian_chat.one_shot import OneShotContext, context_budget
from historian_chat.record_access import RecordAccess, error_content
from historian_chat.steps import take_step
from historian_chat.stream import TurnStream
from historian_contracts.embodied_calls import EMBODIED_TOOLS, SYNC
from historian_contracts.messages import ToolReply
from historian_contracts.turns import FallbackReason, ToolActivity
from historian_models.provider import (
    Addition,
    Context,
    Opening,
    Provider,
    ProviderError,
    Step,
    ToolCall,
    ToolOutput,
    ToolsRefusedError,
    UserText,
)
from historian_models.tokens import count_tokens

_MAX_CALLS_AT_ONCE = 32
# Replies that neither answer nor read the record: the sync call, a proposal, and one to spare.
_MAX_ASIDES = 3


@dataclass(frozen=True)
class Fallback:
    """Why the loop gave up, and what the transcript is still owed."""

    reason: FallbackReason
    owed: Sequence[Addition]


@dataclass
class Trace:
    """What a turn did on its way to the answer."""

    steps: list[Step] = field(default_factory=list)
    activity: list[ToolActivity] = field(default_factory=list)
    replies: list[ToolReply] = field(default_factory=list)
    context: OneShotContext | None = None
    fallback: FallbackReason | None = None
    # Where the prediction starts from. None unless the turn is embodied and the model can call.
    continuation: Continuation | None = None


class Reasoning:
    def __init__(
        self,
        provider: Provider,
        opening: Opening,
        record: RecordAccess,
        stream: TurnStream,
        dialogue: Dialogue | None = None,
    ) -> None:
        self._provider = provider
        self._opening = opening
        self._record = record
        self._stream = stream
        self._dialogue = dialogue
        self._session = provider.open(opening)
        self._trace = Trace()
        self._owed: Sequence[Addition] = ()
        self._takes_tools = True
        said = (text for past in opening.history for text in (past.question, past.answer))
        self._transcript_tokens = sum(map(count_tokens, said))

    async def answer(self, question: str, *, agentic: bool, max_iterations: int) -> Trace:
        """The trace's last step is the answer."""
        self._transcript_tokens += count_tokens(question)
        additions: list[Addition] = [UserText(question)]
        if self._dialogue:
            additions.append(Context(self._dialogue.briefing.text))
        if fallback := await self._converse(question, additions, agentic, max_iterations):
            self._trace.fallback = fallback.reason
            if self._provider.name == "builtin":
                await self._answer_by_rules(question)
            else:
                await self._answer_from_context(question, fallback.owed)
        if self._dialogue and self._takes_tools:
            self._trace.continuation = Continuation(self._session, self._owed)
        return self._trace

    async def _converse(
        self, question: str, additions: Sequence[Addition], agentic: bool, limit: int
    ) -> Fallback | None:
        iterations = asides = 0
        while True:
            if not (agentic or self._awaits_sync or self._trace.context):
                if not self._dialogue or self._provider.name == "builtin":
                    return Fallback("agentic_mode_off", additions)
                # It has no health tools, and may still propose a memory.
                self._trace.fallback = "agentic_mode_off"
                additions = [*additions, await self._context(question)]
            try:
                step = await self._next_step(additions, may_call=asides < _MAX_ASIDES)
            except ToolsRefusedError:
                self._takes_tools = False
                owed = [*additions, *await self._unasked()]
                return Fallback("provider_refused_tools" if agentic else "agentic_mode_off", owed)
            if step is None:
                additions = [*additions, *await self._unasked()]
                continue
            lookups = [call for call in step.calls if agentic and self._is_lookup(call)]
            if lookups and (iterations == limit or len(lookups) > _MAX_CALLS_AT_ONCE):
                await self._stream.discard_text()
                refusals = [_invalid("Not run: too many tool calls.")] * len(lookups)
                return Fallback("max_iterations", await self._outputs(step, lookups, refusals))
            if not lookups and step.text.strip() and await self._stands(step, agentic):
                return None
            await self._stream.discard_text()
            iterations, asides = iterations + bool(lookups), asides + (not lookups)
            replies = await asyncio.gather(*map(self._call, lookups))
            additions = self._owed or await self._outputs(step, lookups, replies)
            self._owed = ()
            if any(reply.status == "failed" for reply in replies):
                return Fallback("tool_error", additions)

    @property
    def _awaits_sync(self) -> bool:
        return self._dialogue is not None and self._dialogue.deep_state is None

    def _is_lookup(self, call: ToolCall) -> bool:
        return self._dialogue is None or call.name not in EMBODIED_TOOLS

    async def _stands(self, step: Step, agentic: bool) -> bool:
        """Whether this text is the answer. One written before the gap may have missed something."""
        was_early = self._awaits_sync
        self._owed = await self._outputs(step, [], [])
        if not (was_early and self._dialogue):
            return True
        has_synced = any(call.name == SYNC for call in step.calls)
        return agentic and not has_synced and not self._dialogue.mind.shown

    async def _outputs(
        self, step: Step, lookups: Sequence[ToolCall], replies: Sequence[ToolReply]
    ) -> list[Addition]:
        """One for each call, in order, and then the Deep State if it was not asked for."""
        waiting = iter(replies)
        outputs: list[Addition] = []
        for call in step.calls:
            if call in lookups or not self._dialogue:
                content = next(waiting).content
            else:
                content = await self._dialogue.answer(call, self._room())
            outputs.append(ToolOutput(call.id, call.name, content))
        return [*outputs, *await self._unasked()]

    async def _unasked(self) -> list[Context]:
        return await self._dialogue.unasked(self._room()) if self._dialogue else []

    async def _next_step(self, additions: Sequence[Addition], *, may_call: bool) -> Step | None:
        """None if the model could not make the sync call, which the turn can do without."""
        if not self._awaits_sync:
            return await self._step(additions, "auto" if may_call else "none")
        try:
            return await self._step(additions, "auto", SYNC)
        except ProviderError as error:
            if error.code != "provider_incomplete":
                raise
            return None

    async def _context(self, question: str) -> Context:
        self._trace.context = await self._record.context(
            question, self._opening.today, self._room()
        )
        return Context(self._trace.context.text)

    async def _answer_from_context(self, question: str, owed: Sequence[Addition]) -> None:
        context = [] if self._trace.context else [await self._context(question)]
        step = await self._step([*owed, *context], "none")
        if not step.text.strip():
            message = "The model asked for tools when it had none, and gave no answer. Try again."
            raise ProviderError(message, "provider_incomplete")

    async def _answer_by_rules(self, question: str) -> None:
        """Rules can't read a context as a model does, so theirs is the record itself."""
        self._session = self._provider.open(self._opening)
        deep_state = self._dialogue.deep_state if self._dialogue else None
        step = await self._step([UserText(question)], "auto", SYNC if deep_state else None)
        while not step.text:
            outputs = []
            for call in step.calls:
                if call.name == SYNC and deep_state:
                    outputs.append(ToolOutput(call.id, call.name, deep_state))
                    continue
                reply = await self._record.look_up(call.name, orjson.loads(call.arguments))
                self._trace.replies.append(reply)
                outputs.append(ToolOutput(call.id, call.name, reply.content))
            step = await self._step(outputs, "auto")
        self._owed = await self._outputs(step, [], [])

    async def _step(
        self,
        additions: Sequence[Addition],
        tools: Literal["auto", "none"],
        force: str | None = None,
    ) -> Step:
        step = await take_step(self._session, self._stream, additions, tools, force)
        self._trace.steps.append(step)
        return step

    async def _call(self, call: ToolCall) -> ToolReply:
        arguments = read_arguments(call.arguments)
        named = {"id": call.id, "name": call.name}
        await self._stream.send("tool_call_start", named | {"args": arguments or {}})
        if arguments is None:
            reply = _invalid("The arguments must be one small JSON object.")
        else:
            reply = self._if_it_fits(await self._record.call_tool(call.name, arguments))
        status: Literal["completed", "failed"]
        status = "completed" if reply.status == "completed" else "failed"
        self._trace.replies.append(reply)
        self._trace.activity.append(ToolActivity(**named, args=arguments or {}, status=status))
        await self._stream.send("tool_call_result", named | {"status": status})
        return reply

    def _if_it_fits(self, reply: ToolReply) -> ToolReply:
        if self._provider.name == "builtin":
            return reply
        tokens = count_tokens(reply.content)
        if reply.status == "completed" and tokens > self._room():
            return _invalid("The result is too large for you. Ask for less: set a limit or dates.")
        self._transcript_tokens += tokens
        return reply

    def _room(self) -> int:
        used = self._transcript_tokens + (self._dialogue.tokens if self._dialogue else 0)
        return context_budget(self._provider.context_window, used)


def _invalid(message: str) -> ToolReply:
    return ToolReply(status="invalid", content=error_content(message))

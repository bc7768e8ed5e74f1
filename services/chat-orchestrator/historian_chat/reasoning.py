"""The agentic loop, and the one-shot fallback that catches it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import orjson

from historian_chat.one_shot import OneShotContext, context_budget
from historian_chat.record_access import RecordAccess, error_content
from historian_chat.stream import TurnStream
from historian_contracts.limits import MAX_NESTING
from historian_contracts.messages import ToolReply
from historian_contracts.nesting import nesting_depth
from historian_contracts.turns import FallbackReason, ToolActivity
from historian_models.provider import (
    Addition,
    Context,
    Opening,
    Provider,
    ProviderError,
    Session,
    Step,
    ToolCall,
    ToolOutput,
    ToolsRefusedError,
    UserText,
)
from historian_models.tokens import count_tokens

_RETRY_WAITS = (0.5, 2.0)
_LONGEST_WAIT = 10
_MAX_CALLS_AT_ONCE = 32
_MAX_ARGUMENT_BYTES = 20_000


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


class Reasoning:
    def __init__(
        self, provider: Provider, opening: Opening, record: RecordAccess, stream: TurnStream
    ) -> None:
        self._provider = provider
        self._opening = opening
        self._record = record
        self._stream = stream
        self._trace = Trace()
        said = (text for past in opening.history for text in (past.question, past.answer))
        self._transcript_tokens = sum(map(count_tokens, said))

    async def answer(self, question: str, *, agentic: bool, max_iterations: int) -> Trace:
        """The trace's last step is the answer."""
        session = self._provider.open(self._opening)
        self._transcript_tokens += count_tokens(question)
        fallback: Fallback | None = Fallback("agentic_mode_off", [UserText(question)])
        if agentic:
            fallback = await self._use_tools(session, question, max_iterations)
        if fallback:
            self._trace.fallback = fallback.reason
            if self._provider.name == "builtin":
                await self._answer_by_rules(question)
            else:
                await self._answer_from_context(session, question, fallback.owed)
        return self._trace

    async def _use_tools(self, session: Session, question: str, limit: int) -> Fallback | None:
        additions: Sequence[Addition] = [UserText(question)]
        iterations = 0
        while True:
            try:
                calls = (await self._step(session, additions, "auto")).calls
            except ToolsRefusedError:
                return Fallback("provider_refused_tools", additions)
            if not calls:
                return None
            await self._stream.discard_text()
            if iterations == limit or len(calls) > _MAX_CALLS_AT_ONCE:
                refusal = error_content("Not run: too many tool calls.")
                return Fallback("max_iterations", [_output(call, refusal) for call in calls])
            iterations += 1
            replies = await asyncio.gather(*map(self._call, calls))
            additions = list(map(_output, calls, (reply.content for reply in replies)))
            if any(reply.status == "failed" for reply in replies):
                return Fallback("tool_error", additions)

    async def _answer_from_context(
        self, session: Session, question: str, owed: Sequence[Addition]
    ) -> None:
        context = await self._record.context(question, self._opening.today, self._room())
        self._trace.context = context
        step = await self._step(session, [*owed, Context(context.text)], "none")
        if not step.text.strip():
            message = "The model asked for tools when it had none, and gave no answer. Try again."
            raise ProviderError(message, "provider_incomplete")

    async def _answer_by_rules(self, question: str) -> None:
        """Rules can't read a context as a model does, so theirs is the record itself."""
        session = self._provider.open(self._opening)
        step = await self._step(session, [UserText(question)], "auto")
        while step.calls:
            outputs = []
            for call in step.calls:
                reply = await self._record.look_up(call.name, orjson.loads(call.arguments))
                self._trace.replies.append(reply)
                outputs.append(_output(call, reply.content))
            step = await self._step(session, outputs, "auto")

    async def _step(
        self, session: Session, additions: Sequence[Addition], tools: Literal["auto", "none"]
    ) -> Step:
        waits = list(_RETRY_WAITS)
        while True:
            await self._stream.discard_text()
            try:
                step = await session.step(additions, self._stream.hear, tools)
            except ProviderError as error:
                # A timeout has kept the person waiting long enough.
                if not waits or not error.retryable or error.code == "provider_timeout":
                    raise
                wait = max(waits.pop(0), error.retry_after or 0)
                if wait > _LONGEST_WAIT:
                    raise
                await asyncio.sleep(wait)
            else:
                self._trace.steps.append(step)
                return step

    async def _call(self, call: ToolCall) -> ToolReply:
        arguments = _arguments(call)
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
        return context_budget(self._provider.context_window, self._transcript_tokens)


def _arguments(call: ToolCall) -> dict[str, Any] | None:
    written = call.arguments.strip().encode(errors="replace") or b"{}"
    if len(written) > _MAX_ARGUMENT_BYTES or nesting_depth(written) > MAX_NESTING:
        return None
    try:
        arguments = orjson.loads(written)
    except orjson.JSONDecodeError:
        return None
    if not isinstance(arguments, dict):
        return None
    # A strict schema makes a model send null for whatever it leaves out.
    return {name: value for name, value in arguments.items() if value is not None}


def _invalid(message: str) -> ToolReply:
    return ToolReply(status="invalid", content=error_content(message))


def _output(call: ToolCall, content: str) -> ToolOutput:
    return ToolOutput(call.id, call.name, content)

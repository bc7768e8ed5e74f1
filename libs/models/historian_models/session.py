"""The session of every provider that is reached over HTTP. A provider adds only its wire format."""

import asyncio
import re
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from historian_contracts.settings import ProviderName
from historian_models import failures, metering
from historian_models.endpoints import Endpoint
from historian_models.provider import (
    Addition,
    Delta,
    Listener,
    Opening,
    ProviderError,
    Session,
    Step,
    TextDelta,
    ToolsRefusedError,
)
from historian_models.transcript import (
    Entry,
    Reply,
    Request,
    from_history,
    holds_calls,
    without_calls,
)
from historian_telemetry import metrics, tracing

Event = dict[str, Any]

# A small model can repeat itself for ever, and is never silent while it does.
_MAX_EVENTS = 200_000
_MAX_CHARACTERS = 200_000
_DRAIN_SECONDS = 1.0
# What reading an event of an unexpected shape raises.
_MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)
# Some models take tools, but not an order to call one, or not the low effort that comes with it.
_REFUSALS = ("provider_refused_tools", "provider_bad_request")
_ABOUT_FORCING = re.compile(r"tool.?choice|allowed.?function|forced|effort|'none'", re.IGNORECASE)


class Reader(Protocol):
    """Builds one reply from its stream's events, with no I/O."""

    @property
    def finished(self) -> bool:
        """Whether the API has said that the reply is over."""

    def read(self, event: Event) -> Sequence[Delta]: ...

    def reply(self) -> Reply: ...


class RemoteProvider(ABC):
    name: ProviderName
    model: str
    context_window: int
    endpoint: Endpoint
    allowed_silence: float

    def open(self, opening: Opening) -> Session:
        return _RemoteSession(self, opening)

    @abstractmethod
    def warm_up(self) -> None: ...

    @abstractmethod
    def stream(self, request: Request) -> AsyncGenerator[list[Event], None]:
        """Yields the events of each network read."""

    @abstractmethod
    def reader(self, request: Request) -> Reader: ...

    @abstractmethod
    async def connect(self) -> None:
        """Does the slow work of a first request, which is not the model's silence."""


class _RemoteSession:
    def __init__(self, provider: RemoteProvider, opening: Opening) -> None:
        self._provider = provider
        self._opening = opening
        self._entries = from_history(opening.history)
        self._hide_tools = False
        self._may_force = True

    async def step(
        self,
        additions: Sequence[Addition],
        listen: Listener,
        tools: Literal["auto", "none"] = "auto",
        *,
        force: str | None = None,
    ) -> Step:
        entries = [*self._entries, *additions]
        request = self._request(entries, tools, force)
        endpoint = self._provider.endpoint
        try:
            reply = await _observed(self._provider, request, listen)
        except ProviderError as error:
            if request.force and error.code in _REFUSALS and _ABOUT_FORCING.search(error.message):
                self._may_force = False
                return await self.step(additions, listen, tools)
            self._hide_tools |= isinstance(error, ToolsRefusedError)
            raise
        step = reply.step
        if step.calls and not request.may_call:
            # Some servers ignore tool_choice. The next try gives them nothing to call.
            self._hide_tools = True
            raise failures.incomplete(endpoint, "called a tool when it was asked to answer")
        if step.cut_short and (step.calls or not step.text.strip()):
            raise failures.out_of_room(endpoint)
        if not step.calls and not step.text.strip():
            raise failures.incomplete(endpoint, "sent an empty reply")
        self._entries = [*entries, reply]
        return step

    def _request(
        self, entries: list[Entry], tools: Literal["auto", "none"], force: str | None
    ) -> Request:
        system, specs = self._opening.system, self._opening.tools
        if tools == "auto" and specs:
            force = force if self._may_force else None
            return Request(system, entries, specs, may_call=True, force=force)
        if self._hide_tools:
            return Request(system, without_calls(entries), may_search=False)
        return Request(system, entries, specs if holds_calls(entries) else ())


@dataclass
class _Progress:
    is_sent: bool = False
    events: int = 0
    characters: int = 0


async def _observed(provider: RemoteProvider, request: Request, listen: Listener) -> Reply:
    """The model's id is left out, since a person may type anything there."""
    began, outcome = time.monotonic(), "interrupted"
    progress, tokens = _Progress(), 0
    with tracing.span("model", {"gen_ai.provider.name": provider.name}, "CLIENT") as span:
        try:
            reply = await _receive(provider, request, listen, progress)
            outcome, tokens = "complete", reply.step.tokens_used
        except ProviderError as error:
            outcome = error.code
            raise
        finally:
            labels = {"provider": provider.name, "outcome": outcome}
            metrics.MODEL_DURATION.record(time.monotonic() - began, labels)
            # A request that the API refused costs nothing. One that we hung up on does.
            hung_up = progress.is_sent and outcome in ("interrupted", "provider_timeout")
            if not tokens and (progress.events or hung_up):
                tokens = metering.estimate(request, progress.characters)
            metering.count(provider.name, tokens)
            metrics.TOKENS.record(tokens, {"provider": provider.name})
        if span:
            span.set_attribute("historian.tokens", reply.step.tokens_used)
        return reply


async def _receive(
    provider: RemoteProvider, request: Request, listen: Listener, progress: _Progress
) -> Reply:
    await provider.connect()
    reader = provider.reader(request)
    progress.is_sent = True
    async with aclosing(provider.stream(request)) as stream:
        while (batch := await _next(provider, stream, reader.finished)) is not None:
            progress.events += len(batch)
            deltas, failure = _read(provider.endpoint, reader, batch)
            for delta in deltas:
                progress.characters += len(delta.text) if isinstance(delta, TextDelta) else 0
                await listen(delta)
            if failure:
                raise failure
            if progress.events > _MAX_EVENTS or progress.characters > _MAX_CHARACTERS:
                raise failures.out_of_room(provider.endpoint)
    if not reader.finished:
        raise failures.incomplete(provider.endpoint)
    try:
        return reader.reply()
    except _MISSHAPEN:
        raise failures.unreadable(provider.endpoint) from None


async def _next(
    provider: RemoteProvider, stream: AsyncGenerator[list[Event], None], finished: bool
) -> list[Event] | None:
    """A finished reply is read to its end so that the connection is reused, but can't now fail."""
    seconds = provider.allowed_silence
    try:
        async with asyncio.timeout(min(seconds, _DRAIN_SECONDS) if finished else seconds):
            # Comments that only keep the connection open are silence too.
            while (batch := await anext(stream, None)) == []:
                pass
            return batch
    except TimeoutError:
        if not finished:
            raise failures.silent(provider.endpoint, seconds) from None
    except ProviderError:
        if not finished:
            raise
    return None


def _read(
    endpoint: Endpoint, reader: Reader, batch: list[Event]
) -> tuple[list[Delta], ProviderError | None]:
    """Joins neighbouring text, since each delta costs a message on the bus."""
    deltas: list[Delta] = []
    try:
        for event in batch:
            for delta in reader.read(event):
                if isinstance(delta, TextDelta) and deltas and isinstance(deltas[-1], TextDelta):
                    deltas[-1] = TextDelta(deltas[-1].text + delta.text)
                else:
                    deltas.append(delta)
    except ProviderError as failure:
        return deltas, failure
    except _MISSHAPEN:
        return deltas, failures.unreadable(endpoint)
    return deltas, None

"""A service's connection to NATS, held to what its interface declares."""

import asyncio
import copy
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.js.api import AckPolicy, ConsumerConfig

from historian_bus.interface import Binding, Interface
from historian_bus.streams import ensure_stream, owns_stream
from historian_contracts.base import Model
from historian_contracts.errors import HistorianError
from historian_contracts.limits import MAX_BUS_MESSAGE_BYTES
from historian_contracts.messages import Job
from historian_telemetry import tracing

log = logging.getLogger(__name__)
M = TypeVar("M", bound=Model)

FAILED_HEADER = "Historian-Failed"


class UndeclaredError(Exception):
    """The code and the interface file disagree."""


class BusError(HistorianError):
    """A message could not be sent, or got no reply."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "unavailable", 503)


def encode(message: Model) -> bytes:
    payload = message.model_dump_json().encode()
    if len(payload) > MAX_BUS_MESSAGE_BYTES:
        raise BusError(f"A {type(message).__name__} of {len(payload)} bytes is too large to send.")
    return payload


class Bus:
    def __init__(self, interface: Interface) -> None:
        self.interface = interface
        self.client = Client()
        self.jetstream = self.client.jetstream(timeout=2)

    def shared_with(self, hosted: Interface) -> "Bus":
        """The same connection, held to what a hosted component declares."""
        shared = copy.copy(self)
        shared.interface = hosted
        return shared

    async def connect(self, url: str) -> None:
        await self.client.connect(
            url,
            name=self.interface.component,
            inbox_prefix=self.interface.inbox,
            max_reconnect_attempts=-1,
            reconnect_time_wait=1,
            ping_interval=10,
            error_cb=_log_error,
            reconnected_cb=self._restore_streams,
        )
        await self.ensure_streams()

    async def ensure_streams(self) -> None:
        for binding in filter(owns_stream, self.interface.bindings):
            await ensure_stream(self.jetstream, binding)

    async def _restore_streams(self) -> None:
        try:
            await self.ensure_streams()
        except nats.errors.Error:
            log.exception("could not restore the streams")

    async def close(self) -> None:
        with suppress(nats.errors.Error):
            await self.client.flush(timeout=1)
        with suppress(nats.errors.Error, OSError, RuntimeError):
            await self.client.close()

    async def publish(self, subject: str, message: Model) -> None:
        """Sends at most once. Whatever must not be lost is a row in Postgres first."""
        binding = self._declared("publish", subject, type(message))
        headers = None if binding.delivery == "stream" else _trace_headers(message)
        try:
            await self.client.publish(subject, encode(message), headers=headers)
        except nats.errors.Error as error:
            log.warning("dropped a message: %s", type(error).__name__)
        if binding.delivery == "work":
            # The client writes only when this task yields, and a worker is waiting.
            await asyncio.sleep(0)

    async def request(self, subject: str, message: Model, reply: type[M], timeout: float) -> M:
        binding = self._declared("publish", subject, type(message))
        if not binding.is_traced:
            return await self._request(subject, message, reply, timeout)
        with tracing.span(f"ask {subject}", {"messaging.system": "nats"}, "CLIENT"):
            return await self._request(subject, message, reply, timeout)

    async def _request(self, subject: str, message: Model, reply: type[M], timeout: float) -> M:
        if not self.client.is_connected:
            raise BusError("NATS is not reachable.")
        headers = _trace_headers(message)
        try:
            answer = await self.client.request(subject, encode(message), timeout, headers=headers)
        except nats.errors.Error as error:
            raise BusError(f"Nothing answered on {subject}.") from error
        if answer.headers and FAILED_HEADER in answer.headers:
            raise BusError(f"The service on {subject} failed.")
        return reply.model_validate_json(answer.data)

    async def purge(self, subject: str, kind: type[Model]) -> None:
        """Erases what a stream holds on one subject, before it would expire."""
        binding = self._declared("publish", subject, kind)
        try:
            await self.jetstream.purge_stream(binding.stream, subject=subject)
        except nats.errors.Error as error:
            raise BusError(f"Could not purge {binding.stream}.") from error

    @asynccontextmanager
    async def follow(
        self, subject: str, kind: type[M], *, replay: bool
    ) -> AsyncIterator[asyncio.Queue[M]]:
        """A stream's messages from now on or, with `replay`, from its start."""
        binding = self._declared("subscribe", subject, kind)
        heard: asyncio.Queue[M] = asyncio.Queue()

        async def hear(message: Msg) -> None:
            heard.put_nowait(kind.model_validate_json(message.data))

        subscription = await self._replay(binding, subject, hear) if replay else None
        subscription = subscription or await self.client.subscribe(subject, cb=hear)
        try:
            yield heard
        finally:
            with suppress(nats.errors.Error):
                await subscription.unsubscribe()

    async def _replay(
        self, binding: Binding, subject: str, hear: Callable[[Msg], Awaitable[None]]
    ) -> Subscription | None:
        inbox = self.client.new_inbox()
        subscription = await self.client.subscribe(inbox, cb=hear)
        config = ConsumerConfig(
            deliver_subject=inbox,
            filter_subject=subject,
            ack_policy=AckPolicy.NONE,
            inactive_threshold=5,
            mem_storage=True,
        )
        try:
            await self.jetstream.add_consumer(binding.stream, config)
        except nats.errors.Error:
            await subscription.unsubscribe()
            return None
        return subscription

    def _declared(self, direction: str, subject: str, kind: type[Model]) -> Binding:
        for binding in self.interface.bindings:
            same_way = binding.direction == direction and binding.message == kind.__name__
            if same_way and binding.covers(subject):
                return binding
        raise UndeclaredError(
            f"{self.interface.component} does not declare that it may {direction} "
            f"{kind.__name__} on {subject}. Add the binding to its interface file."
        )


def _trace_headers(message: Model) -> dict[str, str] | None:
    """A job belongs to the trace that accepted it, whoever sends it."""
    parent = (message.trace if isinstance(message, Job) else None) or tracing.traceparent()
    return {tracing.HEADER: parent} if parent else None


async def _log_error(error: Exception) -> None:
    refused = "violation" in str(error).lower()
    log.warning("NATS: %s", error if refused else type(error).__name__)

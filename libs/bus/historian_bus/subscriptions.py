"""Delivers each subscribed binding's messages to its handler."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial

import nats.errors
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.js.api import ConsumerConfig

from historian_bus.bus import FAILED_HEADER, encode
from historian_bus.interface import Binding
from historian_bus.service import Service
from historian_bus.streams import CONSUMER
from historian_contracts.base import Model
from historian_telemetry import metrics, tracing

log = logging.getLogger(__name__)
Handler = Callable[[Model], Awaitable[Model | None]]

# Short, so that a pull lost with a restarted server is soon made anew.
_PULL_SECONDS = 2


class Subscriptions:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._bus = service.bus
        self._listening: list[tuple[Binding, Subscription]] = []
        self._pulling: list[asyncio.Task[None]] = []
        self._handling: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        for binding in self._bus.interface.bindings:
            if binding.handler is None:
                continue
            handler: Handler = getattr(self._service, binding.handler)
            slots = asyncio.Semaphore(binding.concurrency)
            if binding.delivery == "work":
                self._pulling.append(asyncio.create_task(self._pull(binding, handler, slots)))
                continue
            group = self._bus.interface.component if binding.delivery == "request" else ""
            hear = partial(self._hear, binding, handler, slots)
            subscription = await self._bus.client.subscribe(binding.subject, group, hear)
            self._listening.append((binding, subscription))
        await self._bus.client.flush()

    async def drain(self, seconds: float) -> None:
        """Takes no new work, and gives the work in hand this long to end."""
        for task in self._pulling:
            task.cancel()
        questions = [each for binding, each in self._listening if binding.delivery == "request"]
        # Unsubscribing would drop the questions that have arrived and are not yet read.
        with suppress(TimeoutError):
            async with asyncio.timeout(_PULL_SECONDS):
                drains = [each.drain() for each in questions]  # type: ignore[no-untyped-call]
                await asyncio.gather(*drains, return_exceptions=True)
        if self._handling:
            await asyncio.wait(self._handling, timeout=seconds)
        for task in self._handling:
            task.cancel()
        await asyncio.gather(*self._handling, *self._pulling, return_exceptions=True)

    async def _hear(
        self, binding: Binding, handler: Handler, slots: asyncio.Semaphore, message: Msg
    ) -> None:
        await slots.acquire()
        self._begin(binding, handler, slots, message)

    async def _pull(self, binding: Binding, handler: Handler, slots: asyncio.Semaphore) -> None:
        while True:
            try:
                await self._pull_until_reconnected(binding, handler, slots)
            except nats.errors.Error as error:
                log.warning("can't pull from %s: %s", binding.stream, type(error).__name__)
                await asyncio.sleep(0.5)

    async def _pull_until_reconnected(
        self, binding: Binding, handler: Handler, slots: asyncio.Semaphore
    ) -> None:
        """A restarted server has lost the stream and its consumer, so both are made again."""
        stats = self._bus.client.stats
        reconnects = stats["reconnects"]
        await self._bus.ensure_streams()
        queue = await self._bus.jetstream.pull_subscribe(
            binding.subject,
            CONSUMER,
            binding.stream,
            ConsumerConfig(max_ack_pending=-1),
        )
        try:
            while stats["reconnects"] == reconnects:
                async with slots:
                    pass  # Leaves work in the queue, for other replicas, until there is room.
                try:
                    for message in await queue.fetch(1, _PULL_SECONDS):
                        await self._hear(binding, handler, slots, message)
                        await asyncio.sleep(0)  # The handler starts before the next pull.
                except TimeoutError:
                    # A pull from a stream that was deleted only times out, and this raises.
                    await queue.consumer_info()
        finally:
            with suppress(nats.errors.Error):
                await queue.unsubscribe()

    def _begin(
        self, binding: Binding, handler: Handler, slots: asyncio.Semaphore, message: Msg
    ) -> None:
        task = asyncio.create_task(self._handle(binding, handler, message))
        self._handling.add(task)
        task.add_done_callback(self._handling.discard)
        task.add_done_callback(lambda _: slots.release())

    async def _handle(self, binding: Binding, handler: Handler, message: Msg) -> None:
        began, labels = time.monotonic(), {"subject": binding.subject}
        parent = message.headers.get(tracing.HEADER) if message.headers else None
        kind: tracing.Kind = "SERVER" if binding.delivery == "request" else "CONSUMER"
        span = tracing.entry(binding.subject, parent, {"messaging.system": "nats"}, kind)
        metrics.HANDLERS_ACTIVE.record(1, labels)
        try:
            # The failure is logged inside the span, and has been dealt with when it leaves it.
            with suppress(Exception), span if binding.is_traced else nullcontext():
                await self._answer(binding, handler, message)
        finally:
            metrics.HANDLERS_ACTIVE.record(-1, labels)
            metrics.HANDLER_DURATION.record(time.monotonic() - began, labels)

    async def _answer(self, binding: Binding, handler: Handler, message: Msg) -> None:
        try:
            reply = await handler(binding.message_type.model_validate_json(message.data))
            if binding.delivery == "work":
                await message.ack()
            elif reply is not None:
                await self._bus.client.publish(message.reply, encode(reply))
        except Exception:
            log.exception("%s failed", binding.handler)
            with suppress(nats.errors.Error):
                if binding.delivery == "work":
                    await message.nak(delay=2)
                elif message.reply:
                    await self._bus.client.publish(message.reply, headers={FAILED_HEADER: "1"})
            raise

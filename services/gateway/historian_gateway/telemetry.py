"""The gateway's spans and metrics: each request, and the depth of the queues behind it."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPMethod, HTTPStatus

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from historian_database import outbox
from historian_database.pool import Database, DatabaseDownError
from historian_telemetry import metrics, tracing
from historian_telemetry.exporting import is_wanted

_POLLED = ("/healthz", "/readyz")
_COUNT_SECONDS = 5


class Observed:
    """A client's own `traceparent` is ignored: anyone could use it to force or hide a trace."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in _POLLED:
            return await self._app(scope, receive, send)
        began, status = time.monotonic(), int(HTTPStatus.INTERNAL_SERVER_ERROR)
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "_OTHER"

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                if ids := tracing.ids():
                    own = message.get("headers", ())
                    message["headers"] = [*own, (b"x-trace-id", ids[0].encode())]
            await send(message)

        with tracing.entry(method, None) as span:
            try:
                await self._app(scope, receive, sending)
            finally:
                # The route's pattern. The path and the query name markers and search words.
                route = getattr(scope.get("route"), "path", "other")
                labels = {
                    "http.request.method": method,
                    "http.route": route,
                    "http.response.status_code": status,
                }
                metrics.HTTP_DURATION.record(time.monotonic() - began, labels)
                if span:
                    span.update_name(f"{method} {route}")
                    span.set_attributes(labels)


@asynccontextmanager
async def counting_queues(database: Database) -> AsyncIterator[None]:
    """Counted here and not by the workers, since it matters most when they are down."""

    async def count() -> None:
        while is_wanted("METRICS"):
            with suppress(DatabaseDownError):
                async with database.no_tenant() as connection:
                    backlogs = await outbox.backlogs(connection)
                for kind, backlog in backlogs.items():
                    metrics.QUEUE_DEPTH.record(backlog.waiting, {"kind": kind})
                    metrics.QUEUE_RUNNING.record(backlog.running, {"kind": kind})
            await asyncio.sleep(_COUNT_SECONDS)

    counting = asyncio.create_task(count())
    try:
        yield
    finally:
        counting.cancel()

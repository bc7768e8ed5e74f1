"""Refuses a body that is too large, too deep or too slow before anything parses it."""

import asyncio
import time

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from historian_contracts.errors import HistorianError
from historian_contracts.limits import MAX_BODY_BYTES, MAX_NESTING, MAX_REPORT_MB, MEGABYTE
from historian_contracts.nesting import nesting_depth
from historian_gateway.admission.bounds import Bounds
from historian_gateway.errors import respond

_REPORTS = "/api/lab-uploads"
_UPLOADS = frozenset({"/api/imports", _REPORTS})
_FORM_OVERHEAD = 16 * 1024
_LEAST_BYTES_A_SECOND = 1024


def upload_too_large(megabytes: int) -> HistorianError:
    message = (
        f"The file is over the limit of {megabytes} MB. "
        "Split it, or ask the operator to raise HISTORIAN_MAX_UPLOAD_MB."
    )
    return HistorianError(message, "too_large", 413)


class BodyGuard:
    def __init__(
        self, app: ASGIApp, max_upload_mb: int, stall_seconds: float = Bounds.stall_seconds
    ) -> None:
        self._app = app
        self._stall_seconds = stall_seconds
        self._max_upload_mb = max_upload_mb

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        is_upload = scope["path"] in _UPLOADS
        if scope["path"] == _REPORTS and self._max_upload_mb > MAX_REPORT_MB:
            limit = MAX_REPORT_MB * MEGABYTE + _FORM_OVERHEAD
            message = (
                f"The file is larger than {MAX_REPORT_MB} MB, the most that a report can be. "
                "Split it, or scan it again at 300 dpi or less."
            )
            refusal = HistorianError(message, "too_large", 413)
        elif is_upload:
            limit = self._max_upload_mb * MEGABYTE + _FORM_OVERHEAD
            refusal = upload_too_large(self._max_upload_mb)
        else:
            limit = MAX_BODY_BYTES
            message = f"The body is over the limit of {limit // MEGABYTE} MB."
            refusal = HistorianError(message, "too_large", 413)
        try:
            if int(Headers(scope=scope).get("content-length", 0)) > limit:
                raise refusal
            receive = _counted(_paced(receive, self._stall_seconds), limit, refusal)
            if not is_upload:
                receive = await _shallow(receive)
        except HistorianError as error:
            return await respond(error)(scope, receive, send)
        return await self._app(scope, receive, send)


def _counted(receive: Receive, limit: int, refusal: HistorianError) -> Receive:
    """A chunked body declares no length."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise refusal
        return message

    return counting


def _paced(receive: Receive, stall_seconds: float) -> Receive:
    """Waiting spends the sender's time and each byte earns some, so a trickle runs out too."""
    seconds_left, has_ended = stall_seconds, False

    async def pacing() -> Message:
        nonlocal seconds_left, has_ended
        if has_ended:
            return await receive()
        began = time.monotonic()
        try:
            async with asyncio.timeout(seconds_left):
                message = await receive()
        except TimeoutError:
            reason = "The body stalled, or came too slowly, and nothing was saved. Send it again."
            raise HistorianError(reason, "too_slow", 408) from None
        earned = len(message.get("body", b"")) / _LEAST_BYTES_A_SECOND
        seconds_left = min(stall_seconds, seconds_left - (time.monotonic() - began) + earned)
        has_ended = not message.get("more_body")
        return message

    return pacing


async def _shallow(receive: Receive) -> Receive:
    messages = [await receive()]
    while messages[-1].get("more_body"):
        messages.append(await receive())
    if nesting_depth(b"".join(message.get("body", b"") for message in messages)) > MAX_NESTING:
        raise HistorianError(f"The body nests deeper than {MAX_NESTING} levels.", "too_deep", 400)
    messages.reverse()

    async def replay() -> Message:
        return messages.pop() if messages else await receive()

    return replay

"""The assistant's simulated state: once, or live."""

import asyncio
import datetime as dt
import itertools
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import TypeVar

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_contracts.base import Model
from historian_contracts.body import BodyReading, BodyRequest, BodyState, BodyTicks, WatchBody
from historian_contracts.errors import HistorianError
from historian_gateway.accounts.caller import Caller, SignedIn, identify_caller
from historian_gateway.replies import SSE, SSE_HEADERS, json_reply

router = APIRouter(prefix="/api/state", tags=["state"])
M = TypeVar("M", bound=Model)

_NOTICE = "This is the assistant's simulated state. It is not your health data."
_DEADLINE_SECONDS = 3
_FRAME_SECONDS = 1 / 30
_BATCH_SECONDS = 0.2
# After a stall, playing every missed frame would leave the stream behind for good.
_MOST_FRAMES = 9
_RECHECK_SECONDS = 2


class AssistantState(BodyState):
    """The assistant's simulated body. None of it is about the person."""

    arc: str
    notice: str


@router.get("", response_model=AssistantState, responses={200: {"content": {SSE: {}}}})
async def get_state(request: Request, caller: SignedIn) -> Response:
    """The assistant's simulated state. With `Accept: text/event-stream`, 30 frames a second."""
    tenant, zone = caller.tenant, await _time_zone(caller)
    if SSE in request.headers.get("accept", ""):
        await caller.backend.load.open_stream(request, tenant.account_id)
        # Asked before the stream begins, so that a body that is down gets its 503.
        watch = WatchBody(tenant=tenant, time_zone=zone)
        present = await _ask(caller, subjects.WATCH_BODY, watch, BodyTicks)
        after = present.until - dt.timedelta(seconds=_BATCH_SECONDS)
        return StreamingResponse(_frames(_live(request, caller, zone, after)), headers=SSE_HEADERS)
    asked = BodyRequest(tenant=tenant, time_zone=zone)
    reading = await _ask(caller, subjects.BODY, asked, BodyReading)
    return json_reply(AssistantState(**dict(reading.state), arc=reading.arc, notice=_NOTICE))


async def _live(
    request: Request, caller: Caller, zone: str | None, after: dt.datetime
) -> AsyncGenerator[BodyState, None]:
    """Fetches the ticks of the last moment, and plays them at the pace at which they passed."""
    checked = due = time.monotonic()
    while not await request.is_disconnected():
        if caller.backend.draining.is_set():
            raise HistorianError("This gateway is stopping. Connect again.", "unavailable", 503)
        fetched = time.monotonic()
        watch = WatchBody(tenant=caller.tenant, time_zone=zone, after=after)
        ticks = await _ask(caller, subjects.WATCH_BODY, watch, BodyTicks)
        after, due = ticks.until, max(due, time.monotonic())
        for state in ticks.states[-_MOST_FRAMES:]:
            await asyncio.sleep(due - time.monotonic())
            yield state
            due += _FRAME_SECONDS
        if fetched - checked > _RECHECK_SECONDS:
            checked, zone = fetched, await _time_zone(await identify_caller(request))
        await asyncio.sleep(fetched + _BATCH_SECONDS - time.monotonic())


async def _frames(states: AsyncGenerator[BodyState, None]) -> AsyncIterator[bytes]:
    ids = itertools.count(1)

    def frame(kind: str, data: dict[str, object]) -> bytes:
        return b"id: %d\ndata: %b\n\n" % (next(ids), orjson.dumps({"type": kind, "data": data}))

    async with aclosing(states):
        try:
            async for state in states:
                yield frame("state", state.model_dump() | {"notice": _NOTICE})
        except HistorianError as error:
            yield frame("error", {"message": error.message, "code": error.code})


async def _time_zone(caller: Caller) -> str | None:
    async with caller.reading() as reader:
        return (await reader.profile()).time_zone


async def _ask(caller: Caller, subject: str, message: Model, reply: type[M]) -> M:
    try:
        return await caller.backend.bus.request(subject, message, reply, _DEADLINE_SECONDS)
    except BusError as error:
        raise HistorianError(
            "physio-core, which runs the assistant's simulated body, did not answer. "
            "Try again shortly; /readyz says what is down.",
            "unavailable",
            503,
            retry_after=2,
        ) from error

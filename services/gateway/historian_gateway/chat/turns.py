"""Asking a question, and following or cancelling its turn."""

import datetime as dt
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Annotated, Any
from uuid import UUID, uuid4

import orjson
from fastapi import APIRouter, Header, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from historian_bus import subjects
from historian_contracts.base import Model
from historian_contracts.messages import CancelTurn, Job
from historian_contracts.settings import AISettings
from historian_contracts.turns import Answer, Failure, Frame
from historian_database import outbox
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.chat import store
from historian_gateway.chat.admitting import admit_turn, check_standing, heeding_emergencies
from historian_gateway.chat.following import follow, only_ending
from historian_gateway.replies import SSE, SSE_HEADERS
from historian_gateway.said import Said
from historian_models.quotas import seconds_until_lifted

router = APIRouter(prefix="/api/ai", tags=["chat"])
Frames = AsyncGenerator[list[Frame], None]

_STREAMS: dict[int | str, dict[str, Any]] = {200: {"content": {SSE: {}}}}
# Proxies drop a stream that is idle for about a minute.
_HEARTBEAT_SECONDS = 15
_FAILURE_STATUSES = {"cancelled": 409, "forgotten": 409, "internal": 500, "interrupted": 503}


class Question(Model):
    message: Said
    conversation_id: UUID | None = None
    # For this turn alone. What it leaves out is as the account has it.
    settings: AISettings | None = None


@router.post("/chat", response_model=Answer, responses=_STREAMS)
async def chat(question: Question, request: Request, caller: SignedIn) -> Response:
    """With `Accept: text/event-stream`, the turn's stream. Otherwise its answer."""
    policy, settings = caller.backend.policy, _overridden(caller.settings, question.settings)
    turn_id, conversation_id = uuid4(), question.conversation_id or uuid4()
    with heeding_emergencies(question.message):
        await admit_turn(request, caller)
        async with caller.transaction() as connection:
            standing = await store.accept_turn(
                connection,
                turn_id,
                conversation_id,
                question.message,
                settings,
                is_first=question.conversation_id is None,
                is_limited=policy.quotas.are_on,
            )
            check_standing(standing, policy, settings)
            job = Job(id=turn_id, tenant=caller.tenant)
            await outbox.enqueue(connection, "turn", job, conversation_id)
    frames = follow(caller, turn_id, conversation_id, after=None)
    await anext(frames)
    ids = {"X-Turn-Id": str(turn_id), "X-Conversation-Id": str(conversation_id)}
    if SSE in request.headers.get("accept", ""):
        return _stream(frames, ids)
    return await _ending(frames, request, ids)


@router.get("/turns/{turn_id}/events", response_class=StreamingResponse, responses=_STREAMS)
async def turn_events(
    turn_id: UUID,
    caller: SignedIn,
    last_event_id: Annotated[int, Header(ge=0, lt=2**53)] = 0,
    # A direct call has no request. FastAPI fills it in only if the annotation is `Request` alone.
    request: Request = None,  # type: ignore[assignment]
) -> Response:
    """The turn's stream, from its start or after `Last-Event-ID`."""
    async with caller.transaction() as connection:
        turn = await store.turn(connection, turn_id)
    if request is not None:
        await caller.backend.load.open_stream(request, caller.tenant.account_id)
    ids = {"X-Turn-Id": str(turn_id), "X-Conversation-Id": str(turn.conversation_id)}
    if turn.forgotten:
        return _stream(only_ending(turn, last_event_id), ids)
    return _stream(follow(caller, turn_id, turn.conversation_id, after=last_event_id), ids)


@router.post("/turns/{turn_id}/cancel")
async def cancel_turn(turn_id: UUID, caller: SignedIn) -> dict[str, str]:
    """The stream then ends with the error `cancelled`. A turn that has ended is left as it is."""
    async with caller.transaction() as connection:
        await outbox.ask_to_stop(connection, turn_id)
        if not await store.request_cancel(connection, turn_id):
            return {"status": (await store.turn(connection, turn_id)).status}
    await caller.backend.bus.publish(subjects.CANCEL_TURN, CancelTurn(turn_id=turn_id))
    return {"status": "cancelling"}


def _overridden(stored: AISettings, given: AISettings | None) -> AISettings:
    if given is None:
        return stored
    changes = {name: getattr(given, name) for name in given.model_fields_set}
    if changes.get("provider", stored.provider) != stored.provider:
        # A model belongs to its provider.
        changes.setdefault("model", None)
    return stored.model_copy(update=changes)


def _stream(frames: Frames, ids: dict[str, str]) -> StreamingResponse:
    return StreamingResponse(_encoded(frames), headers=SSE_HEADERS | ids)


async def _encoded(frames: Frames) -> AsyncIterator[bytes]:
    written = time.monotonic()
    async with aclosing(frames):
        async for batch in frames:
            if batch or time.monotonic() - written > _HEARTBEAT_SECONDS:
                written = time.monotonic()
                yield b"".join(map(_sse_frame, batch)) or b": waiting\n\n"


def _sse_frame(frame: Frame) -> bytes:
    data = orjson.dumps({"type": frame.type, "data": frame.data})
    # JSON allows these raw, but to JavaScript's `.` and Python's splitlines they end a line.
    for mark in "\x85\u2028\u2029":
        data = data.replace(mark.encode(), b"\\u%04x" % ord(mark))
    return b"id: %d\ndata: %b\n\n" % (frame.id, data)


async def _ending(frames: Frames, request: Request, ids: dict[str, str]) -> Response:
    last = None
    async with aclosing(frames):
        async for batch in frames:
            last = batch[-1] if batch else last
            if not batch and await request.is_disconnected():
                break
    if last is None or not last.is_terminal:
        return Response(status_code=204)
    if last.type == "complete":
        return Response(orjson.dumps(last.data), headers=ids, media_type="application/json")
    failure = Failure.model_validate(last.data)
    status = _FAILURE_STATUSES.get(failure.code, 502)
    body = {"error": failure.message} | failure.model_dump(mode="json", exclude={"message"})
    if wait := seconds_until_lifted(failure.code, dt.datetime.now(dt.UTC)):
        return JSONResponse(body, 429, ids | {"Retry-After": str(wait)})
    return JSONResponse(body, status, ids | ({"Retry-After": "2"} if status == 503 else {}))

"""Follows a turn's stream to its one terminal frame, whatever happens to the bus."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from uuid import UUID

from historian_bus import subjects
from historian_contracts.errors import NotFoundError
from historian_contracts.messages import Job
from historian_contracts.turns import FRAMES_PER_ATTEMPT, Failure, Frame
from historian_database.pool import DatabaseDownError
from historian_gateway.accounts.caller import Caller
from historian_gateway.chat import store
from historian_gateway.chat.open_turns import open_turns

_QUIET_SECONDS = 1


async def follow(
    caller: Caller, turn_id: UUID, conversation_id: UUID, *, after: int | None
) -> AsyncGenerator[list[Frame], None]:
    """Yields frames as they come, and an empty list in each quiet second.

    With no `after` the turn is new: the first step sends it to the orchestrator, now that someone
    is listening, and yields nothing.
    """
    bus = caller.backend.bus
    last = after or 0
    async with bus.follow(subjects.frames(turn_id), Frame, replay=after is not None) as heard:
        if after is None:
            await bus.publish(subjects.TURNS, Job(id=turn_id, tenant=caller.tenant))
            yield []
        while True:
            arrived = await _arrivals(heard)
            if not arrived:
                arrived = await _stored_ending(caller, turn_id, conversation_id, last)
            frames = in_order(arrived, last)
            last = frames[-1].id if frames else last
            yield frames
            if frames and frames[-1].is_terminal:
                return


async def only_ending(turn: store.StoredTurn, after: int) -> AsyncGenerator[list[Frame], None]:
    """A forgotten turn's stream. The bus may still hold its frames, so it is not asked."""
    yield [_forgotten(turn, after)]


def in_order(arrived: list[Frame], last: int) -> list[Frame]:
    """Nothing after a gap is shown but the ending: text with a piece missing could misread."""
    frames: list[Frame] = []
    for frame in arrived:
        if frame.is_terminal:
            return [*frames, frame]
        begins_attempt = frame.id > last and frame.id % FRAMES_PER_ATTEMPT == 1
        if frame.id == last + 1 or begins_attempt:
            frames.append(frame)
            last = frame.id
    return frames


async def _arrivals(heard: asyncio.Queue[Frame]) -> list[Frame]:
    with suppress(TimeoutError):
        async with asyncio.timeout(_QUIET_SECONDS):
            first = await heard.get()
        return [first, *(heard.get_nowait() for _ in range(heard.qsize()))]
    return []


async def _stored_ending(
    caller: Caller, turn_id: UUID, conversation_id: UUID, last: int
) -> list[Frame]:
    try:
        if await open_turns(caller.backend.database).has(turn_id):
            return []
        async with caller.transaction() as connection:
            turn = await store.turn(connection, turn_id)
    except DatabaseDownError:
        return []
    except NotFoundError:
        message = "The conversation was deleted."
        return [_error(message, "cancelled", turn_id, conversation_id, last)]
    if turn.forgotten:
        return [_forgotten(turn, last)]
    return [turn.ending] if turn.ending and not turn.is_fresh else []


def _forgotten(turn: store.StoredTurn, last: int) -> Frame:
    return _error("The turn was forgotten.", "forgotten", turn.id, turn.conversation_id, last)


def _error(message: str, code: str, turn_id: UUID, conversation_id: UUID, last: int) -> Frame:
    failure = Failure(message=message, code=code, conversation_id=conversation_id, turn_id=turn_id)
    return Frame(id=last + 1, type="error", data=failure.model_dump(mode="json"))

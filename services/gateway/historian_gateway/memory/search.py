"""Recall, as a route."""

import asyncio
import datetime as dt
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Response

from historian_bus import subjects
from historian_bus.bus import Bus, BusError
from historian_contracts.base import Model
from historian_contracts.body import BodyReading, BodyRequest
from historian_contracts.errors import HistorianError
from historian_contracts.limits import MAX_MESSAGE_CHARACTERS
from historian_contracts.recall import Candidates, DeepRecall, QuickRecall, Recalled, Stream
from historian_episodes import reading
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.memory import catching_up
from historian_gateway.replies import json_reply

router = APIRouter(prefix="/api/memory", tags=["memory"])

_BODY_SECONDS, _RECALL_SECONDS = 1, 3


class Remembered(Model):
    id: UUID
    text: str
    score: float
    streams: dict[Stream, float]
    occurred_at: dt.datetime
    speaker: str | None


class RememberedList(Model):
    data: tuple[Remembered, ...]
    dense: bool
    complete: bool


@router.get("/search", response_model=RememberedList)
async def search_memory(
    caller: SignedIn,
    q: Annotated[str, Query(max_length=MAX_MESSAGE_CHARACTERS)],
    limit: Annotated[int, Query(ge=1, le=100)] = 10,
) -> Response:
    """The recall that a turn would get, the best first. It doesn't move the assistant's body."""
    if not q.strip():
        raise HistorianError("q is blank. Give it the words to look for.")
    await catching_up.settle_if_pending(caller)
    bus, tenant = caller.backend.bus, caller.tenant
    async with caller.reading() as reader:
        zone = (await reader.profile()).time_zone
    cue = QuickRecall(tenant=tenant, text=q, now=dt.datetime.now(dt.UTC), time_zone=zone)
    try:
        candidates, body = await asyncio.gather(
            bus.request(subjects.QUICK_RECALL, cue, Candidates, _RECALL_SECONDS), _body(bus, cue)
        )
        ask = DeepRecall(cue=cue, candidates=candidates, body=body, limit=limit)
        recalled = await bus.request(subjects.DEEP_RECALL, ask, Recalled, _RECALL_SECONDS)
    except BusError as error:
        raise HistorianError(
            "The memory service did not answer. Try again shortly; /readyz says what is down.",
            "unavailable",
            503,
            retry_after=2,
        ) from error
    async with caller.backend.database.snapshot(tenant) as connection:
        kept = await reading.fetch(connection, [hit.id for hit in recalled.hits])
    data = tuple(
        Remembered(
            **dict(hit),
            text=episode.user_text,
            occurred_at=episode.occurred_at,
            speaker=episode.speaker,
        )
        # The archive has the last word: one that was forgotten a moment ago is not there.
        for hit in recalled.hits
        if hit.id in kept and (episode := kept[hit.id].episode)
    )
    return json_reply(RememberedList(data=data, dense=recalled.dense, complete=recalled.complete))


async def _body(bus: Bus, cue: QuickRecall) -> BodyReading | None:
    asked = BodyRequest(tenant=cue.tenant, time_zone=cue.time_zone)
    try:
        return await bus.request(subjects.BODY, asked, BodyReading, _BODY_SECONDS)
    except BusError:
        return None

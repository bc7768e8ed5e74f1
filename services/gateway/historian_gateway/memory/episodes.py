"""The episodes' routes."""

from typing import Any, Literal
from uuid import UUID

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_contracts.base import Model
from historian_contracts.episodes import Episode, ForTenant, Verification
from historian_contracts.errors import HistorianError, NotFoundError
from historian_episodes import exporting, forgetting, reading, writing
from historian_gateway.accounts.caller import Caller, SignedIn
from historian_gateway.chat import store as chat
from historian_gateway.downloads import blocks, scratch_file
from historian_gateway.memory import catching_up
from historian_gateway.memory.notes import Note
from historian_gateway.paging import Limit, Page
from historian_gateway.replies import json_reply
from historian_gateway.usage.storage import ROOM_FOR_NOTE
from historian_record.store.reading import PostgresReader

router = APIRouter(prefix="/api/memory", tags=["memory"])

_JSON_LINES = "application/x-ndjson"
# A note costs far less than a turn, and people bring whole diaries.
_NOTES_PER_TURN = 20
_SETTLE_SECONDS = 15
_VERIFY_SECONDS = 110


class Remembered(Model):
    id: UUID


class Pending(Remembered):
    """Accepted, and archived when msp-archive is back."""

    status: Literal["pending"] = "pending"


class EpisodePage(Model):
    data: tuple[Episode, ...]
    total: int
    page: int
    limit: int
    has_more: bool


_MAY_BE_PENDING: dict[int | str, dict[str, Any]] = {202: {"model": Pending}}


@router.post(
    "/episodes",
    status_code=201,
    response_model=Remembered,
    responses=_MAY_BE_PENDING,
    dependencies=ROOM_FOR_NOTE,
)
async def remember(note: Note, caller: SignedIn) -> Response:
    """It can be recalled once this returns 201."""
    backend, tenant = caller.backend, caller.tenant
    per_minute = backend.policy.turns_per_minute * _NOTES_PER_TURN
    await backend.rate_limits.spend("notes", tenant.account_id.hex, per_minute)
    async with caller.transaction() as connection:
        time_zone = None
        if note.lacks_a_zone:
            time_zone = (await PostgresReader(connection, include_private=True).profile()).time_zone
        job = await writing.accept(connection, tenant, note.draft(time_zone))
    if not await catching_up.settle(caller, seconds=5):
        return json_reply(Pending(id=job.id), 202)
    await catching_up.index(caller)
    return json_reply(Remembered(id=job.id), 201)


@router.get("/episodes", response_model=EpisodePage)
async def list_episodes(caller: SignedIn, page: Page = 1, limit: Limit = 50) -> Response:
    """Newest first, by when they occurred. Forgotten and pending ones are left out."""
    await catching_up.settle_if_pending(caller)
    async with caller.backend.database.snapshot(caller.tenant) as connection:
        found, total = await reading.newest(connection, (page - 1) * limit, limit)
    data = tuple(kept.episode for kept in found if kept.episode)
    more = page * limit < total
    return json_reply(EpisodePage(data=data, total=total, page=page, limit=limit, has_more=more))


@router.get("/episodes/{episode_id}", response_model=Episode, responses=_MAY_BE_PENDING)
async def get_episode(episode_id: UUID, caller: SignedIn) -> Response:
    await catching_up.settle_if_pending(caller, episode_id)
    async with caller.backend.database.snapshot(caller.tenant) as connection:
        kept = (await reading.fetch(connection, [episode_id])).get(episode_id)
        if kept and kept.episode:
            return json_reply(kept.episode)
        if await reading.is_pending(connection, episode_id):
            return json_reply(Pending(id=episode_id), 202)
    raise NotFoundError("episode")


@router.delete("/episodes/{episode_id}", status_code=204)
async def forget_episode(episode_id: UUID, caller: SignedIn) -> None:
    """Erases the episode, and blanks its turn. The chain still verifies."""
    async with caller.transaction() as connection:
        await writing.lock(connection)
        turn_id = await forgetting.context_of(connection, episode_id)
        if not await forgetting.forget(connection, caller.tenant, [episode_id]):
            raise NotFoundError("episode")
        turn_ids = await chat.drawing_on(connection, [episode_id])
        if turn_id:
            await chat.blank(connection, turn_id)
            turn_ids.insert(0, turn_id)
    await catching_up.announce_forgetting(caller, turn_ids)


@router.get("/verify")
async def verify(caller: SignedIn) -> Verification:
    """Checks every link of the chain, and its signed head."""
    # A frozen archive is told from a long chain by this shorter deadline.
    await _settle(caller)
    request = ForTenant(tenant=caller.tenant)
    try:
        return await caller.backend.bus.request(
            subjects.VERIFY, request, Verification, _VERIFY_SECONDS
        )
    except BusError as error:
        raise _archive_is_down() from error


@router.get(
    "/export", response_class=StreamingResponse, responses={200: {"content": {_JSON_LINES: {}}}}
)
async def export_episodes(caller: SignedIn) -> StreamingResponse:
    """JSON Lines: one episode a line, then the signed head. `historian msp verify` checks it."""
    # Written whole first, so a slow download holds no connection and a failure is no short file.
    file = scratch_file()
    database, tenant = caller.backend.database, caller.tenant
    async with exporting.settled_snapshot(database, tenant, lambda: _settle(caller)) as connection:
        async for line in exporting.episode_lines(connection):
            file.write(exporting.encoded(line))
        if head := await exporting.head_line(connection):
            file.write(exporting.encoded(head))
    headers = {
        "Content-Disposition": 'attachment; filename="memory.jsonl"',
        "Content-Length": str(file.tell()),
        "Cache-Control": "no-store",
    }
    return StreamingResponse(blocks(file), headers=headers, media_type=_JSON_LINES)


async def _settle(caller: Caller) -> None:
    if not await catching_up.settle(caller, _SETTLE_SECONDS):
        raise _archive_is_down()


def _archive_is_down() -> HistorianError:
    return HistorianError("msp-archive is not answering. Try again shortly.", "unavailable", 503, 2)

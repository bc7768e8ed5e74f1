"""The events' routes."""

from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Query, Response
from pydantic import Field, model_validator

from historian_contracts.base import Day, Input, Line, Model
from historian_contracts.errors import HistorianError, NotFoundError
from historian_contracts.events import Draft, Event, EventFilter, EventPage
from historian_database.pool import Connection
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.paging import Limit, Page
from historian_gateway.replies import json_reply
from historian_gateway.usage.storage import ROOM_FOR_EVENT
from historian_record.shown_figures import rounded_event
from historian_record.store import undoing, writing
from historian_record.store.outline import MonthCount, OutlineReader, TagCount
from historian_record.store.reading import PostgresReader

router = APIRouter(prefix="/api", tags=["record"])

_ROUNDED = "Shortens long decimals, for reading. Don't send such figures back in an edit."
Several = Annotated[tuple[Line, ...], Field(description="Repeat it, or separate with commas.")]
Undoable = Annotated[bool, Query(description="The reply's `X-Undo-Id` can then take it back.")]


class FilterQuery(Input):
    """An unknown filter is refused, because ignoring it would give the wrong events."""

    event_types: Several = ()
    start_date: Day | None = None
    end_date: Day | None = None
    search: Line | None = None
    tags: Several = ()
    include_private: bool = False

    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if value not in ("", [""])}

    def wanted(self) -> EventFilter:
        if self.start_date and self.end_date and self.start_date > self.end_date:
            raise HistorianError("startDate is after endDate.")
        # A tag may itself hold a comma.
        lists = {"eventTypes": _split(self.event_types), "tags": [*self.tags, *_split(self.tags)]}
        return EventFilter.model_validate(self.model_dump(exclude={"rounded"}) | lists)


class EventQuery(FilterQuery):
    page: Page = 1
    limit: Limit = 50
    rounded: bool = Field(False, description=_ROUNDED)


class MonthList(Model):
    data: tuple[MonthCount, ...]


class TagList(Model):
    data: tuple[TagCount, ...]


@router.get("/events", response_model=EventPage)
async def list_events(caller: SignedIn, query: Annotated[EventQuery, Query()]) -> Response:
    """Newest first."""
    wanted = query.wanted()
    async with caller.reading(include_private=query.include_private) as reader:
        page = await reader.events(wanted)
    if query.rounded:
        page = page.model_copy(update={"data": tuple(map(rounded_event, page.data))})
    return json_reply(page)


@router.get("/events/months", response_model=MonthList)
async def list_months(caller: SignedIn, query: Annotated[FilterQuery, Query()]) -> Response:
    """How many events the same filters find in each month, newest first."""
    wanted = query.wanted()
    async with caller.backend.database.snapshot(caller.tenant) as connection:
        reader = OutlineReader(connection, include_private=query.include_private)
        return json_reply(MonthList(data=await reader.months(wanted)))


@router.get("/tags", response_model=TagList)
async def list_tags(
    caller: SignedIn, include_private: Annotated[bool, Query(alias="includePrivate")] = False
) -> Response:
    """The most used first."""
    async with caller.backend.database.snapshot(caller.tenant) as connection:
        reader = OutlineReader(connection, include_private=include_private)
        return json_reply(TagList(data=await reader.tags()))


@router.post("/events", status_code=201, response_model=Event, dependencies=ROOM_FOR_EVENT)
async def add_event(draft: Draft, caller: SignedIn) -> Response:
    async with caller.transaction() as connection:
        return await _reply(connection, await writing.add_event(connection, draft), 201)


@router.get("/events/{event_id}", response_model=Event)
async def get_event(
    event_id: UUID, caller: SignedIn, rounded: Annotated[bool, Query(description=_ROUNDED)] = False
) -> Response:
    async with caller.transaction() as connection:
        event = await _signed(connection, event_id)
    return json_reply(rounded_event(event) if rounded else event)


@router.patch("/events/{event_id}", response_model=Event, dependencies=ROOM_FOR_EVENT)
async def edit_event(
    event_id: UUID, changes: dict[str, Any], caller: SignedIn, undoable: Undoable = False
) -> Response:
    """Changes the fields that it names. A list is replaced whole."""
    async with caller.transaction() as connection:
        undo_id = await undoing.keep(connection, event_id, "edit") if undoable else None
        await writing.edit_event(connection, event_id, changes)
        return _offering(undo_id, await _reply(connection, event_id))


@router.delete("/events/{event_id}", status_code=204)
async def delete_event(event_id: UUID, caller: SignedIn, undoable: Undoable = False) -> Response:
    async with caller.transaction() as connection:
        undo_id = await undoing.keep(connection, event_id, "delete") if undoable else None
        if not await writing.delete_events(connection, [event_id]):
            raise NotFoundError("event")
        if not undoable:
            await undoing.drop_copies(connection, event_id)
    return _offering(undo_id, Response(status_code=204))


@router.post("/undo/{undo_id}", response_model=Event)
async def undo_change(undo_id: UUID, caller: SignedIn) -> Response:
    """Takes back the caller's own edit or deletion, within ten minutes."""
    async with caller.transaction() as connection:
        return await _reply(connection, await undoing.undo(connection, undo_id))


def _offering(undo_id: UUID | None, response: Response) -> Response:
    if undo_id:
        response.headers["X-Undo-Id"] = str(undo_id)
    return response


async def _reply(connection: Connection, event_id: UUID, status: int = 200) -> Response:
    return json_reply(await _signed(connection, event_id), status)


async def _signed(connection: Connection, event_id: UUID) -> Event:
    reader = PostgresReader(connection, include_private=True, with_authors=True)
    event = await reader.event(event_id)
    if event is None:
        raise NotFoundError("event")
    return event


def _split(values: tuple[str, ...]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]

"""The events' routes."""

from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Query, Response
from pydantic import Field, model_validator

from historian_contracts.base import Day, Input, Line
from historian_contracts.errors import HistorianError, NotFoundError
from historian_contracts.events import Draft, Event, EventFilter, EventPage
from historian_database.pool import Connection
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.paging import Limit, Page
from historian_gateway.replies import json_reply
from historian_record.store import writing
from historian_record.store.reading import PostgresReader

router = APIRouter(prefix="/api/events", tags=["record"])

Several = Annotated[tuple[Line, ...], Field(description="Repeat it, or separate with commas.")]


class EventQuery(Input):
    """An unknown filter is refused, because ignoring it would give the wrong events."""

    event_types: Several = ()
    start_date: Day | None = None
    end_date: Day | None = None
    search: Line | None = None
    tags: Several = ()
    include_private: bool = False
    page: Page = 1
    limit: Limit = 50

    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if value not in ("", [""])}


@router.get("", response_model=EventPage)
async def list_events(caller: SignedIn, query: Annotated[EventQuery, Query()]) -> Response:
    """Newest first."""
    if query.start_date and query.end_date and query.start_date > query.end_date:
        raise HistorianError("startDate is after endDate.")
    # A tag may itself hold a comma.
    lists = {"eventTypes": _split(query.event_types), "tags": [*query.tags, *_split(query.tags)]}
    wanted = EventFilter.model_validate(query.model_dump() | lists)
    async with caller.reading(include_private=query.include_private) as reader:
        return json_reply(await reader.events(wanted))


@router.post("", status_code=201, response_model=Event)
async def add_event(draft: Draft, caller: SignedIn) -> Response:
    async with caller.transaction() as connection:
        return await _reply(connection, await writing.add_event(connection, draft), 201)


@router.get("/{event_id}", response_model=Event)
async def get_event(event_id: UUID, caller: SignedIn) -> Response:
    async with caller.transaction() as connection:
        return await _reply(connection, event_id)


@router.patch("/{event_id}", response_model=Event)
async def edit_event(event_id: UUID, changes: dict[str, Any], caller: SignedIn) -> Response:
    """Changes the fields that it names. A list is replaced whole."""
    async with caller.transaction() as connection:
        await writing.edit_event(connection, event_id, changes)
        return await _reply(connection, event_id)


@router.delete("/{event_id}", status_code=204)
async def delete_event(event_id: UUID, caller: SignedIn) -> None:
    async with caller.transaction() as connection:
        if not await writing.delete_events(connection, [event_id]):
            raise NotFoundError("event")


async def _reply(connection: Connection, event_id: UUID, status: int = 200) -> Response:
    reader = PostgresReader(connection, include_private=True, with_authors=True)
    event = await reader.event(event_id)
    if event is None:
        raise NotFoundError("event")
    return json_reply(event, status)


def _split(values: tuple[str, ...]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]

"""The events' routes."""

from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Query, Response

from historian_contracts.base import Day, Line
from historian_contracts.errors import HistorianError, NotFoundError
from historian_contracts.events import Draft, Event, EventFilter, EventPage
from historian_database.pool import Connection
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.paging import Limit, Page
from historian_gateway.replies import json_reply
from historian_record.store import writing
from historian_record.store.reading import PostgresReader

router = APIRouter(prefix="/api/events", tags=["record"])

_SEVERAL = "Repeat it, or separate with commas."


@router.get("", response_model=EventPage)
async def list_events(
    caller: SignedIn,
    event_types: Annotated[tuple[Line, ...], Query(alias="eventTypes", description=_SEVERAL)] = (),
    start_date: Annotated[Day | None, Query(alias="startDate")] = None,
    end_date: Annotated[Day | None, Query(alias="endDate")] = None,
    search: Line | None = None,
    tags: Annotated[tuple[Line, ...], Query(description=_SEVERAL)] = (),
    include_private: Annotated[bool, Query(alias="includePrivate")] = False,
    page: Page = 1,
    limit: Limit = 50,
) -> Response:
    """Newest first."""
    if start_date and end_date and start_date > end_date:
        raise HistorianError("startDate is after endDate.")
    wanted = EventFilter.model_validate(
        {
            "eventTypes": _split(event_types),
            "startDate": start_date,
            "endDate": end_date,
            "search": search,
            # A tag may itself hold a comma.
            "tags": [*filter(None, tags), *_split(tags)],
            "page": page,
            "limit": limit,
        }
    )
    async with caller.reading(include_private=include_private) as reader:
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
    event = await PostgresReader(connection, include_private=True).event(event_id)
    if event is None:
        raise NotFoundError("event")
    return json_reply(event, status)


def _split(values: tuple[str, ...]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]

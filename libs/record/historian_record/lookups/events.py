"""The tools that return events, and the profile."""

from collections.abc import Sequence
from uuid import UUID

from historian_contracts import tool_calls
from historian_contracts.errors import HistorianError
from historian_contracts.events import Event, EventFilter, Source
from historian_contracts.tool_results import Events, Overview, ToolReply
from historian_record.lookups.excerpts import shortened
from historian_record.lookups.replies import MAX_ITEMS, reply, reply_within_limit, source_of
from historian_record.lookups.search import search_for
from historian_record.lookups.spans import age_on
from historian_record.reader import RecordReader

_SEARCH_LIMIT = 20
_LABS_LIMIT = 5
_CHARACTERS_IN_A_LIST = 4_000
_CHARACTERS_ALONE = 150_000


async def search_events(reader: RecordReader, wanted: tool_calls.SearchEvents) -> ToolReply:
    search = search_for(wanted.query or "")
    kind = wanted.type or search.event_type
    span = wanted.date_range or tool_calls.DateRange()
    limit = min(wanted.limit or _SEARCH_LIMIT, MAX_ITEMS)
    page = await reader.events(
        EventFilter(
            event_types=(kind,) if kind else (),
            start_date=span.start,
            end_date=span.end,
            search=search.text,
            oldest_first=bool(wanted.oldest_first),
            limit=MAX_ITEMS if search.letter else limit,
        )
    )
    found = [event for event in page.data if search.admits(event)]
    total = page.total - len(page.data) + len(found)
    return _listed(found[:limit], total, _CHARACTERS_IN_A_LIST, search.phrases)


async def get_recent_labs(reader: RecordReader, wanted: tool_calls.GetRecentLabs) -> ToolReply:
    span = wanted.date_range or tool_calls.DateRange()
    page = await reader.events(
        EventFilter(
            event_types=("lab_result",),
            start_date=span.start,
            end_date=span.end,
            limit=min(wanted.limit or _LABS_LIMIT, MAX_ITEMS),
        )
    )
    return _listed(page.data, page.total, _CHARACTERS_IN_A_LIST)


async def get_event_details(reader: RecordReader, wanted: tool_calls.GetEventDetails) -> ToolReply:
    return _listed([await event_with_id(reader, wanted.event_id)], 1, _CHARACTERS_ALONE)


async def get_profile(reader: RecordReader, _: tool_calls.GetProfile) -> ToolReply:
    profile = await reader.profile()
    age = age_on(profile.today(), profile.date_of_birth)
    return reply(Overview(profile=profile, age=age, events=tuple(await reader.type_counts())))


async def event_with_id(reader: RecordReader, event_id: UUID) -> Event:
    event = await reader.event(event_id)
    if event is None:
        raise HistorianError(
            f"event_id: there is no event {event_id}. Use an id that another tool returned."
        )
    return event


def _listed(
    events: Sequence[Event], total: int, characters: int, phrases: Sequence[str] = ()
) -> ToolReply:
    shown = [shortened(event, characters, phrases) for event in events]

    def keeping(count: int) -> tuple[Events, list[Source]]:
        notes = []
        if count < total:
            notes.append(f"{count} of {total} events are shown. A date range finds the others.")
        if any(short is not whole for short, whole in zip(shown[:count], events, strict=False)):
            more = " get_event_details gives more." if characters < _CHARACTERS_ALONE else ""
            notes.append(f"Long text is cut at […].{more}")
        result = Events(
            events=tuple(shown[:count]), total=total, truncated=bool(notes), notes=tuple(notes)
        )
        return result, [source_of(event) for event in shown[:count]]

    return reply_within_limit(len(shown), keeping)

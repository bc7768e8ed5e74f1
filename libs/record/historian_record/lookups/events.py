"""The tools that return events, and the profile."""

from collections.abc import Sequence
from uuid import UUID

from historian_contracts import tool_calls
from historian_contracts.errors import HistorianError
from historian_contracts.events import DocumentEvent, Event, EventFilter, Source
from historian_contracts.tool_results import Events, Overview, Passage, ToolReply
from historian_record.lookups.excerpts import shortened
from historian_record.lookups.passages import passage_from, passages_in
from historian_record.lookups.replies import CUT, MAX_ITEMS, reply, reply_within_limit, source_of
from historian_record.lookups.search import search_for
from historian_record.lookups.spans import age_on
from historian_record.reader import RecordReader

_SEARCH_LIMIT = 20
_LABS_LIMIT = 5
_CHARACTERS_IN_A_LIST = 4_000
_CHARACTERS_ALONE = 150_000
_OPENING_CHARACTERS = 80
_MOST_OPENINGS = 100
# Finding passages reads the whole of a document.
_MOST_WITH_PASSAGES = 20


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
    documents = [event for event in found[:limit] if isinstance(event, DocumentEvent)]
    passages = [
        passage
        for document in documents[:_MOST_WITH_PASSAGES]
        for passage in passages_in(document, search.phrases)
    ]
    return _listed(found[:limit], total, _CHARACTERS_IN_A_LIST, search.phrases, passages)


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
    event = await event_with_id(reader, wanted.event_id)
    if not isinstance(event, DocumentEvent):
        return _listed([event], 1, _CHARACTERS_ALONE)
    numbers = range(1, len(event.text) + 1)
    if wanted.page:
        if wanted.page not in numbers:
            raise HistorianError(f"page: the document's last page is {len(numbers)}.")
        numbers = range(wanted.page, wanted.page + 1)
    openings = [passage_from(event, n, 0, _OPENING_CHARACTERS) for n in numbers[:_MOST_OPENINGS]]
    if wanted.page:
        # The pages before it keep their places, so that its number stays true.
        alone = (*[CUT] * (wanted.page - 1), event.text[wanted.page - 1])
        event = event.model_copy(update={"text": alone})
    return _listed([event], 1, _CHARACTERS_ALONE, passages=openings)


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
    events: Sequence[Event],
    total: int,
    characters: int,
    phrases: Sequence[str] = (),
    passages: Sequence[Passage] = (),
) -> ToolReply:
    shown = [shortened(event, characters, phrases) for event in events]

    def keeping(count: int) -> tuple[Events, list[Source]]:
        notes = []
        if count < total:
            notes.append(f"{count} of {total} events are shown. A date range finds the others.")
        if any(short is not whole for short, whole in zip(shown[:count], events, strict=False)):
            more = " get_event_details gives more." if characters < _CHARACTERS_ALONE else ""
            notes.append(f"Long text is cut at […].{more}")
        kept = {event.id for event in shown[:count]}
        result = Events(
            events=tuple(shown[:count]),
            total=total,
            truncated=bool(notes),
            notes=tuple(notes),
            passages=tuple(passage for passage in passages if passage.event_id in kept),
        )
        return result, [source_of(event) for event in shown[:count]]

    return reply_within_limit(len(shown), keeping)

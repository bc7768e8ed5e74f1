"""The tools that say what was taken, and what was going on at a time."""

import datetime as dt
from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from historian_contracts import tool_calls
from historian_contracts.errors import HistorianError
from historian_contracts.events import ConditionEvent, Event, InterventionEvent, Source, start_of
from historian_contracts.medications import MedicationPeriod
from historian_contracts.tool_results import Active, Medications, ToolReply
from historian_record.drugs import is_drug
from historian_record.lookups.excerpts import shortened
from historian_record.lookups.replies import reply_within_limit, source_of
from historian_record.lookups.spans import last_day_of
from historian_record.medications import every_event, only_medications, periods, today_for
from historian_record.reader import RecordReader

Certainty = Literal["active", "possible"] | None

_NOTE_CHARACTERS = 1_000


async def sourced_periods(
    reader: RecordReader,
) -> tuple[list[MedicationPeriod], dict[UUID, Source]]:
    events = await every_event(reader, "medication")
    found = periods(only_medications(events), await today_for(reader, events))
    return found, {event.id: source_of(event) for event in events}


async def get_medications(reader: RecordReader, wanted: tool_calls.GetMedications) -> ToolReply:
    every_period, sources = await sourced_periods(reader)
    found = [
        period
        for period in every_period
        if (not wanted.active_only or period.status == "ongoing")
        and (not wanted.name or is_drug(wanted.name, period.name))
    ]
    # What is still taken matters most, however long ago it began.
    by_need = sorted(range(len(found)), key=lambda at: (found[at].status != "ongoing", -at))

    def keeping(count: int) -> tuple[Medications, list[Source]]:
        kept = tuple(found[at] for at in sorted(by_need[:count]))
        result = Medications(periods=kept, total=len(found), truncated=count < len(found))
        return result, [sources[each] for period in kept for each in period.event_ids]

    return reply_within_limit(len(found), keeping)


async def get_active_on(reader: RecordReader, wanted: tool_calls.GetActiveOn) -> ToolReply:
    first, last = wanted.date, wanted.until or wanted.date
    if last < first:
        raise HistorianError(f"until: {last} is before date {first}. Swap them.")
    events = await every_event(reader, "medication", "condition", "intervention")
    today = await today_for(reader, events, first)
    taken = periods(only_medications(events), today)
    by_id = {event.id: event for event in events}
    drugs = [(_taken_then(period, taken, first, last, today), period) for period in taken]
    others = [
        (_going_on_then(event, first, last, today), shortened(event, _NOTE_CHARACTERS))
        for event in reversed(events)
        if isinstance(event, ConditionEvent | InterventionEvent)
    ]
    medications = [period for certainty, period in drugs if certainty == "active"]
    possible_medications = [period for certainty, period in drugs if certainty == "possible"]
    going_on = [event for certainty, event in others if certainty == "active"]
    possible_events = [event for certainty, event in others if certainty == "possible"]
    longest = max(len(medications), len(possible_medications), len(going_on), len(possible_events))

    def keeping(count: int) -> tuple[Active, list[Source]]:
        result = Active(
            date=first,
            until=wanted.until,
            medications=tuple(medications[-count:]),
            possible_medications=tuple(possible_medications[-count:]),
            events=tuple(going_on[-count:]),
            possible_events=tuple(possible_events[-count:]),
            truncated=count < longest,
        )
        kept = result.medications + result.possible_medications
        orders: list[Event] = [by_id[each] for period in kept for each in period.event_ids]
        return result, [source_of(e) for e in [*orders, *result.events, *result.possible_events]]

    return reply_within_limit(longest, keeping)


def _taken_then(
    period: MedicationPeriod,
    taken: Sequence[MedicationPeriod],
    first: dt.date,
    last: dt.date,
    today: dt.date,
) -> Certainty:
    if period.start_date > last or (period.end_date and period.end_date < first):
        return None
    surely_begun = last_day_of(period.start_date, period.date_precision) <= last
    if period.end_date or period.status != "stopped":
        return "active" if surely_begun else "possible"
    if (period.last_renewed or period.start_date) >= first:
        return "active" if surely_begun else "possible"
    taken_again = any(
        other.ingredient == period.ingredient and period.start_date < other.start_date <= first
        for other in taken
    )
    return None if taken_again or first >= today else "possible"


def _going_on_then(
    event: ConditionEvent | InterventionEvent, first: dt.date, last: dt.date, today: dt.date
) -> Certainty:
    start, end = start_of(event), event.end_date
    if start > last or (end and end < first):
        return None
    running = event.is_active if isinstance(event, ConditionEvent) else event.is_ongoing
    doubt = event.doubt if isinstance(event, ConditionEvent) else None
    if doubt == "status_unknown" and not running and not end:
        return "possible"
    if running or (end and end <= today) or start >= first:
        if doubt == "unconfirmed":
            return "possible"
        return "active" if last_day_of(start, event.date_precision) <= last else "possible"
    return None if first >= today else "possible"

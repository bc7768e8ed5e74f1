"""What a summary is asked for, and what it needs of the record."""

import asyncio
import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from historian_contracts.base import Day, Input, Name, Text
from historian_contracts.biomarkers import History, MarkerSummary, Point
from historian_contracts.errors import HistorianError
from historian_contracts.events import Event, EventType
from historian_contracts.medications import MedicationPeriod
from historian_contracts.profile import Profile
from historian_record import series
from historian_record.catalogue import is_group, markers_named
from historian_record.medications import every_event, only_medications, periods
from historian_record.reader import RecordReader

MOST_PICKED = 40
MOST_BY_DEFAULT = 12
OUT_OF_RANGE = ("high", "low", "abnormal")
_KINDS: tuple[EventType, ...] = (
    "medication",
    "condition",
    "doctor_visit",
    "procedure",
    "immunization",
    "intervention",
)


class SummaryRequest(Input):
    markers: tuple[Name, ...] = Field(
        (), max_length=MOST_PICKED, description="By default, those last out of range."
    )
    since: Day | None = Field(None, description="By default, the day of the last visit.")
    questions: tuple[Annotated[Text, Field(max_length=2_000)], ...] = Field((), max_length=30)


@dataclass(frozen=True)
class Summary:
    profile: Profile
    today: dt.date
    periods: Sequence[MedicationPeriod]
    # Every event but results, documents and vices, oldest first.
    events: Sequence[Event]
    latest: Sequence[MarkerSummary]
    charted: Sequence[History]
    picked: bool
    # Out of range, and beyond the number that are charted by default.
    uncharted: Sequence[MarkerSummary]
    since: dt.date | None
    since_is_last_visit: bool
    questions: Sequence[str]


async def gather(reader: RecordReader, wanted: SummaryRequest) -> Summary:
    """`reader` decides what is private."""
    profile = await reader.profile()
    today = profile.today()
    if wanted.since and wanted.since > today:
        raise HistorianError(f"since: {wanted.since} is in the future. Give an earlier date.")
    events = (await every_event(reader, *_KINDS))[::-1]
    latest = [summary for summary, _ in await series.summaries(reader)]
    flagged = [marker for marker in latest if marker.flag in OUT_OF_RANGE]
    flagged.sort(key=lambda marker: marker.date, reverse=True)
    uncharted: list[MarkerSummary] = []
    if wanted.markers:
        charted = [each for name in wanted.markers for each in await _picked(reader, name)]
    else:
        charted, uncharted = await _flagged(reader, flagged)
    visits = [event.date for event in events if event.type == "doctor_visit" and event.date < today]
    return Summary(
        profile=profile,
        today=today,
        periods=await asyncio.to_thread(_periods, events, today),
        events=events,
        latest=latest,
        charted=list({history.name: history for history in charted}.values()),
        picked=bool(wanted.markers),
        uncharted=uncharted,
        since=wanted.since or max(visits, default=None),
        since_is_last_visit=wanted.since is None,
        questions=[question.strip() for question in wanted.questions if question.strip()],
    )


def results_of(history: History) -> list[Point]:
    """Oldest first, whatever their unit."""
    points = [*history.points, *history.other_units]
    return sorted(points, key=lambda point: (point.date, point.time or dt.time.min))


def _periods(events: Sequence[Event], today: dt.date) -> list[MedicationPeriod]:
    """With no dose on record, a period has the strength in the drug's name. That is no dose."""
    orders = only_medications(events)
    dosed = {order.id for order in orders if order.dosage}
    return [
        period.model_copy(update={"dosage": f"strength {period.dosage}"})
        if period.dosage and dosed.isdisjoint(period.event_ids)
        else period
        for period in periods(orders, today)
    ]


async def _picked(reader: RecordReader, name: str) -> list[History]:
    """A group, such as blood pressure, is each of its markers that has results."""
    names = [marker.name for marker in markers_named(name)] if is_group(name) else []
    found = [await series.history(reader, each) for each in names]
    if not any(map(results_of, found)):
        found = [await series.history(reader, name)]
    if not any(map(results_of, found)):
        similar = ", ".join(found[0].suggestions)
        hint = f"The record has {similar}." if similar else "GET /api/biomarkers lists its markers."
        message = f'The record has no results for "{name}", leaving private events aside. {hint}'
        raise HistorianError(message, "unknown_marker")
    return [history for history in found if results_of(history)]


async def _flagged(
    reader: RecordReader, flagged: Sequence[MarkerSummary]
) -> tuple[list[History], list[MarkerSummary]]:
    charted: list[History] = []
    uncharted = []
    for marker in flagged:
        history = await _history_of(reader, marker) if len(charted) < MOST_BY_DEFAULT else None
        if history:
            charted.append(history)
        else:
            uncharted.append(marker)
    return charted, uncharted


async def _history_of(reader: RecordReader, marker: MarkerSummary) -> History | None:
    """In the unit of its latest result. None if its name leads to a series that ends otherwise."""
    try:
        history = await series.history(reader, marker.name, marker.unit)
    except HistorianError:
        return None
    last = results_of(history)[-1:]
    is_same = last and (last[0].event_id, last[0].flag) == (marker.event_id, marker.flag)
    return history if is_same else None

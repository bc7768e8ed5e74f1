"""What the health tools return. On the wire, fields that are null are left out."""

import datetime as dt
from typing import Literal
from uuid import UUID

from pydantic import Field

from historian_contracts.base import Model
from historian_contracts.biomarkers import History, MarkerSummary, Point
from historian_contracts.events import Event, EventType, Source
from historian_contracts.medications import MedicationPeriod
from historian_contracts.profile import Profile


class Passage(Model):
    """Words of a document, on one line. Pages count from 1."""

    event_id: UUID
    page: int
    text: str


class Events(Model):
    """From `search_events`, `get_recent_labs` and `get_event_details`."""

    events: tuple[Event, ...] = ()
    total: int
    truncated: bool = Field(False, description="Events were left out, or long text was cut.")
    notes: tuple[str, ...] = ()
    passages: tuple[Passage, ...] = Field(
        (),
        description="Of documents: what matched a search, or else how each page begins.",
        exclude_if=lambda passages: not passages,
    )


class HistoryExcerpt(History):
    total: int = Field(description="The points in the period, those left out included.")
    truncated: bool = False


class TypeCount(Model):
    type: EventType
    count: int
    first: dt.date
    last: dt.date


class Overview(Model):
    profile: Profile
    age: int | None = None
    events: tuple[TypeCount, ...] = ()
    truncated: bool = False


class Medications(Model):
    periods: tuple[MedicationPeriod, ...] = Field((), description="Oldest first.")
    total: int | None = None
    truncated: bool = False


class Markers(Model):
    markers: tuple[MarkerSummary, ...] = ()
    total: int | None = None
    truncated: bool = False


class Change(Model):
    amount: float = Field(description="The later figure less the earlier.")
    percent: float | None = None
    direction: Literal["rose", "fell", "unchanged"]


class Statistics(Model):
    """Over the points of one period. `mean`, `median` and `total` use exact numbers only."""

    start: dt.date | None = None
    end: dt.date | None = None
    count: int
    exact_count: int = Field(description="Results that are numbers with no comparator.")
    first: Point | None = None
    latest: Point | None = None
    lowest: Point | None = None
    highest: Point | None = None
    mean: float | None = None
    median: float | None = None
    total: float | None = Field(None, description="The sum, of a marker that adds up over days.")
    days: int | None = Field(None, description="The days with a figure, which `total` covers.")
    change: Change | None = Field(None, description="From first to latest, if both are exact.")
    out_of_range: int = 0


class AboutMarker(Model):
    name: str
    unit: str | None = None
    other_units: tuple[Point, ...] = Field(
        (), description="Results that can't be converted to `unit`. No statistic counts them."
    )
    notes: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()


class MarkerStatistics(AboutMarker):
    statistics: Statistics


class Comparison(AboutMarker):
    """From `compare_periods` and `compare_before_after`."""

    date: dt.date | None = Field(None, description="The day that parts before from after.")
    before: Statistics
    after: Statistics
    on_the_day: tuple[Point, ...] = Field((), description="On the event's day: on neither side.")
    mean_change: Change | None = None
    nearest_change: Change | None = Field(None, description="`before.latest` to `after.first`.")
    latest_change: Change | None = Field(None, description="`before.latest` to `after.latest`.")


class AtDose(Model):
    period: MedicationPeriod
    statistics: Statistics


class ByDose(AboutMarker):
    before: Statistics | None = None
    doses: tuple[AtDose, ...] = ()
    truncated: bool = False


class Active(Model):
    """`possible_*` may have been active: the record lacks its end, or the day that it began."""

    date: dt.date
    until: dt.date | None = None
    medications: tuple[MedicationPeriod, ...] = ()
    possible_medications: tuple[MedicationPeriod, ...] = ()
    events: tuple[Event, ...] = Field((), description="Conditions and interventions.")
    possible_events: tuple[Event, ...] = ()
    truncated: bool = False


class ToolReply(Model):
    """`invalid` is the caller's mistake, which it may correct; `failed` is ours."""

    status: Literal["completed", "invalid", "failed"]
    content: str = Field(description='JSON for the model: the result, or {"error": "…"}.')
    sources: tuple[Source, ...] = Field((), description="The events that the result drew on.")

"""A marker's results as a series."""

import datetime as dt
from uuid import UUID

from pydantic import Field

from historian_contracts.base import Model
from historian_contracts.events import Comparator, Flag


class Point(Model):
    """One result. Its value and its own laboratory's range are in `unit`."""

    date: dt.date
    time: dt.time | None = None
    value: float | str
    comparator: Comparator | None = None
    unit: str | None = None
    reference_min: float | None = None
    reference_max: float | None = None
    flag: Flag | None = None
    event_id: UUID
    lab_name: str | None = None
    printed: str | None = Field(None, description="The value and unit as printed, if converted.")


class History(Model):
    name: str
    standard_code: str | None = Field(None, description="Null outside the catalogue.")
    unit: str | None = None
    points: tuple[Point, ...] = Field((), description="Oldest first, all in `unit`.")
    other_units: tuple[Point, ...] = Field(
        (), description="Results that can't be converted to `unit`, as printed."
    )
    notes: tuple[str, ...] = Field((), description="What the reader must know, in sentences.")
    suggestions: tuple[str, ...] = Field(
        (), description="With no results: markers in the record that have a similar name."
    )


class MarkerSummary(Point):
    """A marker, with its latest result as printed."""

    name: str
    standard_code: str | None = None
    category: str | None = None
    count: int

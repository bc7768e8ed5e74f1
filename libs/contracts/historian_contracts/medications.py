"""Medications as periods at one dose."""

import datetime as dt
from typing import Literal
from uuid import UUID

from pydantic import Field

from historian_contracts.base import Model
from historian_contracts.events import DatePrecision


class MedicationPeriod(Model):
    name: str = Field(description="As recorded, on the order that decides its status.")
    ingredient: str = Field(description="Lower case; a combination's are joined by ' / '.")
    dosage: str | None = None
    frequency: str | None = None
    start_date: dt.date
    date_precision: DatePrecision = "day"
    end_date: dt.date | None = Field(None, description="The last day at this dose, if known.")
    status: Literal["ongoing", "changed", "stopped", "planned"] = Field(
        description="`changed`: the next period took over. `stopped` may have no end date."
    )
    reason: str | None = None
    prescriber: str | None = None
    in_doubt: bool = Field(False, description="Its orders disagree on whether it is still taken.")
    event_ids: tuple[UUID, ...] = Field(description="The first prescription, then its renewals.")
    last_renewed: dt.date | None = Field(None, description="The day of the latest renewal.")
    note: str | None = Field(None, description="Where the orders disagree, in a sentence.")

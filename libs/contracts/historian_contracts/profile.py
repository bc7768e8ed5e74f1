"""Whose record it is."""

import datetime as dt
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from historian_contracts.base import Day, Input, Line, Name, Names, Number


class Profile(Input):
    display_name: Line | None = None
    gender: Line | None = None
    date_of_birth: Day | None = None
    height_cm: Number | None = Field(None, gt=0, le=300)
    weight_kg: Number | None = Field(None, gt=0, le=700)
    medical_conditions: Names = ()
    allergies: Names = ()
    surgical_history: Names = ()
    family_history: dict[Name, tuple[Name, ...] | Line | bool] = Field(default_factory=dict)
    smoking_status: Line | None = None
    alcohol_frequency: Line | None = None
    exercise_frequency: Line | None = None
    time_zone: Line | None = None

    @field_validator("time_zone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        try:
            return name if name is None else ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            raise ValueError("use a name such as Europe/Paris") from None

    @field_validator("date_of_birth")
    @classmethod
    def _already_born(cls, day: dt.date | None) -> dt.date | None:
        if day and day > dt.datetime.now(dt.UTC).date() + dt.timedelta(days=1):
            raise ValueError("is in the future")
        return day

    def today(self) -> dt.date:
        return dt.datetime.now(ZoneInfo(self.time_zone) if self.time_zone else dt.UTC).date()

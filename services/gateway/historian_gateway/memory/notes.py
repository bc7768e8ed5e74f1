"""What "remember this" takes."""

import datetime as dt
import re
from uuid import uuid4
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from historian_contracts.base import Input, Line
from historian_contracts.episodes import EpisodeDraft
from historian_gateway.said import Said

_STARTS_WITH_A_DATE = re.compile(r"\d{4}-\d\d-\d\d($|[Tt ]\d)")


class Note(Input):
    text: Said
    speaker: Line | None = None
    occurred_at: dt.datetime | None = Field(
        None, description="A date or a time. With no offset, it is in the profile's time zone."
    )
    thread: Line | None = None

    @field_validator("occurred_at", mode="before")
    @classmethod
    def _written_as_a_time(cls, given: object) -> dt.datetime | None:
        if given is None or given == "":
            return None
        # Pydantic would read 2024 or "20240304" as a Unix time.
        if not isinstance(given, str) or not _STARTS_WITH_A_DATE.match(given.strip()):
            raise ValueError("write it as YYYY-MM-DD, or as YYYY-MM-DDTHH:MM with any offset")
        try:
            time = dt.datetime.fromisoformat(given.strip().upper())
        except ValueError:
            raise ValueError("there is no such date or time; write YYYY-MM-DDTHH:MM") from None
        if not 1800 <= time.year <= 2200:
            raise ValueError("the year must be from 1800 to 2200")
        return time

    @property
    def lacks_a_zone(self) -> bool:
        return self.occurred_at is not None and self.occurred_at.tzinfo is None

    def draft(self, time_zone: str | None) -> EpisodeDraft:
        time = self.occurred_at or dt.datetime.now(dt.UTC)
        if self.lacks_a_zone:
            time = time.replace(tzinfo=ZoneInfo(time_zone) if time_zone else dt.UTC)
        return EpisodeDraft(
            id=uuid4(),
            kind="note",
            occurred_at=time,
            user_text=self.text,
            speaker=self.speaker or None,
            thread=self.thread or None,
        )

"""Dates as files write them, read as the local date and time."""

import datetime as dt
import re
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from historian_contracts.events import DatePrecision
from historian_extraction.formats.harvest import SkipError

_CLOCK = (
    r"(?:[T ]\s*(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?"
    r"\s*(?P<half>[AP]M)?\s*(?:(?P<utc>Z|UTC)|[+-]\d\d(?::?\d\d)?)?|Z|[+-]\d\d:\d\d)?"
)
_YEAR_FIRST = r"(?P<year>\d{4})(?:[-/.](?P<month>\d\d?)(?:[-/.](?P<day>\d\d?)" + _CLOCK + ")?)?"
_COMPACT = r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)" + _CLOCK
_YEAR_LAST = r"(?P<first>\d\d?)[-/.](?P<next>\d\d?)[-/.](?P<year>\d{4})" + _CLOCK
_DAY_AND_NAME = r"(?P<day>\d\d?)[-. ]+(?P<name>[a-z]+)[-., ]+(?P<year>\d{4}),?" + _CLOCK
_NAME_AND_DAY = r"(?P<name>[a-z]+)[. ]+(?:(?P<day>\d\d?),? )?(?P<year>\d{4}),?" + _CLOCK
_FORMS = [
    re.compile(form, re.IGNORECASE | re.ASCII)
    for form in (_YEAR_FIRST, _COMPACT, _YEAR_LAST, _DAY_AND_NAME, _NAME_AND_DAY)
]
_MONTHS = "january february march april may june july august september october november december"
# Systems write "no date" as year 1, or as year 9999.
_YEARS = range(1850, 2200)


@dataclass(frozen=True, slots=True)
class Moment:
    date: dt.date
    time: dt.time | None = None
    precision: DatePrecision = "day"

    def fields(self) -> dict[str, Any]:
        return {"date": self.date, "time": self.time, "date_precision": self.precision}

    def is_before(self, other: "Moment") -> bool:
        """For certain: "2024" is not before a day in 2024."""
        length = min(len(str(self)), len(str(other)))
        return str(self)[:length] < str(other)[:length]

    def __str__(self) -> str:
        return self.date.isoformat()[: {"day": 10, "month": 7, "year": 4}[self.precision]]


class Calendar:
    def __init__(
        self, time_zone: str | None, date_order: str | None, years: range = _YEARS
    ) -> None:
        self._years = years
        self._zone = ZoneInfo(time_zone) if time_zone else None
        self._order = date_order
        self._known: dict[str, Moment] = {}

    def read(self, written: object) -> Moment | None:
        """None if nothing is written. A date that can't be read skips its item."""
        if written is None or not (text := str(written).strip()):
            return None
        if text not in self._known:
            try:
                self._known[text] = self._moment(text)
            except ValueError:
                raise SkipError(f'"{text[:40]}" is not a date. Write it as YYYY-MM-DD.') from None
        return self._known[text]

    def first(self, *candidates: object) -> Moment | None:
        return next(filter(None, map(self.read, candidates)), None)

    def _moment(self, text: str) -> Moment:
        found = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
        if not found or int(found["year"]) not in self._years:
            raise ValueError
        parts = found.groupdict()
        if "name" in parts:
            parts["month"] = _month_number(parts["name"].lower())
        if "first" in parts:
            parts["day"], parts["month"] = self._day_and_month(text, parts["first"], parts["next"])
        date = dt.date(int(parts["year"]), int(parts["month"] or 1), int(parts["day"] or 1))
        if not parts["day"]:
            return Moment(date, None, "month" if parts["month"] else "year")
        if not parts["hour"]:
            return Moment(date)
        hour = int(parts["hour"])
        if parts["half"]:
            hour = hour % 12 + (12 if parts["half"].upper() == "PM" else 0)
        time = dt.time(hour, int(parts["minute"]), min(int(parts["second"] or 0), 59))
        return self._from_utc(date, time) if parts["utc"] else Moment(date, time)

    def _from_utc(self, date: dt.date, time: dt.time) -> Moment:
        # Midnight in "Z" is how programs pad a plain date. Converting it would change the day.
        if time == dt.time():
            return Moment(date)
        if self._zone is None:
            return Moment(date, time)
        local = dt.datetime.combine(date, time, dt.UTC).astimezone(self._zone)
        return Moment(local.date(), local.time().replace(fold=0))

    def _day_and_month(self, text: str, first: str, second: str) -> tuple[str, str]:
        if self._order:
            return (first, second) if self._order == "dmy" else (second, first)
        if int(first) > 12 or int(first) == int(second):
            return first, second
        if int(second) > 12:
            return second, first
        raise SkipError(
            f'"{text}" may have the day or the month first. '
            "Import again with the dateOrder option (--date-order) set to dmy or mdy."
        )


def _month_number(name: str) -> int:
    for number, month in enumerate(_MONTHS.split(), 1):
        if len(name) >= 3 and month.startswith(name):
            return number
    raise ValueError

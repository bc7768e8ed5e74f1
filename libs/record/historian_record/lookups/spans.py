"""The days that an event covers."""

import calendar
import datetime as dt

from historian_contracts.events import DatePrecision


def last_day_of(day: dt.date, precision: DatePrecision) -> dt.date:
    """The latest day that a date known only to the month or year may stand for."""
    if precision == "year":
        return day.replace(month=12, day=31)
    if precision == "month":
        return day.replace(day=calendar.monthrange(day.year, day.month)[1])
    return day


def shifted(day: dt.date, days: int) -> dt.date:
    """Stops at the ends of the calendar."""
    return dt.date.fromordinal(min(max(day.toordinal() + days, 1), dt.date.max.toordinal()))


def age_on(day: dt.date, born: dt.date | None) -> int | None:
    if born is None or born > day:
        return None
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))

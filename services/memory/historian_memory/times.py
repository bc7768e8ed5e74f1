"""The times that a text names, as spans of Unix time."""

import calendar
import datetime as dt
import re
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from historian_models.builtin.periods import find_time_phrases

DAY = 86_400
Span = tuple[float, float]

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Too fine for a health record's reader of periods, but people say them of conversations.
_NEAR = re.compile(
    r"\b(?:(?P<today>today|tonight|this (?:morning|afternoon|evening))"
    r"|(?P<before>the day before yesterday)"
    r"|(?P<whenever>last time|so far|in the past(?=\W*$))"
    r"|(?P<lately>recently|lately|the other day|a few days ago)"
    r"|(?:last|this past|(?:at|on|over) the) (?P<weekend>weekend)"
    rf"|(?:on|last|this past) (?P<weekday>{'|'.join(_WEEKDAYS)})(?!,? (?:the )?\d))\b",
    re.IGNORECASE | re.ASCII,
)
_LATELY_DAYS = 14
_EARLIEST, _LATEST = dt.date(1800, 1, 1), dt.date(2200, 12, 31)
EVER = dt.datetime.combine(_EARLIEST, dt.time(), dt.UTC).timestamp()


def zone_of(name: str | None) -> dt.tzinfo:
    try:
        return ZoneInfo(name) if name else dt.UTC
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return dt.UTC


def named_times(text: str, now: dt.datetime, *, vague: bool = False) -> tuple[list[Span], str]:
    """The spans, in the zone of `now`, and the text with their words blanked out.

    "Recently" is a span only with `vague`. A date that can be read two ways is no span.
    """
    if not _EARLIEST < now.date() < _LATEST:
        return [], text
    days = []
    for found in _NEAR.finditer(text):
        if not found["whenever"] and (vague or not found["lately"]):
            days.append(_near(found, now.date()))
        text = _blanked(text, *found.span())
    for phrase in find_time_phrases(text, now.date()):
        if not phrase.doubt:
            days.append((phrase.period.start or _EARLIEST, phrase.period.end or _LATEST))
            text = _blanked(text, phrase.begin, phrase.finish)
    return [(_midnight(first, now), _midnight(last, now) + DAY) for first, last in days], text


def _near(found: re.Match[str], today: dt.date) -> tuple[dt.date, dt.date]:
    def since(weekday: int) -> int:
        return (today.weekday() - weekday - 1) % 7 + 1

    if found["today"]:
        first = last = 0
    elif found["before"]:
        first = last = 2
    elif found["lately"]:
        first, last = _LATELY_DAYS, 0
    elif found["weekend"]:
        first, last = since(calendar.SUNDAY) + 1, since(calendar.SUNDAY)
    else:
        first = last = since(_WEEKDAYS.index(found["weekday"].lower()))
    return today - dt.timedelta(first), today - dt.timedelta(last)


def _midnight(day: dt.date, now: dt.datetime) -> float:
    day = min(max(day, _EARLIEST), _LATEST)
    return dt.datetime.combine(day, dt.time(), now.tzinfo or dt.UTC).timestamp()


def _blanked(text: str, begin: int, end: int) -> str:
    return text[:begin] + " " * (end - begin) + text[end:]

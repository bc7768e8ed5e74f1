"""When something was said. People name finer times for a conversation than for a record."""

import datetime as dt
import re

from historian_models.builtin.dates import ONE_DAY, Days, one_day, show_day
from historian_models.builtin.periods import Period, during, find_time_phrases

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NEAR = re.compile(
    r"\b(?:(?P<today>today|tonight|this (?:morning|afternoon|evening))"
    r"|(?P<before>(?:the )?day before yesterday)"
    r"|(?:last|(?:at|on|over) the) (?P<weekend>weekend)"
    rf"|(?:on|last) (?P<weekday>{'|'.join(_WEEKDAYS)}))\b",
    re.IGNORECASE | re.ASCII,
)


def take_periods(text: str, today: dt.date) -> tuple[str, tuple[Period, ...], str | None]:
    """The text without its times, the periods that they name, and any doubt about which."""
    near = [during(_days(found, today)) for found in _NEAR.finditer(text)]
    text = _NEAR.sub(" ", text)
    phrases = find_time_phrases(text, today)
    for phrase in reversed(phrases):
        text = f"{text[: phrase.begin]} {text[phrase.finish :]}"
    doubt = next((phrase.doubt for phrase in phrases if phrase.doubt), None)
    return text, (*near, *(phrase.period for phrase in phrases)), doubt


def _days(found: re.Match[str], today: dt.date) -> Days:
    if found["today"] or found["before"]:
        return one_day(today - 2 * ONE_DAY if found["before"] else today)
    weekday = _WEEKDAYS.index((found["weekday"] or "sunday").lower())
    last = today - ((today.weekday() - weekday - 1) % 7 + 1) * ONE_DAY
    if found["weekday"]:
        return one_day(last)
    return Days(last - ONE_DAY, last, f"{show_day(last - ONE_DAY)} to {show_day(last)}")

"""The day of collection, or why it can't be given."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from historian_contracts.extraction import DateOrder
from historian_reports.heading.dates import spell
from historian_reports.heading.labelled_dates import LabelledDate

# An unexplained date up to this long before a stand-in may be the collection's.
_IN_TRANSIT = dt.timedelta(days=14)
# On a scan, a longer wait than this is more likely a misread digit.
_LONGEST_WAIT = {"received": dt.timedelta(days=14), "reported": dt.timedelta(days=60)}
_ASK = "Take the date from the original."
_STAND_INS = {"received": "the day that the sample was received", "date": "the report's own date"}


class Collection(NamedTuple):
    day: dt.date | None
    warning: str | None = None
    choices: tuple[dt.date, ...] = ()


def day_of_collection(
    dates: Sequence[LabelledDate], order: DateOrder | None, promised: bool
) -> Collection:
    """`promised` says that a collection date is printed, whether or not it could be read."""
    if collected := _of_kind(dates, "collected"):
        found = _one_day(collected, order, "collection date")
        return _against_later_dates(found.day, collected, dates, order) if found.day else found
    if promised:
        return Collection(None, f"The collection date can't be read. {_ASK}")
    for kind, meaning in _STAND_INS.items():
        if stand_ins := _of_kind(dates, kind):
            found = _one_day(stand_ins, order, "date")
            if found.day is None:
                return found
            if _has_a_rival(found.day, kind, dates, order):
                break
            return Collection(
                found.day, f"No collection date was found, so {spell(found.day)} is {meaning}."
            )
    reported = _of_kind(dates, "reported")
    aside = f' The report was issued on "{reported[0].text}".' if reported else ""
    return Collection(None, f"The heading gives no collection date.{aside}")


def day_of_paper(dates: Sequence[LabelledDate], order: DateOrder | None) -> Collection:
    """A letter's or an imaging report's: the day that it is about, or else its own."""
    if examined := _of_kind(dates, "examined"):
        return _one_day(examined, order, "date")
    if (found := day_of_collection(dates, order, promised=False)).day or found.choices:
        return found
    births = {date.printed.dmy for date in dates if date.kind == "birth"}
    datelines = [date for date in dates if date.is_a_dateline and date.printed.dmy not in births]
    if not (own := _of_kind(dates, "date") or _of_kind(dates, "reported") or datelines):
        return Collection(None, f"The heading gives no date. {_ASK}")
    found = _one_day(own, order, "date")
    if found.day:
        return Collection(found.day, f"{spell(found.day)} is the day that it was written.")
    return found


def _of_kind(dates: Sequence[LabelledDate], kind: str) -> list[LabelledDate]:
    found = [date for date in dates if date.kind == kind and not date.in_a_sentence]
    return [date for date in found if not date.in_a_row] or found


def _one_day(dates: Sequence[LabelledDate], order: DateOrder | None, what: str) -> Collection:
    meanings = [{day} if (day := date.printed.day(order)) else date.printed.days for date in dates]
    shared = set.intersection(*meanings)
    if not shared:
        shown = ", ".join(list(dict.fromkeys(f'"{date.text}"' for date in dates))[:6])
        return Collection(None, f"The report has more than one {what}: {shown}.")
    if not any(date.legible for date in dates):
        return Collection(None, f'The {what}, read as "{dates[0].text}", is not clear. {_ASK}')
    if len(shared) == 1:
        return Collection(shared.pop())
    choices = tuple(day for day in (dates[0].printed.dmy, dates[0].printed.mdy) if day)
    first, second = map(spell, choices)
    return Collection(
        None,
        f'The {what}, "{dates[0].text}", may be {first} or {second}. '
        "Set dateOrder (--date-order) to dmy or mdy.",
        choices,
    )


def _against_later_dates(
    day: dt.date,
    collected: Sequence[LabelledDate],
    dates: Sequence[LabelledDate],
    order: DateOrder | None,
) -> Collection:
    """Catches a digit that OCR misread with confidence, and a short year that stands first."""
    if len(collected) == 1 and collected[0].scanned:
        waits = _LONGEST_WAIT
    elif collected[0].printed.short_year and collected[0].printed.mark:
        waits = dict.fromkeys(_LONGEST_WAIT, dt.timedelta(days=360))
    else:
        return Collection(day)
    for kind, longest in waits.items():
        later = [date for date in _of_kind(dates, kind) if date.legible]
        days = {day for date in later for day in _meanings(date, order)}
        if days and not any(day <= other <= day + longest for other in days):
            return Collection(
                None,
                f'The collection date, read as "{collected[0].text}", doesn\'t fit the day that it '
                f'was {kind}, "{later[0].text}". {_ASK}',
            )
    return Collection(day)


def _has_a_rival(
    day: dt.date, kind: str, dates: Sequence[LabelledDate], order: DateOrder | None
) -> bool:
    for date in dates:
        days = _meanings(date, order)
        # A bare "Date" that repeats another is likely to be that one.
        if kind == "date" and date.kind in ("birth", "reported", "printed") and day in days:
            return True
        # A bare "Date" long before the others may head a column of previous results.
        if kind == "date" and min(days) > day + _IN_TRANSIT:
            return True
        explained = ("birth", "previous", "requested") if kind == "received" else ("birth",)
        if date.kind not in explained and any(day - _IN_TRANSIT <= other < day for other in days):
            return True
    return False


def _meanings(date: LabelledDate, order: DateOrder | None) -> set[dt.date]:
    day = date.printed.day(order)
    return {day} if day else date.printed.days

"""Dates as they are printed, each with the one or two days that it can mean."""

import datetime as dt
import re
from dataclasses import dataclass
from functools import cache

from historian_contracts.extraction import DateOrder
from historian_reports.heading.vocabulary import fold, listed

_START = r"(?<!\d)(?<!\d[./:-])"
# OCR may join the time to the year. Otherwise two digits before a colon are an hour.
_YEAR = r"(?P<year>(?:19|20)\d\d(?!:\d)|\d\d(?![:h,]\d|x|\.\d))(?:(?!\d)|(?=\d\d:\d\d))"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|o|°)?"
_MONTH = r"(?P<month>[a-z]{3,10})"
_MARK = r" ?(?P<mark>[./-]) ?"
_END = r"(?!(?P=mark)\d+(?![\d:h]))"
_FORMS = tuple(
    re.compile(form)
    for form in (
        rf"{_START}(?P<year>(?:19|20)\d\d){_MARK}(?P<month>\d\d?|[a-z]{{3}}) ?(?P=mark) ?"
        rf"(?P<day>\d\d?)(?:(?!\d)|(?=\d\d:\d\d)){_END}",
        rf"{_START}(?P<day>\d\d?){_MARK}(?P<month>\d\d?) ?(?P=mark) ?{_YEAR}{_END}",
        rf"{_START}(?P<day>\d\d?)\s?thang\s?(?P<month>\d\d?),?\s?(?:nam\s?)?{_YEAR}",
        rf"(?<![a-z]){_MONTH}[ ./-]{{0,2}}{_DAY}[ ,/-]{{1,3}}(?=(?:19|20)\d\d){_YEAR}"
        r"(?<!-\d\d \d{4})",
        rf"{_START}{_DAY}[ ./-]{{0,3}}(?:de |of )?{_MONTH}[ ,./-]{{0,3}}(?:del? )?{_YEAR}",
        rf"(?<![a-z]){_MONTH}\.? {_DAY}, {_YEAR}",
    )
)
_DAY_AND_MONTH_IN_DIGITS = _FORMS[1]
_COULD_HOLD_ONE = re.compile(
    r"\d ?([./-]) ?\d\d? ?\1 ?\d|(?:19|20)\d\d|\d\W{0,3}[a-z]{3,10}\W{0,3}\d\d|, \d\d"
)
_LETTER_AMONG_DIGITS = re.compile(r"(?<=[\d/])[oil](?=[\d/])|(?<![a-z])o(?=\d[./-])")


@dataclass(frozen=True, slots=True)
class PrintedDate:
    start: int
    end: int
    dmy: dt.date | None
    mdy: dt.date | None
    # What parts its numbers, if their order is not fixed.
    mark: str | None = None
    short_year: bool = False

    @property
    def proves(self) -> DateOrder | None:
        return "mdy" if self.dmy is None else "dmy" if self.mdy is None else None

    @property
    def days(self) -> set[dt.date]:
        return {day for day in (self.dmy, self.mdy) if day}

    def day(self, order: DateOrder | None) -> dt.date | None:
        if len(self.days) == 1:
            return self.dmy or self.mdy
        return {"dmy": self.dmy, "mdy": self.mdy, None: None}[order]


def read_date(text: str, order: DateOrder | None) -> dt.date | None:
    """None if the text holds no date, or if it could be either of two days."""
    days = {date.day(order) for date in find_dates(fold(" ".join(text.split())))}
    return days.pop() if len(days) == 1 else None


def find_dates(folded: str, scanned: bool = False) -> list[PrintedDate]:
    if scanned:
        folded = _LETTER_AMONG_DIGITS.sub(lambda letter: "0" if letter[0] == "o" else "1", folded)
    if not _COULD_HOLD_ONE.search(folded):
        return []
    found: list[PrintedDate] = []
    for form in _FORMS:
        for match in form.finditer(folded):
            free = all(match.end() <= date.start or match.start() >= date.end for date in found)
            if free and (date := _read(match)):
                found.append(date)
    return sorted(found, key=lambda date: date.start)


def spell(day: dt.date) -> str:
    return f"{day.day} {day:%B %Y}"


def _read(match: re.Match[str]) -> PrintedDate | None:
    year, day = int(match["year"]), int(match["day"])
    month = int(match["month"]) if match["month"].isdigit() else _months().get(match["month"], 0)
    if short := year < 100:
        year += 2000 if 2000 + year <= dt.datetime.now(dt.UTC).year + 1 else 1900
    dmy = mdy = _day(year, month, day)
    mark = None
    if match.re is _DAY_AND_MONTH_IN_DIGITS:
        mdy, mark = _day(year, day, month), match["mark"]
    return PrintedDate(*match.span(), dmy, mdy, mark, short) if dmy or mdy else None


def _day(year: int, month: int, day: int) -> dt.date | None:
    try:
        return dt.date(year, month, day)
    except ValueError:
        return None


@cache
def _months() -> dict[str, int]:
    return {name: month + 1 for month in range(12) for name in listed("months", month)}

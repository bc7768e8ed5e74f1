"""Dates as people spell them."""

import datetime as dt
import re
from collections import defaultdict
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from historian_extraction.formats.sheets.words import unaccented, words

_LANGUAGES = ("en", "es", "fr", "de", "it", "pt")
_CLOCK = re.compile(
    r"(?:^|(?<=[ t,_]))(\d\d?)(?:[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.? ?m))"
    r" ?(?:([ap])\.? ?m\.?|uhr|h)? ?(z|(?:utc|gmt)? ?[+-]\d\d(?::?\d\d)?|[a-z]{2,3}t|utc)?$"
)
_NUMERIC = re.compile(r"(?<!\d)(\d{1,4}) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{1,4})(?!\d)")
_SERIAL = re.compile(r"([2-5]\d{4})(?:[.,](\d+))?")
_EXCEL_EPOCH = dt.datetime.combine(dt.date(1899, 12, 30), dt.time())


class Spelling(NamedTuple):
    """With a `separator`, the day and the month are only as written, and may be the other way."""

    year: int
    month: int | None
    day: int | None
    clock: str = ""
    separator: str = ""
    may_start_with_year: bool = False


@lru_cache(maxsize=8192)
def spelling_of(text: str) -> Spelling | None:
    """None unless the whole text has the shape of a date, or of a month."""
    if not 5 < len(text) < 60:
        return None
    text, clock = re.sub("[–—‐‑]", "-", unaccented(text)), ""
    if found := _CLOCK.search(text):
        text, clock = text[: found.start()], _clock(found)
        text = re.sub(r"(?<=\d)t$", "", text)
    text = re.sub(r"^(thu \w+|chu nhat),|-feira", "", text)
    text = re.sub(r"^((?:19|20)\d\d)(\d\d)(\d\d) ?$", r"\1-\2-\3", text)
    numbers, said = re.findall(r"[0-9]+", text), re.findall(r"[^\W\d_]+", text)
    if not numbers or re.search(r"[^\w\s,./'’°()-]", text):
        return None
    said_else = [word for word in said if word not in words().lists["in_dates"]]
    months, weekdays = _names() if said_else else ({}, frozenset())
    month_word = next((word for word in reversed(said_else) if word in months), None)
    if len(numbers) > 2:
        month_word = None
    if not weekdays.issuperset(word for word in said_else if word != month_word):
        return None
    if month_word:
        return _with_month_name(months[month_word], numbers, clock)
    if len(numbers) == 3 and {"thang", "thg"} & set(said):
        return Spelling(_year(numbers[2]), int(numbers[1]), int(numbers[0]), clock)
    return _in_numbers(text, clock) if len(numbers) < 4 else None


def is_date(text: str) -> bool:
    return spelling_of(text) is not None


def is_year(text: str) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", text))


def is_serial(text: str) -> bool:
    """Excel's count of days, from 1954 to 2064."""
    return bool(_SERIAL.fullmatch(text))


def from_serial(text: str) -> dt.datetime:
    seconds = round(float(text.replace(",", ".")) * 86_400)
    return _EXCEL_EPOCH + dt.timedelta(seconds=seconds)


def is_mangled(text: str) -> bool:
    """What Excel makes of 3-10 or 5.2: a date, which a CSV file may show as "10-Mar"."""
    short = re.fullmatch(r"\d\d?[-. /]+([a-z]{3,4})\.?|([a-z]{3,4})[-. /]+\d\d", unaccented(text))
    return is_date(text) or bool(short and (short[1] or short[2]) in _names()[0])


def date_in(text: str) -> str | None:
    """The date in "Results of 4 March 2024 (Quest)"."""
    parts = re.sub(r"[()\[\]_]|:(?!\d\d\b)", " ", text).split() if len(text) < 120 else []
    if not re.search(r"\d\d", text):
        return None
    for length in range(min(len(parts), 7), 0, -1):
        for start in range(len(parts) - length + 1):
            if is_date(stretch := " ".join(parts[start : start + length])):
                return stretch
    return None


def time_in(text: str) -> dt.time | None:
    found = _CLOCK.fullmatch(re.sub(r"^(\d\d?)\.(\d\d)\b", r"\1:\2", text.lower()))
    with suppress(ValueError):
        return dt.time.fromisoformat(_clock(found)[:8]) if found else None
    return None


def _in_numbers(text: str, clock: str) -> Spelling | None:
    if month := re.fullmatch(r"((?:19|20)\d\d)[-/](\d\d)|(\d\d?)/((?:19|20)\d\d)", text):
        return Spelling(int(month[1] or month[4]), int(month[2] or month[3]), None)
    if not (found := _NUMERIC.search(text)):
        return None
    first, separator, second, last = found.groups()
    if len(first) == 4 and len(last) <= 2:
        return Spelling(int(first), int(second), int(last), clock)
    if len(first) > 2 or len(last) not in (2, 4):
        return None
    # 24-03-04 is also how the ISO form is shortened.
    short = separator == "-" and len(first + second + last) == 6
    doubtful = short and _year(first) >= 2000 and int(second) <= 12 and 0 < int(last) <= 31
    return Spelling(_year(last), int(second), int(first), clock, separator, doubtful)


def _with_month_name(month: int, numbers: list[str], clock: str) -> Spelling | None:
    if len(numbers) == 1:
        return Spelling(int(numbers[0]), month, None) if len(numbers[0]) == 4 else None
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    fits = len(day) <= 2 and len(year) in (2, 4)
    return Spelling(_year(year), month, int(day), clock) if fits else None


def _year(digits: str) -> int:
    if len(digits) != 2:
        return int(digits)
    return int(digits) + (2000 if 2000 + int(digits) <= dt.datetime.now(dt.UTC).year + 1 else 1900)


def _clock(found: re.Match[str]) -> str:
    hour, minute, second, half, zone = found.groups()
    hours = int(hour) % 12 + 12 * (half == "p") if half and int(hour) <= 12 else int(hour)
    return f"{hours:02}:{minute or '00'}:{second or '00'}{'Z' if zone in ('z', 'utc') else ''}"


@cache
def _names() -> tuple[dict[str, int], frozenset[str]]:
    """Each start of a month's name that fits only that month, and the days of the week."""
    from babel.dates import get_day_names, get_month_names

    months: dict[str, set[int]] = defaultdict(set, {"mrz": {3}, "maerz": {3}})
    weekdays: set[str] = set()
    for language in (*_LANGUAGES, "de_AT"):
        for number, name in get_month_names("wide", locale=language).items():
            for length in range(3, len(name) + 1):
                months[unaccented(name)[:length]].add(number)
        for name in get_day_names("wide", locale=language).values():
            weekdays.update(unaccented(name)[:length] for length in range(2, len(name) + 1))
    sure = {word: min(numbers) for word, numbers in months.items() if len(numbers) == 1}
    return sure, frozenset(weekdays)

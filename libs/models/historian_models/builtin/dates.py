"""Finds the days, months and years that a sentence names."""

import calendar
import datetime as dt
import re
from collections.abc import Callable
from dataclasses import dataclass

from dateutil.relativedelta import relativedelta

from historian_contracts.events import DatePrecision

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
COUNTS = {
    **dict.fromkeys(("a", "an", "one"), 1),
    **dict.fromkeys(("two", "a couple of", "couple of", "couple"), 2),
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
    "eleven": 11,
    "twelve": 12,
    "fifteen": 15,
    "eighteen": 18,
    "twenty": 20,
    "thirty": 30,
}
_STEPS = {
    "day": relativedelta(days=1),
    "wee": relativedelta(weeks=1),
    "wk": relativedelta(weeks=1),
    "mo": relativedelta(months=1),
    "yea": relativedelta(years=1),
    "yr": relativedelta(years=1),
    "dec": relativedelta(years=10),
}
ONE_DAY = dt.timedelta(days=1)

_MONTH = (
    r"(?P<m>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?:the )?(?P<d>\d{1,2}|first(?= of|,? \d{4}))(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<y>(?:19|20)\d\d\b|(?:last|this) year\b|['’]\d\d\b)"
_COUNT = rf"(?P<n>\d{{1,3}}|{'|'.join(sorted(COUNTS, key=len, reverse=True))})"
_STEP = r"(?P<step>day|week|wk|month|mo|year|yr|decade)s?\b"
# "The last week of May" doesn't count back from today.
_NOT_OF_A_PERIOD = rf"(?! of (?:{_MONTH}|{_YEAR}))"
_NOT_A_QUANTITY = r"(?![.,]\d|\s?(?:mg|mcg|µg|ug|iu|ml|g|kcal|calories|units?|steps|[pn]g)\b)"


@dataclass(frozen=True)
class Days:
    """A run of days, both ends included. With a `doubt`, the words don't settle which days."""

    first: dt.date
    last: dt.date
    name: str
    doubt: str | None = None


def show_day(day: dt.date, precision: DatePrecision = "day") -> str:
    month = f"{MONTHS[day.month - 1]} {day.year}"
    return {"day": f"{day.day} {month}", "month": month, "year": str(day.year)}[precision]


def one_day(day: dt.date) -> Days:
    return Days(day, day, show_day(day))


def whole_year(year: int) -> Days:
    return Days(dt.date(year, 1, 1), dt.date(year, 12, 31), str(year))


def _months(year: int, first: int, last: int) -> Days:
    start = dt.date(year, first, 1)
    end = dt.date(year, last, calendar.monthrange(year, last)[1])
    name = show_day(end, "month")
    return Days(start, end, name if first == last else f"{MONTHS[first - 1]} to {name}")


def _year(found: re.Match[str], today: dt.date) -> int:
    written = found["y"].lower()
    if written.endswith("year"):
        return today.year - written.startswith("last")
    year = int(written.lstrip("'’"))
    if len(written) == 4 and not 1850 <= year <= 2200:
        raise ValueError("no record reaches that year")
    return year if year > 99 else year + (2000 if 2000 + year <= today.year else 1900)


def _month(found: re.Match[str]) -> int:
    written = found["m"]
    if written.isdigit():
        return int(written)
    return [name[:3] for name in MONTHS].index(written[:3].title()) + 1


def _day(found: re.Match[str]) -> int:
    return int(found["d"]) if found["d"].isdigit() else 1


def _full_date(found: re.Match[str], today: dt.date) -> Days:
    return one_day(dt.date(_year(found, today), _month(found), _day(found)))


def _numeric_date(found: re.Match[str], today: dt.date) -> Days:
    one, other, year = int(found["a"]), int(found["b"]), _year(found, today)
    day = dt.date(year, min(one, other), max(one, other))
    if one == other or max(one, other) > 12:
        return one_day(day)
    swapped = dt.date(year, day.day, day.month)
    doubt = f"{found[0]} may be {show_day(day)} or {show_day(swapped)}. Which do you mean?"
    return Days(day, swapped, found[0], doubt)


def _day_of_month(found: re.Match[str], today: dt.date) -> Days:
    month, day = _month(found), _day(found)
    return one_day(dt.date(today.year - ((month, day) > (today.month, today.day)), month, day))


def _month_of_year(found: re.Match[str], today: dt.date) -> Days:
    return _months(_year(found, today), _month(found), _month(found))


def _bare_month(found: re.Match[str], today: dt.date) -> Days:
    month, word = _month(found), (found["which"] or "").lower()
    passed = month > today.month or (month == today.month and word == "last")
    return _months(today.year - (passed and word != "this"), month, month)


def _part_of_year(found: re.Match[str], today: dt.date) -> Days:
    part = found["part"].lower()
    thirds = {"early": (1, 4), "mid": (5, 8), "middle of": (5, 8), "late": (9, 12)}
    if part in thirds:
        return _months(_year(found, today), *thirds[part])
    length = 6 if "h" in part.replace("third", "").replace("th ", "") else 3
    words = ("first", "second", "third", "fourth")
    digit = re.search(r"\d", part)
    nth = int(digit[0]) if digit else words.index(part.split()[0]) + 1
    return _months(_year(found, today), (nth - 1) * length + 1, nth * length)


def _season(found: re.Match[str], today: dt.date) -> Days:
    doubt = "Seasons differ around the world. Which months do you mean?"
    return Days(today, today, found[0], doubt)


def _decade(found: re.Match[str], today: dt.date) -> Days:
    year = int(found["y"])
    return Days(dt.date(year, 1, 1), dt.date(year + 9, 12, 31), f"the {year}s")


def _length(found: re.Match[str]) -> relativedelta:
    count = (found.groupdict().get("n") or "1").lower()
    step = next(step for key, step in _STEPS.items() if found["step"].lower().startswith(key))
    return step * (int(count) if count.isdigit() else COUNTS[count])


def _rolling(found: re.Match[str], today: dt.date) -> Days:
    first = min(today - _length(found) + ONE_DAY, today)
    return Days(first, today, f"{show_day(first)} to {show_day(today)}")


def _calendar_span(day: dt.date, step: str) -> Days:
    if step.startswith(("y", "dec")):
        return whole_year(day.year)
    if step.startswith("m"):
        return _months(day.year, day.month, day.month)
    if step.startswith("w"):
        monday = day - day.weekday() * ONE_DAY
        return Days(monday, monday + 6 * ONE_DAY, f"the week of {show_day(monday)}")
    return one_day(day)


def _ago(found: re.Match[str], today: dt.date) -> Days:
    return _calendar_span(today - _length(found), found["step"].lower())


def _years_from(found: re.Match[str], today: dt.date) -> Days:
    years = _length(found).years
    return whole_year(_year(found, today) + (years if found["later"] else -years))


def _this_decade(found: re.Match[str], today: dt.date) -> Days:
    first = today.year - today.year % 10
    return Days(dt.date(first, 1, 1), dt.date(first + 9, 12, 31), f"the {first}s")


def _this(found: re.Match[str], today: dt.date) -> Days:
    return _calendar_span(today, (found["step"] or "year").lower())


_SEASON = r"(?:spring|summer|autumn|fall|winter)"
_READERS: tuple[tuple[str, Callable[[re.Match[str], dt.date], Days]], ...] = (
    (r"\b(?P<y>\d{4})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)\b", _full_date),
    (r"\b(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.](?P<y>\d{4}|\d\d)\b", _numeric_date),
    (rf"(?<![\w.]){_DAY}(?: of)?[ -]{_MONTH},?[ -]{_YEAR}", _full_date),
    (rf"\b{_MONTH} {_DAY},? {_YEAR}", _full_date),
    (rf"\b{_MONTH},?(?: of| in)?[ -]{_YEAR}", _month_of_year),
    (r"\b(?P<y>(?:19|20)\d\d)[-/](?P<m>0\d|1[012])\b", _month_of_year),
    (r"\b(?P<m>0?\d|1[012])/(?P<y>(?:19|20)\d\d)\b", _month_of_year),
    (rf"(?<![\w.]){_DAY}(?: of)? {_MONTH}", _day_of_month),
    (rf"\b{_MONTH} {_DAY}", _day_of_month),
    (
        r"\b(?:the )?(?P<part>q[1-4]|h[12]|early|mid|middle of|late|(?:first|second|1st|2nd) half"
        rf"|(?:first|second|third|fourth|1st|2nd|3rd|4th) quarter)(?: of| in)?[ -]{_YEAR}",
        _part_of_year,
    ),
    (rf"\b(?:(?:last|this) {_SEASON}\b|(?:the )?{_SEASON}(?: of)? {_YEAR})", _season),
    (r"\b(?:the )?(?P<y>(?:19|20)\d0)['’]?s\b(?<!\d['’]s)", _decade),
    (r"\bthis decade\b", _this_decade),
    (
        rf"\b(?:the (?=year )|(?<!the )(?<!within ){_COUNT} )(?P<step>year)s? "
        rf"(?:before|prior to|(?P<later>after|following)) {_YEAR}",
        _years_from,
    ),
    (r"\b(?:the )?year before last\b", lambda _, today: whole_year(today.year - 2)),
    (
        rf"\b(?:the )?(?:last|past|previous|preceding) {_COUNT}[ -]?{_STEP}{_NOT_OF_A_PERIOD}",
        _rolling,
    ),
    (rf"\b(?:(?:the |this )?past|the last|last(?= decade)) {_STEP}{_NOT_OF_A_PERIOD}", _rolling),
    (rf"\b{_COUNT} {_STEP} (?:ago|back)\b", _ago),
    (rf"\blast (?P<step>week|month|year)\b{_NOT_OF_A_PERIOD}(?:['’]s)?", _ago),
    (r"\b(?:this (?P<step>week|month|year)(?:['’]s)?|year[ -]to[ -]date|ytd)\b", _this),
    (r"\b(?:the )?day before yesterday\b", lambda _, today: one_day(today - 2 * ONE_DAY)),
    (r"\b(?:yesterday|last night)\b", lambda _, today: one_day(today - ONE_DAY)),
    (
        rf"(?<![\w.<>])(?<!above )(?<!below )(?<!under )(?<!exceed )"
        rf"(?:(?:the )?(?:calendar )?year )?(?P<y>(?:19|20)\d\d|['’]\d\d)\b{_NOT_A_QUANTITY}",
        lambda found, today: whole_year(_year(found, today)),
    ),
    # "May" and "march" are verbs too, so a month with no year needs a word that leads into it.
    (
        r"(?:\b(?P<which>last|this) |(?<=\bin )|(?<=\bsince )|(?<=\bfrom )|(?<=\bduring )"
        r"|(?<=\bbefore )|(?<=\bafter )|(?<=\buntil )|(?<=\bbetween )|(?<=\band )|(?<=\bto )"
        rf"|(?<=\bof )|(?<=\bfor )){_MONTH}(?! (?:i|be|have)\b)",
        _bare_month,
    ),
)


def find_days(text: str, today: dt.date) -> list[tuple[int, int, Days]]:
    """Each run of days that `text` names, in order, with where its words begin and end."""
    named: list[tuple[int, int, Days]] = []
    for pattern, read in _READERS:
        for found in re.finditer(pattern, text, re.IGNORECASE):
            if any(begin < found.end() and found.start() < end for begin, end, _ in named):
                continue
            try:
                days = read(found, today)
            except (ValueError, OverflowError):
                doubt = f"I can't read {found[0]} as a date. Write it like 14 May 2024."
                days = Days(today, today, found[0], doubt)
            named.append((*found.span(), days))
    return sorted(named, key=lambda entry: entry[0])

"""The figures, dates and names that an answer holds."""

import calendar
import datetime as dt
import re

_MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_abbr) if name}
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
        rf"\b{_DAY} {_MONTH},? (?P<year>\d{{4}})",
        rf"\b{_MONTH} {_DAY},? (?P<year>\d{{4}})",
    )
]
_FIGURE = re.compile(r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?")
_WORD = re.compile(r"[^\W\d_]{3,}")
# A figure rounded by more than this share says something else.
_COARSEST = 0.05


class Wording:
    def __init__(self, answer: str) -> None:
        text = answer.lower()
        self._dates: set[tuple[int, int, int]] = set()
        for pattern in _DATES:
            text = pattern.sub(self._take_date, text)
        self._figures = {figure.replace(",", "") for figure in _FIGURE.findall(text)}
        self._decimals = sorted({len(f.partition(".")[2]) for f in self._figures}, reverse=True)
        self._words = set(_WORD.findall(text))

    def _take_date(self, found: re.Match[str]) -> str:
        month = _MONTHS.get(found["month"]) or int(found["month"])
        self._dates.add((int(found["year"]), month, int(found["day"])))
        return " "

    def states(self, value: float) -> str | None:
        """The figure in the answer that is `value`, perhaps rounded."""
        size = abs(value)
        for decimals in self._decimals:
            figure = f"{size:.{decimals}f}"
            if figure in self._figures and abs(float(figure) - size) <= size * _COARSEST:
                return figure
        return None

    def dates(self, day: dt.date) -> bool:
        return (day.year, day.month, day.day) in self._dates

    def names(self, name: str) -> bool:
        words = _WORD.findall(name.lower())
        return bool(words) and self._words.issuperset(words)

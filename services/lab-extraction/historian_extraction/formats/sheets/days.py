"""Which of day and month is first, settled for the whole file."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from historian_contracts.errors import HistorianError
from historian_extraction.formats.dates import Calendar, Moment
from historian_extraction.formats.harvest import SkipError
from historian_extraction.formats.sheets.date_spellings import (
    Spelling,
    date_in,
    from_serial,
    is_serial,
    is_year,
    spelling_of,
)
from historian_extraction.formats.sheets.grid import Cell

_EITHER = "may have the day or the month first"


class Days:
    def __init__(self, cells: Iterable[Cell], time_zone: str | None, order: str | None) -> None:
        self._calendar = Calendar(time_zone, None)
        self._order = order
        # By separator: whoever wrote 14.05.2024 may not be who wrote 03/04/2024.
        self._shown: dict[str, dict[str, Cell]] = defaultdict(dict)
        self._year_is_last = False
        self._swapped: set[Cell] = set()
        in_place = sorted(set(cells), key=lambda cell: (cell.sheet, cell.row, cell.column))
        dates = [(cell, spelt) for cell in in_place if (spelt := _spelling(cell))]
        for cell, spelt in dates:
            if shown := _order_shown_by(spelt):
                self._shown[spelt.separator].setdefault(shown, cell)
            self._year_is_last |= spelt.separator == "-" and not spelt.may_start_with_year
        self._orders = {order for shown in self._shown.values() for order in shown}
        if order is None:
            self._require_agreement(dates)
        for _, of_a_sheet in groupby(dates, key=lambda date: date[0].sheet):
            self._find_swapped(list(of_a_sheet))

    def read(self, cell: Cell) -> Moment:
        if is_serial(cell.text):
            return self.read(cell.saying(str(from_serial(cell.text))))
        if is_year(cell.text):
            return Moment(dt.date(int(cell.text), 1, 1), None, "year")
        if spelt := _spelling(cell):
            day, month = self._day_and_month(cell, spelt)
            written = "-".join(str(part) for part in (spelt.year, month, day) if part is not None)
            with suppress(SkipError):
                if moment := self._calendar.read(f"{written} {spelt.clock}"):
                    # Midnight is how programs pad a plain date.
                    return replace(moment, time=None) if moment.time == dt.time() else moment
        raise SkipError(f"{cell.quoted} is not a date. Write it as YYYY-MM-DD.")

    def _day_and_month(self, cell: Cell, spelt: Spelling) -> tuple[int | None, int | None]:
        first, second = spelt.day or 0, spelt.month or 0
        if not spelt.separator:
            return (spelt.month, spelt.day) if cell in self._swapped else (spelt.day, spelt.month)
        if spelt.may_start_with_year and not (self._order or self._year_is_last):
            raise _ambiguous(cell, "may have the day, the month or the year first")
        if not _reads_both_ways(spelt):
            return max(first, second), min(first, second)
        if not self._order and len(self._orders) > 1:
            raise _ambiguous(cell, f"{_EITHER}, and the file has dates of both kinds")
        if not (order := self._order or next(iter(self._shown[spelt.separator]), None)):
            raise _ambiguous(cell, _EITHER)
        return (first, second) if order == "dmy" else (second, first)

    def _require_agreement(self, dates: list[tuple[Cell, Spelling]]) -> None:
        """Beside 18/06/2024, 6/18/2024 may be a slip. A date in doubt is the better one to name."""
        if any(spelt.separator and _reads_both_ways(spelt) for _, spelt in dates):
            return
        for shown in self._shown.values():
            if len(shown) > 1:
                other = f"{shown['mdy'].quoted} in row {shown['mdy'].row}"
                raise _ambiguous(shown["dmy"], f"has the day first, but {other} has the month")

    def _find_swapped(self, dates: list[tuple[Cell, Spelling]]) -> None:
        """A program set to the other order leaves 18/06 as text, and stores 03/07 as March 7.

        The sign of it is a sheet that is in order of time only once its stored dates are swapped.
        """
        typed = {_order_shown_by(spelt) for _, spelt in dates if spelt.separator}
        stored = [(cell, spelt) for cell, spelt in dates if cell.is_stored_date]
        if typed not in ({"dmy"}, {"mdy"}) or any((spelt.day or 13) > 12 for _, spelt in stored):
            return
        as_stored, swapped = [], []
        for cell, spelt in dates:
            parts = [spelt.month or 0, spelt.day or 0]
            as_stored.append((spelt.year, *(sorted(parts) if spelt.separator else parts)))
            swapped.append((spelt.year, *parts[::-1]) if cell.is_stored_date else as_stored[-1])
        if _is_in_order(as_stored) or not _is_in_order(swapped):
            return
        if self._order is None:
            raise _ambiguous(
                next(cell for cell, spelt in stored if _reads_both_ways(spelt)),
                "is out of order, so the spreadsheet may have swapped its day and month "
                "when it was typed",
            )
        if self._order in typed:
            self._swapped.update(cell for cell, _ in stored)


def _spelling(cell: Cell) -> Spelling | None:
    return spelling_of(cell.text) or spelling_of(date_in(cell.text) or "")


def _order_shown_by(spelt: Spelling) -> str | None:
    first, second = spelt.day or 0, spelt.month or 0
    if spelt.separator and 0 < min(first, second) <= 12 < max(first, second) <= 31:
        return "dmy" if first > 12 else "mdy"
    return None


def _reads_both_ways(spelt: Spelling) -> bool:
    return spelt.day != spelt.month and all(0 < (n or 0) <= 12 for n in (spelt.day, spelt.month))


def _is_in_order(days: list[tuple[int, ...]]) -> bool:
    return sorted(days) in (days, days[::-1])


def _ambiguous(cell: Cell, doubt: str) -> HistorianError:
    return HistorianError(
        f"{cell.where}: {cell.quoted} {doubt}. Import again with the dateOrder option "
        "(--date-order) set to dmy or mdy, or write the dates as YYYY-MM-DD.",
        "ambiguous_date",
    )

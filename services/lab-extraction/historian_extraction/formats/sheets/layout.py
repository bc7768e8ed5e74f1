"""Finds the tables in a sheet: where each one's header is, and which way it runs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from historian_extraction.formats.sheets.columns import Column, columns_of, share
from historian_extraction.formats.sheets.date_spellings import (
    date_in,
    is_date,
    is_serial,
    is_year,
    time_in,
)
from historian_extraction.formats.sheets.grid import Cell, Row, Sheet
from historian_extraction.formats.sheets.headings import DATES, is_marker, kind_of, looks_like_unit
from historian_extraction.formats.sheets.values import looks_like_result
from historian_extraction.formats.sheets.words import found_in
from historian_record.printed import read_range

Shape = Literal["result_a_row", "dates_across", "markers_across", "medications"]
_LOOK_AHEAD = 40
_MAX_TITLE_ROWS = 200


@dataclass
class Table:
    sheet: Sheet
    shape: Shape
    columns: dict[int, Column]
    width: int
    titles: list[Row] = field(default_factory=list)
    body: list[Row] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[int]:
        """In the order of `kinds`, then from left to right."""
        return [at for kind in kinds for at, each in self.columns.items() if each.kind == kind]

    def share(self, column: int, fits: Callable[[str], object]) -> float:
        return share(self.body, column, fits)

    def places(self) -> list[int]:
        """The columns that hold anything, with a heading or without."""
        return sorted({at for row in self.body for at in row.cells})

    def call(self, at: int, kind: str) -> None:
        column = self.columns.get(at) or Column(kind, Cell("", 0, at))
        self.columns = dict(sorted((self.columns | {at: replace(column, kind=kind)}).items()))


def tables_in(sheet: Sheet) -> list[Table]:
    tables: list[Table] = []
    titles: list[Row] = []
    rows, at = sheet.rows, 0
    while at < len(rows) and (tables or at < _MAX_TITLE_ROWS):
        current = tables[-1] if tables and tables[-1].body else None
        table, height = _table_at(sheet, at, current)
        if table:
            while current and current.body and _is_a_title(current.body[-1]):
                titles.insert(0, current.body.pop())
            table.titles, titles = titles, []
            tables.append(table)
        else:
            (tables[-1].body if tables else titles).append(rows[at])
        at += height
    if not tables and (table := _without_header(sheet)):
        return [table]
    return [table for table in tables if table.body]


def _is_a_title(row: Row) -> bool:
    first, *rest = row.distinct()
    return not rest or (len(rest) == 1 and kind_of(first.text) in (*DATES, "lab", "patient"))


def _table_at(sheet: Sheet, at: int, current: Table | None) -> tuple[Table | None, int]:
    row = sheet.rows[at]
    has_years = all(is_year(cell.text) for cell in row.cells.values())
    if not (has_years or _could_head(row)):
        return None, 1
    below = sheet.rows[at + 1 : at + 1 + _LOOK_AHEAD]
    if below and (
        _is_under_years(row, below[0]) if has_years else _is_second_line(row, below[0], below[1:])
    ):
        columns = columns_of(row, below[0])
        if shape := _shape(columns, below[1:], current):
            return Table(sheet, shape, columns, max(row.width, below[0].width)), 2
    columns = columns_of(row)
    shape = _shape(columns, below, current)
    return (Table(sheet, shape, columns, row.width) if shape else None), 1


def _could_head(row: Row) -> bool:
    return not any(
        looks_like_result(cell.text) and not (is_serial(cell.text) or kind_of(cell.text))
        for cell in row.cells.values()
    )


def _is_under_years(upper: Row, lower: Row) -> bool:
    """Days with no year of their own, such as "Jan 15"."""
    days = [lower.cells[at].text for at in upper.cells if at in lower.cells]
    return bool(days) and all(is_date(f"{day} 2000") for day in days)


def _is_second_line(upper: Row, lower: Row, below: list[Row]) -> bool:
    """Units under markers, "Value" and "Flag" under a date, or markers under their panel."""
    texts = [cell.text for cell in lower.cells.values()]
    if not _could_head(lower) or any(map(is_date, texts)) or any(map(is_serial, texts)):
        return False
    above = [cell.text for cell in upper.distinct()]
    if _shape(columns_of(lower), below, None):
        over_others = [cell.text for cell in upper.distinct() if cell.column > min(lower.cells)]
        telling = any(is_marker(text) or found_in(text, "urine") for text in over_others)
        is_corner = any(
            kind_of(cell.text) in DATES and at not in lower.cells and share(below, at, is_date)
            for at, cell in upper.cells.items()
        )
        return telling or is_corner or sum(map(is_date, above)) > 1
    if any(map(is_date, above)):
        return all(kind_of(text) or looks_like_unit(text.strip("()[]")) for text in texts)
    first = kind_of(texts[0]) if lower.own(min(upper.cells)) else "merged"
    if first in ("range", "low", "high", "summary") or (first is None and is_marker(texts[0])):
        return False
    units = [text for text in texts if looks_like_unit(text.strip("()[]"))]
    return bool(units or (texts[1:] and any(kind_of(text) or is_marker(text) for text in texts)))


def _shape(columns: dict[int, Column], below: list[Row], current: Table | None) -> Shape | None:
    kinds = {column.kind for column in columns.values()}
    if len({column.cell for column in columns.values()}) < 2 and not kinds & {"dated", "marker"}:
        return None
    if "dated" in kinds:
        return "dates_across" if _has_dates_across(columns, below, current) else None
    is_dated = bool(kinds & set(DATES))
    markers = [at for at, c in columns.items() if c.kind == "marker" and is_marker(c.name)]
    if not markers and ("drug" in kinds or {"name", "dose"} <= kinds) and "value" not in kinds:
        return "medications" if kinds & {"dose", "start", "frequency"} else None
    if "value" in kinds and ("name" in kinds or not markers):
        return "result_a_row"
    headed = {at for at, column in columns.items() if column.kind == "other"}
    places = set(range(min(markers, default=max(columns) + 1))) - headed
    if not is_dated and not (current and current.shape != "markers_across"):
        is_dated = {"year", "month"} <= kinds or any(
            share(below, at, is_date) > 0.5 for at in places
        )
    if is_dated and markers:
        return "markers_across"
    if current is None and len(columns) > 1 and (is_dated or "name" in kinds):
        if any(share(below, at, is_marker) > 0.3 for at in columns):
            return "result_a_row"
        if kinds & set(DATES) and any(column.unit for column in columns.values()):
            return "markers_across"
    return None


def _has_dates_across(columns: dict[int, Column], below: list[Row], current: Table | None) -> bool:
    dated = [at for at, column in columns.items() if column.kind == "dated"]
    left = [column for at, column in columns.items() if at < dated[0]]
    if any(column.kind == "marker" and is_marker(column.name) for column in columns.values()):
        return False
    if len(dated) == 1 and any(column.kind == "other" for column in left[-1:]):
        return False
    is_named = any(column.kind == "name" for column in left)
    if not is_named:
        if current and current.shape != "dates_across" and not dated[1:]:
            return False
        if current and set(dated) & set(current.of_kind(*DATES, "start", "end")):
            return False
        if current and any(is_serial(columns[at].cell.text) for at in dated):
            return False
    # A title with its date, over the real header.
    may_be_a_title = below and not dated[1:] and _could_head(below[0])
    if may_be_a_title and _shape(columns_of(below[0]), below[1:], None):
        return False
    return is_named or any(share(below, at, is_marker) for at in range(dated[0]))


def _without_header(sheet: Sheet) -> Table | None:
    """Rows of a date, a marker and a number need no header."""
    table = Table(sheet, "result_a_row", {}, max((row.width for row in sheet.rows), default=0))
    table.body = sheet.rows
    places = {at for row in sheet.rows[:_LOOK_AHEAD] for at in row.cells}
    has = (any(table.share(at, fits) > 0.5 for at in places) for fits in (is_date, is_marker))
    return table if all(has) else None


def name_blank_columns(table: Table) -> None:
    """A column with no heading that is known is told by what it holds."""
    tests: dict[str, Callable[[str], object]] = {
        "date": is_date,
        "unit": lambda text: looks_like_unit(text) and text != "L",
        "range": lambda text: re.search(r"\d ?[-–] ?\d", text) and read_range(text, "."),
        "flag": lambda text: text in ("H", "L", "HH", "LL", "N", "*", "↑", "↓"),
    }
    _doubt_date_columns(table)
    for at in table.places():
        column = table.columns.get(at)
        is_free = column is None or column.kind in ("day", "time", "marker")
        if not is_free or (column and column.kind == "marker" and is_marker(column.name)):
            continue
        for kind, fits in tests.items():
            is_wanted = column is None or kind == "date" or table.shape != "markers_across"
            if is_wanted and table.share(at, fits) > 0.5:
                has_date = kind == "date" and table.of_kind(*DATES)
                table.call(at, "other" if has_date else kind)
                break


def _doubt_date_columns(table: Table) -> None:
    """ "Collection time" may hold only times, and "Data" may hold the results."""
    for at in table.of_kind(*DATES):
        if table.share(at, time_in) > 0.5:
            table.call(at, "time")
        elif not table.share(at, lambda text: date_in(text) or is_serial(text)):
            others = (each for each in table.places() if each != at)
            headed = table.of_kind("other", "range", "value", "low", "high", "start", "end")
            if any(table.share(each, is_date) > 0.5 for each in others if each not in headed):
                table.call(at, "marker")

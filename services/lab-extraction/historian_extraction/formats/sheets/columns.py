"""What each column holds, from a header of one row or two."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

from historian_extraction.formats.sheets.date_spellings import date_in, is_date, is_serial, is_year
from historian_extraction.formats.sheets.grid import Cell, Row
from historian_extraction.formats.sheets.headings import (
    heading_of,
    is_marker,
    kind_of,
    looks_like_unit,
)
from historian_extraction.formats.sheets.words import is_one_of, key, words
from historian_record.printed import read_range

_SAMPLE = 200


@dataclass(frozen=True, slots=True)
class Column:
    """`kind` is one from words.yaml, `summary`, `dated` under a date, or else `marker`."""

    kind: str
    cell: Cell
    name: str = ""
    unit: Cell | None = None
    range: Cell | None = None
    over: Cell | None = None
    """The heading above its own, in a header of two rows."""


def columns_of(row: Row, lower: Row | None = None) -> dict[int, Column]:
    if lower is None:
        return _with_diastolic(
            {at: _column(cell) for at, cell in row.cells.items() if cell.column == at}
        )
    columns, upper = {}, None
    for at in range(max(*row.cells, *lower.cells) + 1):
        under = lower.cells.get(at)
        # Saved as CSV, a merged heading stays in its first column only.
        upper = row.cells.get(at) or (upper if under else None)
        if upper and under and upper != under:
            columns[at] = _stacked(upper, under)
        elif cell := upper or under:
            columns[at] = _column(cell)
    return _with_diastolic(columns)


def share(rows: list[Row], column: int, fits: Callable[[str], object]) -> float:
    """How many of the column's first cells fit, from 0 to 1."""
    cells = (row.cells[column] for row in islice(rows, _SAMPLE * 10) if column in row.cells)
    texts = [cell.text for cell in islice(cells, _SAMPLE)]
    return sum(bool(fits(text)) for text in texts) / len(texts) if texts else 0


def _column(cell: Cell) -> Column:
    text = cell.text
    if is_date(text) or is_serial(text):
        return Column("dated", cell)
    kind = kind_of(text)
    if kind in (None, "value") and date_in(text):
        return Column("dated", cell)
    unit = heading_of(text).unit
    return Column(kind or "marker", cell, text, cell.saying(unit) if unit else None)


def _stacked(upper: Cell, under: Cell) -> Column:
    top, bottom = _column(upper), _column(under)
    bare = under.text.strip("()[]")
    if is_year(upper.text) and is_date(dated := f"{under.text} {upper.text}"):
        return Column("dated", under.saying(dated))
    if is_one_of("summaries", bare) and bare.isalpha() and is_marker(f"{upper.text} {bare}"):
        bottom = replace(bottom, kind="marker")
    is_an_end = bottom.kind in ("low", "high") and (top.kind == "range" or under.text != "min")
    # Straight under "Insulin", "units" is a unit. Anywhere else it heads a column of them.
    heads_units = bottom.kind == "unit" and (top.kind != "marker" or upper.column != under.column)
    is_unit = looks_like_unit(bare) and not (is_an_end or heads_units)
    if is_unit and top.kind in ("marker", "value", "dated"):
        return replace(top, unit=under.saying(bare))
    if top.kind == "marker" and read_range(bare, "."):
        return replace(top, range=under.saying(bare))
    if top.kind == "summary" or (top.kind != "marker" and bottom.kind in ("marker", "value")):
        is_panel = top.kind in ("value", "name", "section") and is_marker(under.text)
        return bottom if is_panel else top
    if bottom.kind == "value":
        return top
    if bottom.kind != "marker":
        is_corner = bottom.kind in ("unit", "range") and top.kind in ("date", "collected", "name")
        return top if is_corner else replace(bottom, over=upper)
    heading = heading_of(upper.text)
    both = f"{heading.name} {under.text}"
    name = both if is_marker(both) or (is_marker(upper.text) and not is_marker(under.text)) else ""
    if is_one_of("blood_pressure", heading.name) and key(heading_of(under.text).name) != key(bare):
        name = ""
    return replace(bottom, name=name or under.text, unit=bottom.unit or top.unit, over=upper)


def _with_diastolic(columns: dict[int, Column]) -> dict[int, Column]:
    """Dia is a day in Spanish and Portuguese, but not straight after Sys."""
    for at, column in columns.items():
        before = columns.get(at - 1)
        is_short = column.kind == "day" and heading_of(column.name).name in words().names.values()
        if is_short and before and before.kind == "marker":
            unit = column.unit or (before.unit if column.over else None)
            columns[at] = replace(column, kind="marker", unit=unit)
    return columns

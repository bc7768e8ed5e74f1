"""A table with one result a row."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from historian_extraction.formats.sheets.context import Context, date_of
from historian_extraction.formats.sheets.entries import (
    OF_A_DAY,
    OF_A_MARKER,
    Entry,
    cells_at,
    fill_sections,
    from_heading,
    name_column,
)
from historian_extraction.formats.sheets.grid import Row
from historian_extraction.formats.sheets.headings import DATES, kind_of
from historian_extraction.formats.sheets.layout import Table
from historian_extraction.formats.sheets.values import looks_like_result
from historian_extraction.formats.sheets.words import is_one_of


def result_a_row(table: Table) -> Iterator[Entry]:
    for part in _side_by_side(table):
        name_at = name_column(part)
        fill_sections(part)
        if (value_at := _value_column(part, name_at)) is not None:
            yield from _entries(part, name_at, value_at)


def _side_by_side(table: Table) -> list[Table]:
    """Tables that share their header's row each start with the same heading."""
    headings = [(at, column.cell.text) for at, column in table.columns.items() if column.cell.text]
    starts = [at for at, text in headings if text == headings[0][1]]
    if len(starts) < 2 or len(table.of_kind("value")) != len(starts):
        return _in_pairs(table)
    return [
        replace(
            table,
            columns={at: column for at, column in table.columns.items() if start <= at < end},
            titles=_between(table.titles, start, end),
            body=_between(table.body, start, end),
        )
        for start, end in pairwise([*starts, max(table.columns) + 1])
    ]


def _in_pairs(table: Table) -> list[Table]:
    """Test, Date, Result, Date, Result, Unit: what is before or after all the pairs is shared."""
    dates, values = table.of_kind("date"), table.of_kind("value")
    if len(dates) < 2 or len(dates) != len(values):
        return [table]
    starts = list(map(min, dates, values))
    alone = (table.of_kind(kind) for kind in ("unit", "range", "low", "high"))
    shared = {*range(starts[0]), *(at[0] for at in alone if len(at) == 1 and at[0] > values[-1])}
    return [
        replace(
            table,
            columns={
                at: column if at in shared or start <= at < end else replace(column, kind="other")
                for at, column in table.columns.items()
            },
        )
        for start, end in pairwise([*starts, max(table.columns) + 1])
    ]


def _between(rows: list[Row], start: int, end: int) -> list[Row]:
    cut = (Row(r.number, {at: c for at, c in r.cells.items() if start <= at < end}) for r in rows)
    return [row for row in cut if row.cells]


def _value_column(table: Table, name_at: int | None) -> int | None:
    if headed := table.of_kind("value"):
        return headed[0]
    free = [at for at in table.places() if at not in table.columns] + table.of_kind("marker")
    # Beside "Previous", "Current" heads results and not the state of a medication.
    free += table.of_kind("active")
    numeric = [at for at in free if at != name_at and table.share(at, looks_like_result) > 0.5]
    return numeric[0] if len(numeric) == 1 else None


def _places(table: Table, value_at: int) -> dict[str, int]:
    """A unit after a second column of results is not the first one's."""
    others = [at for at in table.of_kind("value", "summary") if at > value_at]
    places: dict[str, int] = {}
    for kind in (*OF_A_MARKER, *OF_A_DAY, "section"):
        found = table.of_kind(kind)
        if kind == "flag":
            found = [at for at in found if at < min(others, default=at + 1)] or found[-1:]
        if found:
            places["remark" if kind == "notes" else kind] = found[0]
    if flags := table.of_kind("flag"):
        places["status"] = flags[-1]
    return places


def _entries(table: Table, name_at: int | None, value_at: int) -> Iterator[Entry]:
    context, places = Context(table), _places(table, value_at)
    heading, has_dates = from_heading(table.columns.get(value_at)), bool(table.of_kind(*DATES))
    dates = [date_of(table, row) for row in table.body]
    # Whoever repeats a date on the next row doesn't leave one out to mean "the same".
    written = [date if date and not is_one_of("ditto", date.text) else None for date in dates]
    in_blocks = not any(a and b and a != b and a.text == b.text for a, b in pairwise(written))
    in_block: set[tuple[str, ...]] = set()
    last: Entry | None = None
    for row, said, date in zip(table.body, dates, written, strict=True):
        if (name_at is None and context.takes_marker(row)) or context.takes(row):
            in_block, last = set(), None
            continue
        name = context.in_full(row.cells.get(name_at)) if name_at is not None else context.marker
        cell, about = row.own(value_at), cells_at(row, places)
        if date and kind_of(date.text) in ("summary", "low", "high"):
            continue
        if date:
            context.start_day(date, about if in_blocks else {})
            in_block = set()
        if cell and last and date and (name is None or is_one_of("ditto", name.text)):
            shared = {k: v for k, v in last.about.items() if k in ("unit", "range", "low", "high")}
            name, about = cell.saying(last.name), shared | about
        if name is None or cell is None or kind_of(name.text) in ("summary", "low", "high"):
            last = Entry(name.text, name, about) if name else last
            continue
        about = context.for_a_result() | heading | about
        reading = (name.text, *(about[k].text for k in ("time", "unit", "section") if k in about))
        is_unclear = reading in in_block or not (in_blocks or context.is_from_a_title)
        if has_dates and not said and is_unclear:
            about.pop("date", None)
        in_block.add(reading)
        yield (last := Entry(name.text, cell, about))

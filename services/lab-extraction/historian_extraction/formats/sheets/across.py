"""Tables with dates across the top, and tables with markers across the top."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace

from historian_extraction.formats.sheets.context import Context, date_of
from historian_extraction.formats.sheets.date_spellings import is_date
from historian_extraction.formats.sheets.entries import (
    OF_A_DAY,
    OF_A_MARKER,
    About,
    Entry,
    cells_at,
    fill_sections,
    find_people,
    from_heading,
    name_column,
)
from historian_extraction.formats.sheets.grid import Cell, Row
from historian_extraction.formats.sheets.headings import (
    DATES,
    heading_of,
    is_marker,
    kind_of,
    looks_like_unit,
)
from historian_extraction.formats.sheets.layout import Table
from historian_extraction.formats.sheets.values import is_no_value, looks_like_result
from historian_extraction.formats.sheets.words import found_in, is_one_of
from historian_record.catalogue import identify
from historian_record.printed import read_range
from historian_record.reader import Label
from historian_record.units import convert

_NOT_MARKERS = ("summary", "other", "low", "high", "unit", "range", *OF_A_DAY, *DATES)


def dates_across(table: Table) -> Iterator[Entry]:
    context, name_at, dated = Context(table), name_column(table), table.of_kind("dated")
    fill_sections(table)
    for at in table.of_kind("low", "high"):
        if at > dated[-1] and _repeats_a_result(table, at, dated):
            table.call(at, "summary")
    beside = _companions(table, dated, (*OF_A_MARKER, "notes", "section", "lab", "patient"))
    of_day = {
        at: from_heading(table.columns[at]) | {"date": table.columns[at].cell} for at in dated
    }
    for row in table.body:
        if (kind := _label_of(row, dated[0])) in (*OF_A_DAY, "unit"):
            _share_out(row, kind or "", of_day)
    name: Cell | None = None
    for row in table.body:
        if name_at is not None and not _continues_in_another_unit(table, row, name_at):
            name = context.in_full(row.cells.get(name_at))
        if context.takes(row) or name is None or not _is_a_marker_row(row, name, context):
            continue
        for at in dated:
            if cell := row.own(at):
                about = cells_at(row, beside[at])
                about = {"remark" if k == "notes" else k: said for k, said in about.items()}
                yield Entry(name.text, cell, context.for_a_result() | of_day[at] | about)


def _continues_in_another_unit(table: Table, row: Row, name_at: int) -> bool:
    """A row with a unit and no name, straight under a marker whose unit it can replace."""
    units = [at for at in table.of_kind("unit") if at in row.cells]
    if name_at in row.cells or not units:
        return False
    above = table.body[bisect_left(table.body, row.number, key=lambda each: each.number) - 1]
    if above.number != row.number - 1 or not {name_at, units[0]} <= above.cells.keys():
        return False
    name, old, new = above.cells[name_at].text, above.cells[units[0]].text, row.cells[units[0]].text
    return old != new and convert(1, new, old, identify(Label(name, None, old))) is not None


def _is_a_marker_row(row: Row, name: Cell, context: Context) -> bool:
    if kind_of(name.text) in _NOT_MARKERS:
        return False
    in_urine = "section" in context.about and found_in(context.about["section"].text, "urine")
    has_results = any(looks_like_result(cell.text) for cell in row.cells.values())
    return bool(has_results or in_urine or is_marker(name.text))


def _repeats_a_result(table: Table, at: int, dated: list[int]) -> bool:
    """Min and Max after the dates may be the range, or the least and most of the results."""
    if not is_one_of("extremes", table.columns[at].cell.text):
        return False
    rows = [row.cells for row in table.body if at in row.cells]
    repeats = sum(any(row[at].text == row[c].text for c in dated if c in row) for row in rows)
    return 2 * repeats >= len(rows)


def markers_across(table: Table) -> Iterator[Entry]:
    context = Context(table)
    _split_pressures(table)
    markers = [at for at in table.of_kind("marker") if _holds_results(table, at)]
    worded = [at for at in table.of_kind("marker") if at not in markers]
    markers = _without_nutrients(table, markers)
    if not markers:
        return
    find_people(table)
    beside = _companions(table, markers, (*OF_A_MARKER, *OF_A_DAY))
    of_marker = {at: from_heading(table.columns[at]) for at in markers}
    above: dict[int, Cell] = {}
    for row in _dated_rows(table, of_marker):
        if row.cells.keys().isdisjoint(markers) and context.takes(row):
            if context.is_from_a_title:
                above = dict.fromkeys(markers, context.about["date"])
            continue
        shared = {kind: cell for kind, cell in context.about.items() if kind != "date"}
        for at in markers:
            about = _with_words(table, row, worded, cells_at(row, beside[at]))
            date = date_of(table, row, left_of=at)
            if date is None or is_one_of("ditto", date.text):
                # A row with no date and no time may be an unlabelled average.
                date = above.get(at) if date or "time" in about else None
            if date:
                above[at] = about["date"] = date
            if cell := row.own(at):
                yield Entry(table.columns[at].name, cell, shared | of_marker[at] | about)


def _split_pressures(table: Table) -> None:
    """One heading for blood pressure, over two columns of numbers."""
    for at in table.of_kind("marker"):
        column = table.columns[at]
        is_pair = all(table.share(each, str.isdigit) > 0.5 for each in (at, at + 1))
        is_pressure = is_one_of("blood_pressure", heading_of(column.name).name)
        if is_pressure and is_pair and at + 1 not in table.columns:
            table.columns[at] = replace(column, name="Systolic blood pressure")
            table.columns[at + 1] = replace(column, name="Diastolic blood pressure")
            table.call(at + 1, "marker")


def _holds_results(table: Table, at: int) -> bool:
    if is_marker(table.columns[at].name):
        return True
    return table.share(at, looks_like_result) > 0.5 * (1 - table.share(at, is_no_value))


def _without_nutrients(table: Table, markers: list[int]) -> list[int]:
    """Beside calories, sodium is what was eaten."""
    headings = {at: heading_of(table.columns[at].name) for at in table.of_kind("marker")}
    if any(found_in(heading.name, "food") for heading in headings.values()):
        for at, heading in headings.items():
            unit = table.columns[at].unit
            if is_one_of("nutrients", heading.name) and not (unit and "/" in unit.text):
                table.call(at, "nutrient")
    return [at for at in markers if table.columns[at].kind == "marker"]


def _dated_rows(table: Table, of_marker: dict[int, About]) -> list[Row]:
    """Leaves out summaries. A row of units or ranges goes into `of_marker`."""
    rows: list[Row] = []
    for row in table.body:
        kind = _label_of(row, min(of_marker))
        if not (rows or kind or date_of(table, row)):
            kind = _unlabelled(row)
        is_statistic = bool(rows) and is_one_of("extremes", row.distinct()[0].text)
        if kind in OF_A_MARKER and not is_statistic:
            _share_out(row, kind or "", of_marker)
        elif kind not in ("summary", "low", "high"):
            rows.append(row)
    return rows


def _unlabelled(row: Row) -> str | None:
    texts = [cell.text.strip("()[]") for cell in row.distinct()]
    if all(map(looks_like_unit, texts)):
        return "unit"
    return "range" if all(read_range(text, ".") for text in texts) else None


def _with_words(table: Table, row: Row, worded: list[int], about: About) -> About:
    """A column of words, such as "Fasting?", goes into the notes."""
    said = [f"{table.columns[at].name}: {row.cells[at].text}" for at in worded if at in row.cells]
    if not said:
        return about
    notes = [about["notes"].text] if "notes" in about else []
    return about | {"notes": Cell("; ".join(notes + said), row.number, worded[0])}


def _label_of(row: Row, first_result: int) -> str | None:
    label = next(iter(row.cells.values()))
    return kind_of(label.text) if label.column < first_result and not is_date(label.text) else None


def _share_out(row: Row, kind: str, by_column: dict[int, About]) -> None:
    for at in by_column.keys() & row.cells.keys():
        by_column[at][kind] = row.cells[at]


def _companions(
    table: Table, results: list[int], kinds: tuple[str, ...]
) -> dict[int, dict[str, int]]:
    """For each column of results, where its unit, its range and so on are."""
    beside: dict[int, dict[str, int]] = {at: {} for at in results}
    for kind in kinds:
        for place in (places := table.of_kind(kind)):
            for at in _owners(table, place, places, results):
                beside[at][kind] = place
    return beside


def _owners(table: Table, place: int, places: list[int], results: list[int]) -> list[int]:
    column, before = table.columns[place], [at for at in results if at < place]
    if column.over and (under := [at for at in results if table.columns[at].cell == column.over]):
        return under
    is_shared = column.kind in OF_A_DAY or (table.shape == "dates_across" and column.kind != "flag")
    if is_shared and place == places[0] and (not places[1:] or not before):
        return results
    if is_shared and places[0] < results[0]:
        return results[len(before) :]
    named = [at for at in results if table.columns[at].name.casefold() in column.name.casefold()]
    if table.shape == "markers_across" and named:
        return [max(named, key=lambda at: len(table.columns[at].name))]
    if column.kind == "unit" and not places[1:] and _have_one_unit(table, results):
        return results
    # One "Flag" or "Unit" before or after several results doesn't say whose it is.
    is_clear = places[1:] or not results[1:] or len(before) < len(results)
    return before[-1:] if is_clear and before else [] if results[1:] else results


def _have_one_unit(table: Table, markers: list[int]) -> bool:
    known = (identify(Label(table.columns[at].name)) for at in markers)
    units = {marker.unit if marker else None for marker in known}
    return (
        len(units) == 1 and None not in units and not any(table.columns[at].unit for at in markers)
    )

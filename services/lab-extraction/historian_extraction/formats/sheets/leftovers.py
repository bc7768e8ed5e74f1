"""Lists every cell that looks like a result and was not read."""

from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.sheets.entries import Entry
from historian_extraction.formats.sheets.grid import Cell, Row
from historian_extraction.formats.sheets.headings import DATES, is_marker, kind_of
from historian_extraction.formats.sheets.layout import Table
from historian_extraction.formats.sheets.values import looks_like_result

_HOLD_RESULTS = ("marker", "dated", "value", "summary", "nutrient")
_NO_RESULT = "A summary, a target or an earlier value is not a result."


def list_leftovers(table: Table, entries: list[Entry], harvest: Harvest) -> None:
    read = {(cell.row, cell.column) for e in entries for cell in (e.cell, *e.about.values())}
    for row in table.titles:
        if any(is_marker(cell.text) for cell in row.distinct()):
            for cell in filter(lambda cell: looks_like_result(cell.text), row.distinct()):
                harvest.skip(cell.where, f"{cell.quoted} is above the table's header.")
    for row in table.body:
        for cell in row.distinct():
            is_read = (cell.row, cell.column) in read or cell.row != row.number
            if not is_read and looks_like_result(cell.text):
                _list(table, row, cell, harvest)


def _list(table: Table, row: Row, cell: Cell, harvest: Harvest) -> None:
    column = table.columns.get(cell.column)
    if column and column.kind not in _HOLD_RESULTS:
        return
    labels = [each for each in row.distinct()[:3] if each.column < cell.column]
    kinds = {kind_of(label.text): label for label in labels}
    label = kinds.get("summary") or kinds.get("low") or kinds.get("high")
    if column and column.kind == "summary":
        harvest.tally(f"Column {column.cell.quoted}", _NO_RESULT)
    elif column and column.kind == "nutrient":
        harvest.tally(f"Column {column.cell.quoted}", "It is what was eaten, and not a level.")
    elif label:
        harvest.tally(f"Row {label.quoted}", _NO_RESULT)
    elif column and column.kind == "marker" and table.shape == "dates_across":
        harvest.skip(cell.where, f"Its column's heading, {column.cell.quoted}, is not a date.")
    elif column and column.kind == "marker" and table.shape == "result_a_row":
        reason = "It is not the column of results, and has no date."
        harvest.tally(f"Column {column.cell.quoted}", reason)
    elif not kinds.keys() & {"other", "range", "unit", "time", *DATES}:
        harvest.skip(cell.where, f"It is not clear what {cell.quoted} is a result of, or when.")

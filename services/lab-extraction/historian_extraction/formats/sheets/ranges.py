"""A result's reference range, from one cell, from two, or from its heading."""

from typing import Any

from historian_extraction.formats.harvest import SkipError, shorten
from historian_extraction.formats.sheets.date_spellings import is_mangled, is_serial
from historian_extraction.formats.sheets.decimals import Decimals, ungrouped
from historian_extraction.formats.sheets.entries import Entry
from historian_extraction.formats.sheets.grid import Cell
from historian_extraction.formats.sheets.headings import heading_of
from historian_extraction.formats.sheets.values import Value, is_no_value
from historian_record.catalogue import identify
from historian_record.printed import PrintedRange, read_range, read_value
from historian_record.reader import Label
from historian_record.units import convert, unit_key


def range_cells(entry: Entry) -> dict[str, Cell]:
    cells = {kind: entry.about[kind] for kind in ("range", "low", "high") if kind in entry.about}
    if "range" not in cells and (written := heading_of(entry.name).range):
        cells["range"] = entry.cell._replace(text=written, is_number=False)
    return {kind: cell for kind, cell in cells.items() if not is_no_value(cell.text)}


def range_fields(entry: Entry, value: Value, label: Label, decimals: Decimals) -> dict[str, Any]:
    """In the result's own unit. `label` has the unit of its row or column."""
    cells = range_cells(entry)
    if value.range:
        cells = {"range": entry.cell.saying(value.range)}
    for kind, cell in cells.items():
        if is_mangled(cell.text) or (kind == "range" and is_serial(cell.text)):
            raise SkipError(
                f"{cell.quoted} is a date: the spreadsheet may have turned the range into one. "
                "The result is kept without it. Format the cell as text and type it again."
            )
    text = shorten(cells["range"].text) if "range" in cells else None
    if "low" in cells or "high" in cells:
        low, high = (_end(cells.get(kind), decimals) for kind in ("low", "high"))
        limits: PrintedRange | None = PrintedRange(low, high)
    else:
        limits = read_range(ungrouped(text), decimals.mark_for(cells["range"])) if text else None
    if limits is None:
        return {"reference_text": text}
    ends = [limits.low, limits.high]
    given, wanted = limits.unit or label.unit, value.unit or label.unit
    if wanted and unit_key(given) != unit_key(wanted) and not (value.range and not limits.unit):
        ends = [
            end if end is None else convert(end, given, wanted, identify(label)) for end in ends
        ]
        text = text if limits.unit or not text else shorten(f"{text} {given}")
    if limits.low is not None and limits.high is not None and limits.low > limits.high:
        raise SkipError("Its low end is above its high end. The result is kept without it.")
    return {"reference_min": ends[0], "reference_max": ends[1], "reference_text": text}


def _end(cell: Cell | None, decimals: Decimals) -> float | None:
    if cell is None:
        return None
    end = read_value(ungrouped(cell.text), decimals.mark_for(cell)).value
    if isinstance(end, str):
        raise SkipError(f"{cell.quoted} is not a number. The result is kept without its range.")
    return end

"""The worksheets of an XLSX file, with each cell as text."""

import datetime as dt
import re
import warnings
from collections.abc import Iterator
from typing import Any

from historian_contracts.errors import HistorianError
from historian_extraction.formats.sheets.grid import Cell, Row, Sheet, tidy
from historian_extraction.formats.sheets.values import NO_SAVED_VALUE
from historian_extraction.formats.upload import Upload
from historian_record.units import is_unit

MAX_CELLS = 1_000_000
_MAX_XML_BYTES = 100 * 1024 * 1024
_TAG = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[[^\]]*\]|[_*].')


def is_workbook(upload: Upload) -> bool:
    return any(member.name == "xl/workbook.xml" for member in upload.members)


def sheets_of(upload: Upload) -> list[Sheet]:
    from openpyxl import load_workbook

    _require_harmless(upload)
    try:
        # openpyxl warns of every feature that it would drop on saving, and quotes cells.
        with upload.open() as file, warnings.catch_warnings(action="ignore"):
            book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            reader = _Reader(book)
            return [reader.sheet(each) for each in book.worksheets]
    except (ValueError, LookupError, TypeError, SyntaxError, AttributeError, OSError) as error:
        raise HistorianError(
            "This Excel file is damaged and can't be read. Open it and save it again.",
            "invalid_workbook",
        ) from error


def _require_harmless(upload: Upload) -> None:
    parts = [member for member in upload.members if member.name.endswith((".xml", ".rels"))]
    if sum(part.size for part in parts) > _MAX_XML_BYTES:
        raise _too_large()
    for part in parts:
        if "<!DOCTYPE" in part.head_text:
            raise HistorianError(
                f"This Excel file declares XML entities or a DTD (in {part.name[:80]}), which no "
                "spreadsheet needs. Save its cells in a new file.",
                "xml_entities",
            )


def _too_large() -> HistorianError:
    return HistorianError(
        f"An Excel file can hold {MAX_CELLS:,} cells and unpack to {_MAX_XML_BYTES >> 20} MB at "
        "most. Copy the results into a new file, or split it.",
        "too_large",
    )


class _Reader:
    """Uses openpyxl's cell parser, because its read-only rows hide merged cells and formulas
    with no saved value, and pad a sheet out to whatever size it claims."""

    def __init__(self, book: Any) -> None:
        self._book = book
        self._cells = 0

    def sheet(self, source: Any) -> Sheet:
        from openpyxl.utils.cell import range_boundaries
        from openpyxl.worksheet._reader import WorkSheetParser

        book = self._book
        parser: Any = WorkSheetParser(
            "", source._shared_strings, True, book.epoch, book._date_formats,
            book._timedelta_formats,
        )  # fmt: skip
        rows: dict[int, Row] = {}
        for element in _rows_and_merges(source):
            if element.tag == f"{_TAG}mergeCell":
                self._spread(rows, range_boundaries(element.get("ref")))
                continue
            number = parser.row_counter = int(element.get("r") or parser.row_counter + 1)
            if not any(map(len, element)):
                continue
            parser.col_counter = 0
            cells = (self._cell(source, parser, each) for each in element)
            if filled := {cell.column: cell for cell in cells if cell}:
                self._count(len(filled))
                rows[number] = Row(number, filled)
        for row in rows.values():
            row.cells = dict(sorted(row.cells.items()))
        return Sheet(tidy(source.title), [rows[number] for number in sorted(rows)])

    def _cell(self, source: Any, parser: Any, element: Any) -> Cell | None:
        from openpyxl.cell.read_only import ReadOnlyCell

        if not len(element) and element.get("r"):
            return None
        read = parser.parse_cell(element)
        value = read["value"]
        if value is None and element.find(f"{_TAG}f") is not None and element.get("t") != "str":
            value = NO_SAVED_VALUE
        if value is None:
            return None
        shown_as = "" if isinstance(value, str) else ReadOnlyCell(source, **read).number_format
        text = _as_text(value, shown_as or "")
        is_number = type(value) in (int, float)
        place = (parser.row_counter, read["column"] - 1, tidy(source.title))
        return Cell(text, *place, is_number, isinstance(value, dt.datetime)) if text else None

    def _spread(self, rows: dict[int, Row], bounds: tuple[Any, ...]) -> None:
        left, top, right, bottom = bounds
        cell = rows[top].cells.get(left - 1) if top in rows and left else None
        if cell is None:
            return
        numbers = range(top, min(bottom, top + len(rows) * 2) + 1)
        self._count(len(numbers) * (right - left + 1))
        for row in filter(None, map(rows.get, numbers)):
            row.cells.update(dict.fromkeys(range(left - 1, right), cell))

    def _count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > MAX_CELLS:
            raise _too_large()


def _rows_and_merges(source: Any) -> Iterator[Any]:
    from lxml import etree

    with source._get_source() as xml:
        tags = (f"{_TAG}row", f"{_TAG}mergeCell")
        for _, element in etree.iterparse(xml, tag=tags, resolve_entities=False):
            yield element
            element.clear()
            while element.getprevious() is not None:
                del element.getparent()[0]


def _as_text(value: object, shown_as: str) -> str:
    shown_as = shown_as.split(";")[0]
    codes = _LITERAL.sub("", shown_as).lower()
    if isinstance(value, dt.datetime):
        if value.day == 1 and "y" in codes and "d" not in codes:
            return f"{value:%Y-%m}"
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, dt.time):
        return value.isoformat("seconds")
    if isinstance(value, dt.timedelta):
        minutes = round(value.total_seconds() / 60)
        return f"{minutes // 60}:{minutes % 60:02}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return tidy(str(value))
    if "%" in codes:
        return f"{value * 100:.12g}%"
    # A format such as 0.0 "kg" or "<"0.0 shows more than the cell holds.
    shown = "".join(quoted or escaped for quoted, escaped in _LITERAL.findall(shown_as)).strip()
    if shown in ("<", ">"):
        return f"{shown}{value:.12g}"
    return f"{value:.12g} {shown}" if shown and is_unit(shown) else f"{value:.12g}"

"""Makes spreadsheets, and reads them back in a form that is short to compare."""

import io

from openpyxl import Workbook

from historian_contracts.imports import ImportOptions
from historian_extraction.formats.sheets import FORMAT
from historian_extraction.formats.upload import Upload
from historian_record.catalogue import series_key
from historian_record.reader import Label
from historian_record.sameness import biomarkers_of


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    upload = Upload(content, ImportOptions(**options), None)
    assert FORMAT.recognises(upload)
    return FORMAT.read(upload)


def results(parsed, *fields):
    """Each result's date, marker, value, unit and `fields`, in order."""
    found = [
        (
            str(event.date),
            series_key(Label.of(result)),
            *(getattr(result, field) for field in ("value", "unit", *fields)),
        )
        for event in parsed.events
        for result in biomarkers_of(event)
    ]
    return sorted(found, key=lambda result: (result[:2], str(result[2])))


def workbook(sheets, merged=()):
    """`sheets` is rows by sheet name. A cell is its value, or (value, number format)."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, given in enumerate(row, 1):
                value, shown_as = given if isinstance(given, tuple) else (given, None)
                cell = sheet.cell(number, column, None if value == "" else value)
                cell.number_format = shown_as or cell.number_format
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()

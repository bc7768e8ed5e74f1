"""The daily CSV exports of Oura, Whoop and Fitbit, as downloaded or as a spreadsheet saved them."""

from historian_contracts.errors import HistorianError
from historian_contracts.imports import Parsed
from historian_contracts.profile import Profile
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.sheets.date_spellings import is_date
from historian_extraction.formats.tables import Rows, first_rows, rows_of
from historian_extraction.formats.upload import Format, Upload
from historian_extraction.formats.wearables import fitbit, oura, whoop
from historian_extraction.formats.wearables.days import Days
from historian_extraction.formats.wearables.table import Table
from historian_extraction.formats.wearables.workbook import workbook_rows

__all__ = ["FORMAT"]

_APPS = ((whoop.find, whoop.read), (fitbit.find, fitbit.read), (oura.find, oura.read))


def _recognises(upload: Upload) -> bool:
    rows = _head(upload)
    return any(find(rows) for find, _ in _APPS)


def _read(upload: Upload) -> Parsed:
    head = _head(upload)
    find, read = next(app for app in _APPS if app[0](head))
    rows = head if upload.members else rows_of(upload)
    tables, harvest = find(rows), Harvest()
    if not tables:
        raise HistorianError(
            "This file starts as a device's export and goes on as something else. Split it.",
            "unsupported_format",
        )
    placed = {number for table in tables for number, _ in table.rows}
    for number, cells in enumerate(rows, 1):
        if number not in placed and any(cells[1:]) and is_date(cells[0]):
            harvest.skip(f"Row {number}", "The header above it is not one that is known.")
    days = Days(tables[0].app.name, harvest)
    read(tables, upload, days)
    days.finish()
    if unread := ", ".join(_unread_headers(tables)):
        harvest.skip("Columns", f"These are not imported: {unread}.", lost=False)
    return harvest.parsed(tables[0].app.name.lower(), Profile())


def _head(upload: Upload) -> Rows:
    return workbook_rows(upload) if upload.members else first_rows(upload)


def _unread_headers(tables: list[Table]) -> dict[str, None]:
    return {
        header: None
        for table in tables
        for place, header in enumerate(table.headers)
        if header and place not in table.places.values()
    }


FORMAT = Format("CSV exports of Oura, Whoop and Fitbit", _recognises, _read)

"""Spreadsheets as people keep them, as CSV or XLSX."""

from collections.abc import Callable, Iterable

from historian_contracts.errors import HistorianError
from historian_contracts.imports import Parsed
from historian_contracts.profile import Profile
from historian_extraction.formats import tables
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.sheets import workbook
from historian_extraction.formats.sheets.across import dates_across, markers_across
from historian_extraction.formats.sheets.date_spellings import spelling_of
from historian_extraction.formats.sheets.days import Days
from historian_extraction.formats.sheets.decimals import Decimals, may_be_padded
from historian_extraction.formats.sheets.encodings import in_its_own_encoding
from historian_extraction.formats.sheets.entries import Entry
from historian_extraction.formats.sheets.grid import Sheet, sheet_of
from historian_extraction.formats.sheets.labels import label_of
from historian_extraction.formats.sheets.layout import Shape, Table, name_blank_columns, tables_in
from historian_extraction.formats.sheets.leftovers import list_leftovers
from historian_extraction.formats.sheets.listed import result_a_row
from historian_extraction.formats.sheets.medications import medication_entries, medication_of
from historian_extraction.formats.sheets.people import (
    by_worksheet,
    is_of,
    person_to_keep,
    worksheets_are_people,
)
from historian_extraction.formats.sheets.ranges import range_cells
from historian_extraction.formats.sheets.results import Results
from historian_extraction.formats.sheets.screening import (
    drop_shifted_rows,
    is_about_health,
    mentions_markers,
    require_years,
)
from historian_extraction.formats.upload import Format, Upload
from historian_record.catalogue import identify

__all__ = ["FORMAT"]

Found = list[tuple[Table, list[Entry]]]

_WALKS: dict[Shape, Callable[[Table], Iterable[Entry]]] = {
    "result_a_row": result_a_row,
    "dates_across": dates_across,
    "markers_across": markers_across,
    "medications": medication_entries,
}


def _recognises(upload: Upload) -> bool:
    if upload.members:
        return workbook.is_workbook(upload)
    return sum(len(row) > 1 for row in tables.first_rows(upload)) > 1


def _read(upload: Upload) -> Parsed:
    harvest, options = Harvest(), upload.options
    sheets = _sheets(upload)
    found = [each for sheet in sheets for each in _health_tables(sheet, harvest)]
    if not found:
        require_years(sheets)
        raise HistorianError(
            "This spreadsheet (a CSV table or an Excel file) has no table of health results that "
            'can be read. It needs a header such as "Date, Test, Result, Unit", or dates across '
            "the top with a marker on each row, or markers across the top with a date on each row.",
            "unsupported_format",
        )
    if worksheets_are_people([e for _, each in found for e in each], options.patient, harvest):
        found = [(table, by_worksheet(entries)) for table, entries in found]
    everything = [entry for _, entries in found for entry in entries]
    person = person_to_keep(everything, options.patient)
    dates = [e.about[kind] for e in everything for kind in ("date", "end") if kind in e.about]
    days = Days(dates, upload.time_zone, options.date_order)
    has_dotted_dates = any((s := spelling_of(d.text)) and s.separator == "." for d in dates)
    decimals = _decimals(found, options.decimal_mark, has_dotted_dates)
    results = Results(harvest, days, decimals, options.weight_unit)
    for number, (table, entries) in enumerate(found, 1):
        kept = [entry for entry in entries if is_of(person, entry, harvest)]
        if table.shape == "medications":
            for entry in kept:
                with harvest.attempt(entry.cell.where):
                    harvest.events.append(medication_of(entry, days))
        else:
            results.add(kept)
            list_leftovers(table, entries, harvest)
        upload.on_progress(number / len(found))
    return _unless_all_lost(harvest.parsed("spreadsheet", Profile()))


def _sheets(upload: Upload) -> list[Sheet]:
    if upload.members:
        return workbook.sheets_of(upload)
    upload = in_its_own_encoding(upload)
    lines = tables.rows_of(upload)
    if sum(map(len, lines)) > workbook.MAX_CELLS:
        message = f"A spreadsheet can hold {workbook.MAX_CELLS:,} cells at most. Split it."
        raise HistorianError(message, "too_large")
    return [sheet_of(lines, tables.separator_of(upload) == ",")]


def _health_tables(sheet: Sheet, harvest: Harvest) -> Found:
    found: Found = []
    for table in tables_in(sheet):
        first = table.body[0].number
        drop_shifted_rows(table, harvest)
        name_blank_columns(table)
        entries = list(_WALKS[table.shape](table))
        if not table.body or (entries and is_about_health(table, entries)):
            found.append((table, entries))
        else:
            place = f'Sheet "{sheet.name}", the table' if sheet.name else "The table"
            reason = "No health results were found in it."
            harvest.skip(f"{place} from row {first}", reason, mentions_markers(table.body))
    if sheet.rows and not found:
        reason = "No table of results was found in it."
        harvest.skip(f'Sheet "{sheet.name}"', reason, mentions_markers(sheet.rows))
    return found


def _decimals(found: Found, option: str | None, has_dotted_dates: bool) -> Decimals:
    entries = [e for table, each in found if table.shape != "medications" for e in each]
    cells = [cell for entry in entries for cell in (entry.cell, *range_cells(entry).values())]
    results = [(entry.cell, label_of(entry)) for entry in entries]
    counts = [cell for cell, label in results if (m := identify(label)) and m.code == "steps"]
    plain_csv = found[0][0].sheet.is_comma_separated and not has_dotted_dates
    return Decimals(cells, counts, option, plain_csv, may_be_padded(results))


def _unless_all_lost(parsed: Parsed) -> Parsed:
    if parsed.lost and not parsed.events:
        first = parsed.skipped[0]
        message = f"Nothing in this spreadsheet could be read. {first.where}: {first.reason}"
        raise HistorianError(message, "nothing_read")
    return parsed


FORMAT = Format("spreadsheets (CSV or XLSX)", _recognises, _read)

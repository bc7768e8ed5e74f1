"""A whole record as CSV: this product's, with a row a result, or one with JSON in its cells."""

import json
import re
from collections.abc import Hashable, Iterator
from typing import Any

from historian_contracts.errors import HistorianError
from historian_contracts.events import Biomarker
from historian_contracts.imports import Parsed
from historian_contracts.profile import Profile
from historian_extraction.formats import resaved, tables
from historian_extraction.formats.dates import Calendar
from historian_extraction.formats.harvest import Harvest, SkipError
from historian_extraction.formats.historian_export import YEARS, ExportReader, cleaned
from historian_extraction.formats.json_cells import rejoined, split_rows
from historian_extraction.formats.upload import Format, Upload
from historian_record.catalogue import identify
from historian_record.cells import CONTINUED, parted, unguarded
from historian_record.reader import Label

# Columns, as `_key` spells them.
_ALWAYS = {"id", "type", "date", "title"}
_TELLING = {"biomarkers", "dateprecision", "isprivate", "medicationname"}
_LISTS = {"tags", "biomarkers", "diagnosis", "sideeffects", "text", "box"}
_DATES = {"date", "startdate", "enddate"}
_NUMBERS = {"value", "referencemin", "referencemax", "quantity"}
_TRUTHS = {"isprivate", "isactive", "isongoing"}
_OF_A_RESULT = {name.replace("_", "") for name in Biomarker.model_fields}
_ROWS_ABOVE_HEADER = 10

_Row = tuple[str, dict[str, str]]


def _key(heading: str) -> str:
    return re.sub(r"[\s_]", "", heading).lower()


def _is_header(row: list[str]) -> bool:
    keys = set(map(_key, row))
    return keys >= _ALWAYS and not keys.isdisjoint(_TELLING)


def _recognises(upload: Upload) -> bool:
    top = tables.first_rows(upload)[:_ROWS_ABOVE_HEADER]
    return any(map(_is_header, top)) or _separator(upload) is not None


def _separator(upload: Upload) -> str | None:
    """The one that makes a header of one of the first lines."""
    for line in upload.head_text.splitlines()[:_ROWS_ABOVE_HEADER]:
        for separator in (", ", "; ", ",", ";", "\t", "|"):
            if _is_header(_cells_of(line, separator)):
                return separator
    return None


def _cells_of(line: str, separator: str) -> list[str]:
    return [re.sub(r'^\s*"(.*)"\s*$', r"\1", cell) for cell in line.split(separator)]


def _read(upload: Upload) -> Parsed:
    separator = _separator(upload)
    table = list(split_rows(upload.text, separator)) if separator else tables.rows_of(upload)
    start = next((n for n, row in enumerate(table) if _is_header(row)), None)
    if start is None:
        raise HistorianError(
            "The header row can't be read. Export the record again.", "invalid_csv"
        )
    header = list(map(_key, table[start]))
    _refuse_damage(upload, header, table)
    own, strays = "biomarkers" not in header, Harvest()
    rows = list(_rows(header, table, start, own, strays))

    def cells(columns: set[str]) -> resaved.Placed:
        return ((at, row[name].strip()) for at, row in rows for name in columns if name in row)

    order = upload.options.date_order or resaved.date_order(cells(_DATES))
    mark = upload.options.decimal_mark or resaved.decimal_mark(cells(_NUMBERS))
    reader = ExportReader(Calendar(upload.time_zone, order, YEARS))
    reader.harvest = strays
    for where, event in _events(rows, own, mark, reader.harvest):
        with reader.harvest.attempt(where):
            reader.harvest.events.append(reader.event(cleaned(event), where))
    return reader.parsed(Profile()).model_copy(update={"format": "historian-csv"})


def _refuse_damage(upload: Upload, header: list[str], table: list[list[str]]) -> None:
    if twice := next((name for name in header if name and header.count(name) > 1), None):
        raise HistorianError(f'Two columns are headed "{twice[:40]}". Remove one.', "invalid_csv")
    last, width = table[-1], len(list(filter(None, header)))
    is_open = not upload.text.endswith(("\n", "\r")) and any(map(str.strip, last))
    if is_open and len(rejoined(last, _list_places(header))) < width:
        raise HistorianError(
            f"Row {len(table)} stops before its last column: the file looks cut short. Export the "
            "record again.",
            "truncated_file",
        )


def _list_places(header: list[str]) -> set[int]:
    return {n for n, name in enumerate(header) if name in _LISTS and "biomarkers" in header}


def _rows(
    header: list[str], table: list[list[str]], start: int, own: bool, harvest: Harvest
) -> Iterator[_Row]:
    places = _list_places(header)
    before: dict[str, str] = {}
    for number, written in enumerate(table[start + 1 :], start + 2):
        if not any(map(str.strip, written)) or _is_header(written):
            continue
        where, cells = f"Row {number}", rejoined(written, places)
        pairs = list(zip(header, cells, strict=False))
        if any(map(str.strip, [*cells[len(header) :], *(c for name, c in pairs if not name)])):
            harvest.skip(where, "It has more cells than the header, so they may be out of place.")
            continue
        row = {name: cell for name, cell in pairs if cell.strip()}
        if (
            own
            and row.get("type") == CONTINUED
            and unguarded(row.get("id", "")) == before.get("id")
        ):
            for name in row.keys() - {"id", "type"}:
                before[name] = before.get(name, "") + unguarded(row[name])
            continue
        # A number's guard stays until it is read: it tells the text "1,204" from a number.
        before = {n: unguarded(c) if own and n not in _NUMBERS else c for n, c in row.items()}
        yield where, before


def _events(
    rows: list[_Row], own: bool, mark: str, harvest: Harvest
) -> list[tuple[str, dict[str, Any]]]:
    """A lab result's rows are one event wherever they stand, since the sheet may be sorted."""
    events: dict[Hashable, tuple[str, dict[str, Any]]] = {}
    for where, row in rows:
        with harvest.attempt(where):
            fields = {name: _value(name, cell, mark) for name, cell in row.items()}
            fields = {name: value for name, value in fields.items() if value != []}
            is_result = own and _key(row.get("type", "")) == "labresult"
            if not is_result or fields.keys().isdisjoint(("name", "value")):
                events[where] = where, fields
                continue
            result = {name: fields.pop(name) for name in _OF_A_RESULT if name in fields}
            if _is_catalogued(result):
                # It was worked out on reading. Storing it would count as a change to the event.
                result.pop("standardcode", None)
            fields["type"] = "lab_result"
            shared = repr(fields) if "id" in fields else where
            _, event = events.setdefault(shared, (where, fields | {"biomarkers": []}))
            event["biomarkers"].append(result)
    return list(events.values())


def _is_catalogued(result: dict[str, Any]) -> bool:
    label = Label(result.get("name", ""), *map(result.get, ("loinc", "unit", "specimen")))
    return identify(label) is not None


def _value(column: str, cell: str, mark: str) -> Any:
    if column in _NUMBERS:
        return unguarded(cell) if cell.startswith("'") else resaved.number(cell.strip(), mark)
    if column in _TRUTHS:
        return resaved.truth(cell.strip())
    if column in _DATES:
        return resaved.with_century(cell.strip(), is_end=column == "enddate")
    if column == "time":
        return resaved.clock(cell.strip())
    if column not in _LISTS:
        return cell
    if cell.strip() in ("null", "undefined"):
        return []
    if column != "biomarkers":
        return parted(cell)
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        raise SkipError("Its biomarkers are not a whole JSON list.") from None


FORMAT = Format("Health Historian's own CSV export", _recognises, _read)

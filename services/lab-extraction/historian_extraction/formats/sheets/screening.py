"""What is kept out: tables that are not about health, and shifted rows."""

import re
from itertools import pairwise

from historian_contracts.errors import HistorianError
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.sheets.date_spellings import is_date, is_mangled
from historian_extraction.formats.sheets.entries import Entry
from historian_extraction.formats.sheets.grid import Row, Sheet
from historian_extraction.formats.sheets.headings import heading_of, is_marker
from historian_extraction.formats.sheets.labels import label_of
from historian_extraction.formats.sheets.layout import Table
from historian_extraction.formats.sheets.words import found_in, is_one_of
from historian_record.catalogue import identify

_WHOLE_AT_THE_END = re.compile(r"[<>=≤≥ ]*\d+( ?- ?\d+)?")
_LABORATORY_UNIT = re.compile(r".*(?:[mµμunp]?(?:g|mol)|U|UI|\d)/[dmµμun]?l", re.IGNORECASE)


def is_about_health(table: Table, entries: list[Entry]) -> bool:
    if table.shape == "medications":
        return True
    labels = {label.name: label for label in map(label_of, entries[:5_000])}
    units = {name: label.unit or "" for name, label in labels.items()}
    known = {name for name in labels if is_marker(name) or identify(labels[name])}
    telling = {name for name in known if _is_telling(name)}
    said = [column.cell.text for column in table.columns.values()] + list(labels)
    is_foreign = any(found_in(text, "not_health") for text in said)
    is_priced = any(re.search(r"[$€£¥]", entry.cell.text) for entry in entries[:200])
    has_lab_units = any(map(_LABORATORY_UNIT.fullmatch, units.values()))
    if telling and (has_lab_units or len(known) * (2 if is_foreign else 4) >= len(labels)):
        return True
    fitting = known | {
        name
        for name in labels
        if _LABORATORY_UNIT.fullmatch(units[name]) or (known and is_one_of("tracked", name))
    }
    return bool(fitting) and len(fitting) * 2 >= len(labels) and not (is_foreign or is_priced)


def mentions_markers(rows: list[Row]) -> bool:
    texts = {cell.text for row in rows[:200] for cell in row.cells.values()}
    return any(is_marker(text) and _is_telling(text) for text in texts)


def require_years(sheets: list[Sheet]) -> None:
    """Names the cause where no table was found because its dates are like "14-Mar"."""
    for sheet in (sheet for sheet in sheets if mentions_markers(sheet.rows)):
        for cell in (cell for row in sheet.rows[:20] for cell in row.distinct()):
            if is_mangled(cell.text) and not is_date(cell.text):
                raise HistorianError(
                    f"{cell.where}: {cell.quoted} is not a whole date. Give each date its day, "
                    "month and year, as in 2024-03-14, and import again.",
                    "nothing_read",
                )


def _is_telling(name: str) -> bool:
    """Two letters are as often a state, a grade or someone's initials."""
    name = heading_of(name).name
    return len(name) > 2 and not any(
        is_one_of("everyday_markers", n) for n in (name, name.removesuffix("s"))
    )


def drop_shifted_rows(table: Table, harvest: Harvest) -> None:
    """Between commas, an unquoted 5,2 or 1,204 is two cells, and the rest of the row moves."""
    if not table.sheet.is_comma_separated:
        return
    shifted = {
        row.number for row in table.body if row.width > table.width and _is_split(table, row)
    }
    for number in sorted(shifted):
        harvest.skip(
            f"Row {number}",
            "It has more cells than the header: a number with a comma in it may have been cut "
            "in two. Put that number in quotation marks.",
        )
    table.body = [row for row in table.body if row.number not in shifted]


def _is_split(table: Table, row: Row) -> bool:
    is_padded = all(each.width > table.width for each in table.body[:50])
    if is_padded and max(row.cells) < table.width:
        return False
    return any(
        right.column == left.column + 1
        and _WHOLE_AT_THE_END.fullmatch(left.text)
        and right.text[0].isdigit()
        for left, right in pairwise(row.cells.values())
    )

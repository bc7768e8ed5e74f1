"""What is kept out: tables that are not about health, other people's rows, and shifted rows."""

import re
from dataclasses import replace
from itertools import pairwise

from historian_contracts.errors import HistorianError
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.sheets.entries import Entry
from historian_extraction.formats.sheets.grid import Row
from historian_extraction.formats.sheets.headings import heading_of, is_marker
from historian_extraction.formats.sheets.layout import Table
from historian_extraction.formats.sheets.results import label_of
from historian_extraction.formats.sheets.words import found_in, is_one_of, key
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


def _is_telling(name: str) -> bool:
    """Two letters are as often a state, a grade or someone's initials."""
    name = heading_of(name).name
    return len(name) > 2 and not any(
        is_one_of("everyday_markers", n) for n in (name, name.removesuffix("s"))
    )


def by_worksheet(entries: list[Entry], sheets: set[str], wanted: str | None) -> list[Entry]:
    """Where each person has a worksheet, its name says whose its results are."""
    if not any(is_one_of("relatives", name) or key(name) == key(wanted or "-") for name in sheets):
        return entries
    return [replace(e, about={"patient": e.cell.saying(e.cell.sheet)} | e.about) for e in entries]


def person_to_keep(entries: list[Entry], wanted: str | None) -> str | None:
    """None where the file is of one person."""
    cells = (entry.about["patient"] for entry in entries if "patient" in entry.about)
    people = {key(cell.text): cell.text for cell in cells}
    if len(people) < 2:
        return None
    asked = set(key(wanted or "").split())
    fitting = [name for name in people if asked and asked <= set(name.split())]
    if key(wanted or "") in people or len(fitting) == 1:
        return key(wanted or "") if key(wanted or "") in people else fitting[0]
    names = ", ".join(name[:60] for name in list(people.values())[:10])
    raise HistorianError(
        f"This file holds results of {len(people)} people: {names}. Import again with the "
        "patient option (--patient) set to the one that this record is for.",
        "choose_patient",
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

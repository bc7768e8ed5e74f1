"""A result's cell, paired with the cells that say what it is. Each layout yields these."""

from dataclasses import dataclass
from itertools import pairwise

from historian_extraction.formats.sheets.columns import Column
from historian_extraction.formats.sheets.grid import Cell, Row
from historian_extraction.formats.sheets.headings import is_marker
from historian_extraction.formats.sheets.layout import Table
from historian_extraction.formats.sheets.words import is_one_of

About = dict[str, Cell]

OF_A_MARKER = ("unit", "range", "low", "high", "flag", "comparator", "specimen", "loinc")
OF_A_DAY = ("time", "lab", "doctor", "notes", "patient")


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    cell: Cell
    about: About
    """By kind of heading. `remark` is a note on this result alone."""


def cells_at(row: Row, places: dict[str, int]) -> About:
    return {kind: row.cells[at] for kind, at in places.items() if at in row.cells}


def from_heading(column: Column | None) -> About:
    given = {"unit": column.unit, "range": column.range, "section": column.over} if column else {}
    return {kind: cell for kind, cell in given.items() if cell}


def name_column(table: Table) -> int | None:
    """The column with the most markers in it, whatever its heading."""
    free: tuple[str, ...] = ("name", "marker", "lab", "section", "value")
    free += ("date",) * (table.shape == "dates_across")
    places = [
        at for at in table.places() if at not in table.columns or table.columns[at].kind in free
    ]
    named = table.of_kind("name")
    best = max(places, key=lambda at: (table.share(at, is_marker), at in named), default=None)
    if best is None or not table.share(best, is_marker):
        return next(iter(named), None)
    if best not in named and any(table.share(at, is_marker) for at in named):
        # "Vitamin D" may be a panel's name too.
        best = max(named, key=lambda at: table.share(at, is_marker))
    table.call(best, "name")
    find_people(table)
    return best


def fill_sections(table: Table) -> None:
    """A panel that is named on its first row only is that of the rows below too."""
    for at in table.of_kind("section"):
        named = [row.own(at) for row in table.body]
        if any(a and b and a.text == b.text for a, b in pairwise(named)):
            continue
        for above, row in pairwise(table.body):
            if at in above.cells and at not in row.cells and len(row.cells) > 1:
                row.cells = dict(sorted((row.cells | {at: above.cells[at]}).items()))


def find_people(table: Table) -> None:
    for at in table.of_kind("name"):
        if is_one_of("own_name", table.columns[at].cell.text) and not table.share(at, is_marker):
            table.call(at, "patient")
